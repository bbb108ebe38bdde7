"""Days that only the speaker knows, such as "on school days" and "on days when I have clinic"."""

from typing import NamedTuple

from nlp.asides.remarks import PAUSES
from nlp.pieces.piece import Chain
from nlp.words.patterns import Pattern
from nlp.words.tokens import Tokens
from nlp.words.vocabulary import SMALL_WORDS, VERBS, word_set

_DAYS = "(day | nights | mornings | evenings | afternoons)"
_OPENING = "[[but] only] on [the | my | our]"
_KIND = "!(NUMBER | both | those | these | all | the | a | to | for | of | on | in | at) WORD"
_NAMED = Pattern(f"{_OPENING} ({_KIND} {_DAYS} | {_KIND} {_KIND} {_DAYS} | day off)")
_DESCRIBED = Pattern(
    f"{_OPENING} {_DAYS} &(when | where | that | before | after | with | I | i'm | i've | we're | he | she | they)"
)
_PLURALS = word_set("days nights mornings evenings afternoons")


class KindOfDays(NamedTuple):
    words: range
    part: str  # "night" for "on school nights", and "day" if no part of the day is named


def kind_of_days(tokens: Tokens, chains: list[Chain]) -> KindOfDays | None:
    if "on" not in tokens.words:
        return None
    timed = {index for chain in chains for index in range(chain[0].start, chain[-1].end)}
    for start in range(len(tokens.words)):
        stop = _end_of_phrase(tokens, start, timed)
        typed = (tokens.source(index, index + 1).lower() for index in range(start, stop))
        plural = next((word for word in typed if word in _PLURALS), None)
        if plural and not timed.issuperset(range(start + 1, stop)):  # "on Monday nights" is known
            return KindOfDays(range(start, stop), plural.removesuffix("s"))
    return None


def _end_of_phrase(tokens: Tokens, start: int, timed: set[int]) -> int:
    """The result is `start` if none is there."""
    stop = _DESCRIBED.skip(tokens, start)
    if stop > start:
        stop += 1
        while stop < len(tokens.words) and stop not in timed and not _ends_a_clause(tokens, stop):
            stop += 1
        return stop
    stop = _NAMED.skip(tokens, start)
    following = tokens.word(stop)
    is_an_adjective = following.isalpha() and following not in SMALL_WORDS and stop not in timed
    return start if is_an_adjective else stop  # "work on the sick days policy"


def _ends_a_clause(tokens: Tokens, index: int) -> bool:
    word = tokens.words[index]
    if word == "to":  # not so in "days that I go to the gym"
        return tokens.word(index + 1) in VERBS and tokens.word(index + 1) != "work"
    return word in PAUSES or word in ("remind", "because", "please")
