"""A tool, made from a function: its name, docstring and signature are what the agent is told."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from types import CodeType
from typing import Any

from pydantic import BaseModel, create_model

from scheduler.model.errors import Refusal
from scheduler.tasks.work.job import Effect, Job

_MODELS: dict[CodeType, tuple[type[BaseModel], dict[str, Any]]] = {}


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: dict[str, Any]
    run: Callable[[dict[str, Any]], str | Effect]
    changes: bool = False  # something outside its own run
    looks: bool = False  # at the world, so that "nothing to report" means something
    origin: str = ""  # for an MCP tool, its server and its name there


def refuse_secrets(job: Job, text: str, what: str) -> None:
    """For text that is kept or acted on, where neither a secret nor a mask in its place would be right."""
    if job.setup.mask(text) != text:
        raise Refusal(f"{what} cannot hold a secret, a stand-in for one, or characters that are not text.")


def tool(function: Callable[..., str | Effect], changes: bool = False, looks: bool = False) -> Tool:
    if function.__code__ not in _MODELS:
        parameters: Any = {
            name: (one.annotation, ... if one.default is one.empty else one.default)
            for name, one in inspect.signature(function).parameters.items()
        }
        made = create_model("Arguments", **parameters)
        _MODELS[function.__code__] = made, made.model_json_schema()
    model, schema = _MODELS[function.__code__]

    def run(args: dict[str, Any]) -> str | Effect:
        return function(**dict(model.model_validate(args)))

    return Tool(function.__name__, " ".join(str(function.__doc__).split()), schema, run, changes, looks)
