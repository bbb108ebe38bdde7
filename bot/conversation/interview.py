"""“Help me set up a task”: a few questions, one at a time, that end in an ordinary proposal."""

import re
from collections.abc import Callable
from dataclasses import replace

import nlp
from bot.conversation import drafts
from bot.conversation.drafts import Asking, Draft
from bot.conversation.legacy import clip
from bot.conversation.turn import Turn
from scheduler.model.definition import Agent
from scheduler.model.errors import Failure, Refusal
from scheduler.tasks.agent import model
from scheduler.tasks.steps import syntax
from scheduler.tasks.work.setup import Setup

_QUESTIONS = {
    "outcome": "What should this task achieve? A few words will do.",
    "instructions": "What should it do each time, and how will it know that it has finished?",
    "timing": "When should it run? For example “every weekday at 9”.",
    "destination": "Where should the results go? Pick one, or name a #channel.",
    "models": "Which model should do it? To add a reviewer, say “A, reviewed by B”.",
}
_DRAFTING = """Rewrite the task as a short YAML list of steps, and answer with the YAML alone. The kinds of step:
- agent: "what to do"
  id: look
  fields: {urgent: boolean, finding: text}
- if: look.urgent
  then:
    - ask: "A question about {{ look.finding }}"
      id: decision
      choices: ["yes", "no"]
  else:
    - post: "{{ look.output }}"
End by posting the result."""


def begin(turn: Turn) -> Draft:
    return _next(turn, drafts.new(turn, nlp.read("", turn.context)).but(trial=True), None)


def answer(turn: Turn, draft: Draft, text: str) -> Draft:
    assert draft.asking
    topic = draft.asking.topic
    answered = _ANSWERS[topic](turn, draft.but(asking=None), text.strip())
    return answered if answered.asking else _next(turn, answered, topic)


def draft_steps(turn: Turn, draft: Draft) -> Draft:
    """Have the model turn one task into steps. They are checked like any others, and shown before approval."""
    definition = draft.definitions[0]
    assert definition.work.agent
    steps = turn.slow(_write_steps, turn.services.setup, definition.work.agent, definition.task)
    reading = nlp.reading_of(definition.timing, steps, "work", draft.reading.targets, turn.context)
    return (
        draft.with_reading(reading)
        .with_options({"kind": "steps"})
        .but(assumed=("a model drafted these steps",))
    )


def _write_steps(setup: Setup, agent: Agent, task: str) -> str:
    messages = [{"role": "system", "content": _DRAFTING}, {"role": "user", "content": task}]
    for _ in range(2):
        try:
            reply = model.complete(setup, agent, messages, [], 60)
            steps = re.sub(r"^\s*```\w*\n|```\s*$", "", reply["content"]).strip("\n")
            syntax.parse(steps)
            return steps
        except Failure:
            break
        except Refusal as mistake:
            messages += [
                reply,
                {"role": "user", "content": f"{mistake} Answer with the corrected YAML alone."},
            ]
    raise Refusal("The model could not draft valid steps. The proposal stands as a single task.")


def _next(turn: Turn, draft: Draft, after: str | None) -> Draft:
    topics = list(_QUESTIONS)
    needless = {"destination": bool(turn.services.session), "models": not turn.services.setup.agents}
    ahead = topics[topics.index(after) + 1 if after else 0 :]
    return next((_ask(turn, draft, topic) for topic in ahead if not needless.get(topic)), draft)


def _ask(turn: Turn, draft: Draft, topic: str, question: str | None = None) -> Draft:
    places = ("Direct message", *["This channel"] * (not turn.incoming.direct))
    choices = {"destination": places, "models": tuple(turn.services.setup.agents)[:8]}.get(topic, ())
    return draft.but(asking=Asking(topic=topic, question=question or _QUESTIONS[topic], choices=choices))


def _timing(turn: Turn, draft: Draft, text: str) -> Draft:
    when = turn.slow(nlp.read_when, text, turn.context)
    if when.status != "ok" or when.timing is None:
        return _ask(turn, draft, "timing", when.question)
    extras = dict(draft.extras)
    reading = nlp.reading_of(when.timing, extras.pop("task"), "work", ("me",), turn.context)
    return draft.but(reading_json=reading.to_json(), extras=extras, assumed=when.assumed)


def _destination(turn: Turn, draft: Draft, text: str) -> Draft:
    found = re.search(r"(<[#@][^>]+>|#[\w-]+)|\b(?:(here|this channel)|me|dm|direct)\b", text, re.I)
    if not found:
        return _ask(turn, draft, "destination", "I can't tell where that is. Pick one, or name a #channel.")
    return draft.but(
        reading_json=replace(draft.reading, targets=(found[1] or ("here" if found[2] else "me"),)).to_json()
    )


def _models(turn: Turn, draft: Draft, text: str) -> Draft:
    """Each name is a profile or a model."""
    names = re.split(r",? reviewed by ", text, maxsplit=1)
    if any(" " in name for name in names):
        return _ask(turn, draft, "models", f"I don't know that one. {_QUESTIONS['models']}")
    flags = zip(names, (("agent", "model"), ("reviewer", "reviewer_model")), strict=False)
    return draft.with_options({pair[name not in turn.services.setup.agents]: name for name, pair in flags})


_ANSWERS: dict[str, Callable[[Turn, Draft, str], Draft]] = {
    "outcome": lambda _, draft, text: draft.with_options({"name": clip(text, 80), "task": f"Goal: {text}"}),
    "instructions": lambda _, draft, text: draft.with_options({"task": f"{draft.extras['task']}\n{text}"}),
    "timing": _timing,
    "destination": _destination,
    "models": _models,
}
