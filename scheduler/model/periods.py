"""A stretch of time."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo


@dataclass(frozen=True)
class Period:
    first: datetime
    end: datetime  # not itself in the period

    def __contains__(self, at: datetime) -> bool:
        return self.first <= at < self.end

    def overlaps(self, other: "Period") -> bool:
        return self.first < other.end and other.first < self.end


def day_of(at: datetime, zone: str) -> Period:
    clock = ZoneInfo(zone)
    midnight = datetime.combine(at.astimezone(clock).date(), time(), clock)
    return Period(midnight.astimezone(UTC), (midnight + timedelta(days=1)).astimezone(UTC))


def merged(periods: Iterable[Period]) -> tuple[Period, ...]:
    """In order, with those that touch made one."""
    joined: list[Period] = []
    for period in sorted(periods, key=lambda period: period.first):
        if joined and period.first <= joined[-1].end:
            joined[-1] = Period(joined[-1].first, max(joined[-1].end, period.end))
        else:
            joined.append(period)
    return tuple(joined)
