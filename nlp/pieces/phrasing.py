"""A phrasing is a label, a pattern (see words/patterns.py) and a builder. The longest match wins, then the first.

Prepositions and "the" before a piece are handled once, in find.py, and are not part of a pattern.
"""

from collections.abc import Callable
from enum import Enum

from nlp.words.patterns import Pattern

from .values import Fields


class Strength(Enum):
    """How surely a piece is about the schedule when it stands inside the task."""

    SURE = "tomorrow"
    NAME = "Friday, 3pm: unless it modifies a noun"
    WEAK = "5, lunch, the 2nd: only after a preposition or beside another piece"
    EXTRA = "for 2 weeks, PT: only as an addition to a schedule"


SURE, NAME, WEAK, EXTRA = Strength


class Phrasing:
    def __init__(
        self,
        label: str,
        pattern: str,
        build: Callable[..., Fields] | Fields,
        strength: Strength = SURE,
    ) -> None:
        self.label, self.pattern, self.strength = label, Pattern(pattern), strength
        self.build: Callable[..., Fields] = build if callable(build) else lambda: dict(build)
