"""An agent that is another program. It gets the prompt, and this run's tools through `whenbot mcp`."""

import json
import re
import sys
from typing import Any

from scheduler.model.definition import Agent
from scheduler.model.errors import Failure
from scheduler.tasks import shell
from scheduler.tasks.agent import bridge
from scheduler.tasks.agent.tools import Toolbox
from scheduler.tasks.work import process
from scheduler.tasks.work.job import Job, Scope, Stopped


def converse(job: Job, scope: Scope, agent: Agent, tools: Toolbox) -> None:
    """A question ends the program, so that waiting costs nothing. It is started again with the answer."""
    messages = scope["messages"]
    while "outcome" not in scope or "question" in scope:
        if "question" in scope:
            question, choices = scope["question"]
            answer = job.ask(question, choices, about=f"the agent's question {question}")
            del scope["question"]
            asked = {"role": "assistant", "content": job.conceal(question)}
            messages += [asked, {"role": "user", "content": answer}]
            scope.pop("outcome", None)
        shell.once(job, scope)
        prompt = "\n\n".join(
            f"{'You said: ' * (one['role'] == 'assistant')}{one['content']}" for one in messages
        )
        ended = _run(job, agent, tools, prompt)
        del scope["started"]
        if ended.status:
            raise Failure(f"The agent's command ended with exit status {ended.status}.", ended.shown)
        if not ("outcome" in scope or "question" in scope):
            _take_output(ended, tools)
        if "question" not in scope:
            messages.append({"role": "assistant", "content": job.conceal(scope["outcome"]["summary"])})
        job.save()


def _take_output(ended: process.Ended, tools: Toolbox) -> None:
    if (output := ended.stdout.whole()) is None:
        raise Failure(
            f"The agent's output is longer than the limit of {process.MAX_OUTPUT:,} bytes.", ended.shown
        )
    if not tools.accept_text(output):
        raise Failure("The agent ended without reporting its fields.", ended.shown)


def _run(job: Job, agent: Agent, tools: Toolbox, prompt: str) -> process.Ended:
    profile = job.setup.agents[agent.profile]

    def answer(name: str | None, arguments: Any) -> Any:
        try:
            return tools.call(name, json.dumps(arguments or {})) if name else tools.declared()
        except (Stopped, Failure):
            return "Error: this run has ended."

    with bridge.serving(answer) as path:
        server = {"command": sys.executable, "args": ["-P", "-m", "bot", "mcp", "--run", str(path)]}
        config = path.with_name("mcp.json")
        config.write_text(json.dumps({"mcpServers": {"whenbot": server}}))
        values = {
            "mcp_config": str(config),
            "mcp_socket": str(path),
            "workdir": str(job.folder or path.parent),
        }
        values |= {
            "model": agent.model,
            "effort": agent.effort or "",
            "permission_mode": job.options.permission_mode,
        }
        env = process.environment(*profile.pass_env) | {
            f"WHENBOT_{name.upper()}": text for name, text in values.items()
        }
        # One pass, so that nothing that is filled in is itself searched for placeholders.
        values["prompt"] = prompt
        command = [
            re.sub(r"\{(\w+)\}", lambda m: values.get(m[1], m[0]), part)
            for part in (*profile.wrapper, *agent.command)
        ]
        return process.run(job, command, env, prompt)
