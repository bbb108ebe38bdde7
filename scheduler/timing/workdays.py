"""Which days are worked."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from typing import Literal

from .errors import TimingError

# Where a start goes that falls on a day that is not worked: to the day worked before it, after it or nearest.
DayOffMove = Literal["before", "after", "nearest"]
_FURTHEST_MOVE = 27  # days, so that a start never passes over a whole month


@lru_cache(maxsize=512)
def public_holidays(country: str, year: int) -> Mapping[date, str]:
    """The days off of a country ("US") or one of its regions ("DE-BY"), by date."""
    return load_holidays(country, year, with_observances=False)


def load_holidays(country: str, year: int, *, with_observances: bool) -> Mapping[date, str]:
    """Observances are the festivals for which most people get no day off."""
    import holidays

    code, _, region = country.upper().partition("-")
    try:
        # The library takes any of its own attribute names for a country.
        if not re.fullmatch(r"[A-Z]{2}", code):
            raise NotImplementedError
        categories = holidays.country_holidays(code).supported_categories if with_observances else None
        return dict(
            holidays.country_holidays(code, region or None, year, language="en_US", categories=categories)
        )
    except NotImplementedError:
        raise TimingError(f"I have no holidays for “{country}”. Use a code such as US or DE-BY.") from None


@dataclass(frozen=True)
class Workdays:
    """Monday to Friday, less a country's holidays and the days `off`, plus the days `worked`."""

    country: str | None = None
    off: frozenset[date] = frozenset()
    worked: frozenset[date] = frozenset()

    def __post_init__(self) -> None:
        if self.country is not None:
            public_holidays(self.country, 2025)  # any year will do to refuse an unknown country

    def holiday(self, day: date) -> str | None:
        """Why the day is free, apart from being a weekend."""
        if day in self.worked:
            return None
        if day in self.off:
            return "a day off"
        return public_holidays(self.country, day.year).get(day) if self.country else None

    def works(self, day: date) -> bool:
        return day in self.worked or (day.weekday() < 5 and not self.holiday(day))

    def worked_for(self, day: date, move: DayOffMove) -> date:
        """The day itself if it is worked, or else the one that takes its place. A tie goes to the earlier."""
        directions = {"before": (-1,), "after": (1,), "nearest": (-1, 1)}[move]
        for distance in range(_FURTHEST_MOVE + 1):
            for direction in directions:
                if self.works(other := day + timedelta(direction * distance)):
                    return other
        return day

    def count(self, first: date, stop: date) -> int:
        """The days worked from `first` to the day before `stop`; negative if `stop` is the earlier."""
        if stop < first:
            return -self.count(stop, first)
        in_whole_years = sum(len(_days_worked(self, year)) for year in range(first.year, stop.year))
        before_first = bisect_left(_days_worked(self, first.year), first)
        before_stop = bisect_left(_days_worked(self, stop.year), stop)
        return in_whole_years - before_first + before_stop


@lru_cache(maxsize=128)
def _days_worked(workdays: Workdays, year: int) -> list[date]:
    ordinals = range(date(year, 1, 1).toordinal(), date(year + 1, 1, 1).toordinal())
    return [day for day in map(date.fromordinal, ordinals) if workdays.works(day)]


PLAIN_WEEK = Workdays()
