"""“Help me set up a task”: a few questions, one at a time, that end in an ordinary proposal."""

import re
from collections.abc import Callable
from dataclasses import replace

import nlp
from bot.conversation import drafts
from bot.conversation.drafts import Asking, Draft
from bot.conversation.turn import Turn
from scheduler.definition import Agent
from scheduler.errors import Failure, Refusal
from scheduler.message import clip
from scheduler.work import model, outline
from scheduler.work.setup import Setup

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
            outline.parse(steps)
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
    choices = {
        "destination": ("Direct message", *["This channel"] * (not turn.incoming.direct)),
        "models": tuple(turn.services.setup.agents)[:8],
    }
    for topic in topics[topics.index(after) + 1 if after else 0 :]:
        if choices.get(topic) != () and not (topic == "destination" and turn.services.session):
            return draft.but(
                asking=Asking(topic=topic, question=_QUESTIONS[topic], choices=choices.get(topic, ()))
            )
    return draft


def _timing(turn: Turn, draft: Draft, text: str) -> Draft:
    when = turn.slow(nlp.read_when, text, turn.context)
    if when.status != "ok" or when.timing is None:
        return draft.but(asking=Asking(topic="timing", question=str(when.question), choices=()))
    extras = dict(draft.extras)
    reading = nlp.reading_of(when.timing, extras.pop("task"), "work", ("me",), turn.context)
    return draft.but(reading_json=reading.to_json(), extras=extras, assumed=when.assumed)


def _destination(turn: Turn, draft: Draft, text: str) -> Draft:
    named = re.search(r"<[#@][^>]+>|#[\w-]+", text)
    target = named[0] if named else "here" if re.search(r"\b(here|channel)\b", text, re.I) else "me"
    return draft.but(reading_json=replace(draft.reading, targets=(target,)).to_json())


def _models(turn: Turn, draft: Draft, text: str) -> Draft:
    chosen = {}
    for name, flags in zip(
        re.split(r",? reviewed by ", text, maxsplit=1),
        (("agent", "model"), ("reviewer", "reviewer_model")),
        strict=False,
    ):
        chosen[flags[name not in turn.services.setup.agents]] = name
    return draft.with_options(chosen)


_ANSWERS: dict[str, Callable[[Turn, Draft, str], Draft]] = {
    "outcome": lambda _, draft, text: draft.with_options({"name": clip(text, 80), "task": f"Goal: {text}"}),
    "instructions": lambda _, draft, text: draft.with_options({"task": f"{draft.extras['task']}\n{text}"}),
    "timing": _timing,
    "destination": _destination,
    "models": _models,
}
