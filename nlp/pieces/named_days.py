"""Holidays by name."""

from collections.abc import Callable
from datetime import date, timedelta

from scheduler.timing import Days, Workdays
from scheduler.timing.workdays import public_holidays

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


def _nth(month: int, weekday: int, nth: int, later: int = 0) -> Callable[[int], date | None]:
    days = Days(weekdays=(weekday,), nth=(nth,))
    return lambda year: date(year, month, days.in_month(year, month, Workdays())[0]) + timedelta(later)


def _easter(later: int) -> Callable[[int], date | None]:
    def find(year: int) -> date:
        from dateutil.easter import easter  # type: ignore[import-untyped, unused-ignore]

        return date.fromordinal(easter(year).toordinal() + later)

    return find


def _listed(country: str, name: str) -> Callable[[int], date | None]:
    return lambda year: min(
        (day for day, n in public_holidays(country, year).items() if name in n), default=None
    )


# Where countries differ these are the US dates; the proposal spells the date out.
MOVABLE = {
    "good friday": _easter(-2),
    "easter monday": _easter(1),
    "easter [sunday | day]": _easter(0),
    "thanksgiving [day]": _nth(11, 3, 4),
    "black friday": _nth(11, 3, 4, 1),
    "cyber monday": _nth(11, 3, 4, 4),
    "(mlk | martin luther king [jr] [.]) day": _nth(1, 0, 3),
    "(presidents | president's) day": _nth(2, 0, 3),
    "memorial day": _nth(5, 0, -1),
    "labor day": _nth(9, 0, 1),
    "(mother's | mothers) day": _nth(5, 6, 2),
    "(father's | fathers) day": _nth(6, 6, 3),
    "diwali | deepavali": _listed("IN", "Diwali"),
    "(chinese | lunar) new year": _listed("SG", "Chinese New Year"),
    "eid (al | ul) fitr | eid al-fitr": _listed("SG", "Eid al-Fitr"),
}
