"""What the outbox owes, as facts. Each notice carries all that is needed to put it into words."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from typing import Annotated, Literal, Self

from pydantic import Field, TypeAdapter

from scheduler.model.awaited import AwaitedReply
from scheduler.model.hooks.payloads import Excerpt
from scheduler.model.principals import Person, Place, Principal
from scheduler.model.reasons import Reason
from scheduler.model.responses import Response, Tally, pages
from scheduler.model.rotations.turns import Turn
from scheduler.model.splitting import PART, split
from scheduler.model.teams import Member
from scheduler.model.text import GroupMention, Text
from scheduler.model.watches import aim

# How much of a choice its button shows.
MAX_LABEL = 75
Format = Literal["plain", "markdown", "code"]
CheckInState = Literal["silent", "back", "fine"]


@dataclass(frozen=True)
class Moment:
    """A time, with the zone and the present from which it is told."""

    at: datetime
    zone: str
    now: datetime


@dataclass(frozen=True)
class Signature:
    """Which schedule a run's post comes from, and why it comes now if that is not its time."""

    schedule_id: str
    was_due: Moment | None = None
    run_by: Person | None = None


@dataclass(frozen=True)
class Called:
    """The call to a secret address that started a run."""

    caller: str
    excerpt: Excerpt
    is_only_news: bool = False  # nobody is expected to mark it done


@dataclass(frozen=True)
class Announcement:
    """A task's own words, with whom they are for and from."""

    run_id: str
    text: Text
    link: str
    signature: Signature
    addressee: Person | None = None  # in a channel
    sender: Person | None = None  # if it is a direct message to somebody else
    told: Person | None = None  # who gets the answer, or hears that it is done
    may_stop: bool = False  # the recipient is offered a way out
    turn: Turn | None = None  # of a rotation, on the run's first post
    called: Called | None = None
    awaited: AwaitedReply | None = None  # the post is needless if this has come


@dataclass(frozen=True, kw_only=True)
class DoneSoFar:
    """Who has marked a channel's reminder done."""

    names: tuple[str, ...] = ()  # of the first few
    count: int = 0
    is_closed: bool = False
    closed_by: Principal | None = None  # who did it for everyone


@dataclass(frozen=True)
class ReminderDue:
    announcement: Announcement
    repeat: tuple[int, int] | None = None  # which one, and of how many at most
    done: DoneSoFar | None = None  # if it is for a whole channel
    kind: Literal["reminder"] = "reminder"


@dataclass(frozen=True, kw_only=True)
class QuestionAsked:
    announcement: Announcement
    title: Text
    deadline: Moment | None = None  # if it collects replies
    is_in_channel: bool = False
    kind: Literal["question"] = "question"


@dataclass(frozen=True)
class RepliesCollected:
    title: Text | None = None  # only the first part has it
    summary: Text = ""
    was_due: Moment | None = None  # if it is posted late
    kind: Literal["replies"] = "replies"


@dataclass(frozen=True, kw_only=True)
class ToAsker:
    """To whoever sent a colleague a question or a reminder."""

    schedule_id: str
    title: Text
    by: Principal


@dataclass(frozen=True, kw_only=True)
class AnswerGiven(ToAsker):
    answer: Text | None = None  # None once it is withdrawn
    is_first_part: bool = True
    kind: Literal["answer given"] = "answer given"

    def parts(self) -> list[Self]:
        if self.answer is None:
            return [self]
        texts = split(self.answer, PART)
        return [replace(self, answer=text, is_first_part=number == 0) for number, text in enumerate(texts)]


@dataclass(frozen=True, kw_only=True)
class AnswerChanged(ToAsker):
    is_withdrawn: bool
    kind: Literal["answer changed"] = "answer changed"


@dataclass(frozen=True, kw_only=True)
class NoAnswerCame(ToAsker):
    days: int
    kind: Literal["no answer came"] = "no answer came"


@dataclass(frozen=True, kw_only=True)
class ColleagueDone(ToAsker):
    is_done: bool  # false once they have undone it
    kind: Literal["colleague done"] = "colleague done"


class ForTeam:
    """What a team's run posts, other than a reminder."""


@dataclass(frozen=True, kw_only=True)
class MemberAsked(ForTeam):
    """One question to one member of a team."""

    announcement: Announcement
    name: str  # of the schedule, if it has one
    question: int  # its place among the questions
    questions: int
    readers: Place | None = None  # who will see the answer; None if only the member will
    deadline: Moment | None = None  # None once the summary is posted
    is_nudge: bool = False
    is_again: bool = False  # another team's questions have come between
    kind: Literal["member asked"] = "member asked"


@dataclass(frozen=True, kw_only=True)
class AnswersDropped(ForTeam):
    """They were given for readers who no longer get the summary."""

    title: Text
    kind: Literal["answers dropped"] = "answers dropped"


@dataclass(frozen=True, kw_only=True)
class MemberThanked(ForTeam):
    """After a member's last answer."""

    run_id: str
    questions: tuple[Text, ...]
    readers: Place | None = None  # as for `MemberAsked`, and so is the deadline
    deadline: Moment | None = None
    may_come_sooner: bool = False  # once everybody has answered
    kind: Literal["member thanked"] = "member thanked"


@dataclass(frozen=True)
class MemberReminded:
    """Unlike a `ReminderDue`, it is never recalled, as its run is other people's too."""

    due: ReminderDue
    may_leave: bool = False
    kind: Literal["member reminded"] = "member reminded"


@dataclass(frozen=True, kw_only=True)
class TeamSummary(ForTeam):
    run_id: str
    schedule_id: str
    title: Text
    start: Moment
    tally: Tally | None = None  # only the first part has it
    responses: tuple[Response, ...]
    has_several_questions: bool
    goes_on: bool = False  # in a further part
    kind: Literal["team summary"] = "team summary"

    def parts(self) -> list[Self]:
        first, *rest = pages(self.responses)
        return [
            replace(self, responses=first, goes_on=bool(rest)),
            *(replace(self, responses=page, tally=None) for page in rest),
        ]


@dataclass(frozen=True, kw_only=True)
class TeamProgress(ForTeam):
    """One post for whoever set a team's reminder, however many members mark it done."""

    run_id: str
    schedule_id: str
    title: Text
    start: Moment
    tally: Tally
    kind: Literal["team progress"] = "team progress"


@dataclass(frozen=True)
class LateAnswer(ForTeam):
    """To the one person who reads a summary, who would not notice an edit."""

    title: Text
    member: Member
    kind: Literal["late answer"] = "late answer"


@dataclass(frozen=True)
class Withdrawn:
    """In place of a part that a rewritten notice no longer needs."""

    kind: Literal["withdrawn"] = "withdrawn"


@dataclass(frozen=True, kw_only=True)
class FromWork:
    """What each post of running work has. A long text is posted in several parts."""

    text: str = ""
    kept: str = ""  # what became of the run's files
    transcript_of: str | None = None  # the run, if this is its result and there is more to read
    title: Text = ""  # this and the signature are on the run's first post
    signature: Signature | None = None
    assignee: Person | None = None
    is_first_part: bool = True
    is_last_part: bool = True

    def parts(self) -> list[Self]:
        """The title goes on the first part, and what follows the text on the last."""
        if len(self.text) <= PART:
            return [self]
        first, *middle, last = map(str, split(self.text, PART))
        bare = replace(self, kept="", signature=None, assignee=None, transcript_of=None, is_last_part=False)
        return [
            replace(bare, text=first),
            *(replace(bare, text=text, title="", is_first_part=False) for text in middle),
            replace(self, text=last, title="", is_first_part=False),
        ]


@dataclass(frozen=True)
class Ignorable:
    """The parts of a page that a watch's post is about."""

    schedule_id: str
    parts: tuple[aim.Part, ...]


@dataclass(frozen=True, kw_only=True)
class WorkOutput(FromWork):
    ignorable: Ignorable | None = None
    format: Format = "plain"
    kind: Literal["output"] = "output"


@dataclass(frozen=True, kw_only=True)
class WorkQuestion(FromWork):
    run_id: str
    number: int  # so that an earlier question's button cannot answer this one
    choices: tuple[str, ...]  # those that get a button
    prompt: str  # for an answer in the person's own words
    kind: Literal["work question"] = "work question"


@dataclass(frozen=True, kw_only=True)
class WorkStage(FromWork):
    stage: Reason
    step: str = ""  # what a step is to do, in short
    kind: Literal["stage"] = "stage"


@dataclass(frozen=True, kw_only=True)
class WorkFailed(FromWork):
    obstacle: Reason | None = None  # what kept it from starting; any other failure is told by the text
    will_retry: bool = False
    kind: Literal["failure"] = "failure"


@dataclass(frozen=True, kw_only=True)
class WorkProposal(FromWork):
    card: str  # like the message of `Worded`
    kind: Literal["proposal"] = "proposal"


@dataclass(frozen=True, kw_only=True)
class AnswerUnused(FromWork):
    kind: Literal["answer unused"] = "answer unused"


@dataclass(frozen=True, kw_only=True)
class NobodyAnswered(FromWork):
    kind: Literal["nobody answered"] = "nobody answered"


@dataclass(frozen=True, kw_only=True)
class BudgetSpent(FromWork):
    schedule_id: str
    reason: Reason
    kind: Literal["budget spent"] = "budget spent"


@dataclass(frozen=True, kw_only=True)
class EndedEarly(FromWork):
    kind: Literal["ended early"] = "ended early"


@dataclass(frozen=True, kw_only=True)
class ScheduleHalted:
    schedule_id: str
    title: Text
    reason: Reason
    is_paused: bool  # false if it had no start left to pause
    kind: Literal["halted"] = "halted"


@dataclass(frozen=True)
class ScheduleHeld:
    """After a restore."""

    schedule_id: str
    title: Text
    reason: Reason
    kind: Literal["held"] = "held"


@dataclass(frozen=True)
class OwnerLeft:
    """To the channel of work that has been paused for it."""

    schedule_id: str
    title: Text
    kind: Literal["owner left"] = "owner left"


@dataclass(frozen=True)
class HandoverDeclined:
    schedule_id: str
    by: Person
    kind: Literal["handover declined"] = "handover declined"


@dataclass(frozen=True)
class RecipientStopped:
    schedule_id: str
    title: Text
    by: Person
    kind: Literal["recipient stopped"] = "recipient stopped"


@dataclass(frozen=True)
class Stint:
    """A whole turn, or a part of one."""

    first: Moment
    end: Moment | None = None  # if it is a part


@dataclass(frozen=True, kw_only=True)
class TurnsChanged:
    """To somebody whose turns another person has changed."""

    schedule_id: str
    title: Text
    by: Principal
    was_member: bool
    is_member: bool
    gained: tuple[Stint, ...] = ()
    lost: tuple[Stint, ...] = ()
    next_turn: Moment | None = None
    kind: Literal["turns changed"] = "turns changed"


@dataclass(frozen=True, kw_only=True)
class AddressOwed:
    """To a schedule's owner. It holds no secret: that is made as it is posted."""

    schedule_id: str
    title: Text
    ticket: str
    is_for_silence: bool = False
    kind: Literal["address owed"] = "address owed"


@dataclass(frozen=True, kw_only=True)
class CheckIn:
    """How things stand with a job that should call."""

    state: CheckInState
    job: Text
    signature: Signature
    seconds: int  # since its last call, or since it was given the address
    last: Moment | None = None
    deadline: Moment | None = None  # that it missed
    may_have_missed: bool = False  # Whenbot could not take calls all that time
    addressee: Person | None = None
    crowd: tuple[GroupMention, ...] = ()
    kind: Literal["check-in"] = "check-in"


@dataclass(frozen=True)
class ZoneChanged:
    """A person's profile has another zone than their reminders."""

    old: str
    new: str
    kind: Literal["zone changed"] = "zone changed"


@dataclass(frozen=True)
class Worded:
    """One message that is already in words, such as a reply or a card. The scheduler never looks into it."""

    message: str
    kind: Literal["worded"] = "worded"


WorkNotice = (
    WorkOutput
    | WorkQuestion
    | WorkStage
    | WorkFailed
    | WorkProposal
    | AnswerUnused
    | NobodyAnswered
    | BudgetSpent
    | EndedEarly
)
AskerNotice = AnswerGiven | AnswerChanged | NoAnswerCame | ColleagueDone
TeamNotice = MemberAsked | MemberThanked | TeamSummary | TeamProgress | LateAnswer | AnswersDropped
ScheduleNotice = (
    ScheduleHalted | ScheduleHeld | OwnerLeft | HandoverDeclined | RecipientStopped | TurnsChanged
)
Notice = (
    ReminderDue
    | QuestionAsked
    | RepliesCollected
    | MemberReminded
    | AskerNotice
    | TeamNotice
    | Withdrawn
    | WorkNotice
    | ScheduleNotice
    | ZoneChanged
    | AddressOwed
    | CheckIn
    | Worded
)


def parts(notice: Notice) -> list[Notice]:
    """One notice for each message that it takes."""
    if isinstance(notice, FromWork | TeamSummary | AnswerGiven):
        return [*notice.parts()]
    if isinstance(notice, RepliesCollected):
        first, *rest = split(notice.summary, PART)
        return [RepliesCollected(notice.title, first), *(RepliesCollected(None, text) for text in rest)]
    return [notice]


def invites(notice: Notice) -> bool:
    """Whether it asks for a response to its run."""
    if isinstance(notice, WorkQuestion):
        return notice.is_last_part
    return isinstance(notice, ReminderDue | QuestionAsked)


def to_json(notice: Notice) -> str:
    return _adapter().dump_json(notice, exclude_none=True).decode()


def from_json(stored: str) -> Notice:
    return _adapter().validate_json(stored)


@cache
def _adapter() -> TypeAdapter[Notice]:
    return TypeAdapter(Annotated[Notice, Field(discriminator="kind")])
