"""The starts that holidays and days off remove. Only those days are looked into."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import takewhile
from typing import NamedTuple

from .rules import Calendar
from .timing import Timing
from .wall_clock import TICK, dates_between, load_zone, within_day
from .workdays import PLAIN_WEEK, Workdays


class LostStart(NamedTuple):
    at: datetime
    reason: str


@dataclass(frozen=True)
class _Holiday:
    """The stretch of a holiday that was asked about, and the part of the timing that holds then."""

    name: str
    after: datetime
    through: datetime
    timing: Timing
    workdays: Workdays

    def lost(self) -> Iterator[LostStart]:
        kept = set(self._starts(self.timing, self.workdays))
        usual = self._starts(self._usual_timing, PLAIN_WEEK)
        return (LostStart(at, self.name) for at in usual if at not in kept)

    def count(self) -> int:
        if self.timing.count_starts(self.after, self.through, self.workdays):
            return sum(1 for _ in self.lost())
        return self._usual_timing.count_starts(self.after, self.through, PLAIN_WEEK)

    @property
    def _usual_timing(self) -> Timing:
        return replace(self.timing, country=None)

    def _starts(self, timing: Timing, workdays: Workdays) -> Iterator[datetime]:
        return takewhile(lambda at: at <= self.through, timing.starts(self.after, workdays))


def between(timing: Timing, after: datetime, before: datetime, workdays: Workdays) -> Iterator[LostStart]:
    """In order, and each with the name of its holiday."""
    for holiday in _holidays(timing, after, before.astimezone(UTC) - TICK, workdays):
        yield from holiday.lost()


def count(timing: Timing, after: datetime, through: datetime, workdays: Workdays) -> int:
    """As `Timing.count_starts` counts those that are kept."""
    return sum(holiday.count() for holiday in _holidays(timing, after, through, workdays))


def _holidays(timing: Timing, after: datetime, through: datetime, workdays: Workdays) -> Iterator[_Holiday]:
    after, through = after.astimezone(UTC), through.astimezone(UTC)
    if timing.earlier and timing.start and after < timing.start:
        for part, end in timing.parts_after(after):
            yield from _holidays(part, after, min(through, end - TICK) if end else through, workdays)
        return
    if not _can_lose_starts(timing):
        return
    zone, calendar = load_zone(timing.zone), timing.with_own_country(workdays)
    for day in dates_between(after, through, zone):
        if name := calendar.holiday(day):
            yield _Holiday(name, *within_day(day, zone, after, through), timing.at_even_pace(after), workdays)


def _can_lose_starts(timing: Timing) -> bool:
    slots = timing.rule.slots if isinstance(timing.rule, Calendar) else ()
    return not timing.on_day_off and (timing.skip_holidays or any(slot.days.business for slot in slots))
