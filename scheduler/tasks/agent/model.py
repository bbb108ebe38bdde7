"""One call to an OpenAI-compatible Chat Completions server."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from scheduler.model.definition import Agent
from scheduler.model.errors import Failure, PassingFailure
from scheduler.tasks.work.setup import Setup

if TYPE_CHECKING:
    from openai import OpenAI

Chat = list[dict[str, Any]]


@lru_cache(maxsize=32)
def client(provider: str | None, key: str) -> "OpenAI":
    import openai

    # The run's own retries have a longer backoff, and know a spent quota from a busy server.
    return openai.OpenAI(api_key=key, base_url=provider or "https://api.openai.com/v1", max_retries=0)


def warm_up(setup: Setup) -> None:
    """Loading the library takes a third of a second, which the first run should not wait for."""
    for name, profile in setup.agents.items():
        if setup.keys[name] and not profile.command:
            _ = client(profile.base_url, setup.keys[name]).chat.completions


def complete(
    setup: Setup,
    agent: Agent,
    messages: Chat,
    tools: list[dict[str, Any]],
    seconds: float,
    spend: Callable[[int], object] = lambda tokens: None,
) -> dict[str, Any]:
    """The assistant's message. `spend` is told the tokens, even of a reply that is of no use."""
    import openai

    options: dict[str, Any] = {"tools": tools} if tools else {}
    # OpenAI's luna models reason by default, and then refuse function tools.
    if effort := agent.effort or ("none" if "luna" in agent.model else None):
        options["reasoning_effort"] = effort
    chat: Any = client(agent.provider, setup.keys[agent.profile]).chat.completions
    try:
        reply = chat.create(
            model=agent.model, messages=messages, max_completion_tokens=16_000, timeout=seconds, **options
        )
        choice = reply.choices[0]
        said, calls = choice.message.content or "", choice.message.tool_calls or ()
    except openai.APIStatusError as error:
        cause = (
            f"The model's server answered {error.status_code} ({error.code or error.type or 'no reason'})."
        )
        out_of_money = "insufficient_quota" in (error.type, error.code)
        passing = (error.status_code in (408, 409, 429) or error.status_code >= 500) and not out_of_money
        raise PassingFailure(cause) if passing else Failure(f"{cause} Run whenbot doctor.") from None
    except (openai.OpenAIError, AttributeError, IndexError, TypeError, ValueError) as error:
        raise PassingFailure(f"The model did not answer ({type(error).__name__}).") from None
    # A server that reports no usage must not escape the budgets.
    spend((reply.usage and reply.usage.total_tokens) or len(str([messages, tools, said, calls])) // 4)
    if choice.finish_reason in ("length", "content_filter") or choice.message.refusal:
        raise Failure(f"The model did not finish ({choice.message.refusal or choice.finish_reason}).")
    if not (said.strip() or calls):
        raise PassingFailure("The model's reply was empty.")
    message: dict[str, Any] = {"role": "assistant", "content": said}
    if calls:
        message["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.function.name, "arguments": call.function.arguments},
            }
            for call in calls
        ]
    return message
