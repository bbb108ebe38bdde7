"""A tool, made from a function: its name, docstring and signature are what the agent is told."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from types import CodeType
from typing import Any

from pydantic import BaseModel, create_model

from scheduler.model.errors import Refusal
from scheduler.tasks.agent.tool_calls import AgentArguments, ToolDeclaration
from scheduler.tasks.work.job import Effect, Job

# By the function's code, as each run has functions of its own and a model is slow to make.
_DESCRIBED: dict[CodeType, tuple[type[BaseModel], ToolDeclaration]] = {}


@dataclass(frozen=True)
class Tool:
    declaration: ToolDeclaration
    run: Callable[[AgentArguments], str | Effect]
    changes: bool = False  # something outside its own run
    reads: bool = False  # a page, channel, file or server, so that "nothing to report" means something
    is_command: bool = False
    ends_matter: bool = False  # so a long result loses its middle, and not its end
    origin: str = ""  # for an MCP tool, its server and its name there


def refuse_secrets(job: Job, text: str, what: str) -> None:
    """For text that is kept or acted on, where neither a secret nor a mask in its place would be right."""
    if job.setup.mask(text) != text:
        raise Refusal(f"{what} cannot hold a secret, a stand-in for one, or characters that are not text.")


def tool(function: Callable[..., str | Effect], *, changes: bool = False, reads: bool = False) -> Tool:
    """The function gets its arguments only once they have the types of its signature."""
    if function.__code__ not in _DESCRIBED:
        _DESCRIBED[function.__code__] = _described(function)
    model, declaration = _DESCRIBED[function.__code__]

    def run(arguments: AgentArguments) -> str | Effect:
        return function(**dict(model.model_validate(arguments)))

    return Tool(declaration, run, changes=changes, reads=reads)


def _described(function: Callable[..., object]) -> tuple[type[BaseModel], ToolDeclaration]:
    parameters: Any = {
        name: (one.annotation, ... if one.default is one.empty else one.default)
        for name, one in inspect.signature(function).parameters.items()
    }
    model = create_model("Arguments", **parameters)
    description = " ".join(str(function.__doc__).split())
    return model, ToolDeclaration(
        name=function.__name__, description=description, parameters=model.model_json_schema()
    )
