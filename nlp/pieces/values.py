"""The values that fields hold."""

from typing import Literal, NamedTuple

HOUR = 3600
NOON = 12 * HOUR
DAY = 24 * HOUR
Half = Literal["am", "pm"]


class Clock(NamedTuple):
    """A time of day as it was said."""

    hour: int  # 24 is the midnight that ends a day
    past: int = 0  # seconds; negative in "quarter to five"
    bare: bool = False  # am or pm is still open
    impossible: str = ""  # the words, if no clock shows them
    leaning: Half | None = None  # of a bare hour: the half of the day that the task suggests


class Window(NamedTuple):
    """The hours of "from 9 to 5"."""

    opening: Clock
    closing: Clock


class Length(NamedTuple):
    """A length of time, in the units that cannot be turned into each other."""

    months: int = 0
    days: int = 0
    workdays: int = 0
    seconds: int = 0

    @property
    def has_days(self) -> bool:
        """Whether any of it is counted on the calendar."""
        return bool(self.months or self.days or self.workdays)

    def backwards(self) -> "Length":
        return Length(-self.months, -self.days, -self.workdays, -self.seconds)


class DateParts(NamedTuple):
    """A date as it was said, which may not exist."""

    year: int | None
    month: int
    day: int


class NumericDate(NamedTuple):
    """A date such as 4/5, in which either number may be the month."""

    first: int
    second: int
    year: int | None
    dotted: bool = False  # written as "4.5.", by people who put the day first
    or_clock: Clock | None = None  # what "Friday 9.10" means if that date is no Friday


class Period(NamedTuple):
    """A whole week, month, quarter or year."""

    unit: str
    later: int  # 0 is this one, 1 the next


class Step(NamedTuple):
    """How far apart the days of a repeat are: "every 2 weeks"."""

    size: int
    unit: str  # day, business day, week, month, quarter or year


class TimesPer(NamedTuple):
    """As in "3 times a week"."""

    times: int
    unit: str


class Beside(NamedTuple):
    """The weekday nearest to a date on one side of it: "the Friday before"."""

    weekday: int
    direction: int  # 1 is after, -1 before


NO_LENGTH = Length()
DAILY = Step(1, "day")
