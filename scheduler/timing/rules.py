"""The five kinds of rule that a timing can follow, each checked when it is made."""

import re
from calendar import isleap
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property, lru_cache

from cronsim import CronSim, CronSimError

from .errors import TimingError
from .named_days import NAMED_DAYS, date_of_holiday
from .workdays import Workdays

MONDAY_TO_FRIDAY = (0, 1, 2, 3, 4)
UNITS = ("day", "week", "month", "year", "business day")
LAST_YEAR = 2999
# What crontab takes in place of five fields.
NICKNAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}
# Sunday is both 0 and 7, and a range can only end on the 7.
_RANGE_TO_SUNDAY = re.compile(r"(?<!sun)(?<!0)-(?:sun|0)\b", re.I)
_ALL_MONTHS = range(1, 13)
_MONTH_LENGTHS = (0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def month_length(year: int, month: int) -> int:
    return 29 if month == 2 and isleap(year) else _MONTH_LENGTHS[month]


def in_utc(moment: datetime) -> datetime:
    """Instants are kept in UTC, as Python compares two times of one zone by the wall clock."""
    if moment.utcoffset() is None:
        raise TimingError(f"The time {moment.isoformat()} needs a UTC offset.")
    if not 1970 <= moment.year <= LAST_YEAR:
        raise TimingError(f"The year {moment.year} is out of range.")
    return moment.astimezone(UTC)


@dataclass(frozen=True)
class Once:
    """A single moment."""

    at: datetime

    def __post_init__(self) -> None:
        object.__setattr__(self, "at", in_utc(self.at))


@dataclass(frozen=True)
class OnDemand:
    """No start by the clock. Something else starts each run, such as a person who asks for it."""


@dataclass(frozen=True)
class Interval:
    """Elapsed time between starts or, if rolling, from the end of one run to the next start."""

    seconds: int
    rolling: bool = False
    from_done: bool = False  # a rolling one is counted afresh when its reminder is marked done

    def __post_init__(self) -> None:
        if self.from_done and not self.rolling:
            raise TimingError("Only a rolling interval can be counted from when it is done.")
        if self.seconds < 60:
            raise TimingError("The shortest repeat is one minute.")
        if self.seconds > 3660 * 86400:
            raise TimingError("The longest repeat is ten years.")


@dataclass(frozen=True)
class Cron:
    """A crontab line of five fields."""

    line: str

    def __post_init__(self) -> None:
        fields = NICKNAMES.get(self.line.strip().lower(), self.line).split()
        if len(fields) != 5:
            raise TimingError(f"A cron line has five fields, and “{self.line}” has {len(fields)}.")
        fields[4] = _RANGE_TO_SUNDAY.sub("-7", fields[4])
        object.__setattr__(self, "line", " ".join(fields))
        try:
            _ = self.fields  # parsing the line checks it
        except (CronSimError, ValueError, TypeError, AssertionError) as error:
            cause = str(error).lower() if isinstance(error, CronSimError) else "bad field"
            raise TimingError(f"The cron line “{self.line}” has a {cause}.") from None

    @cached_property
    def fields(self) -> CronSim:
        # cronsim parses and matches days; its own stepping goes backwards from inside a repeated hour.
        return CronSim(self.line, datetime(2000, 1, 1))

    @property
    def months(self) -> Collection[int]:
        """Those in which it can run."""
        return self.fields.months

    @cached_property
    def times(self) -> tuple[time, ...]:
        return _times(frozenset(self.fields.hours), frozenset(self.fields.minutes))

    @cached_property
    def paced(self) -> bool:
        """Whether it keeps a pace through a clock change, as cron does for a starred minute or hour."""
        minute, hour, *_ = self.line.split()
        return minute.startswith("*") or hour.startswith("*") or len(self.fields.hours) == 24


@lru_cache(maxsize=256)
def _times(hours: frozenset[int], minutes: frozenset[int]) -> tuple[time, ...]:
    return tuple(time(hour, minute) for hour in sorted(hours) for minute in sorted(minutes))


@dataclass(frozen=True)
class Days:
    """The days that meet every field given; with none, all days."""

    weekdays: tuple[int, ...] = ()  # Monday is 0
    monthdays: tuple[int, ...] = ()  # -1 is the last; 31 is the last of a shorter month
    nth: tuple[int, ...] = ()  # in the month: of each weekday, or among Monday to Friday or business days
    months: tuple[int, ...] = ()
    business: bool = False
    every: int = 1  # only each so-manieth `unit`, counted from the one that holds `anchor`
    unit: str = "day"
    anchor: date | None = None
    holiday: str = ""  # a name in named_days.py; it goes with no field but the next
    days_later: int = 0  # than the holiday

    def __post_init__(self) -> None:
        if self.weekdays:
            self._check_and_sort("weekdays", 0, 6)
        if self.monthdays:
            self._check_and_sort("monthdays", -31, 31)
        if self.nth:
            self._check_and_sort("nth", -23, 23)
        if self.months:
            self._check_and_sort("months", 1, 12)
        if self.unit not in UNITS or not 1 <= self.every <= 1000:
            raise TimingError(f"A schedule cannot repeat every {self.every} {self.unit}s.")
        if self.every > 1 and self.anchor is None:
            raise TimingError(f"A repeat every {self.every} {self.unit}s needs a date to count from.")
        if self.nth and not (self.weekdays or self.business):
            raise TimingError("A position in the month needs a weekday or business days.")
        if self.holiday or self.days_later:
            self._check_holiday()

    def _check_holiday(self) -> None:
        if self.holiday not in NAMED_DAYS:
            raise TimingError(f"I don't know the holiday “{self.holiday}”.")
        if abs(self.days_later) > 365:
            raise TimingError("A repeat can be at most a year before or after a holiday.")
        if self.weekdays or self.monthdays or self.months or self.business or self.every > 1:
            raise TimingError("A repeat on a holiday cannot name other days as well.")

    def _check_and_sort(self, name: str, lowest: int, highest: int) -> None:
        """Put a field's numbers in order, with those that count from the end last."""
        values = getattr(self, name)
        stray_zero = lowest != 0 and 0 in values
        if min(values) < lowest or max(values) > highest or stray_zero:
            raise TimingError(f"The {name} {list(values)} are out of range.")
        object.__setattr__(self, name, tuple(sorted(set(values), key=lambda n: (n < 0, n))))

    @property
    def clamps(self) -> bool:
        """Whether a day that a month lacks becomes its last. February 29 and Friday the 31st wait."""
        return not self.weekdays and len(self.months) != 1

    def in_month(self, year: int, month: int, workdays: Workdays) -> Sequence[int]:
        """The numbers of its days in one month, in order."""
        if self.holiday:
            return self._from_holiday(year, month, workdays.country)
        if self.months and month not in self.months:
            return ()
        length = month_length(year, month)
        days: Sequence[int]
        if self.weekdays:
            days = _on_weekdays(self.weekdays, date(year, month, 1).weekday(), length)
        else:
            days = range(1, length + 1)
        if self.monthdays:
            named = {self.day_number(monthday, length) for monthday in self.monthdays}
            days = [day for day in sorted(named) if day in days]
        if self.business:
            days = [day for day in days if workdays.works(date(year, month, day))]
        if self.nth:
            days = self._at_positions(days, length)
        if self.every > 1 and self.anchor:
            days = self._in_step(days, date(year, month, 1), self.anchor, workdays)
        return days

    def _from_holiday(self, year: int, month: int, country: str | None) -> list[int]:
        # Counted from a holiday, a day may be in the year before or after it.
        years = range(year - 1, year + 2) if self.days_later else (year,)
        holidays = [date_of_holiday(self.holiday, one, country) for one in years]
        days = [holiday + timedelta(self.days_later) for holiday in holidays if holiday]
        return [day.day for day in days if (day.year, day.month) == (year, month)]

    def day_number(self, monthday: int, length: int) -> int:
        if monthday < 0:
            return length + 1 + monthday
        return min(monthday, length) if self.clamps else monthday

    def _at_positions(self, days: Sequence[int], length: int) -> list[int]:
        """Those of a month's days that are at one of the positions `nth`."""
        if self.business or self.weekdays == MONDAY_TO_FRIDAY:  # counted together
            return sorted({days[n - 1 if n > 0 else n] for n in self.nth if abs(n) <= len(days)})
        kept = []
        for day in days:
            from_start, from_end = (day + 6) // 7, (day - length - 1) // 7
            if from_start in self.nth or from_end in self.nth:
                kept.append(day)
        return kept

    def _in_step(self, days: Sequence[int], first: date, anchor: date, workdays: Workdays) -> Sequence[int]:
        """Those days of the month that opens on `first` which are a whole number of steps from the anchor."""
        if self.unit in ("month", "year"):
            passed = first.year - anchor.year
            if self.unit == "month":
                passed = passed * 12 + first.month - anchor.month
            return days if passed % self.every == 0 else ()
        if self.unit == "business day":
            whole_month = range(1, month_length(first.year, first.month) + 1)
            worked = [day for day in whole_month if workdays.works(first.replace(day=day))]
            numbered = enumerate(worked, start=workdays.count(anchor, first))
            return [day for passed, day in numbered if passed % self.every == 0 and day in days]
        size = 1
        if self.unit == "week":
            size = 7
            anchor -= timedelta(anchor.weekday())  # weeks start on Monday
        days_before = (first - anchor).days
        return [day for day in days if (days_before + day - 1) // size % self.every == 0]


@lru_cache(maxsize=1024)
def _on_weekdays(weekdays: tuple[int, ...], first_weekday: int, length: int) -> Sequence[int]:
    """The days of a month that fall on some weekdays."""
    return tuple(n + 1 for n in range(length) if (first_weekday + n) % 7 in weekdays)


@dataclass(frozen=True)
class Slot:
    """Active days and the times of day on each."""

    days: Days
    times: tuple[time, ...]

    def __post_init__(self) -> None:
        if not self.times or any(at.tzinfo for at in self.times):
            raise TimingError("A calendar needs at least one time of day, without an offset.")
        object.__setattr__(self, "times", tuple(sorted(set(self.times))))


@dataclass(frozen=True)
class Calendar:
    """Times of day on chosen days: the starts of all its slots."""

    slots: tuple[Slot, ...]

    def __post_init__(self) -> None:
        if not self.slots:
            raise TimingError("A calendar needs at least one set of days.")

    @property
    def months(self) -> Collection[int]:
        """Those in which it can run."""
        named: list[int] = []
        for slot in self.slots:
            if not slot.days.months:
                return _ALL_MONTHS
            named += slot.days.months
        return named


def runs_all_day(times: Sequence[time]) -> bool:
    """Whether the times are a pace ("every 2 hours") and not fixed times of day."""
    if len(times) < 3:
        return False
    hours = sorted({at.hour for at in times})
    if len(hours) < 3 or 24 % len(hours):
        return False
    return hours == list(range(0, 24, 24 // len(hours)))


Rule = Once | OnDemand | Cron | Interval | Calendar
