"""Fields that would go unused beside another. Leaving one out would be a guess, so each is a question."""

from nlp.pieces.fields import DAY_KEYS, ONE_DAY_KEYS, TIME_KEYS, TWO_TIMES
from nlp.pieces.values import Fields
from nlp.reading import Unclear
from nlp.words.vocabulary import word_set

# A field, and those that have no place beside it.
_ONCE = {
    "instant": (DAY_KEYS | TIME_KEYS) - {"instant", "said_on"},
    "unitless": word_set("other_slots"),
    "nth": ONE_DAY_KEYS | {"edge"},
    "edge": ONE_DAY_KEYS | {"monthdays"},
    "same_time": word_set("clocks part"),
    "which": word_set("nth"),
}
_REPEAT = {
    "repeat": word_set("beside past vague_day holiday instant"),
    "pace": word_set("offset same_time"),
    "cron": word_set("offset same_time"),
    "dates": word_set("weekdays monthdays nth months edge business"),
    "edge": word_set("monthdays nth weekdays business"),
    "window": word_set("clocks"),
}


def refuse_conflicts(fields: Fields, repeats: bool) -> None:
    table = _REPEAT if repeats else _ONCE
    for slot in (fields, *fields.get("other_slots", ())):
        if "ahead" in slot and slot["ahead"].seconds and not TIME_KEYS.isdisjoint(slot):
            raise Unclear(TWO_TIMES, unread=True)
        for name in slot.keys() & table.keys():
            if not table[name].isdisjoint(slot):
                raise Unclear(TWO_TIMES, unread=True)
