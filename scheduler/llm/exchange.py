"""Whom a call goes to, what it asks, and what comes back, whichever API carries it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from scheduler.model.work.agent_messages import AgentMessage, AssistantMessage


@dataclass(frozen=True, kw_only=True)
class Model:
    name: str
    base_url: str | None  # None is OpenAI itself
    key: str = field(repr=False)
    effort: str | None = None
    mask: Callable[[str], str] = field(repr=False)  # for the server's errors, which may quote a secret


class Tool(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def description(self) -> str: ...

    @property
    def parameters(self) -> dict[str, object]: ...


@dataclass(frozen=True)
class JsonForm:
    """The form that an answer must have. Not every server keeps to it."""

    name: str
    schema: Mapping[str, object]


@dataclass(frozen=True, kw_only=True)
class Prompt:
    messages: Sequence[AgentMessage]
    most_tokens: int  # of the reply, hidden reasoning included
    tools: Sequence[Tool] = ()
    form: JsonForm | None = None


@dataclass(frozen=True, kw_only=True)
class Reply:
    message: AssistantMessage
    tokens: int | None  # of the prompt and the reply, if the server says
    cut_short_by: str | None  # a limit, a filter or the model's refusal
    is_broken_off: bool  # by a fault of the server
