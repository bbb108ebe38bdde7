"""Text as standard words that keep their place in it.

Numbers become digits ("third" is 3th) and variants their standard spelling. Quoted text and links become `"`,
a channel `#`, a person `@@`, an emoji `*`. Zones, cron lines and ISO times become one word with a prefix.
"""

import re
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import accumulate

from . import vocabulary
from .zones import ABBREVIATIONS, PLACES, find_zone

_CRON_FIELD = r"(?:[\d*](?:[\d*,/#L-]*[\d*L])?|L|\?)"
_NAMES = "|".join(name[:3] for name in (*vocabulary.WEEKDAYS, *vocabulary.MONTHS))
_CRON_NAMES = rf"(?:{_CRON_FIELD}|(?:{_NAMES})(?:[,-](?:{_NAMES}))*)"
_CRON = rf"(?:{_CRON_FIELD}\ +){{3}}{_CRON_NAMES}\ +{_CRON_NAMES}(?:\ +[\d*]+(?!\S))?(?![\w*])"
_CHUNK = re.compile(
    rf"""(?=\S)(?:(?P<plain>(?!utc|gmt|[ap]\ \.)[a-z]+(?=\s|$))
    |(?P<cron>(?<![^\s(:])(?=[^*]{{0,60}}\*){_CRON}|(?<=cron\ )[`"']?{_CRON}[`"']?|(?<=line\ ){_CRON}
        |(?<=cron:\ )[`"']{_CRON}[`"'])
    |(?P<channel><\#[^<>]+>|\#[^\W\d][\w-]*)
    |(?P<person><@[^<>]+>|<!(?:here|channel|everyone|subteam)[^<>]*>|@[^\W\d](?:[\w.-]*\w)?)
    |(?P<quote>"[^"]*"|“[^“”]*[”“]|„[^“”„]*[”“]|«[^«»]*»|```(?:[^`]|`(?!``))*```|`[^`]+`|<[^<>\s][^<>]*>|https?://\S+|\#\d+
        |(?<!\w)['‘](?!til)(?:[^'‘’]|(?<=\w)['’](?=\w))+['’](?!\w))
    |(?P<emoji>(?<!\w):[a-z+][\w+-]*:)
    |(?P<iso>\d{{4}}-\d\d-\d\d(?:t\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:z|[+-]\d\d:?\d\d)?
        |\ \d\d:\d\d:\d\d(?:z|[+-]\d\d:\d\d)))
    |(?P<offset>(?:utc|gmt)\ ?[+−-]\ ?\d[\d:.]{{0,4}}(?<=\d))
    |(?P<decimal>\d{{1,3}},(?:\d{{3}}|5|[27]5)(?=\ ?(?:h|hrs?|hours?|min\w*|days?|weeks?|months?|years?)\b))
    |(?P<meridiem>[ap]\ ?\.\ ?m\b(?:\ ?\.)?)
    |(?P<word>[$€£₹]?[^\W_]+(?:(?:[-./'’\#@+_]|(?<=\d):(?=\d))[^\W_]+)*%?)
    |(?P<mark>[^\s*_~\u200b-\u200d\ufeff\ufe0f]))""",
    re.VERBOSE | re.IGNORECASE,
)
_PART = re.compile(r"\d+(?:st|nd|rd|th)(?![a-z])|\d+(?:[:.]\d+)*|[ap]\.m|o'clock|[a-z]+|.")
_AS_TYPED = vocabulary.word_set("plain word mark")
_SYMBOLS = {"channel": "#", "person": "@@", "quote": '"', "emoji": "*"}
_CLOCK_ENDS = vocabulary.word_set("am pm noon midnight oclock")
_MANGLED = re.compile("|".join(f"(?P<{word}>{shape})" for word, shape in vocabulary.MANGLED.items()))
_TENS = vocabulary.word_set("20 30 40 50 60 70 80 90")
_PLACE_ENDS = frozenset(name.split()[-1] for name in PLACES)
_ZONE_ENDS = vocabulary.word_set("time timezone tz")
_NAME_ENDS = _ZONE_ENDS | _PLACE_ENDS
_LOOK_AHEAD = _CLOCK_ENDS | {"every", "next"}
_NOT_PLACES = (
    vocabulary.TIME_WORDS
    | vocabulary.SMALL_WORDS
    | vocabulary.VERBS
    | vocabulary.word_set("same second local lunch dinner")
)


@dataclass
class Tokens:
    text: str
    words: list[str] = field(default_factory=list)
    spans: list[tuple[int, int]] = field(default_factory=list)  # the parts of "9am-5pm" share one span
    line: str = ""  # the words, each followed by a space: what patterns match
    offsets: list[int] = field(default_factory=list)  # of each word in `line`, and of its end
    keys: list[str] = field(default_factory=list)  # of each word, and "" for the end

    def word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def source(self, start: int, end: int) -> str:
        return self.text[self.spans[start][0] : self.spans[end - 1][1]] if start < end else ""

    def splits_a_word(self, index: int) -> bool:
        return 0 < index < len(self.words) and self.spans[index - 1] == self.spans[index]

    def merge(self, count: int, word: str) -> None:
        """Make one word of the last few."""
        self.words[-count:] = [word]
        self.spans[-count:] = [(self.spans[-count][0], self.spans[-1][1])]


@lru_cache(maxsize=4096)
def key(word: str) -> str:
    """What a pattern's first word is looked up by."""
    if word[0].isdigit():
        return "0th" if word[-1] == "h" else "0"
    return word.partition(":")[0] or word


def tokenize(text: str) -> Tokens:
    tokens = Tokens(text)
    words, spans, last = tokens.words, tokens.spans, "."
    for chunk in _CHUNK.finditer(text):
        kind, typed = chunk.lastgroup or "", chunk[0].lower()
        for word in _standard(typed) if kind in _AS_TYPED else (_special(kind, typed),):
            words.append(word)
            spans.append(chunk.span())
            if word in _NAME_ENDS or last in _LOOK_AHEAD or last[0].isdigit():
                _join_up(tokens, last, word)
            last = words[-1]
    tokens.offsets = [0, *accumulate([len(word) + 1 for word in words])]
    tokens.keys = [*map(key, words), ""]
    tokens.line = " ".join(words) + " "
    return tokens


def _join_up(tokens: Tokens, last: str, word: str) -> None:
    """Mend the newest word, or merge it with those before, where that depends on its neighbours."""
    if word in _ZONE_ENDS:
        _name_zone(tokens)
    elif last in _TENS:
        _join_number(tokens, last, word)
    elif word in _PLACE_ENDS or _ends_clock(last):
        _name_place(tokens)
    if last in ("every", "next") or last.isdigit():
        tokens.words[-1] = _mistyped_unit(tokens.words)


def _special(kind: str, typed: str) -> str:
    if kind == "meridiem":
        return typed[0] + "m"
    if kind == "decimal":  # "1,5 hours", "1,000 days"
        return typed.replace(",", "" if len(typed.partition(",")[2]) == 3 else ".")
    if kind == "offset":
        return "zone:" + typed.replace(" ", "")
    if kind in ("cron", "iso"):
        return f"{kind}:" + "_".join(typed.strip("`\"'").split())
    return _SYMBOLS[kind]


@lru_cache(maxsize=4096)
def _standard(typed: str) -> tuple[str, ...]:
    if typed in vocabulary.SPELLINGS:
        return vocabulary.SPELLINGS[typed]
    if typed in vocabulary.NUMBERS:
        return (vocabulary.NUMBERS[typed],)
    if typed in ABBREVIATIONS:
        return (f"zone:{typed}",)
    if typed.isalpha():
        meant = _mistyped(typed)
        return vocabulary.SPELLINGS.get(meant, (meant,))
    if not typed.isascii() or len(typed) > 40:
        # Other scripts' digits must not reach the rules as numbers.
        return ("*" if len(typed) == 1 else f"'{typed}" if typed[0].isdigit() else typed.replace("’", "'"),)
    if len(typed) == 1:
        return ("*" if typed in '#"|' else typed,)
    if re.match(r"(africa|america|asia|atlantic|australia|europe|pacific|indian|us|etc)/", typed):
        return (f"zone:{typed}",)
    return _compound(typed) or (f"'{typed}" if typed[0].isdigit() else typed,)


def _compound(typed: str) -> tuple[str, ...]:
    """The parts of "2h30m" or "mon-fri", if all are numbers and time words."""
    parts: list[str] = []
    for part in _PART.findall(typed):
        if part[0].isdigit():
            if max(map(len, re.findall(r"\d+", part))) > 8:
                return ()
            parts.append(part[:-2] + "th" if part[-1].isalpha() else part)
        elif part in vocabulary.SUFFIXES and parts and parts[-1][0].isdigit():
            parts.append(vocabulary.SUFFIXES[part])
        elif part in ("a.m", "p.m"):
            parts.append(part[0] + "m")
        elif part in ("-", "/", ":", "@"):
            parts.append("at" if part == "@" else part)
        elif part != ".":
            found = _standard(part) if len(part) > 1 else (part,)
            if not (
                all(w in vocabulary.JOINABLE or w[0].isdigit() or w[:5] == "zone:" for w in found)
                or part == "x"
            ):
                return ()
            parts += found
    if typed[0].isalpha() and not any(c.isdigit() for c in typed) and not {*vocabulary.WEEKDAYS} & {*parts}:
        return tuple(part for part in parts if part != "-")  # twenty-five, half-hour, end-of-day
    return tuple(parts)


def _join_number(tokens: Tokens, tens: str, word: str) -> None:
    """Make one word of "twenty five"."""
    unit = "2th" if word == "second" else word
    if (
        unit[0] in "123456789"
        and unit[1:] in ("", "th")
        and all(tokens.text[start].isalpha() for start, _ in tokens.spans[-2:])
    ):
        tokens.merge(2, tens[0] + unit)


def _name_place(tokens: Tokens) -> None:
    """Find the zone in "9am London", "9am New York" and "tomorrow at 9 (Pacific)"."""
    words = tokens.words
    word, last = words[-1], tokens.word(len(words) - 2)
    if _ends_clock(last):
        named = tokens.text[tokens.spans[-1][0]].isupper() and word not in _NOT_PLACES and len(word) > 3
        if word in PLACES or (named and word.isalpha() and find_zone(word)):
            words[-1] = f"zone:{word}"
    elif word in vocabulary.US_ZONES and (last in vocabulary.TIME_WORDS or last == "(" or last.isdigit()):
        words[-1] = f"zone:{word}"
    elif _ends_clock(tokens.word(len(words) - 3)) and f"{last} {word}" in PLACES:
        tokens.merge(2, f"zone:{last}~{word}")


def _ends_clock(word: str) -> bool:
    return word in _CLOCK_ENDS or (word[:1].isdigit() and ":" in word)


def _name_zone(tokens: Tokens) -> None:
    """Make one word of "New York time", and of "Narnia time" after a clock so that it is asked about."""
    words = tokens.words
    for count in (4, 3, 2, 1):
        names = [word.removeprefix("zone:") for word in words[-count - 1 : -1]]
        if len(names) == count and names[0] not in _NOT_PLACES and find_zone(" ".join(names) + " time"):
            return tokens.merge(count + 1, "zone:" + "~".join([*names, "time"]))
    for count in (1, 2):
        before, names = tokens.word(len(words) - count - 2), words[-count - 1 : -1]
        if (before in _CLOCK_ENDS or before[:1].isdigit()) and all(
            name.isalpha() and name not in _NOT_PLACES for name in names
        ):
            return tokens.merge(count + 1, "zone:" + "~".join([*names, "time"]))
    return None


def _mistyped(typed: str) -> str:
    if (
        not 5 <= len(typed) <= 12
        or typed in vocabulary.NOT_TYPOS
        or typed in vocabulary.TIME_WORDS
        or typed in vocabulary.OFTEN_MISTYPED
    ):
        return typed
    index = _slips()
    for key in (typed, *(typed[:i] + typed[i + 1 :] for i in range(1, len(typed)))):
        if (meant := index.get(key)) and typed != meant + "s" and _one_slip(typed, meant):
            return meant
    mangled = _MANGLED.fullmatch(typed)
    return mangled.lastgroup or typed if mangled else typed


def _mistyped_unit(words: list[str]) -> str:
    """Short words are mended only where a unit is due: "in 2 wekks", "next motnh"."""
    typed, before = words[-1], words[-3:-1]
    if len(typed) <= 3 or typed in vocabulary.JOINABLE or not typed.isalpha() or not before:
        return typed
    if before[-1] in ("every", "next") or (before[0] in ("in", "every") and before[-1].isdigit()):
        for meant in ("week", "weeks", "month", "months", "hour", "hours", "years", "minute", "mins"):
            shortened = {meant[:i] + meant[i + 1 :] for i in range(1, len(meant) + 1)}
            near = shortened & {typed[:i] + typed[i + 1 :] for i in range(1, len(typed) + 1)}
            if near and _one_slip(typed, meant) and typed not in vocabulary.NOT_TYPOS:
                return _standard(meant)[0]
    return typed


def _one_slip(typed: str, meant: str) -> bool:
    wrong = sum(a != b for a, b in zip(typed, meant, strict=False))
    return len(typed) != len(meant) or wrong == 1 or sorted(typed) == sorted(meant)


@cache
def _slips() -> dict[str, str]:
    """Each often mistyped word, by itself less any one letter but the first."""
    longest_first = sorted(vocabulary.OFTEN_MISTYPED, key=lambda word: (-len(word), word))
    return {word[:i] + word[i + 1 :]: word for word in longest_first for i in range(1, len(word) + 1)}
