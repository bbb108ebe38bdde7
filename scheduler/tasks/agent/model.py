"""One call to an OpenAI-compatible Chat Completions server."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, cast

from scheduler.model.agent_messages import (
    AgentMessage,
    AssistantMessage,
    SystemMessage,
    ToolCall,
    ToolMessage,
    UserMessage,
)
from scheduler.model.definition import Agent
from scheduler.model.errors import Failure, PassingFailure
from scheduler.tasks.agent.tool_calls import ToolDeclaration
from scheduler.tasks.work.setup import Setup

if TYPE_CHECKING:
    from openai import APIStatusError, AsyncOpenAI
    from openai.types import chat
    from openai.types.shared import ReasoningEffort

_MAX_TOKENS = 16_000
_CHARACTERS_IN_A_TOKEN = 4
_STARTING = threading.Lock()


class Rejected(Failure):
    """The server will not take the request until the settings are mended."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} Run whenbot doctor.")
        self.cause = cause


@lru_cache(maxsize=32)
def client(provider: str | None, key: str) -> "AsyncOpenAI":
    import openai

    # The run's own retries have a longer backoff, and know a spent quota from a busy server.
    return openai.AsyncOpenAI(api_key=key, base_url=provider or "https://api.openai.com/v1", max_retries=0)


def warm_up(setup: Setup) -> None:
    """Loading the library takes a third of a second, which the first run should not wait for."""
    for name, profile in setup.agents.items():
        if setup.keys[name] and not profile.command:
            _ = client(profile.base_url, setup.keys[name]).chat.completions


def complete(
    setup: Setup,
    agent: Agent,
    messages: Sequence[AgentMessage],
    tools: Sequence[ToolDeclaration],
    seconds: float,
    spend: Callable[[int], object] = lambda tokens: None,
) -> AssistantMessage:
    """`seconds` bound the whole call. `spend` is told the tokens, even of a reply that is of no use."""
    import openai

    sent = [_message_param(message) for message in messages]
    offered = [_tool_param(tool) for tool in tools]
    try:
        request = client(agent.provider, setup.keys[agent.profile]).chat.completions.create(
            model=agent.model,
            messages=sent,
            tools=offered or openai.omit,
            reasoning_effort=_effort(agent) or openai.omit,
            max_completion_tokens=_MAX_TOKENS,
            timeout=seconds,
        )
        reply = _within(seconds, request)
        choice = reply.choices[0]
        message = _message_of(choice.message)
    except openai.APIStatusError as error:
        raise _failure_of(error) from None
    # The library does not check a reply's shape, so a wrong one raises any of these.
    except (openai.OpenAIError, TimeoutError, AttributeError, IndexError, TypeError, ValueError) as error:
        raise PassingFailure(f"The model did not answer ({type(error).__name__}).") from None
    if reply.usage and reply.usage.total_tokens:
        spend(reply.usage.total_tokens)
    else:
        # A server that reports no usage must not escape the budgets.
        spend(len(str([sent, offered, _message_param(message)])) // _CHARACTERS_IN_A_TOKEN)
    if choice.finish_reason in ("length", "content_filter") or choice.message.refusal:
        raise Failure(f"The model did not finish ({choice.message.refusal or choice.finish_reason}).")
    if not message.content.strip() and not message.tool_calls:
        raise PassingFailure("The model's reply was empty.")
    return message


def _within(seconds: float, request: Awaitable["chat.ChatCompletion"]) -> "chat.ChatCompletion":
    """The library's timeout is for each read, which a server that trickles never reaches.

    Only an asynchronous request can be broken off at any point, hence the event loop.
    """
    with _STARTING:
        loop = _running_loop()
    return asyncio.run_coroutine_threadsafe(asyncio.wait_for(request, seconds), loop).result()


@cache
def _running_loop() -> asyncio.AbstractEventLoop:
    """One for all calls, as a client's open connections belong to their loop."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="models", daemon=True).start()
    return loop


def _effort(agent: Agent) -> "ReasoningEffort":
    if agent.effort:
        return cast("ReasoningEffort", agent.effort)  # other providers have levels of their own
    # OpenAI's luna models reason by default, and then refuse function tools.
    return "none" if "luna" in agent.model else None


def _failure_of(error: "APIStatusError") -> Failure:
    cause = f"The model's server answered {error.status_code} ({error.code or error.type or 'no reason'})."
    is_busy = error.status_code in (408, 409, 429) or error.status_code >= 500
    is_out_of_money = "insufficient_quota" in (error.type, error.code)
    if is_busy and not is_out_of_money:
        return PassingFailure(cause)
    return Rejected(cause)


def _message_of(said: "chat.ChatCompletionMessage") -> AssistantMessage:
    # Only functions are offered, and some servers leave out a call's type, id or arguments.
    calls = cast("list[chat.ChatCompletionMessageFunctionToolCall]", said.tool_calls or [])
    return AssistantMessage(
        content=said.content or "",
        tool_calls=tuple(
            ToolCall(
                id=str(call.id or ""), name=call.function.name or "", arguments=call.function.arguments or ""
            )
            for call in calls
        ),
    )


def _message_param(message: AgentMessage) -> "chat.ChatCompletionMessageParam":
    match message:
        case SystemMessage():
            return {"role": "system", "content": message.content}
        case UserMessage():
            if not message.images:
                return {"role": "user", "content": message.content}
            parts: list[chat.ChatCompletionContentPartParam] = [{"type": "text", "text": message.content}]
            for image in message.images:
                address = f"data:{image.media_type};base64,{image.data}"
                parts.append({"type": "image_url", "image_url": {"url": address}})
            return {"role": "user", "content": parts}
        case ToolMessage():
            return {"role": "tool", "tool_call_id": message.call_id, "content": message.content}
        case AssistantMessage():
            if not message.tool_calls:
                return {"role": "assistant", "content": message.content}
            calls = [_call_param(call) for call in message.tool_calls]
            return {"role": "assistant", "content": message.content, "tool_calls": calls}


def _call_param(call: ToolCall) -> "chat.ChatCompletionMessageFunctionToolCallParam":
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}


def _tool_param(tool: ToolDeclaration) -> "chat.ChatCompletionFunctionToolParam":
    return {
        "type": "function",
        "function": {"name": tool.name, "description": tool.description, "parameters": tool.parameters},
    }
