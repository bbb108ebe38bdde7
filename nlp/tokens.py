"""Text as standard words that keep their place in it.

Numbers become digits ("third" is 3th) and variants their standard spelling. Quoted text and links become `"`,
a channel `#`, a person `@@`, an emoji `*`. Zones, cron lines and ISO times become one word with a prefix.
"""

import re
from dataclasses import dataclass, field
from functools import cache, lru_cache

from . import vocabulary as v
from .zones import ABBREVIATIONS, PLACES, find_zone

_CRON_FIELD = r"(?:[\d*][\d*,/#L-]*|L|\?)"
_CRON_NAMES = r"(?:[\d*][\d*,/#L-]*|\?|(?:(?:mon|tue|wed|thu|fri|sat|sun|jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[,-]?)+)"
_CRON = rf"(?:{_CRON_FIELD}\ +){{3}}{_CRON_NAMES}\ +{_CRON_NAMES}(?:\ +[\d*]+(?!\S))?(?![\w*])"
_CHUNK = re.compile(
    rf"""(?P<plain>(?!utc|gmt|[ap]\ \.)[a-z]+(?=\s|$))
    |(?P<cron>(?<![^\s(:])(?=[^*]{{0,60}}\*){_CRON}|(?<=cron\ )[`"']?{_CRON}[`"']?|(?<=line\ ){_CRON}
        |(?<=cron:\ )[`"']{_CRON}[`"'])
    |(?P<channel><\#[^<>]+>|\#[^\W\d][\w-]*)
    |(?P<person><@[^<>]+>|<!(?:here|channel|everyone|subteam)[^<>]*>|@[^\W\d](?:[\w.-]*\w)?)
    |(?P<quote>"[^"]*"|[“„][^“”]*[”“]|«[^«»]*»|```(?:[^`]|`(?!``))*```|`[^`]+`|<[^<>\s][^<>]*>|https?://\S+|\#\d+
        |(?<!\w)['‘](?!til)(?:[^'‘’]|(?<=\w)['’](?=\w))+['’](?!\w))
    |(?P<emoji>(?<!\w):[a-z+][\w+-]*:)
    |(?P<iso>\d{{4}}-\d\d-\d\d(?:t\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:z|[+-]\d\d:?\d\d)?
        |\ \d\d:\d\d:\d\d(?:z|[+-]\d\d:\d\d)))
    |(?P<offset>(?:utc|gmt)\ ?[+−-]\ ?\d[\d:.]{{0,4}}(?<=\d))
    |(?P<meridiem>[ap]\ ?\.\ ?m\b(?:\ ?\.)?)
    |(?P<word>[$€£₹]?[^\W_]+(?:(?:[-./'’\#@+_]|:(?=\d))[^\W_]+)*%?)
    |(?P<mark>[^\s*_~\u200b-\u200d\ufeff\ufe0f])""",
    re.VERBOSE | re.IGNORECASE,
)
_PART = re.compile(r"\d+(?:st|nd|rd|th)(?![a-z])|\d+(?:[:.]\d+)*|[ap]\.m|o'clock|[a-z]+|.")
_SYMBOLS = {"channel": "#", "person": "@@", "quote": '"', "emoji": "*"}
_CLOCK_ENDS = v.words("am pm noon midnight oclock")
_ZONE_ENDS = v.words("time timezone tz")
_NOT_PLACES = v.TIME_WORDS | v.SMALL_WORDS | v.VERBS | v.words("same second local lunch dinner")


@dataclass
class Tokens:
    text: str
    words: list[str] = field(default_factory=list)
    spans: list[tuple[int, int]] = field(default_factory=list)  # the parts of "9am-5pm" share one span
    line: str = ""  # the words, each followed by a space: what patterns match
    offsets: list[int] = field(default_factory=list)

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


def tokenize(text: str) -> Tokens:
    tokens = Tokens(text)
    words, spans, last = tokens.words, tokens.spans, ""
    for chunk in _CHUNK.finditer(text):
        kind, typed = chunk.lastgroup or "", chunk[0].lower()
        for word in _standard(typed) if kind in ("plain", "word", "mark") else (_special(kind, typed),):
            words.append(word)
            spans.append(chunk.span())
            if word in _ZONE_ENDS:
                _name_zone(tokens)
            elif last in _CLOCK_ENDS or last[:1].isdigit() or last == "in":
                _after_number(tokens, last, word)
            last = words[-1]
    position = 0
    for word in words:
        tokens.offsets.append(position)
        position += len(word) + 1
    tokens.offsets.append(position)
    tokens.line = " ".join(words) + " "
    return tokens


def _special(kind: str, typed: str) -> str:
    if kind == "meridiem":
        return typed[0] + "m"
    if kind == "offset":
        return "zone:" + typed.replace(" ", "")
    if kind in ("cron", "iso"):
        return f"{kind}:" + "_".join(typed.strip("`\"'").split())
    return _SYMBOLS[kind]


@lru_cache(maxsize=4096)
def _standard(typed: str) -> tuple[str, ...]:
    if typed in v.SPELLINGS:
        return v.SPELLINGS[typed]
    if typed in v.NUMBERS:
        return (v.NUMBERS[typed],)
    if typed in ABBREVIATIONS:
        return (f"zone:{typed}",)
    if typed.isalpha():
        meant = _mistyped(typed)
        return v.SPELLINGS.get(meant, (meant,))
    if not typed.isascii() or len(typed) > 40:
        # Other scripts' digits must not reach the rules as numbers.
        return ("*" if len(typed) == 1 else f"'{typed}" if typed[0].isdigit() else typed.replace("’", "'"),)
    if len(typed) == 1:
        return ("*" if typed in '#"|' else typed,)
    if re.match(r"(africa|america|asia|atlantic|australia|europe|pacific|indian|us|etc)/", typed):
        return (f"zone:{typed}",)
    return _compound(typed) or (f"'{typed}" if typed[0].isdigit() else typed.replace(":", "."),)


def _compound(typed: str) -> tuple[str, ...]:
    """The parts of "2h30m" or "mon-fri", if all are numbers and time words."""
    parts: list[str] = []
    for part in _PART.findall(typed):
        if part[0].isdigit():
            if max(map(len, re.findall(r"\d+", part))) > 8:
                return ()
            parts.append(part[:-2] + "th" if part[-1].isalpha() else part)
        elif part in v.SUFFIXES and parts and parts[-1][0].isdigit():
            parts.append(v.SUFFIXES[part])
        elif part in ("a.m", "p.m"):
            parts.append(part[0] + "m")
        elif part in ("-", "/", ":", "@"):
            parts.append("at" if part == "@" else part)
        elif part != ".":
            found = _standard(part) if len(part) > 1 else (part,)
            if not (all(w in v.JOINABLE or w[0].isdigit() or w[:5] == "zone:" for w in found) or part == "x"):
                return ()
            parts += found
    if typed[0].isalpha() and not any(c.isdigit() for c in typed) and not {"monday", *v.WEEKDAYS} & {*parts}:
        return tuple(part for part in parts if part != "-")  # twenty-five, half-hour, end-of-day
    return tuple(parts)


def _after_number(tokens: Tokens, last: str, word: str) -> None:
    """Join "twenty five", and find the zone in "9am London"."""
    if len(last) == 2 and last[1] == "0" and last[0] > "1" and tokens.text[tokens.spans[-2][0]].isalpha():
        unit = "2th" if word == "second" else word
        if re.fullmatch(r"[1-9](th)?", unit) and tokens.text[tokens.spans[-1][0]].isalpha():
            tokens.merge(2, last[0] + unit)
    elif last in _CLOCK_ENDS or ":" in last or word in ("eastern", "pacific", "central", "mountain"):
        named = tokens.text[tokens.spans[-1][0]].isupper() and word not in _NOT_PLACES and len(word) > 3
        if last != "in" and (word in PLACES or (named and word.isalpha() and find_zone(word))):
            tokens.words[-1] = f"zone:{word}"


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
        or typed in v.NOT_TYPOS
        or typed in v.TIME_WORDS
        or typed in v.OFTEN_MISTYPED
    ):
        return typed
    index = _slips()
    for key in (typed, *(typed[:i] + typed[i + 1 :] for i in range(1, len(typed)))):
        if (meant := index.get(key)) and typed != meant + "s" and _one_slip(typed, meant):
            return meant
    return typed


def _one_slip(typed: str, meant: str) -> bool:
    wrong = sum(a != b for a, b in zip(typed, meant, strict=False))
    return len(typed) != len(meant) or wrong == 1 or sorted(typed) == sorted(meant)


@cache
def _slips() -> dict[str, str]:
    """Each often mistyped word, by itself less any one letter but the first."""
    longest_first = sorted(v.OFTEN_MISTYPED, key=lambda word: (-len(word), word))
    return {word[:i] + word[i + 1 :]: word for word in longest_first for i in range(1, len(word) + 1)}
