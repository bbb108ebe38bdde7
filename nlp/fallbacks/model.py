"""The last resort: a language model rewrites the time words, and the grammar reads the rewrite."""

import json
from dataclasses import dataclass, field, replace

from nlp.grammar import ASK_TASK, read, read_when
from nlp.reading import Context, Reading, Unclear
from nlp.sentence.split import split
from nlp.words.stand_ins import excerpt
from nlp.words.tokenizer import tokenize
from nlp.words.vocabulary import CONDITIONS, TIME_WORDS

_PROMPT = """Rewrite the time in a scheduling request as plain English. Do not calculate dates.
Answer with JSON: "when" is the rewritten time, or "" if the request names no clock or calendar time;
"task" is what is to be done, copied exactly from the request and never translated.
Today is {today}."""
# Each is a request, then the `when` and the `task` of its answer.
_EXAMPLES = (
    ("remind me in two shakes, say 120 secs, to flip the eggs", "in 2 minutes", "flip the eggs"),
    ("erinnere mich jeden Montag um 9 Uhr an den Bericht", "every Monday at 9:00 AM", "den Bericht"),
    ("lembra-me amanhã às 8 de pagar a conta", "tomorrow at 8:00 AM", "pagar a conta"),
    ("remind me when the build is green to merge", "", "merge"),
    ("nudge me two sleeps from now at teatime, 4ish, to call Jo", "in 2 days at 4:00 PM", "call Jo"),
)
_SCHEMA = {
    "type": "object",
    "properties": {"when": {"type": "string"}, "task": {"type": "string"}},
    "required": ["when", "task"],
    "additionalProperties": False,
}


@dataclass(frozen=True)
class Model:
    """A language model behind an OpenAI-compatible API."""

    name: str
    api_key: str | None = field(default=None, repr=False)
    base_url: str | None = None
    timeout: float = 10


def read_with_model(text: str, context: Context, model: Model) -> Reading:
    """The grammar's reading, helped by the model if some words were unread. Blocks; never raises."""
    reading = read(text, context)
    if not reading.unread or _waits_for_event(text):
        return reading
    try:
        answer = json.loads(_ask(text, context, model).strip().strip("`").removeprefix("json"))
        when, task = answer["when"].strip(), answer["task"].strip()
    except Exception:  # down, slow, refusing or talking nonsense: the grammar's question stands
        return reading
    timed = read_when(when, context)
    if not timed.timing:
        return reading
    task = _as_typed(task, text) or reading.task
    return replace(
        reading,
        status="ok" if task else "ask",
        task=task,
        timing=timed.timing,
        question=None if task else ASK_TASK,
        choices=timed.choices if task else (),
        assumed=(f"a model read the time as “{when}”", *timed.assumed),
        source="llm",
        unread=False,
        said=(),
    )


def _as_typed(task: str, text: str) -> str | None:
    """The speaker's own words for the model's task. The model may point at the task but not word it."""
    lowered = text.lower()
    # A few letters grow when they are lowered, and the positions would then be wrong.
    if len(lowered) != len(text) or len(task) >= len(text.strip()):
        return None
    start = lowered.find(task.lower())
    return excerpt(text, start, start + len(task)) if start >= 0 else None


def _waits_for_event(text: str) -> bool:
    """Nothing in "after standup" says when that is, and a model would make an hour up."""
    try:
        words = tokenize(split(text).unplaced).words
    except Unclear:
        return False
    timed = any(word[0].isdigit() or word in TIME_WORDS for word in words)
    return bool(words) and words[0] in CONDITIONS and not timed


def _ask(text: str, context: Context, model: Model) -> str:
    from openai import OpenAI
    from openai.types.chat import ChatCompletionMessageParam

    today = context.today.strftime("%A, %B %d, %Y")
    messages: list[ChatCompletionMessageParam] = [{"role": "system", "content": _PROMPT.format(today=today)}]
    for request, when, task in _EXAMPLES:
        messages.append({"role": "user", "content": request})
        messages.append({"role": "assistant", "content": json.dumps({"when": when, "task": task})})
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
                "json_schema": {"name": "rewrite", "strict": True, "schema": _SCHEMA},
            },
            max_completion_tokens=1000,
            store=False,
        )
    choice = reply.choices[0]
    if choice.finish_reason != "stop":
        return ""
    return choice.message.content or ""
