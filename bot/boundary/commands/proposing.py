"""Making a proposal, and deciding on one."""

from dataclasses import dataclass
from datetime import datetime

from bot.boundary.commands.base import Command, OnProposal, OnSchedule, Pickable
from bot.boundary.fields import NOTHING, Fields
from nlp.pieces.values import Length
from scheduler.model.definition import Event
from scheduler.model.periods import Period
from scheduler.model.text import Text


@dataclass(frozen=True, kw_only=True)
class Propose(Command):
    action = "propose"
    text: Text
    event: Event | None = None  # that the words count back from
    about: Text = ""  # kept beside a task such as "book it"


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
    replaces: str = ""  # the proposal that they correct


@dataclass(frozen=True, kw_only=True)
class ProposeLike(OnSchedule):
    """A new reminder that takes from another whatever is not said: its task, its place, its day or its hour."""

    action = "propose_like"
    proposal: str = ""  # in place of a schedule
    start: datetime | None = None  # of the other; its next unless this is given
    offset: Length | None = None  # from that start; negative for "before"
    from_event: bool = False  # the offset is from the event that the other comes ahead of, if it has one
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


@dataclass(frozen=True, kw_only=True)
class ProposeAgain(OnProposal):
    """A new card for a request that was rejected."""

    action = "propose_again"
