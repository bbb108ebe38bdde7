"""The one call to a language model that reading needs: a text in, and JSON of a given form out."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from nlp.words.stand_ins import excerpt

# Hidden reasoning counts too.
_MOST_TOKENS = 1000


@dataclass(frozen=True)
class Model:
    """A language model behind an OpenAI-compatible API."""

    name: str
    api_key: str | None = field(default=None, repr=False)
    base_url: str | None = None
    timeout: float = 10


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """What a model is to do with a text."""

    name: str
    instructions: str
    examples: Sequence[tuple[str, object]]  # each is a text, and its answer before that is made JSON
    schema: Mapping[str, object]  # of an answer


def ask(model: Model, exercise: Exercise, text: str) -> object:
    """The decoded answer, or None after one failed try. Not every server keeps to the schema. Blocks."""
    try:
        return json.loads(_complete(model, exercise, text).strip().strip("`").removeprefix("json"))
    except Exception:  # down, slow, refusing or talking nonsense: the caller does without
        return None


def as_typed(words: str, text: str) -> str | None:
    """The part of the text that a model copied. It may point at the speaker's words, but not choose its own."""
    lowered = text.lower()
    # A few letters grow when they are lowered, and the positions would then be wrong.
    if len(lowered) != len(text) or len(words) >= len(text.strip()):
        return None
    start = lowered.find(words.lower())
    return excerpt(text, start, start + len(words)) if start >= 0 else None


def _complete(model: Model, exercise: Exercise, text: str) -> str:
    from openai import OpenAI
    from openai.types.chat import ChatCompletionMessageParam

    messages: list[ChatCompletionMessageParam] = [{"role": "system", "content": exercise.instructions}]
    for example, answer in exercise.examples:
        messages.append({"role": "user", "content": example})
        messages.append({"role": "assistant", "content": json.dumps(answer, ensure_ascii=False)})
    messages.append({"role": "user", "content": text})
    # A local server needs no key, but the client insists on one.
    with OpenAI(
        api_key=model.api_key or "none", base_url=model.base_url, timeout=model.timeout, max_retries=0
    ) as client:
        reply = client.chat.completions.create(
            model=model.name,
            messages=messages,
            response_format={
                "type": "json_schema",
                "json_schema": {"name": exercise.name, "strict": True, "schema": dict(exercise.schema)},
            },
            max_completion_tokens=_MOST_TOKENS,
            store=False,
        )
    choice = reply.choices[0]
    if choice.finish_reason != "stop":
        return ""
    return choice.message.content or ""
