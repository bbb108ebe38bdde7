"""Days that only the speaker knows, such as "on school days" and "on days when I have clinic"."""

from typing import NamedTuple

from nlp.asides.remarks import PAUSES
from nlp.pieces.piece import Chain
from nlp.words.patterns import Pattern
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import PARTS_OF_THE_DAY, SMALL_WORDS, VERBS, word_set

_DAYS = "(day | nights | mornings | evenings | afternoons)"
_OPENING = "[[but] only] on [the | my | our]"
_KIND = "!(NUMBER | both | those | these | all | the | a | to | for | of | on | in | at) WORD"
_NAMED = Pattern(
    f"{_OPENING} ({_KIND} {_DAYS} | {_KIND} {_KIND} {_DAYS} | day off) [only]"
    f" | only {_KIND} {_DAYS} | (school | work) {_DAYS} only | school {_DAYS} &at"
)
_EACH = Pattern("every (school | work | office | shift | gym | training) (day | PART)")
_DESCRIBED = Pattern(
    f"{_OPENING} {_DAYS} &(when | where | that | before | after | with | I | i'm | i've | we're | he | she | they)"
    " | whenever &(I | i'm | we're | there's)"
)
_FIRST_KEYS = _NAMED.first_keys | _EACH.first_keys | _DESCRIBED.first_keys
# After one of these, "on" opens what the task is about: "agree on delivery days".
_TAKE_ON = word_set("agree decide settle vote focus work comment report reflect check up")


class KindOfDays(NamedTuple):
    words: range
    part: str  # "night" for "on school nights", and "day" if no part of the day is named


def kind_of_days(tokens: Tokens, chains: list[Chain]) -> KindOfDays | None:
    if _FIRST_KEYS.isdisjoint(tokens.keys):
        return None
    timed = {index for chain in chains for index in range(chain[0].start, chain[-1].end)}
    for start, key in enumerate(tokens.keys[:-1]):
        if key not in _FIRST_KEYS or (key == "on" and tokens.word(start - 1) in _TAKE_ON):
            continue
        words = range(start, _end_of_phrase(tokens, start, timed))
        # "On Monday nights" is known.
        is_known = all(index in timed or tokens.words[index] in SMALL_WORDS for index in words)
        if _are_several(tokens, words) and not is_known:
            return KindOfDays(words, _part_of_day(tokens, words))
    return None


def _are_several(tokens: Tokens, words: range) -> bool:
    """The standard words do not tell "on match days" from "on match day"."""
    typed = tokens.source(words.start, words.stop).lower()
    return bool(typed) and ("day" not in typed or "days" in typed or tokens.words[words.start] == "every")


def _part_of_day(tokens: Tokens, words: range) -> str:
    """The last that is named, as "night shift days" are days."""
    named = [word.removesuffix("s") for word in tokens.words[words.start : words.stop]]
    return next((word for word in reversed(named) if word in PARTS_OF_THE_DAY or word == "day"), "day")


def _end_of_phrase(tokens: Tokens, start: int, timed: set[int]) -> int:
    """The result is `start` if none is there."""
    stop = _DESCRIBED.skip(tokens, start)
    if stop > start:
        stop += 1
        while stop < len(tokens.words) and stop not in timed and not _ends_a_clause(tokens, stop):
            stop += 1
        return stop
    stop = max(_NAMED.skip(tokens, start), _EACH.skip(tokens, start))
    following = tokens.word(stop)
    is_an_adjective = following.isalpha() and following not in SMALL_WORDS and stop not in timed
    return start if is_an_adjective else stop  # "work on the sick days policy"


def _ends_a_clause(tokens: Tokens, index: int) -> bool:
    word = tokens.words[index]
    if word == "to":  # not so in "days that I go to the gym"
        return tokens.word(index + 1) in VERBS and tokens.word(index + 1) != "work"
    return word in PAUSES or word in ("remind", "because", "please")
