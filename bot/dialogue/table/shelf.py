"""What the table may know of a person's schedules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from nlp.utterances.finding.names import Names
from scheduler.model.definition import Kind
from scheduler.model.periods import Period
from scheduler.model.statuses import LIVE, ScheduleStatus
from scheduler.timing import Timing


@dataclass(frozen=True, kw_only=True)
class Known:
    id: str
    status: ScheduleStatus
    kind: Kind | None  # this and the timing are None if what is stored for it is unreadable
    timing: Timing | None
    task: str = ""  # as the grammar reads it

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
        """Of all that are active, paused or drafts."""

    def get(self, id: str) -> Known | None: ...

    def starts(self, id: str, period: Period, most: int) -> list[datetime]:
        """Those that will run."""

    def held_back(self, id: str, period: Period) -> list[datetime]:
        """Those that are skipped or moved away."""

    def due_in(self, periods: Sequence[Period], most: int) -> list[str]: ...
