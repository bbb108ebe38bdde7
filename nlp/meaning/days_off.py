"""Where a start goes that falls on a day off."""

from nlp.pieces.fields import Fields, without
from nlp.reading import Unclear
from scheduler.timing import DayOffMove

_MONDAY, _FRIDAY = 0, 4
_WORKING_WEEK = 5


def with_way_to_move(fields: Fields) -> Fields:
    """The fields, with a named weekday as the way to it: "or Tuesday" is the day after "every Monday"."""
    if "moves_to" not in fields:
        return fields
    way = _way_to(fields["moves_to"], fields.get("weekdays", ()))
    if not way:
        raise Unclear(
            "On a day off I can move it to the business day before or after. Which do you want?",
            "or the business day before",
            "or the next business day",
        )
    return without(fields, {"moves_to"}) | {"on_day_off": way}


def _way_to(weekday: int, own_weekdays: tuple[int, ...]) -> DayOffMove | None:
    if len(own_weekdays) == 1 and own_weekdays[0] <= _FRIDAY:
        before, after = ((own_weekdays[0] + step) % _WORKING_WEEK for step in (-1, 1))
    else:
        before, after = _FRIDAY, _MONDAY  # of a weekend
    if weekday == before:
        return "before"
    return "after" if weekday == after else None
