"""The four kinds of timing, each checked when it is made."""

from calendar import isleap
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from functools import cached_property, lru_cache

from cronsim import CronSim, CronSimError

from .errors import TimingError
from .workdays import Workdays

MONDAY_TO_FRIDAY = (0, 1, 2, 3, 4)
UNITS = ("day", "week", "month", "year", "business day")
LAST_YEAR = 2999
_LENGTHS = (0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def month_length(year: int, month: int) -> int:
    return 29 if month == 2 and isleap(year) else _LENGTHS[month]


def in_utc(moment: datetime) -> datetime:
    """Instants are kept in UTC, as Python compares two times of one zone by the wall clock."""
    if moment.utcoffset() is None:
        raise TimingError(f"The time {moment.isoformat()} needs a UTC offset.")
    if not 1970 <= moment.year <= LAST_YEAR:
        raise TimingError(f"The year {moment.year} is out of range.")
    return moment.astimezone(UTC)


@dataclass(frozen=True)
class Once:
    at: datetime

    def __post_init__(self) -> None:
        object.__setattr__(self, "at", in_utc(self.at))


@dataclass(frozen=True)
class Interval:
    """Elapsed time between starts or, if rolling, from the end of one run to the next start."""

    seconds: int
    rolling: bool = False

    def __post_init__(self) -> None:
        if self.seconds < 60:
            raise TimingError("The shortest repeat is one minute.")
        if self.seconds > 3660 * 86400:
            raise TimingError("The longest repeat is ten years.")


@dataclass(frozen=True)
class Cron:
    line: str

    def __post_init__(self) -> None:
        fields = self.line.split()
        if len(fields) != 5:
            raise TimingError(f"A cron line has five fields, and “{self.line}” has {len(fields)}.")
        object.__setattr__(self, "line", " ".join(fields))
        try:
            _ = self.fields
        except (CronSimError, ValueError, TypeError, AssertionError) as error:
            cause = str(error).lower() if isinstance(error, CronSimError) else "bad field"
            raise TimingError(f"The cron line “{self.line}” has a {cause}.") from None

    @cached_property
    def fields(self) -> CronSim:
        # cronsim parses and matches days; its own stepping goes backwards from inside a repeated hour.
        return CronSim(self.line, datetime(2000, 1, 1))

    @cached_property
    def times(self) -> tuple[time, ...]:
        return _times(frozenset(self.fields.hours), frozenset(self.fields.minutes))

    @cached_property
    def paced(self) -> bool:
        return any(field.startswith("*") for field in self.line.split()[:2]) or len(self.fields.hours) == 24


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

    def __post_init__(self) -> None:
        for name, low, high in (
            ("weekdays", 0, 6),
            ("monthdays", -31, 31),
            ("nth", -23, 23),
            ("months", 1, 12),
        ):
            if values := getattr(self, name):
                if min(values) < low or max(values) > high or (low and 0 in values):
                    raise TimingError(f"The {name} {list(values)} are out of range.")
                object.__setattr__(self, name, tuple(sorted(set(values), key=lambda n: (n < 0, n))))
        if self.unit not in UNITS or not 1 <= self.every <= 1000:
            raise TimingError(f"A schedule cannot repeat every {self.every} {self.unit}s.")
        if self.every > 1 and self.anchor is None:
            raise TimingError(f"A repeat every {self.every} {self.unit}s needs a date to count from.")
        if self.nth and not (self.weekdays or self.business):
            raise TimingError("A position in the month needs a weekday or business days.")

    @property
    def clamps(self) -> bool:
        """Whether a day that a month lacks becomes its last. February 29 and Friday the 31st wait."""
        return not self.weekdays and len(self.months) != 1

    def in_month(self, year: int, month: int, workdays: Workdays) -> Sequence[int]:
        if self.months and month not in self.months:
            return ()
        length = month_length(year, month)
        eve = date(year, month, 1).toordinal() - 1
        days: Sequence[int] = range(1, length + 1)
        if self.monthdays:
            named = {
                n + length + 1 if n < 0 else min(n, length) if self.clamps else n for n in self.monthdays
            }
            days = sorted(n for n in named if 1 <= n <= length)
            days = [n for n in days if not self.weekdays or (eve + n - 1) % 7 in self.weekdays]
        elif self.weekdays:
            days = _on_weekdays(self.weekdays, eve % 7, length)
        if self.business:
            days = [n for n in days if workdays.works(date(year, month, n))]
        if self.nth and (self.business or self.weekdays == MONDAY_TO_FRIDAY):
            days = [n for i, n in enumerate(days) if i + 1 in self.nth or i - len(days) in self.nth]
        elif self.nth:
            days = [n for n in days if (n + 6) // 7 in self.nth or (n - length - 1) // 7 in self.nth]
        if self.every == 1 or self.anchor is None:
            return days
        if self.unit in ("month", "year"):
            years = year - self.anchor.year
            passed = years if self.unit == "year" else years * 12 + month - self.anchor.month
            return () if passed % self.every else days
        if self.unit == "business day":
            before = workdays.count(self.anchor, date(year, month, 1))
            worked = [n for n in range(1, length + 1) if workdays.works(date(year, month, n))]
            return [n for i, n in enumerate(worked, before) if i % self.every == 0 and n in days]
        size = 7 if self.unit == "week" else 1  # ordinal 1 is a Monday
        origin = (self.anchor.toordinal() - 1) // size
        return [n for n in days if ((eve + n - 1) // size - origin) % self.every == 0]


@lru_cache(maxsize=1024)
def _on_weekdays(weekdays: tuple[int, ...], first: int, length: int) -> Sequence[int]:
    """The days of a month that starts on weekday `first`."""
    return tuple(n + 1 for n in range(length) if (first + n) % 7 in weekdays)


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
    slots: tuple[Slot, ...]

    def __post_init__(self) -> None:
        if not self.slots:
            raise TimingError("A calendar needs at least one set of days.")


def runs_all_day(times: Sequence[time]) -> bool:
    """Whether the times are a pace ("every 2 hours") and not fixed times of day."""
    if len(times) < 3:
        return False
    hours = sorted({at.hour for at in times})
    return len(hours) > 2 and 24 % len(hours) == 0 and hours == list(range(0, 24, 24 // len(hours)))


Rule = Once | Cron | Interval | Calendar
