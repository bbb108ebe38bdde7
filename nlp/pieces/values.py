"""The values that phrasings build from matched words."""

import re
from typing import Any, NamedTuple

from nlp.words.vocabulary import MONTHS, WEEKDAYS

# What some time words say. The keys are listed in fields.py.
Fields = dict[str, Any]
HOUR, DAY = 3600, 86400
_UNITS = {
    **dict.fromkeys(("sec", "second"), ("seconds", 1)),
    **dict.fromkeys(("minute", "m"), ("seconds", 60)),
    **dict.fromkeys(("hour", "h"), ("seconds", HOUR)),
    **dict.fromkeys(("business", "working", "work", "weekdays"), ("workdays", 1)),
    **{"day": ("days", 1), "week": ("days", 7), "fortnight": ("days", 14)},
    **{"month": ("months", 1), "quarter": ("months", 3), "year": ("months", 12)},
}
_BETWEEN_CLOCKS = re.compile(r"(?:(?:,|and|/|\+|again|then|\bat) )+")
_WORKDAYS = re.compile(r"(business|working|work) days?")
_DIGITS = re.compile(r"\d+")
_DAY_SETS = {"weekday": (0, 1, 2, 3, 4), "weekend": (5, 6)} | {day: (n,) for n, day in enumerate(WEEKDAYS)}


class Clock(NamedTuple):
    hour: int  # 24 is the midnight that ends a day
    past: int = 0  # seconds; negative in "quarter to five"
    bare: bool = False  # am or pm is still open
    impossible: str = ""  # the words, if no clock shows them


class Length(NamedTuple):
    months: int = 0
    days: int = 0
    workdays: int = 0
    seconds: int = 0

    def backwards(self) -> "Length":
        return Length(*(-amount for amount in self))


NO_LENGTH = Length()


def number(word: str) -> int:
    return (
        2
        if word in ("second", "other", "alternate", "alternating", "twice")
        else int(word.removesuffix("th"))
    )


def clock(text: str) -> Clock:
    words = [word for word in text.split() if word not in ("a", "oclock", "ish", "-", "oh", "o", "minute")]
    if words[0] == "half" and words[1][0].isdigit():
        words.insert(1, "past")
    if len(words) > 2 and words[1] in ("past", "after", "to", "until", "before"):
        minutes = {"half": 30, "quarter": 15}.get(words[0]) or int(words[0])
        sign = 1 if words[1] in ("past", "after") else -1
        return clock(" ".join(words[2:]))._replace(past=sign * minutes * 60)
    if named := {"noon": 12, "day": 12, "midnight": 24, "night": 24, "eod": 17}.get(words[-1]):
        return Clock(named)
    digits = _DIGITS.findall(text)
    compact = len(digits[0]) > 2
    if compact:
        digits = [digits[0][:-2], digits[0][-2:]]
    hour, minute, second = map(int, [*digits, 0, 0][:3])
    past, meridiem = minute * 60 + second, words[-1] if words[-1] in ("am", "pm") else None
    if hour > 24 or minute > 59 or second > 59 or (hour == 24 and past) or (meridiem == "am" and hour > 12):
        return Clock(0, impossible=text.strip())
    if meridiem:
        return Clock(hour % 12 + 12 * (meridiem == "pm"), past)
    military = digits[0][0] == "0" or "h" in words or "hour" in words
    return Clock(hour, past, bare=hour <= 12 and not military)


def clocks(text: str) -> tuple[Clock, ...]:
    return tuple([clock(part) for part in _BETWEEN_CLOCKS.split(text) if part.strip()])


def length(text: str) -> Length:
    if "quarter" in text:
        text = re.sub(r"and (a|3) quarter ", lambda m: "0.25 " if m[1] == "a" else "0.75 ", text)
        text = re.sub(
            r"(?:(\d) |a )?quarter (?:of )?(?:an )?(?=hour)", lambda m: f"{int(m[1] or 1) / 4} ", text
        )
    text = _WORKDAYS.sub(lambda found: found[1], text.replace("1 / 2", "half"))
    total = dict.fromkeys(Length._fields, 0.0)
    amount, name, size = 0.0, "seconds", 0
    for word in text.split():
        if word in _UNITS:
            name, size = _UNITS[word]
            total[name] += (amount or text[0] != "0") * size
            amount = 0
        elif word[0].isdigit() or word in ("half", "couple"):
            amount += {"half": 0.5, "couple": 2}.get(word) or float(word)
    # What is left over is a share of the last unit ("an hour and a half") or minutes ("2h30").
    total[name] += amount * (size if amount < 1 else 60)
    days = total["days"] + total["months"] % 1 * 30
    seconds = total["seconds"] + (days % 1 + total["workdays"] % 1) * DAY
    return Length(int(total["months"]), int(days), int(total["workdays"]), round(seconds))


def weekdays(text: str) -> tuple[int, ...]:
    return _ranged([_DAY_SETS.get(word.removesuffix("s"), word) for word in text.split()], 7, 0)


def months(text: str) -> tuple[int, ...]:
    return _ranged([(MONTHS.index(word) + 1,) if word in MONTHS else word for word in text.split()], 12, 1)


def _ranged(items: list[tuple[int, ...] | str], size: int, low: int) -> tuple[int, ...]:
    """The members of a list with ranges, which may wrap: "friday to monday"."""
    found: list[int] = []
    chain = items.count("-") > 1 and len(items) == 2 * items.count("-") + 1  # mon-wed-fri
    for before, item in zip(["", *items], items, strict=False):
        if isinstance(item, tuple):
            if before in ("to", "-", "through", "until") and not chain:
                found += [(found[-1] + n - low) % size + low for n in range(1, (item[0] - found[-1]) % size)]
            found += item
    return tuple(dict.fromkeys(found))


def positions(text: str) -> tuple[int, ...]:
    text = text.replace("penultimate", "second last").replace("next", "second").replace("final", "last")
    found = re.findall(r"(\d+|second)(?:th)? ((?:- |to )*last)?|last", text + " ")
    return tuple(-1 if not n else -number(n) if from_end else number(n) for n, from_end in found)


def day_kind(which: str, kind: str) -> Fields:
    """The days meant by "first and third" with "wednesday", "business day" or "day"."""
    if kind.split()[0] in ("business", "working", "work"):
        return {"nth": positions(which), "business": True}
    if days := weekdays(kind.replace("week day", "weekday")):
        return {"nth": positions(which), "weekdays": days}
    return {"monthdays": positions(which)}


def date_of(month: str, day: str, year: str | None = None) -> tuple[int | None, int, int]:
    return year_of(year), months(month)[0], number(day.strip())


def year_of(text: str | None) -> int | None:
    if "thousand" in (text or ""):
        return 2000 + int((text or "").split()[-1])
    digits = re.search(r"\d+", text or "")
    return None if not digits else int(digits[0]) + (2000 if len(digits[0]) <= 2 else 0)
