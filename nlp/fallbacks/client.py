"""What reading needs of a language model: a text in, and JSON of a given form out."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from nlp.words.stand_ins import excerpt


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """What a model is to do with a text."""

    name: str
    instructions: str
    examples: Sequence[tuple[str, object]]  # each is a text, and its answer before that is made JSON
    schema: Mapping[str, object]  # of an answer


class Model(Protocol):
    def answer(self, exercise: Exercise, text: str) -> str | None:
        """None if the model is down, slow or refuses: the caller then does without. Blocks."""


def ask(model: Model, exercise: Exercise, text: str) -> object:
    """The decoded answer, or None. Not every server keeps to the schema, or leaves out a code fence."""
    answer = model.answer(exercise, text) or ""
    try:
        return json.loads(answer.strip().strip("`").removeprefix("json"))
    except (ValueError, RecursionError):
        return None


def as_typed(words: str, text: str) -> str | None:
    """The part of the text that a model copied. It may point at the speaker's words, but not choose its own."""
    lowered = text.lower()
    # A few letters grow when they are lowered, and the positions would then be wrong.
    if len(lowered) != len(text) or len(words) >= len(text.strip()):
        return None
    start = lowered.find(words.lower())
    return excerpt(text, start, start + len(words)) if start >= 0 else None
