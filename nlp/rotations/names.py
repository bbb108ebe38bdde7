"""Which rotation some words name."""

import re
from collections.abc import Iterable

from rapidfuzz.distance import OSA

ON_CALL = "oncall"
_ON_CALL = re.compile(r"\bon[- ]?call\b")
_BEING_ON_CALL = {ON_CALL, "pager"}
_ENDING = re.compile(r"(?:ing|ers?|es|ed|e|s)$")
_SHORTEST_STEM, _SHORTEST_WITH_A_SLIP = 3, 5


def words_of(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", _ON_CALL.sub(ON_CALL, text.casefold())))


def found_in(title: str, name: Iterable[str]) -> set[str]:
    """Those of the name's words that the title has, in any form."""
    words = set(words_of(title))
    if words & _BEING_ON_CALL:
        words |= _BEING_ON_CALL
    stems = {_stem(word) for word in words}
    return {word for word in name if any(_has(stems, part) for part in words_of(word))}


def _has(stems: set[str], word: str) -> bool:
    stem = _stem(word)
    if len(stem) < _SHORTEST_WITH_A_SLIP:
        return stem in stems
    return any(OSA.distance(stem, other, score_cutoff=1) <= 1 for other in stems)


def _stem(word: str) -> str:
    stem = _ENDING.sub("", word)
    return stem if len(stem) >= _SHORTEST_STEM else word
