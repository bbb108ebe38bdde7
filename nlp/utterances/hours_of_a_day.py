"""Some hours of a day: "between 9 and 12 on Monday", "tomorrow after 3", "Friday before noon"."""

from collections.abc import Sequence
from dataclasses import replace

from nlp.meaning.hours import Hours, settle, window_hours
from nlp.meaning.resolver import Resolver
from nlp.pieces.fields import DAY_KEYS, Fields, only
from nlp.pieces.values import DAY, HOUR, Clock, Window
from nlp.utterances.finding.time_phrase import ENDS, Role, TimePart, TimePhrase

_PARTS_OF_A_DAY = {"morning": (0, 12), "afternoon": (12, 18), "evening": (17, 24), "night": (17, 24)}
_AFTER_NOON = ("afternoon", "evening", "night")


def with_hours_joined(phrases: Sequence[TimePhrase]) -> list[TimePhrase]:
    """Where several phrases name some hours of one day, one phrase takes their place."""
    joined: list[TimePhrase] = []
    for phrase in map(_with_day_of_its_bound, phrases):
        if joined and _is_a_window(joined[-1], phrase, phrases):
            phrase = _as_window(_together(joined.pop(), phrase))
        elif phrase.role is Role.FROM and len(phrase.fields.get("clocks", ())) == 2:
            phrase = _as_window(phrase)  # "between 2pm and 4pm"
        if joined and _are_a_day_and_its_hours(joined[-1], phrase):
            phrase = _together(joined.pop(), phrase)
        joined.append(phrase)
    return joined


def hours_in(fields: Fields, resolver: Resolver) -> Hours | None:
    """None if they name the whole day, or only one time in it."""
    if "window" in fields and "office" not in fields:
        return window_hours(fields, resolver)
    after, before = (_hour_of(bound) for bound in (fields.get("after", {}), fields.get("before", {})))
    if after is not None or before is not None:
        return Hours(after or 0, before or DAY)
    hours = _PARTS_OF_A_DAY.get(fields.get("part", ""))
    return Hours(hours[0] * HOUR, hours[1] * HOUR) if hours and "clocks" not in fields else None


def has_some_hours(phrase: TimePhrase) -> bool:
    """Whether it gives them by the clock."""
    fields = phrase.fields
    if "window" in fields:
        return "office" not in fields  # "office hours" is more often the name of a schedule
    return "clocks" in fields.get("after", {}) or "clocks" in fields.get("before", {})


def _hour_of(bound: Fields) -> int | None:
    return settle(bound["clocks"][0], bound.get("part")) if "clocks" in bound else None


def _with_day_of_its_bound(phrase: TimePhrase) -> TimePhrase:
    """The grammar keeps the day of "after 3 tomorrow" inside the bound."""
    if not has_some_hours(phrase):
        return phrase
    day = only(phrase.fields.get("after", {}) | phrase.fields.get("before", {}), DAY_KEYS)
    return phrase.with_parts([*phrase.parts, TimePart("", day)])


def _is_a_window(first: TimePhrase, last: TimePhrase, phrases: Sequence[TimePhrase]) -> bool:
    if not (first.has_clock and last.has_clock and last.role in ENDS) or (first.has_day and last.has_day):
        return False
    if last.words.start - first.words.stop > 1:
        return False
    # With no day, the bare numbers of "from 2 to 5" may be days themselves.
    return not (first.number and last.number) or any(map(_is_one_day, phrases))


def _is_one_day(phrase: TimePhrase) -> bool:
    return phrase.has_day and not phrase.is_a_month and not phrase.has_only("period")


def _as_window(phrase: TimePhrase) -> TimePhrase:
    """With the hours from its first clock to its last in their place."""
    clocks: list[Clock] = []
    for piece in phrase.parts:
        clocks += piece.fields.get("clocks", ())
        if clocks and clocks[-1].bare and piece.fields.get("part") in _AFTER_NOON:
            clocks[-1] = clocks[-1]._replace(hour=clocks[-1].hour % 12 + 12, bare=False)
    days = [piece for piece in phrase.parts if piece.names_a_day]
    window = TimePart("", {"window": Window(clocks[0], clocks[-1])})
    return phrase.with_parts([*days, window]).in_role(Role.PLAIN)


def _are_a_day_and_its_hours(first: TimePhrase, second: TimePhrase) -> bool:
    day, hours = (first, second) if first.has_day else (second, first)
    return day.has_day and not day.has_clock and has_some_hours(hours) and not hours.has_day


def _together(first: TimePhrase, second: TimePhrase) -> TimePhrase:
    words, parts = range(first.words.start, second.words.stop), (*first.parts, *second.parts)
    return replace(second, words=words, parts=parts, role=Role.PLAIN, is_weak=False)
