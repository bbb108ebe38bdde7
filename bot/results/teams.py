"""What comes of a member's own actions, and of looking at a team's answers."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto

from bot.boundary.commands import Command
from bot.results.base import Result
from bot.results.summaries import ScheduleSummary
from nlp.teams.limits import Limit
from scheduler.model.notices import Notice
from scheduler.model.periods import Period
from scheduler.model.principals import Person, Place
from scheduler.model.responses import Response, Tally
from scheduler.model.teams import Member
from scheduler.model.text import Text


@dataclass(frozen=True, kw_only=True)
class MemberResponded(Result):
    """They marked a team's reminder done, or snoozed its post."""

    title: Text
    post: Notice | None  # whose button they may have pressed
    run_id: str
    snoozed_until: datetime | None = None


@dataclass(frozen=True, kw_only=True)
class DoneTakenBack(Result):
    title: Text
    post: Notice | None  # which gets its buttons again


class Hurry(Enum):
    SUMMED_UP = auto()
    SUMMED_UP_ALREADY = auto()
    TOO_EARLY = auto()
    NUDGED = auto()


@dataclass(frozen=True, kw_only=True)
class RunHurried(Result):
    title: Text
    hurry: Hurry
    nudged: int = 0


@dataclass(frozen=True, kw_only=True)
class SatOut(Result):
    schedule_id: str
    title: Text
    times: tuple[datetime, ...]  # at which they would have been asked
    first_day: Period
    has_answered: bool
    has_withdrawn: bool = False


@dataclass(frozen=True, kw_only=True)
class MembershipChanged(Result):
    schedule_id: str
    title: Text
    is_member: bool
    was_so_already: bool = False
    has_ended: bool = False  # as nobody is left


@dataclass(frozen=True, kw_only=True)
class TallyShown(Result):
    schedule_id: str
    title: Text
    due_at: datetime
    is_reminder: bool
    tally: Tally


@dataclass(frozen=True)
class Attendance:
    """Runs for which they were away, or were not asked, do not count."""

    member: Member
    responded: int
    missed: tuple[datetime, ...]  # the starts to which they did not respond


@dataclass(frozen=True, kw_only=True)
class AttendanceShown(Result):
    title: Text
    first: datetime
    last: datetime
    members: tuple[Attendance, ...]  # whoever missed the most comes first


@dataclass(frozen=True)
class TimeAway:
    member: Member
    periods: tuple[Period, ...]


@dataclass(frozen=True, kw_only=True)
class AbsencesShown(Result):
    away: tuple[TimeAway, ...]
    unshown: int  # further people
    # What was asked for.
    person: Person | None
    periods: tuple[Period, ...]


@dataclass(frozen=True, kw_only=True)
class PastRun:
    id: str
    due_at: datetime
    readers: Place
    responses: tuple[Response, ...]


@dataclass(frozen=True, kw_only=True)
class AnswersShown(Result):
    schedule_id: str
    title: Text
    zone: str  # the schedule's, which says what day a run belongs to
    runs: tuple[PastRun, ...]  # the oldest first
    as_csv: bool
    has_earlier: bool  # left out, to keep it short


class Topic(Enum):
    NOT_FOLLOWED = auto()
    NOT_ASKED = auto()  # though they have sent answers
    NEW_STANDUP = auto()
    NEW_ROTATION = auto()
    FOR_EVERYBODY = auto()  # though the words were about one colleague
    EACH_MARKS_THEIR_OWN = auto()


@dataclass(frozen=True, kw_only=True)
class Guidance(Result):
    """Nothing was done, and the reply names what can be."""

    topic: Topic | Limit
    schedule: ScheduleSummary | None = None
    is_member: bool = False
    may_change: bool = False
    other_meanings: tuple[Command, ...] = ()
