"""A phrasing is one way to say a piece of time. Of those that match, the longest wins, and then the first.

Prepositions and "the" before a piece are handled once, in find.py, and are not part of a pattern.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from nlp.words.patterns import Pattern

from .fields import Fields
from .piece import SURE, Strength


class Phrasing:
    def __init__(
        self,
        example: str,
        pattern: str,
        states: Fields | Callable[..., Fields],
        strength: Strength = SURE,
    ) -> None:
        """`pattern` is in the notation of words/patterns.py.

        `states` is the piece's fields, or a builder that makes them from the pattern's named parts.
        """
        self.example = example
        self.pattern = Pattern(pattern)
        self.strength = strength
        self._states = states

    def fields(self, match: re.Match[str]) -> Fields:
        if callable(self._states):
            return _built(self._states, tuple(match.groupdict().items())).copy()
        return self._states.copy()


# A few pieces, such as "at 9" and "every day", make up most of what people say.
@lru_cache(maxsize=2048)
def _built(builder: Callable[..., Fields], parts: tuple[tuple[str, str | None], ...]) -> Fields:
    return builder(**{name: text.rstrip() for name, text in parts if text})
