"""The results of making, correcting and deciding on proposals."""

from dataclasses import dataclass, field
from datetime import datetime

from bot.boundary.problems import Problem
from bot.results.base import Result
from bot.results.drafts import Approval, Draft
from bot.results.summaries import Prospect, ScheduleSummary
from bot.results.undoing import Undoable
from scheduler.model.periods import Period
from scheduler.model.principals import Channel
from scheduler.model.statuses import ProposalStatus
from scheduler.model.teams import Member
from scheduler.model.text import GroupMention, Text


@dataclass(frozen=True)
class Arrival:
    member: Member
    at: datetime


@dataclass(frozen=True, kw_only=True)
class Audience:
    """Of the first start of what goes to several people."""

    arrivals: tuple[Arrival, ...]
    sizes: dict[Channel | GroupMention, int] = field(default_factory=dict)
    summary_at: datetime | None = None


@dataclass(frozen=True, kw_only=True)
class Missed:
    """Those whom a schedule is meant for, and would not reach."""

    unlisted: dict[Channel, int] = field(default_factory=dict)  # members whom Whenbot cannot name
    unopened: tuple[Member, ...] = ()  # they have yet to open the direct conversation


@dataclass(frozen=True, kw_only=True)
class Unequipped:
    """What an agent task's words call for and it does not have, and what its owner could give it."""

    commands: bool
    may_run_commands: bool
    repository: bool
    repositories: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Card:
    """A proposal, with all that its card shows."""

    id: str
    status: ProposalStatus
    draft: Draft
    approval: Approval | None = None
    prospect: Prospect | None = None  # of its first definition
    schedules: tuple[ScheduleSummary, ...] = ()  # those that it changes, deletes or skips
    is_overdue: bool = False
    needs_model: bool = False  # it asks for an agent, and became a reminder for want of one
    unequipped: Unequipped | None = None
    agent_profiles: tuple[str, ...] = ()
    workspace_paused: bool = False
    twin_id: str | None = None  # of a schedule that it would double
    recipient_zone: str | None = None
    audience: Audience | None = None
    missed: Missed = field(default_factory=Missed)
    zone_is_assumed: bool = False  # the person's profile names none
    changes_nothing: bool = False  # it is an edit that would leave its schedule as it is
    can_be_once: bool = False  # it changes only a series' time, which could be done for one start instead
    absences: tuple[Period, ...] = ()  # of the person, in which the repeat that it makes would come to them


@dataclass(frozen=True, kw_only=True)
class Proposed(Result):
    card: Card
    replaced_id: str | None = None


@dataclass(frozen=True, kw_only=True)
class ProposedSeveral(Result):
    cards: tuple[Card, ...]
    left_out: tuple[Problem, ...] = ()  # what stood in the way of the rest


@dataclass(frozen=True, kw_only=True)
class LeftOut:
    line: Text
    problem: Problem


@dataclass(frozen=True, kw_only=True)
class ListProposed(Result):
    """Each of the cards is ready to be approved."""

    cards: tuple[Card, ...]
    left_out: tuple[LeftOut, ...]


@dataclass(frozen=True, kw_only=True)
class SeveralRejected(Result):
    cards: tuple[Card, ...]  # those that were still open


@dataclass(frozen=True, kw_only=True)
class Reproposed(Result):
    """The request was edited, and its card follows in place."""

    card: Card
    replaced_id: str


@dataclass(frozen=True, kw_only=True)
class Decided(Undoable):
    """Also for a proposal that turned out to be overdue, or decided before."""

    card: Card


@dataclass(frozen=True, kw_only=True)
class DecidedSeveral(Undoable):
    cards: tuple[Card, ...]


@dataclass(frozen=True, kw_only=True)
class Reviewed(Result):
    card: Card
