"""Lay the time words of a reply over those said before."""

import re
from collections.abc import Set
from datetime import date, timedelta

from nlp.meaning.hours import PARTS, readings, settle
from nlp.meaning.resolver import say_seconds
from nlp.pieces.fields import DAY_KEYS, ONE_DAY_KEYS, TIME_KEYS
from nlp.pieces.values import HOUR, Clock, Fields, clock
from nlp.words.tokens import tokenize
from nlp.words.vocabulary import WEEKDAYS, word_set

_HOURS = word_set("clocks part vague or_clock before after fold")
_PACE = word_set("pace in_hours rolling cron from_now vague_repeat unsupported times_per")
_ENDS = word_set("until lasts count")
_REPEAT = (
    _PACE | _ENDS | word_set("repeat window office minutes every of_each start skip other_slots before after")
)
_ONE_OFF = ONE_DAY_KEYS | {"period", "which"}
# What places a repeat within each unit: "every 2 weeks" keeps the Tuesday, and "Friday" keeps the 2 weeks.
_PLACES = {
    "week": word_set("weekdays"),
    "month": word_set("monthdays nth"),
    "quarter": word_set("monthdays nth"),
    "year": word_set("dates"),
}


def added(old: Fields, new: Fields) -> Fields:
    """As in "and Fridays" and "also at 5pm"."""
    for name in ("clocks", "weekdays", "monthdays") if "repeat" in old else ("clocks",):
        if name in old and new.keys() - {"repeat", "said_on"} == {name}:
            return old | {name: old[name] + new[name]}
    if new.keys() & DAY_KEYS and new.keys() & TIME_KEYS:
        return old | {"other_slots": [*old.get("other_slots", ()), new]}
    return merged(old, new)


def swapped(summary: str, old: str, new: str) -> str | None:
    """A repeat's summary with one of its days or times changed: "Thursday instead of Wednesday"."""
    before, after = (
        tokenize(text).line.removeprefix("at ").removeprefix("on ").strip() for text in (old, new)
    )
    if not summary.startswith(("every", "on the")) or "starting" in summary:
        return None
    if before in WEEKDAYS and after in WEEKDAYS:
        return summary.replace(before.title(), after.title(), 1) if before.title() in summary else None
    if all(re.fullmatch(r"\d\d?(:\d\d)?( [ap]m)?", text) for text in (before, after)):
        for was in readings(clock(before)) if clock(before).bare else [settle(clock(before))]:
            if f" {say_seconds(was)}" in summary:
                options = readings(clock(after)) if clock(after).bare else [settle(clock(after))]
                now = min(options, key=lambda option: abs(option - was))
                return summary.replace(f" {say_seconds(was)}", f" {say_seconds(now)}", 1)
    return None


def merged(old: Fields, new: Fields, just: bool = False) -> Fields:
    """The new fields, with whatever they leave open taken from the old."""
    if not old or new.keys() & {"instant", "cron"} or ("ahead" in new and new["ahead"].seconds):
        return _only(old, {"zone"}) | new
    if slots := _one_slot_changed(old, new):
        return slots[0] | {"other_slots": slots[1:]}
    new = _with_old_window(old, _with_old_day(old, new))
    if "once" in new or (just and new.keys() & _ONE_OFF):
        old = _without(old, _REPEAT)
    elif "repeat" in old and "repeat" not in new and new.keys() & _ONE_OFF and "dates" not in old:
        new = _without(new, DAY_KEYS) | {"start": _only(new, DAY_KEYS)}
    if "pace" in new:
        old = _without(old, _HOURS | _PACE | (set() if "repeat" in old else DAY_KEYS))
    elif "window" in new:
        old = _without(old, _HOURS | {"office"})
    elif "clocks" in new.get("before", ()) and "pace" not in old:
        old = _without(old, _HOURS)
    elif new.keys() & {"clocks", "part"}:
        new = _with_old_hour(old, new)
        day = _only(old.get("before") or old.get("after") or {}, DAY_KEYS)
        by_hours = {"offset"} if "clocks" in new and "offset" in old and old["offset"].seconds else set()
        old = _without(old, TIME_KEYS | _HOURS | by_hours) | day
    if new.keys() & DAY_KEYS:
        old = _without(old, _replaced_with_days(old, new))
    if new.keys() & _ENDS:
        old = _without(old, _ENDS)
    if "other_slots" in old:
        old = old | {"other_slots": [slot | _only(new, DAY_KEYS | TIME_KEYS) for slot in old["other_slots"]]}
    if "skip" in new:
        new = new | {"skip": [*old.get("skip", ()), *new["skip"]]}
    return old | new


def _only(fields: Fields, names: Set[str]) -> Fields:
    return {name: fields[name] for name in fields.keys() & names}


def _without(fields: Fields, names: Set[str]) -> Fields:
    kept = _only(fields, fields.keys() - names)
    if "other_slots" in kept:
        kept["other_slots"] = [_without(slot, names) for slot in kept["other_slots"]]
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
            names -= _PLACES.get(new["every"][1], set())
            if "nth" in old and "nth" not in names:
                names -= {"weekdays", "business"}
            if "repeat" not in old and "dates" in old:
                names -= {"dates"}  # the one date becomes the start
    elif "repeat" in old and "repeat" not in new and new.keys() & _PLACES.get(unit, ()):
        names -= {"every"}
    elif new.keys() & DAY_KEYS <= {"weekdays", "said_on"} and not {"repeat"} & (old.keys() | new.keys()):
        names -= {"period"}  # "Tuesday", in answer to a question about next week
    return names


def _one_slot_changed(old: Fields, new: Fields) -> list[Fields]:
    """The slots of "Monday at 9 and Friday at 5" after "Friday at 4"."""
    slots = [old, *old.get("other_slots", ())]
    named = [slot for slot in slots if "weekdays" in new and slot.get("weekdays") == new["weekdays"]]
    if len(slots) == 1 or not named or new.keys() - {"said_on", "repeat"} != {"weekdays", "clocks"}:
        return []
    return [slot | _with_old_hour(slot, _only(new, {"clocks"})) if slot in named else slot for slot in slots]


def _with_old_window(old: Fields, new: Fields) -> Fields:
    """Under "from 9 to 5", "until 6" moves the end of each day's hours."""
    for index, name in enumerate(("start", "until")):
        if "window" in old and (new.get(name) or {}).keys() == {"clocks"}:
            ends = list((old | new)["window"])
            ends[index] = new[name]["clocks"][0]
            new = _without(new, {name}) | {"window": tuple(ends)}
    return new


def _with_old_day(old: Fields, new: Fields) -> Fields:
    """Keep the weekday for "next week", the day for "May", and the month for "the 6th"."""
    dates, named = old.get("dates", ()), new.keys() & DAY_KEYS - {"said_on", "year"}
    if "repeat" in old or "said_on" not in new or len(dates) != 1 or not (dates[0][0] and "weekdays" in old):
        return new
    try:
        was, today = date(*dates[0]), new["said_on"]
    except ValueError:
        return new
    if named == {"period"}:
        kept: Fields = {
            "week": {"weekdays": (was.weekday(),)},
            "year": {"dates": ((None, was.month, was.day),)},
        }
        return {**new, **kept.get(new["period"][0], {"monthdays": (was.day,)})}
    if named == {"months"}:
        return new | {"monthdays": (was.day,)}
    if named == {"monthdays"} and (was.year, was.month) != (today.year, today.month):
        return new | {"months": (was.month,), "year": was.year}
    if named == {"weekdays"} and len(new["weekdays"]) == 1 and (was - today).days > 7:
        day = was + timedelta(new["weekdays"][0] - was.weekday())
        return new | {"dates": (day.timetuple()[:3],)}
    return new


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
    hour = new["clocks"][0]
    if "part" not in new and len(new["clocks"]) == 1 and hour.bare:
        nearest = min(readings(hour), key=lambda option: abs(option - was))
        if abs(nearest - was) <= 3 * HOUR and nearest != settle(hour):
            return new | {"part": "am" if nearest < 12 * HOUR else "pm"}
    return new
