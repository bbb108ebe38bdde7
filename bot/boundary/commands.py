"""Everything that can be asked for. Sentences, buttons, forms and flags all come down to one of these.

Buttons that are already posted carry a command's `action` and the names of its fields, so those never change.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar

from bot.boundary.fields import NOTHING, Fields
from nlp.pieces.values import Length
from scheduler.model.periods import Period
from scheduler.model.text import Text


@dataclass(frozen=True, kw_only=True)
class Command:
    action: ClassVar[str]


@dataclass(frozen=True, kw_only=True)
class OnSchedule(Command):
    which: str = ""  # an id, or words from its task


@dataclass(frozen=True, kw_only=True)
class OnProposal(Command):
    proposal: str


@dataclass(frozen=True, kw_only=True)
class Pickable(Command):
    """All that a model's reading can come to. Each only looks, or gives a card."""

    by_model: bool = False


# Making a proposal


@dataclass(frozen=True, kw_only=True)
class Propose(Command):
    action = "propose"
    text: Text


@dataclass(frozen=True, kw_only=True)
class ProposeSeveral(Command):
    action = "propose_several"
    lines: tuple[Text, ...]


@dataclass(frozen=True, kw_only=True)
class ProposeList(Command):
    """The list of reminders that another tool has shown, as it was pasted."""

    action = "propose_list"
    text: Text


@dataclass(frozen=True, kw_only=True)
class ProposeTogether(Pickable):
    """Nothing of these happens until it is approved, and one click approves them all."""

    action = "propose_together"
    commands: tuple[Command, ...]


@dataclass(frozen=True, kw_only=True)
class ProposeLike(OnSchedule):
    """A new reminder that takes from another whatever is not said: its task, its place, its day or its hour."""

    action = "propose_like"
    proposal: str = ""  # in place of a schedule
    start: datetime | None = None  # of the other; its next unless this is given
    offset: Length | None = None  # from that start; negative for "before"
    each_time: bool = False  # the offset is from every start of the other
    when: str = ""  # time words, such as "on Friday", "at 8" or "every week"
    task: Text = ""


@dataclass(frozen=True, kw_only=True)
class RemindAbout(Command):
    """A reminder that leads back to a message."""

    action = "remind_about"
    about: str
    link: str
    text: Text = ""  # when
    # Where replies to it arrive, if it is in a channel.
    channel_id: str = ""
    thread: str = ""


@dataclass(frozen=True, kw_only=True)
class Add(Command):
    action = "add"
    fields: Fields = NOTHING


@dataclass(frozen=True, kw_only=True)
class BeginInterview(Command):
    action = "interview"


@dataclass(frozen=True, kw_only=True)
class Presets(Command):
    """List them, or make a draft from the named one."""

    action = "presets"
    name: str = ""
    to: Text = ""


# Deciding on a proposal


@dataclass(frozen=True, kw_only=True)
class Amend(OnProposal, Pickable):
    """Correct it with words, with fields, or with nothing, which checks it again."""

    action = "amend"
    text: Text = ""
    fields: Fields = NOTHING


@dataclass(frozen=True, kw_only=True)
class Rescope(OnProposal):
    """Make a proposed change of time apply to other starts: "just tomorrow", or "from now on"."""

    action = "rescope"
    whole_series: bool = False
    periods: tuple[Period, ...] = ()  # with none, only the next start


@dataclass(frozen=True, kw_only=True)
class DraftSteps(OnProposal):
    action = "draft_steps"


@dataclass(frozen=True, kw_only=True)
class Approve(OnProposal):
    action = "approve"
    now: bool = False  # its time has passed, so it is sent at once
    trial: bool = False  # it runs once, and is kept as a draft


@dataclass(frozen=True, kw_only=True)
class ApproveAll(Command):
    action = "approve_all"
    ids: tuple[str, ...] | None = None  # None for those that were last shown together


@dataclass(frozen=True, kw_only=True)
class Reject(OnProposal):
    action = "reject"


@dataclass(frozen=True, kw_only=True)
class RejectAll(Command):
    action = "reject_all"
    ids: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Review(OnProposal):
    action = "review"


# Changing a schedule


@dataclass(frozen=True, kw_only=True)
class Edit(OnSchedule):
    """With nothing to change, it asks what should."""

    action = "edit"
    proposal: str = ""  # in place of a schedule
    text: Text = ""
    fields: Fields = NOTHING


@dataclass(frozen=True, kw_only=True)
class HandOver(OnSchedule):
    action = "handover"
    to: Text


@dataclass(frozen=True, kw_only=True)
class Adopt(OnSchedule):
    action = "adopt"


@dataclass(frozen=True, kw_only=True)
class Pause(OnSchedule):
    action = "pause"
    until: str = ""
    ends_at: datetime | None = None  # in place of those words
    everything: bool = False
    mine: bool = False


@dataclass(frozen=True, kw_only=True)
class Resume(OnSchedule):
    action = "resume"
    everything: bool = False
    mine: bool = False


@dataclass(frozen=True, kw_only=True)
class Skip(OnSchedule):
    action = "skip"
    during: str = ""
    periods: tuple[Period, ...] = ()  # in place of those words
    times: int = 1
    mine: bool = False


@dataclass(frozen=True, kw_only=True)
class Unskip(OnSchedule):
    """Bring back the starts that were skipped or moved away in some periods, and leave the other overrides."""

    action = "unskip"
    periods: tuple[Period, ...]


@dataclass(frozen=True, kw_only=True)
class MoveStarts(OnSchedule):
    """Some starts go to another time, and the series stays. Each keeps what the words leave unsaid."""

    action = "move_starts"
    periods: tuple[Period, ...] = ()  # with none, only the next start
    when: str  # time words, such as "at 2", "on Friday" or "1 hour later"


@dataclass(frozen=True, kw_only=True)
class ClearPeriods(Command):
    """Skip the person's repeats then, and delete their one-time reminders."""

    action = "clear"
    periods: tuple[Period, ...]


@dataclass(frozen=True, kw_only=True)
class GoAway(Command):
    action = "away"
    periods: tuple[Period, ...]


@dataclass(frozen=True, kw_only=True)
class ComeBack(Command):
    """End the present absence early, or else call off the next one."""

    action = "back"


@dataclass(frozen=True, kw_only=True)
class ChangeZone(Command):
    """All of the person's own reminders keep their times of day, on another zone's clock."""

    action = "change_zone"
    zone: str


@dataclass(frozen=True, kw_only=True)
class Undo(Command):
    action = "undo"
    step: int | None = None  # the change that a button belongs to; else the person's last


@dataclass(frozen=True, kw_only=True)
class RunNow(OnSchedule):
    action = "run"


@dataclass(frozen=True, kw_only=True)
class NewAddress(OnSchedule):
    action = "address"
    confirmed: bool = False


@dataclass(frozen=True, kw_only=True)
class Cancel(OnSchedule):
    """`which` may also be a run's id."""

    action = "cancel"


@dataclass(frozen=True, kw_only=True)
class Remove(OnSchedule):
    action = "remove"
    mine: bool = False
    made_before: datetime | None = None  # confirms `mine`, for what existed when the button was shown


@dataclass(frozen=True, kw_only=True)
class Stop(OnSchedule):
    """For the person whom a colleague's schedule reminds."""

    action = "stop"


@dataclass(frozen=True, kw_only=True)
class Memory(OnSchedule):
    action = "memory"
    name: str = ""
    text: str | None = None
    append: str | None = None
    delete: bool = False


# Rotations. A person is a mention, the service's own id, or "me".


@dataclass(frozen=True, kw_only=True)
class OnTurns(OnSchedule):
    person: Text = ""  # whose turns; anybody's if it is empty
    during: str = ""
    periods: tuple[Period, ...] = ()  # in place of those words


@dataclass(frozen=True, kw_only=True)
class ShowTurns(OnTurns):
    """With no rotation named, all of the asker's."""

    action = "turns"
    next: bool = False  # the next turn is asked for, and not the one under way


@dataclass(frozen=True, kw_only=True)
class SwapTurns(OnTurns):
    """One turn of each: their next, or their first in a period."""

    action = "swap"
    other: Text = ""
    other_during: str = ""
    other_periods: tuple[Period, ...] = ()
    for_good: bool = False  # their places in the order instead

    @property
    def of_the_other(self) -> OnTurns:
        return OnTurns(person=self.other, during=self.other_during, periods=self.other_periods)


@dataclass(frozen=True, kw_only=True)
class CoverTurns(OnTurns):
    action = "cover"
    by: Text = ""
    nobody: bool = False  # in place of `by`: the person is passed over
    times: int = 1  # with no period, how many of the next turns
    now: bool = False  # the rest of the turn under way instead


@dataclass(frozen=True, kw_only=True)
class ChangeOrder(OnSchedule):
    action = "rotation"
    add: Text = ""
    remove: Text = ""
    order: Text = ""  # from the next turn on
    only: bool = False  # whoever `order` leaves out is removed
    reverse: bool = False
    move: Text = ""
    # Where those go who are added or moved.
    position: int | None = None  # 1 for the next turn; a negative one for the last
    after: Text = ""
    before: Text = ""
    during: str = ""  # when it was to apply, which is refused


# Responding to a run


@dataclass(frozen=True, kw_only=True)
class Answer(Command):
    action = "answer"
    text: Text = ""
    run: str = ""  # or a schedule's id
    asked: int | None = None  # which of the run's questions a button belongs to
    replaces: bool = False  # takes the place of the person's earlier answer


@dataclass(frozen=True, kw_only=True)
class Done(Command):
    action = "done"
    run: str = ""
    for_everyone: bool = False  # in a channel, where it is otherwise one person's


@dataclass(frozen=True, kw_only=True)
class Snooze(Command):
    action = "snooze"
    run: str = ""
    text: str = "20 minutes"


@dataclass(frozen=True, kw_only=True)
class MessageEdited(Command):
    action = "revise_reply"
    message: str
    text: Text
    before: Text = ""


@dataclass(frozen=True, kw_only=True)
class MessageDeleted(Command):
    action = "withdraw_reply"
    message: str
    before: Text = ""


# A team's members and readers


@dataclass(frozen=True, kw_only=True)
class AnswerNow(OnSchedule):
    """Ask me its questions, though my time has not come."""

    action = "answer_now"
    run: str = ""  # in place of a schedule
    periods: tuple[Period, ...] = ()  # with none, the start that is under way or comes next


@dataclass(frozen=True, kw_only=True)
class SitOut(OnSchedule):
    """One member skips, and it goes on for the others."""

    action = "sit_out"
    run: str = ""  # in place of a schedule
    periods: tuple[Period, ...] = ()  # as for `AnswerNow`


@dataclass(frozen=True, kw_only=True)
class TakeBackAnswer(Command):
    action = "take_back"
    run: str


@dataclass(frozen=True, kw_only=True)
class Join(OnSchedule):
    action = "join"


@dataclass(frozen=True, kw_only=True)
class Leave(OnSchedule):
    action = "leave"


@dataclass(frozen=True, kw_only=True)
class WhoAnswered(OnSchedule):
    """Or who has marked a reminder done."""

    action = "who_answered"
    run: str = ""  # in place of a schedule
    periods: tuple[Period, ...] = ()  # with none, its latest run


@dataclass(frozen=True, kw_only=True)
class ShowAnswers(OnSchedule):
    action = "answers"
    during: str = ""
    periods: tuple[Period, ...] = ()  # in place of those words
    person: Text = ""
    csv: bool = False


# Looking


@dataclass(frozen=True, kw_only=True)
class ListSchedules(Command):
    action = "list"
    all: bool = False
    everyones: bool = False  # all that the person may see, and not just their own business
    paused: bool = False
    repeats: bool | None = None  # only those that repeat, or only those that do not
    on_demand: bool = False  # only those that have no time
    channel: Text = ""
    page: int = 0


@dataclass(frozen=True, kw_only=True)
class ShowAgenda(Pickable):
    """With no period, the next seven days."""

    action = "agenda"
    during: str = ""
    periods: tuple[Period, ...] = ()  # in place of those words
    page: int = 0


@dataclass(frozen=True, kw_only=True)
class ShowFound(Pickable):
    """What a search came to."""

    action = "found"
    words: Text  # that were looked for
    ids: tuple[str, ...] = ()  # the best first
    has_more: bool = False
    are_only_near: bool = False  # nothing matched, and these come nearest


@dataclass(frozen=True, kw_only=True)
class Show(OnSchedule):
    action = "show"


@dataclass(frozen=True, kw_only=True)
class Copy(OnSchedule):
    action = "copy"


@dataclass(frozen=True, kw_only=True)
class History(OnSchedule):
    action = "history"
    limit: int | None = None
    revisions: bool = True
    transcript: bool = False  # of one run, which `which` may name by its own id
    page: int = 0  # of the transcript, once one is turned to


@dataclass(frozen=True, kw_only=True)
class Explain(OnSchedule):
    action = "why"


@dataclass(frozen=True, kw_only=True)
class ShowOverview(Command):
    action = "home"
    page: int = 0


@dataclass(frozen=True, kw_only=True)
class ShowUnfinished(Command):
    """For the start of a chat: the questions and the proposal that were left open."""

    action = "unfinished"


@dataclass(frozen=True, kw_only=True)
class OpenForm(OnSchedule):
    """For a new schedule, or with the values of a schedule or a proposal."""

    action = "new"
    proposal: str = ""


@dataclass(frozen=True, kw_only=True)
class OpenDocument(OnSchedule):
    """A memory document's text, for the input that edits it."""

    action = "open_document"
    name: str


@dataclass(frozen=True, kw_only=True)
class Greet(Command):
    """The person has opened their conversation with Whenbot, and has said nothing."""

    action = "greet"


@dataclass(frozen=True, kw_only=True)
class Help(Command):
    action = "help"


@dataclass(frozen=True, kw_only=True)
class ChangeSettings(Command):
    """With nothing to change, it shows them."""

    action = "settings"
    default_time: str = ""
    date_order: str = ""
    country: str = ""
    # The workspace's
    zone: str = ""
    holidays: str = ""
    day_off: str = ""
    day_worked: str = ""
    # A button names one of the person's own, and asks for its text.
    field: str = ""
    text: str = ""
