"""The model that reads what the grammar and the rules cannot."""

import json
import logging
from dataclasses import dataclass

from nlp.fallbacks.client import Exercise
from scheduler.llm import client
from scheduler.llm.exchange import JsonForm, Model, Prompt
from scheduler.llm.failures import Rejected
from scheduler.model.errors import Failure
from scheduler.model.work.agent_messages import AgentMessage, AssistantMessage, SystemMessage, UserMessage

log = logging.getLogger(__name__)

# An answer is a line long, but hidden reasoning counts too.
_MOST_TOKENS = 4000


@dataclass(frozen=True)
class PhraseModel:
    model: Model
    seconds: float = 10  # somebody is waiting

    def answer(self, exercise: Exercise, text: str) -> str | None:
        try:
            return self.answer_or_fail(exercise, text)
        except Failure as failure:
            # Not the server's own words, which may quote what the person wrote.
            cause = f"its server answered {failure.status}" if isinstance(failure, Rejected) else "no answer"
            log.warning("the model did not read a phrase: %s. Run whenbot doctor.", cause)
            return None

    def answer_or_fail(self, exercise: Exercise, text: str) -> str:
        messages: list[AgentMessage] = [SystemMessage(content=exercise.instructions)]
        for example, answer in exercise.examples:
            messages.append(UserMessage(content=example))
            messages.append(AssistantMessage(content=json.dumps(answer, ensure_ascii=False)))
        messages.append(UserMessage(content=text))
        form = JsonForm(exercise.name, exercise.schema)
        prompt = Prompt(messages=messages, form=form, most_tokens=_MOST_TOKENS)
        return client.complete(self.model, prompt, self.seconds).content
