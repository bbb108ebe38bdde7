"""Find the words that signal an act or a mark."""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from nlp.utterances.meanings import Act, Force, Mark
from nlp.words.patterns import Pattern
from nlp.words.tokens import Tokens

from .cue_phrasings import ACTS, MARKS, SHORTHANDS


@dataclass(frozen=True)
class Cue:
    words: range  # their indexes
    meaning: Act | Mark
    force: Force = Force.HINT  # of an act


class _Phrasing(NamedTuple):
    pattern: Pattern
    meaning: Act | Mark
    force: Force


def find_cues(tokens: Tokens) -> list[Cue]:
    cues, index = [], 0
    while index < len(tokens.words):
        cue = _longest_at(tokens, index)
        if cue:
            cues.append(cue)
        index = cue.words.stop if cue else index + 1
    return cues


def _longest_at(tokens: Tokens, index: int) -> Cue | None:
    best, reach = None, index
    for phrasing in _by_first_key().get(tokens.keys[index], ()):
        if phrasing.pattern.can_open(tokens.keys[index], tokens.keys[index + 1]):
            end = phrasing.pattern.skip(tokens, index)
            if end > reach:
                best, reach = Cue(range(index, end), phrasing.meaning, phrasing.force), end
    return best


@cache
def _by_first_key() -> dict[str, list[_Phrasing]]:
    rows: list[tuple[Act | Mark, Force, str]] = [*ACTS]
    rows += [(mark, Force.HINT, text) for mark, text in MARKS.items()]
    by_key: dict[str, list[_Phrasing]] = {}
    for meaning, force, text in rows:
        for notation in re.split(r"[;\n]", text.strip()):
            pattern = Pattern(re.sub(r"(?<!\w)_[A-Z]+", lambda name: f"({SHORTHANDS[name[0]]})", notation))
            for key in pattern.first_keys:
                by_key.setdefault(key, []).append(_Phrasing(pattern, meaning, force))
    return by_key
