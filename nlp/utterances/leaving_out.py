"""What is left of some periods when days or hours are taken out of them."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from nlp.meaning.resolver import Resolver
from nlp.pieces.fields import DAY_KEYS, without
from nlp.utterances.finding.time_phrase import ENDS, Role, TimePart, TimePhrase
from nlp.utterances.hours_of_a_day import has_some_hours
from scheduler.model.periods import Period

# No more days than this are looked at one by one.
_MOST_DAYS = 800
_WEEKEND = (5, 6)


def rest_of(periods: Sequence[Period], holes: Sequence[Period]) -> list[Period]:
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


def among(exception: TimePhrase, days: list[date]) -> list[TimePhrase]:
    """The Friday of "next week except Friday" is that week's, and in a month it is each Friday."""
    fields = without(exception.fields, {"repeat", "weekend"})
    named = fields.keys() & DAY_KEYS
    if exception.role in (*ENDS, Role.FROM) or named == {"monthdays"}:
        return [exception.with_parts([*exception.parts, TimePart("", {"said_on": days[0]})])]
    if named - {"weekdays"} or not (named or "part" in fields or has_some_hours(exception)):
        return [exception]
    weekdays = _WEEKEND if "weekend" in exception.fields else exception.weekdays
    hours = exception.with_parts([TimePart("", without(fields, {"weekdays"}))])
    return [hours.on(day) for day in days if not weekdays or day.weekday() in weekdays]


def _around(period: Period, hole: Period) -> list[Period]:
    if not period.overlaps(hole):
        return [period]
    pieces = (Period(period.first, hole.first), Period(hole.end, period.end))
    return [piece for piece in pieces if piece.first < piece.end]
