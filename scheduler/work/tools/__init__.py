"""An agent's tools, and the rules under which each is called."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from pydantic import ValidationError

from scheduler.errors import Failure, Refusal
from scheduler.work.job import Effect, Job, Scope
from scheduler.work.outline import Fields
from scheduler.work.tools import files, reading, run_tools, servers
from scheduler.work.tools.tool import Tool

MAX_RESULT = 20_000


def agrees(answer: str) -> bool:
    yes = r"allow|accept|approve|yes|y|yep|yeah|sure|ok|okay|go ahead|do it"
    yes += r"|lgtm|(?:looks|sounds) good|👍|:\+1:|:thumbsup:"
    return bool(re.fullmatch(rf"(?:{yes})(?:,? (?:{yes}|please|thanks))*", answer.strip(" .!").lower()))


@contextmanager
def toolbox(job: Job, scope: Scope, fields: Fields, reviewer: bool) -> Iterator["Toolbox"]:
    with ExitStack() as stack:
        tools = [run_tools.report(scope, fields), *reading.tools(job), *files.tools(job)]
        if not reviewer:
            tools += run_tools.tools(job, scope)
        if "outcome" not in scope:
            tools += servers.tools(job, stack)
        agent = job.work.reviewer if reviewer else job.work.agent
        # An outside program cannot be held while a person decides, so it cannot be offered the choice.
        asks_first = job.work.permission_mode == "default" and not (agent and agent.command)
        may_change = not reviewer and (job.work.permission_mode == "auto" or asks_first)
        yield Toolbox(job, scope, [tool for tool in tools if may_change or not tool.changes], bool(fields))


class Toolbox:
    def __init__(self, job: Job, scope: Scope, tools: list[Tool], needs_fields: bool) -> None:
        self._job, self._scope, self._needs_fields = job, scope, needs_fields
        self._tools = {tool.name: tool for tool in tools}

    def declared(self) -> list[dict[str, Any]]:
        return [
            {
                "type": "function",
                "function": {"name": name, "description": tool.description, "parameters": tool.schema},
            }
            for name, tool in self._tools.items()
        ]

    def accept_text(self, text: str) -> bool:
        """Plain final text completes a run, unless fields were asked for."""
        if not self._needs_fields:
            self._scope["outcome"] = {"status": "completed", "summary": text, "fields": {}}
        return not self._needs_fields

    def call(self, name: str, arguments: str, record: Callable[[str], None] = lambda text: None) -> str:
        """`record` is saved together with what the tool changed. A tool's failure goes back to the agent."""
        job = self._job
        job.seconds_left()
        outcome = self._attempt(name, arguments)
        with job.writing() as (tx, _):
            try:
                text = job.setup.mask(outcome if isinstance(outcome, str) else outcome(tx))
            except Refusal as refusal:
                text = f"Error: {refusal}"
            text = (
                text
                if len(text) <= MAX_RESULT
                else f"{text[:MAX_RESULT]}\n… cut: {len(text):,} characters in all"
            )
            self._scope.pop("changing", None)
            record(text)
        return text

    def _attempt(self, name: str, arguments: str) -> str | Effect:
        if (tool := self._tools.get(name)) is None:
            return f"Error: there is no tool {name}."
        try:
            args = json.loads(arguments or "{}")
            if not isinstance(args, dict):
                raise ValueError
        except (ValueError, RecursionError):
            return "Error: the arguments are not a JSON object."
        if tool.changes and (refused := self._before_change(name, args)):
            return refused
        if tool.looks:
            self._scope.setdefault("looked", False)
        try:
            outcome = tool.run(args)
        except ValidationError as invalid:
            return "Error: " + "; ".join(
                f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in invalid.errors()
            )
        except (Failure, Refusal) as error:
            return f"Error: {error}"
        if tool.looks:
            self._scope["looked"] = True
        return outcome

    def _before_change(self, name: str, args: dict[str, Any]) -> str:
        job = self._job
        if self._scope.get("changing"):
            return "Error: outcome unknown. Whenbot stopped during this call, and has not made it again."
        if job.work.permission_mode == "default":
            shown = json.dumps(args, ensure_ascii=False, indent=1).replace("```", "'''")
            answer = job.ask(f"May I call {name}?\n```\n{shown}\n```", ["Allow", "Deny"])
            if not agrees(answer):
                return f"Error: a person did not allow this. They said: {answer}"
        self._scope["changing"] = True
        job.save()
        return ""
