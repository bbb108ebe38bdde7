"""Holidays by name, with the date of each in any year. Stored timings hold these names, so none may change."""

from calendar import MONDAY, SUNDAY, THURSDAY
from collections.abc import Callable
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from .workdays import load_holidays

_DateInYear = Callable[[int], date | None]


class _NamedDay(NamedTuple):
    usual: _DateInYear | None  # None if only a country can say
    listed_as: str = ""  # where countries differ: how its name begins in a country's own list


def date_of_holiday(name: str, year: int, country: str | None) -> date | None:
    """The country's own date for it, or else the usual one. None if neither is known for that year."""
    usual, listed_as = NAMED_DAYS[name]
    if listed_as and country and (own := _first_listed(country, listed_as, year)):
        return own
    return usual(year) if usual else None


def _first_listed(country: str, beginning: str, year: int) -> date | None:
    """The first day of a holiday that begins in a year. Hanukkah may run on from the year before."""
    days = _listed_days(country, beginning, year)
    if date(year, 1, 1) in days and date(year - 1, 12, 31) in _listed_days(country, beginning, year - 1):
        days = [day for day in days if day.month > 1]
    return min(days, default=None)


@lru_cache(maxsize=1024)
def _listed_days(country: str, beginning: str, year: int) -> list[date]:
    """The days that have just that name in a country's list, or else those whose names begin so."""
    listed = [
        (day, name)
        for day, names in load_holidays(country, year, with_observances=True).items()
        for name in names.split("; ")
        if name.startswith(beginning) and "observed" not in name
    ]
    exact = [day for day, name in listed if name.removesuffix(" (estimated)") == beginning]
    return exact or [day for day, _ in listed]


def _listed(country: str, beginning: str) -> _NamedDay:
    """One whose date is the same everywhere, taken from a country that keeps it."""
    return _NamedDay(lambda year: _first_listed(country, beginning, year))


def _local(beginning: str, usually: str) -> _NamedDay:
    """One whose date differs by country, and is otherwise that of the country `usually`."""
    return _listed(usually, beginning)._replace(listed_as=beginning)


def _weekday_from(weekday: int, month: int, day: int, days_later: int = 0) -> _NamedDay:
    """The first such weekday on or after a date: the fourth Thursday is the one from the 22nd."""

    def find(year: int) -> date:
        earliest = date(year, month, day)
        return earliest + timedelta((weekday - earliest.weekday()) % 7 + days_later)

    return _NamedDay(find)


def _easter(days_later: int, *, orthodox: bool = False) -> _NamedDay:
    def find(year: int) -> date:
        from dateutil import easter  # type: ignore[import-untyped, unused-ignore]

        sunday: date = easter.easter(year, easter.EASTER_ORTHODOX if orthodox else easter.EASTER_WESTERN)
        return sunday + timedelta(days_later)

    return _NamedDay(find)


NAMED_DAYS = {
    "Shrove Tuesday": _easter(-47),
    "Ash Wednesday": _easter(-46),
    "Mothering Sunday": _easter(-21),
    "Palm Sunday": _easter(-7),
    "Maundy Thursday": _easter(-3),
    "Good Friday": _easter(-2),
    "Easter Sunday": _easter(0),
    "Easter Monday": _easter(1),
    "Ascension Day": _easter(39),
    "Pentecost": _easter(49),
    "Whit Monday": _easter(50),
    "Corpus Christi": _easter(60),
    "Orthodox Easter": _easter(0, orthodox=True),
    "Martin Luther King Day": _weekday_from(MONDAY, 1, 15),
    "Presidents Day": _weekday_from(MONDAY, 2, 15),
    "Mother's Day": _weekday_from(SUNDAY, 5, 8)._replace(listed_as="Mother's Day"),
    "Memorial Day": _weekday_from(MONDAY, 5, 25),
    "Father's Day": _weekday_from(SUNDAY, 6, 15)._replace(listed_as="Father's Day"),
    "Columbus Day": _weekday_from(MONDAY, 10, 8),
    "Black Friday": _weekday_from(THURSDAY, 11, 22, days_later=1),
    "Cyber Monday": _weekday_from(THURSDAY, 11, 22, days_later=4),
    "Thanksgiving": _local("Thanksgiving", usually="US"),
    "Independence Day": _local("Independence Day", usually="US"),
    "Labor Day": _local("Labor Day", usually="US"),
    "Labour Day": _local("Labor Day", usually="FR"),
    "King's Birthday": _local("King's Birthday", usually="AU-NSW"),
    "National Day": _NamedDay(None, listed_as="National Day"),
    "Republic Day": _local("Republic Day", usually="IN"),
    "Early May Bank Holiday": _listed("GB-ENG", "May Day"),
    "Spring Bank Holiday": _listed("GB-ENG", "Spring Bank Holiday"),
    "Summer Bank Holiday": _listed("GB-ENG", "Late Summer")._replace(listed_as="Summer Bank Holiday"),
    "Victoria Day": _listed("CA", "Victoria Day"),
    "Canada Day": _listed("CA", "Canada Day"),
    "Australia Day": _listed("AU", "Australia Day"),
    "Anzac Day": _listed("NZ", "ANZAC Day"),
    "Waitangi Day": _listed("NZ", "Waitangi Day"),
    "Matariki": _listed("NZ", "Matariki"),
    "Bastille Day": _listed("FR", "National Day"),
    "German Unity Day": _listed("DE", "German Unity Day"),
    "King's Day": _listed("NL", "King's Day"),
    "Midsummer Eve": _listed("SE", "Midsummer Eve"),
    "Epiphany": _listed("SE", "Epiphany"),
    "Assumption Day": _listed("FR", "Assumption Day"),
    "All Saints Day": _local("All Saints", usually="FR"),
    "Purim": _listed("IL", "Purim"),
    "Passover": _listed("IL", "Pesach"),
    "Shavuot": _listed("IL", "Shavuot"),
    "Rosh Hashanah": _listed("IL", "Rosh Hashanah"),
    "Yom Kippur": _listed("IL", "Yom Kippur"),
    "Sukkot": _listed("IL", "Sukkot"),
    "Hanukkah": _listed("IL", "Hanukkah"),
    "Ramadan": _listed("BN", "First Day of Ramadan"),
    "Eid al-Fitr": _local("Eid al-Fitr", usually="SG"),
    "Eid al-Adha": _local("Eid al-Adha", usually="SG"),
    "Nowruz": _listed("IR", "Nowruz"),
    "Pongal": _listed("IN", "Pongal"),
    "Holi": _listed("IN", "Holi"),
    "Raksha Bandhan": _listed("IN", "Raksha Bandhan"),
    "Ganesh Chaturthi": _listed("IN", "Ganesh Chaturthi"),
    "Onam": _listed("IN", "Onam"),
    "Dussehra": _listed("IN", "Dussehra"),
    "Diwali": _local("Diwali", usually="IN"),
    "Vesak": _local("Vesak", usually="SG"),
    "Lunar New Year": _listed("SG", "Chinese New Year"),
    "Qingming": _listed("CN", "Tomb-Sweeping Day"),
    "Dragon Boat Festival": _listed("CN", "Dragon Boat Festival"),
    "Mid-Autumn Festival": _listed("CN", "Mid-Autumn Festival"),
    "Chuseok": _listed("KR", "Chuseok"),
    "Songkran": _listed("TH", "Songkran"),
}
