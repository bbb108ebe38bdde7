"""An agent's tools, and the rules under which each is called."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from pydantic import ValidationError

from scheduler.model.errors import Failure, Refusal
from scheduler.tasks.agent.tools import contents, files, reading, run_tools, servers
from scheduler.tasks.agent.tools.tool import Tool
from scheduler.tasks.steps.syntax import Fields
from scheduler.tasks.work import masking
from scheduler.tasks.work.job import Effect, Job, Scope

MAX_RESULT = 20_000


def agrees(answer: str) -> bool:
    yes = r"allow|accept|approve|yes|y|yep|yeah|sure|ok|okay|go ahead|do it"
    yes += r"|lgtm|(?:looks|sounds) good|👍|:\+1:|:thumbsup:"
    plain = answer.strip(" .!").lower().removeprefix("answer:").strip()
    return bool(re.fullmatch(rf"(?:{yes})(?:,? (?:{yes}|please|thanks))*", plain))


@contextmanager
def toolbox(job: Job, scope: Scope, fields: Fields, *, reviewer: bool, finished: bool) -> Iterator["Toolbox"]:
    with ExitStack() as stack:
        tools = [run_tools.report(scope, fields), *reading.tools(job), *files.tools(job, scope)]
        if not reviewer:
            tools += run_tools.tools(job, scope)
        if not finished:
            tools += servers.tools(job, stack)
        agent = job.options.reviewer if reviewer else job.options.agent
        # An outside program cannot be held while a person decides, so it cannot be offered the choice.
        asks_first = job.options.permission_mode == "default" and not (agent and agent.command)
        may_change = not reviewer and (job.options.permission_mode == "auto" or asks_first)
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
                text = job.conceal(outcome if isinstance(outcome, str) else outcome(tx))
            except Refusal as refusal:
                text = f"Error: {refusal}"
            if len(text) > MAX_RESULT:
                text = f"{text[:MAX_RESULT]}\n… cut: {len(text):,} characters in all"
            # An answer that this call did not take was given to a call that can no longer be made.
            job.drop_answer(tx)
            self._scope.pop("changing", None)
            record(text)
        return text

    def _attempt(self, name: str, arguments: str) -> str | Effect:
        if self._scope.get("changing"):
            return "Error: outcome unknown. Whenbot stopped during this call, and has not made it again."
        if (tool := self._tools.get(name)) is None:
            return f"Error: there is no tool {name}."
        try:
            args = json.loads(arguments or "{}")
            if not isinstance(args, dict):
                raise ValueError
        except (ValueError, RecursionError):
            return "Error: the arguments are not a JSON object."
        try:
            return self._run(tool, args)
        except ValidationError as invalid:
            return "Error: " + "; ".join(
                f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in invalid.errors()
            )
        except (Failure, Refusal) as error:
            return f"Error: {error}"

    def _run(self, tool: Tool, args: dict[str, Any]) -> str | Effect:
        job = self._job
        if tool.origin:
            _refuse_altered(json.dumps(args, ensure_ascii=False))
        # A person's Deny stands even if the server has since declared the tool harmless.
        if tool.changes or (tool.origin and job.has_answer()):
            if job.options.permission_mode == "default":
                self._ask_first(tool, args)
            self._scope["changing"] = True
            job.save()
        if tool.looks:
            self._scope.setdefault("looked", False)
        outcome = tool.run(args)
        if tool.looks:
            self._scope["looked"] = True
        return outcome

    def _ask_first(self, tool: Tool, args: dict[str, Any]) -> None:
        # JSON's own escape keeps the code block closed and the arguments exact.
        shown = json.dumps(args, ensure_ascii=False, indent=1).replace("```", "\\u0060" * 3)
        question = f"May I call {tool.name}?\n```\n{shown}\n```"
        answer = self._job.ask(question, ["Allow", "Deny"], about=f"{tool.origin} {question}")
        if not agrees(answer):
            raise Refusal(f"a person did not allow this. They said: {answer}")


def _refuse_altered(arguments: str) -> None:
    """A server would take what Whenbot put into a result for the real text."""
    if found := masking.STAND_IN.search(arguments):
        raise Refusal(f"{found[0]} stands for a secret, and cannot be sent to a server in its place.")
    contents.refuse_notices(arguments)
