"""One call to a model, within a time limit."""

import asyncio
import json
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from pydantic import ValidationError

from scheduler.llm import chat_api, dialects, failures, responses_api
from scheduler.llm.dialects import Dialect
from scheduler.llm.exchange import Model, Prompt, Reply
from scheduler.model.errors import Failure, PassingFailure
from scheduler.model.work.agent_messages import AssistantMessage, Payload, UserMessage

if TYPE_CHECKING:
    from openai import AsyncOpenAI

# Waits for a reply. If it raises instead, the call is broken off.
Wait = Callable[[Future[Reply]], Reply]

_CHARACTERS_IN_A_TOKEN, _TOKENS_IN_AN_IMAGE = 4, 1500
_STARTING = threading.Lock()
# What last worked, by the server, the model and the limit on the reply.
_LEARNT: dict[tuple[str | None, str, int], Dialect] = {}


@lru_cache(maxsize=32)
def connection(base_url: str | None, key: str) -> "AsyncOpenAI":
    import httpx2
    import openai

    try:
        # A run's own retries have a longer backoff, and know a spent quota from a busy server.
        return openai.AsyncOpenAI(
            api_key=key, base_url=base_url or dialects.OPENAI, max_retries=0, timeout=None
        )
    except httpx2.InvalidURL:
        raise Failure("The address of the model's server is not valid.") from None


def complete(
    model: Model,
    prompt: Prompt,
    seconds: float,
    spend: Callable[[int], object] = lambda tokens: None,
    wait: Wait = Future.result,
) -> AssistantMessage:
    """Blocks, or raises a `Failure`. `spend` is told the tokens, even of a reply that is of no use."""
    reply = _within(seconds, model, prompt, wait)
    # A server that reports no usage must not escape the budgets.
    spend(reply.tokens or _estimated_tokens(prompt, reply))
    if reply.cut_short_by:
        raise Failure(f"The model did not finish ({reply.cut_short_by}).")
    if reply.is_broken_off:
        raise PassingFailure("The model's server broke off its reply.")
    if not reply.message.content.strip() and not reply.message.tool_calls:
        raise PassingFailure("The model's reply was empty.")
    return reply.message


def _within(seconds: float, model: Model, prompt: Prompt, wait: Wait) -> Reply:
    """The library's timeout is for each read, which a server that trickles never reaches.

    Only an asynchronous request can be broken off at any point, hence the event loop.
    """
    with _STARTING:
        loop = _running_loop()
    asking = asyncio.wait_for(_ask(connection(model.base_url, model.key), model, prompt), seconds)
    call = asyncio.run_coroutine_threadsafe(asking, loop)
    try:
        return wait(call)
    except TimeoutError:
        raise PassingFailure(f"The model did not answer within {seconds:.0f} seconds.") from None
    finally:
        call.cancel()


@cache
def _running_loop() -> asyncio.AbstractEventLoop:
    """One for all calls, as a client's open connections belong to their loop."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="models", daemon=True).start()
    return loop


async def _ask(server: "AsyncOpenAI", model: Model, prompt: Prompt) -> Reply:
    import openai

    subject = model.base_url, model.name, prompt.most_tokens
    dialect = _LEARNT.get(subject) or dialects.first_guess(model.base_url)
    refused = set()
    while True:
        try:
            reply = await _ask_in(dialect, server, model, prompt)
        except openai.APIStatusError as error:
            refused.add(dialect)
            if error.status_code in (400, 422):
                dialect = dialects.after_refusal(dialect, failures.complaint_in(error.body))
            if dialect in refused:
                raise failures.of_status(error, model.mask) from None
        except (openai.OpenAIError, ValueError) as error:  # the second for a key that no header can hold
            raise failures.of_no_connection(error, model.mask) from None
        else:
            _LEARNT[subject] = dialect
            return reply


async def _ask_in(dialect: Dialect, server: "AsyncOpenAI", model: Model, prompt: Prompt) -> Reply:
    if dialect.uses_responses:
        body = await _post(server, responses_api.PATH, responses_api.request(model, prompt))
        read = responses_api.reply
    else:
        body = await _post(server, chat_api.PATH, chat_api.request(model, prompt, dialect))
        read = chat_api.reply
    try:
        return read(body)
    except ValidationError:
        raise failures.of_odd_reply(body, model.mask) from None


async def _post(server: "AsyncOpenAI", path: str, request: Payload) -> object:
    """The library's typed calls know only OpenAI's fields, and do not check a reply against their types."""
    text = await server.post(path, cast_to=str, body=_well_formed(request))
    with suppress(ValueError, RecursionError):
        return _well_formed(json.loads(text))
    return text


def _well_formed(payload: object) -> object:
    """Half a surrogate pair, as in an emoji that was cut, is valid in JSON and cannot be encoded."""
    return json.loads(json.dumps(payload, ensure_ascii=False).encode(errors="replace"))


def _estimated_tokens(prompt: Prompt, reply: Reply) -> int:
    texts = [message.model_dump(exclude={"images"}) for message in (*prompt.messages, reply.message)]
    tools = [(tool.name, tool.description, tool.parameters) for tool in prompt.tools]
    images = sum(len(message.images) for message in prompt.messages if isinstance(message, UserMessage))
    return len(str([texts, tools])) // _CHARACTERS_IN_A_TOKEN + images * _TOKENS_IN_AN_IMAGE
