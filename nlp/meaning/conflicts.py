"""Fields that would go unused beside another. Leaving one out would be a guess, so each is a question."""

from nlp.pieces.fields import (
    ONE_DAY_KEYS,
    SLOT_KEYS,
    TIME_KEYS,
    TWO_TIMES,
    Fields,
    field_names,
    is_elapsed_time,
    slots_of,
)
from nlp.reading import Unclear

# A field, and those that have no place beside it.
_IN_A_ONE_OFF = {
    "instant": SLOT_KEYS - {"instant", "said_on"},
    "unitless": field_names("other_slots"),
    "nth": ONE_DAY_KEYS | {"edge"},
    "edge": ONE_DAY_KEYS | {"monthdays"},
    "same_time": field_names("clocks part shade"),
    "which": field_names("nth"),
}
_IN_A_REPEAT = {
    "repeat": field_names("beside past vague_day instant"),
    "holiday": field_names("dates numeric_date weekdays monthdays nth months edge business"),
    "pace": field_names("offset same_time shade"),
    "cron": field_names("offset same_time"),
    "dates": field_names("weekdays monthdays nth months edge business"),
    "edge": field_names("monthdays nth weekdays business"),
    "window": field_names("clocks"),
}


def refuse_conflicts(fields: Fields, *, repeats: bool) -> None:
    conflicts = _IN_A_REPEAT if repeats else _IN_A_ONE_OFF
    for slot in slots_of(fields):
        if is_elapsed_time(slot) and not TIME_KEYS.isdisjoint(slot):
            raise Unclear(TWO_TIMES, unread=True)
        for name in slot:
            if name in conflicts and not conflicts[name].isdisjoint(slot):
                raise Unclear(TWO_TIMES, unread=True)
