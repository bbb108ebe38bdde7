"""Fields that would go unused beside another. Leaving one out would be a guess, so each is a question."""

from nlp.pieces.fields import DAY_KEYS, ONE_DAY_KEYS, TIME_KEYS, TWO_TIMES
from nlp.pieces.values import Fields
from nlp.reading import Unclear
from nlp.words.vocabulary import words

# A field, and those that have no place beside it.
_ONCE = {
    "instant": (DAY_KEYS | TIME_KEYS) - {"instant", "said_on"},
    "unitless": words("also"),
    "nth": ONE_DAY_KEYS | {"edge"},
    "edge": ONE_DAY_KEYS | {"monthdays"},
    "same_time": words("clocks part"),
    "which": words("nth"),
}
_REPEAT = {
    "repeat": words("beside past vague_day holiday instant"),
    "pace": words("offset same_time"),
    "cron": words("offset same_time"),
    "dates": words("weekdays monthdays nth months edge business"),
    "edge": words("monthdays nth weekdays business"),
    "window": words("clocks"),
}


def refuse_unused(fields: Fields, repeats: bool) -> None:
    table = _REPEAT if repeats else _ONCE
    for slot in (fields, *fields.get("also", ())):
        if "ahead" in slot and slot["ahead"].seconds and not TIME_KEYS.isdisjoint(slot):
            raise Unclear(TWO_TIMES, unread=True)
        for name in slot.keys() & table.keys():
            if not table[name].isdisjoint(slot):
                raise Unclear(TWO_TIMES, unread=True)
