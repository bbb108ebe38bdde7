"""What the table may know of a person's schedules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from nlp.utterances.finding.names import Names
from scheduler.model.definition import Event, Kind
from scheduler.model.periods import Period
from scheduler.model.statuses import LIVE, ScheduleStatus
from scheduler.timing import Timing


@dataclass(frozen=True, kw_only=True)
class Snoozed:
    """A post that the person has put off, and that is still to come back."""

    schedule_id: str
    run_id: str  # of the post
    first_run_id: str  # of its start, which may have been snoozed before
    until: datetime


@dataclass(frozen=True, kw_only=True)
class Known:
    """One that has nothing left but a snooze is known as a one-time reminder that is due then."""

    id: str
    status: ScheduleStatus
    kind: Kind | None  # this and the timing are None if what is stored for it is unreadable
    timing: Timing | None
    task: str = ""  # as the grammar reads it
    event: Event | None = None
    is_a_rotation: bool = False
    snoozed: Snoozed | None = None  # if that is all that is left of it

    @property
    def repeats(self) -> bool:
        return self.timing is not None and self.timing.recurring

    @property
    def is_on_demand(self) -> bool:
        return self.timing is not None and self.timing.is_on_demand

    @property
    def is_paused(self) -> bool:
        return self.status in (ScheduleStatus.PAUSED, ScheduleStatus.DRAFT)

    @property
    def is_over(self) -> bool:
        return self.status not in LIVE


class Shelf(Protocol):
    """It only reads, and gives nothing that the person may not see."""

    @property
    def names(self) -> Names: ...

    @property
    def next_starts(self) -> Mapping[str, datetime | None]:
        """Of all that are active, paused, drafts or snoozed."""

    @property
    def snoozed(self) -> Sequence[Snoozed]:
        """The soonest first."""

    def sent_to_colleagues(self) -> list[str]:
        """Their newest reminders and questions to one other person, also those that are over."""

    def todays_reminder(self, id: str) -> str | None:
        """The run of its latest start today, whether or not the person has seen the post."""

    def get(self, id: str) -> Known | None: ...

    def starts(self, id: str, period: Period, most: int) -> list[datetime]:
        """Those that will run."""

    def held_back(self, id: str, period: Period) -> list[datetime]:
        """Those that are skipped or moved away."""

    def due_in(self, periods: Sequence[Period], most: int) -> list[str]: ...
