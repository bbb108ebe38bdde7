"""What is left of some periods when days or hours are taken out of them."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from nlp.meaning.resolver import Resolver
from scheduler.model.periods import Period

# No more days than this are looked at one by one.
_MOST_DAYS = 800


def without(periods: Sequence[Period], holes: Sequence[Period]) -> list[Period]:
    left = list(periods)
    for hole in holes:
        left = [piece for period in left for piece in _around(period, hole)]
    return left


def days_in(periods: Sequence[Period], resolver: Resolver) -> Iterator[date]:
    """Raises OverflowError for a period of years."""
    for period in periods:
        first, last = resolver.day_of(period.first), resolver.day_of(period.end - timedelta.resolution)
        if (last - first).days > _MOST_DAYS:
            raise OverflowError
        yield from (first + timedelta(later) for later in range((last - first).days + 1))


def _around(period: Period, hole: Period) -> list[Period]:
    if not period.overlaps(hole):
        return [period]
    pieces = (Period(period.first, hole.first), Period(hole.end, period.end))
    return [piece for piece in pieces if piece.first < piece.end]
