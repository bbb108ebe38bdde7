"""A rule in a zone, with its bounds and exclusions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from itertools import takewhile
from zoneinfo import ZoneInfo

from . import stored
from .errors import TimingError
from .rules import LAST_YEAR, Calendar, Cron, Days, Interval, Once, Rule, in_utc, month_length, runs_all_day
from .wall_clock import instant, instants, load_zone
from .workdays import PLAIN_WEEK, Workdays

# The longest real wait is for February 29 on a given weekday, across a century.
_PATIENCE_YEARS = 40
_TICK = timedelta(microseconds=1)
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Timing:
    zone: str
    rule: Rule
    start: datetime | None = None  # inclusive; for an interval, its first start
    until: datetime | None = None  # inclusive
    count: int | None = None
    skip: tuple[Days, ...] = ()
    skip_dates: tuple[tuple[date, date], ...] = ()  # first and last day of each break
    skip_holidays: bool = False
    country: str | None = None  # overrides the workspace's

    def __post_init__(self) -> None:
        load_zone(self.zone)
        if self.start:
            object.__setattr__(self, "start", in_utc(self.start))
        if self.until:
            object.__setattr__(self, "until", in_utc(self.until))
        if self.start and self.until and self.until < self.start:
            raise TimingError("The schedule ends before it starts.")
        if self.count is not None and self.count < 1:
            raise TimingError("A schedule has to run at least once.")
        if any(last < first for first, last in self.skip_dates):
            raise TimingError("A break ends before it starts.")
        if self.country is not None:
            Workdays(self.country)

    @property
    def recurring(self) -> bool:
        return not isinstance(self.rule, Once)

    @property
    def rolling(self) -> bool:
        return isinstance(self.rule, Interval) and self.rule.rolling

    def anchored(self, now: datetime) -> "Timing":
        """Fix the first start of an elapsed interval, which is counted from approval."""
        if not isinstance(self.rule, Interval) or self.rolling or self.start:
            return self
        first = now.astimezone(UTC).replace(microsecond=0) + timedelta(seconds=self.rule.seconds)
        if self.until and first > self.until:
            # A late approval leaves nothing to run; a start that is already past keeps it so.
            return replace(self, start=min(first - timedelta(seconds=self.rule.seconds), self.until))
        return replace(self, start=first)

    def starts(self, after: datetime, workdays: Workdays = PLAIN_WEEK) -> Iterator[datetime]:
        """Starts in UTC strictly after `after`. The caller keeps to `count`."""
        after, zone, workdays = after.astimezone(UTC), ZoneInfo(self.zone), self._own(workdays)
        if isinstance(self.rule, Once):
            at = self.rule.at
            due = at > after and not self._skips(at.astimezone(zone).date(), workdays)
            moments = iter([at] if due and not (self.start and at < self.start) else [])
        elif isinstance(self.rule, Interval):
            moments = self._interval_starts(self.rule, after, zone, workdays)
        else:
            moments = self._clock_starts(self.rule, after, zone, workdays)
        return takewhile(self.until.__ge__, moments) if self.until else moments

    def days_off(self, after: datetime, before: datetime, workdays: Workdays) -> list[tuple[datetime, str]]:
        """The starts between two moments that a holiday or day off removed, each with the reason."""
        slots = self.rule.slots if isinstance(self.rule, Calendar) else ()
        if not (self.skip_holidays or any(slot.days.business for slot in slots)):
            return []
        zone, own, ahead = ZoneInfo(self.zone), self._own(workdays), before.astimezone(UTC).__gt__
        kept = set(takewhile(ahead, self.starts(after, workdays)))
        return [
            (moment, reason)
            for moment in takewhile(ahead, replace(self, country=None).starts(after))
            if moment not in kept and (reason := own.holiday(moment.astimezone(zone).date()))
        ]

    def to_json(self) -> str:
        return stored.dump(self.zone, self.rule, vars(self))

    @classmethod
    def from_json(cls, text: str) -> "Timing":
        return cls(**stored.load(text))

    def _own(self, workdays: Workdays) -> Workdays:
        return replace(workdays, country=self.country) if self.country else workdays

    def _skips(self, day: date, workdays: Workdays) -> bool:
        return bool(
            (self.skip and any(day.day in days.in_month(day.year, day.month, workdays) for days in self.skip))
            or (self.skip_dates and any(first <= day <= last for first, last in self.skip_dates))
            or (self.skip_holidays and workdays.holiday(day))
        )

    def _interval_starts(
        self, rule: Interval, after: datetime, zone: ZoneInfo, workdays: Workdays
    ) -> Iterator[datetime]:
        step = timedelta(seconds=rule.seconds)
        origin = self.start if self.start and (self.start > after or not rule.rolling) else after + step
        misses = 0
        while after.year < LAST_YEAR and misses < 1500:
            moment = origin + max(0, (after - origin) // step + 1) * step
            day = moment.astimezone(zone).date()
            if self._skips(day, workdays):
                day = max([day, *(last for first, last in self.skip_dates if first <= day)])
                after = max(moment, instant(day + _DAY, time(), zone) - _TICK)
                misses += 1
            else:
                after, misses = moment, 0
                yield moment

    def _clock_starts(
        self, rule: Cron | Calendar, after: datetime, zone: ZoneInfo, workdays: Workdays
    ) -> Iterator[datetime]:
        if self.start:
            after = max(after, self.start - _TICK)
        # Where clocks jump at 23:00, a time in the gap lands on the next day.
        first = (after - timedelta(hours=1)).astimezone(zone).date()
        year, month, give_up = first.year, first.month, first.year + _PATIENCE_YEARS
        skips = self.skip_dates or self.skip_holidays
        last_year = self.until.year + 1 if self.until else LAST_YEAR
        while year <= give_up and year <= last_year:
            active = _active_days(rule, year, month, workdays)
            for days in self.skip:
                for number in days.in_month(year, month, workdays):
                    active.pop(number, None)
            for number in sorted(active) if active else ():
                if (day := date(year, month, number)) < first or (skips and self._skips(day, workdays)):
                    continue
                times = active[number]
                paced = rule.paced if isinstance(rule, Cron) else runs_all_day(times)
                for moment in instants(day, times, zone, paced, after):
                    after, give_up = moment, year + _PATIENCE_YEARS
                    yield moment
            year, month = year + month // 12, month % 12 + 1


def _active_days(
    rule: Cron | Calendar, year: int, month: int, workdays: Workdays
) -> dict[int, Sequence[time]]:
    """The times of day on each active day of a month."""
    if isinstance(rule, Cron):
        numbers = range(1, month_length(year, month) + 1) if month in rule.fields.months else ()
        if rule.line.endswith(" * * *"):
            return dict.fromkeys(numbers, rule.times)
        return {n: rule.times for n in numbers if rule.fields.match_day(date(year, month, n))}
    first, *others = rule.slots
    active: dict[int, Sequence[time]] = dict.fromkeys(first.days.in_month(year, month, workdays), first.times)
    for slot in others:
        for n in slot.days.in_month(year, month, workdays):
            active[n] = sorted({*active[n], *slot.times}) if n in active else slot.times
    return active
