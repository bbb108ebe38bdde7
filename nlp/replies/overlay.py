"""Lay the time words of a reply over those said before."""

from collections.abc import Set

from nlp.meaning.hours import PARTS, readings, settle
from nlp.pieces.fields import DAY_KEYS, ONE_DAY_KEYS, TIME_KEYS
from nlp.pieces.values import HOUR, Clock, Fields
from nlp.words.vocabulary import words

_HOURS = words("clocks part vague or_clock before after fold")
_PACE = words("pace in_hours rolling cron from_now vague_repeat unsupported per")
_ENDS = words("until lasts count")
_REPEAT = _PACE | _ENDS | words("repeat window office minutes every of_each start skip also before after")
_ONE_OFF = ONE_DAY_KEYS | {"period", "which"}
# What places a repeat within each unit: "every 2 weeks" keeps the Tuesday, and "Friday" keeps the 2 weeks.
_PLACES = {
    "week": words("weekdays"),
    "month": words("monthdays nth"),
    "quarter": words("monthdays nth"),
    "year": words("dates"),
}


def added(old: Fields, new: Fields) -> Fields:
    """As in "and Fridays" and "also at 5pm"."""
    for name in ("clocks", "weekdays", "monthdays") if "repeat" in old else ("clocks",):
        if name in old and new.keys() - {"repeat", "said_on"} == {name}:
            return old | {name: old[name] + new[name]}
    if new.keys() & DAY_KEYS and new.keys() & TIME_KEYS:
        return old | {"also": [*old.get("also", ()), new]}
    return overlaid(old, new)


def overlaid(old: Fields, new: Fields, just: bool = False) -> Fields:
    """The new fields, with whatever they leave open taken from the old."""
    if not old or new.keys() & {"instant", "cron"} or ("ahead" in new and new["ahead"].seconds):
        return _only(old, {"zone"}) | new
    if "once" in new or (just and new.keys() & _ONE_OFF):
        old = _without(old, _REPEAT)
    elif "repeat" in old and "repeat" not in new and new.keys() & _ONE_OFF and "dates" not in old:
        new = _without(new, DAY_KEYS) | {"start": _only(new, DAY_KEYS)}
    if "pace" in new:
        old = _without(old, _HOURS | _PACE | (set() if "repeat" in old else DAY_KEYS))
    elif "window" in new:
        old = _without(old, _HOURS | {"office"})
    elif new.keys() & {"clocks", "part"}:
        new = _with_old_hour(old, new)
        day = _only(old.get("before") or old.get("after") or {}, DAY_KEYS)
        by_hours = {"offset"} if "clocks" in new and "offset" in old and old["offset"].seconds else set()
        old = _without(old, TIME_KEYS | _HOURS | by_hours) | day
    if new.keys() & DAY_KEYS:
        old = _without(old, _replaced_with_days(old, new))
    if new.keys() & _ENDS:
        old = _without(old, _ENDS)
    if "also" in old:
        old = old | {"also": [slot | _only(new, DAY_KEYS | TIME_KEYS) for slot in old["also"]]}
    if "skip" in new:
        new = new | {"skip": [*old.get("skip", ()), *new["skip"]]}
    return old | new


def _only(fields: Fields, names: Set[str]) -> Fields:
    return {name: fields[name] for name in fields.keys() & names}


def _without(fields: Fields, names: Set[str]) -> Fields:
    kept = _only(fields, fields.keys() - names)
    if "also" in kept:
        kept["also"] = [_without(slot, names) for slot in kept["also"]]
    return kept


def _replaced_with_days(old: Fields, new: Fields) -> Set[str]:
    names = DAY_KEYS | {"before", "after"}
    every, unit = old.get("every", (1, "day"))
    if every > 1:
        names |= {"start"}  # it only said which weeks count
    if "every" in new:
        if "pace" not in new and (new["every"] != (1, "day") or "weekdays" not in old):
            names |= _PACE | {"window", "minutes"}
        if new.keys() & DAY_KEYS == {"every"} and new["every"][1] != "day":
            names -= _PLACES[new["every"][1]]
            if "nth" in old and "nth" not in names:
                names -= {"weekdays", "business"}
            if "repeat" not in old and "dates" in old:
                names -= {"dates"}  # the one date becomes the start
    elif "repeat" in old and "repeat" not in new and new.keys() & _PLACES.get(unit, ()):
        names -= {"every"}
    elif new.keys() & DAY_KEYS <= {"weekdays", "said_on"} and not {"repeat"} & (old.keys() | new.keys()):
        names -= {"period"}  # "Tuesday", in answer to a question about next week
    return names


def _with_old_hour(old: Fields, new: Fields) -> Fields:
    """Keep the half of the day for "make it 10", and the hour for "pm"."""
    before: tuple[Clock, ...] = old.get("clocks", ())
    if len(before) != 1 or before[0].impossible:
        return (
            _only(old, {"part"}) | new if not before and any(c.bare for c in new.get("clocks", ())) else new
        )
    was = settle(before[0])
    if "clocks" not in new:
        _, first, last = PARTS[new["part"]]
        other_half = (was + 12 * HOUR) % (24 * HOUR)
        flips = new["part"] in ("morning", "evening", "night") and max(first, 5) <= other_half / HOUR < last
        return (
            new | {"clocks": (before[0]._replace(bare=True),)}
            if flips or new["part"] in ("am", "pm")
            else new
        )
    clock = new["clocks"][0]
    if "part" not in new and len(new["clocks"]) == 1 and clock.bare:
        nearest = min(readings(clock), key=lambda option: abs(option - was))
        if abs(nearest - was) <= 3 * HOUR and nearest != settle(clock):
            return new | {"part": "am" if nearest < 12 * HOUR else "pm"}
    return new
