"""Holidays by name."""

from collections.abc import Callable
from datetime import date, timedelta

from nlp.words.vocabulary import MONTHS, WEEKDAYS
from scheduler.timing import Days, Workdays
from scheduler.timing.workdays import public_holidays

# The pattern of each name, and its month and day.
FIXED = {
    "(christmas | xmas) eve": (12, 24),
    "(christmas | xmas) [day]": (12, 25),
    "boxing day": (12, 26),
    "new (year's | year) eve | nye": (12, 31),
    "new (year's | year) [day]": (1, 1),
    "(valentine's | valentines) [day]": (2, 14),
    "(st | saint) [.] (patrick's | patricks | patrick) [day]": (3, 17),
    "april (fools | fool's) [day]": (4, 1),
    "may day | [international] workers ['] day": (5, 1),
    "juneteenth": (6, 19),
    "halloween": (10, 31),
    "(veterans | remembrance) day": (11, 11),
}


_DateInYear = Callable[[int], date | None]


def _nth(nth: int, weekday: str, month: str, days_later: int = 0) -> _DateInYear:
    days = Days(weekdays=(WEEKDAYS.index(weekday),), nth=(nth,))
    month_number = MONTHS.index(month) + 1

    def find(year: int) -> date:
        day = days.in_month(year, month_number, Workdays())[0]
        return date(year, month_number, day) + timedelta(days_later)

    return find


def _easter(days_later: int) -> _DateInYear:
    def find(year: int) -> date:
        from dateutil.easter import easter  # type: ignore[import-untyped, unused-ignore]

        sunday: date = easter(year)
        return sunday + timedelta(days_later)

    return find


def _listed(country: str, name: str) -> _DateInYear:
    """The first day of a holiday in a country's list."""

    def find(year: int) -> date | None:
        days = [day for day, listed in public_holidays(country, year).items() if name in listed]
        return min(days, default=None)

    return find


# Where countries differ these are the US dates; the proposal spells the date out.
MOVABLE = {
    "good friday": _easter(days_later=-2),
    "easter monday": _easter(days_later=1),
    "easter [sunday | day]": _easter(days_later=0),
    "thanksgiving [day]": _nth(4, "thursday", "november"),
    "black friday": _nth(4, "thursday", "november", days_later=1),
    "cyber monday": _nth(4, "thursday", "november", days_later=4),
    "(mlk | martin luther king [jr] [.]) day": _nth(3, "monday", "january"),
    "(presidents | president's) day": _nth(3, "monday", "february"),
    "memorial day": _nth(-1, "monday", "may"),
    "labor day": _nth(1, "monday", "september"),
    "(mother's | mothers) day": _nth(2, "sunday", "may"),
    "(father's | fathers) day": _nth(3, "sunday", "june"),
    "diwali | deepavali": _listed("IN", "Diwali"),
    "(chinese | lunar) new year": _listed("SG", "Chinese New Year"),
    "eid (al | ul) fitr | eid al-fitr": _listed("SG", "Eid al-Fitr"),
}
