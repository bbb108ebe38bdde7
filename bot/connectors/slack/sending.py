"""Posting to Slack, editing a post, and looking for one whose outcome is unknown."""

from collections.abc import Awaitable, Callable
from datetime import datetime
from types import SimpleNamespace
from typing import Any

from aiohttp import BytesPayload
from pydantic import BaseModel
from pydantic_core import to_json
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.webhook.async_client import AsyncWebhookClient

from bot.boundary.connector import Manner, Outgoing, Route
from bot.boundary.message import Message
from bot.connectors.slack import blocks, errors
from bot.connectors.slack.installs import Installs
from bot.connectors.slack.notation import time_of
from scheduler.delivery.outlet import Posted, Undelivered
from scheduler.model.principals import Person

Body = dict[str, Any]
Way = Callable[[AsyncWebClient, Outgoing, Body], Awaitable[Posted]]
# How far this machine's clock may be ahead of Slack's.
_SKEW = 300
_POST_BYTES = 39_000
_NO_PREVIEWS = {"unfurl_links": False, "unfurl_media": False}


class _Answer(BaseModel):
    """Slack also echoes the whole message, which is not worth reading."""

    ok: bool = False
    error: str = ""
    channel: str = ""
    ts: str = ""


class Sending:
    pace = 1.0
    share: int | None = 240  # Slack takes "several hundred" a minute

    def __init__(self, installs: Installs) -> None:
        self._installs = installs

    def draw(self, key: str, message: Message) -> Body:
        return {"text": blocks.fallback(message), "blocks": _marked(blocks.blocks(message), key)}

    async def send(self, outgoing: Outgoing, body: Body) -> Posted:
        route = outgoing.route
        if route is None or route.manner is Manner.POST:
            return await self._attempt(_post_in_place, outgoing, body, _POST_BYTES)
        return await self._attempt(
            _respond if route.private_handle else _whisper, outgoing, body, _POST_BYTES
        )

    async def edit(self, outgoing: Outgoing, body: Body) -> Posted:
        return await self._attempt(_update, outgoing, body, blocks.UPDATE_BYTES)

    async def find(self, outgoing: Outgoing, since: datetime) -> Posted | None:
        install, client = await self._installs.get(outgoing.address.workspace)
        channel, thread = _channel(outgoing), outgoing.address.thread
        try:
            if isinstance(outgoing.address.place, Person) and outgoing.conversation_id is None:
                channel = (await client.conversations_open(users=channel))["channel"]["id"]
            search: Body = {
                "channel": channel,
                "oldest": f"{since.timestamp() - _SKEW:.6f}",
                "include_all_metadata": True,
            }
            if thread:
                pages = await client.conversations_replies(ts=thread, limit=200, **search)
            else:
                pages = await client.conversations_history(limit=200, **search)
            async for page in pages:
                for message in page["messages"]:
                    if message.get("bot_id") == install.bot_id and outgoing.key in _marks(message):
                        return Posted(channel, message["ts"], time_of(message["ts"]))
        except errors.FAULTS as error:
            if errors.code(error) == "missing_scope":
                raise Undelivered("blind", "missing_scope") from None
            raise errors.meaning(error) from None
        return None

    async def _attempt(self, way: Way, outgoing: Outgoing, body: Body, plain_bytes: int) -> Posted:
        """What Slack has plainly refused is tried once more: as plain text, or in a direct message."""
        workspace, route = outgoing.address.workspace, outgoing.route
        _, client = await self._installs.get(workspace)
        try:
            try:
                return await way(client, outgoing, body)
            except SlackApiError as error:
                if errors.code(error) in errors.BAD_PAYLOAD:
                    return await way(
                        client, outgoing, {"text": blocks.fallback(outgoing.message, plain_bytes)}
                    )
                if route and route.is_awaited and errors.meaning(error).kind == "refused":
                    return await _post(client, outgoing.key, body, _asker(outgoing), None)
                raise
        except errors.FAULTS as error:
            if errors.code(error) in errors.BAD_TOKEN:
                await self._installs.doubt(workspace, errors.code(error))
            raise errors.meaning(error) from None


def handle_of(response_url: str, thread: str | None = None) -> str:
    """A request's `private_handle`. An answer through a response_url leaves the thread unless it names it."""
    return f"{response_url} {thread}" if thread else response_url


async def _post_in_place(client: AsyncWebClient, outgoing: Outgoing, body: Body) -> Posted:
    return await _post(client, outgoing.key, body, _channel(outgoing), outgoing.address.thread)


async def _update(client: AsyncWebClient, outgoing: Outgoing, body: Body) -> Posted:
    ts = str(_route(outgoing).message_id)
    await client.chat_update(channel=_channel(outgoing), ts=ts, **{"blocks": [], **body})
    return Posted(_channel(outgoing), ts, time_of(ts))


async def _whisper(client: AsyncWebClient, outgoing: Outgoing, body: Body) -> Posted:
    channel = _channel(outgoing)
    await client.chat_postEphemeral(
        channel=channel, user=_asker(outgoing), thread_ts=outgoing.address.thread, **body
    )
    return Posted(channel, None, None)


async def _respond(client: AsyncWebClient, outgoing: Outgoing, body: Body) -> Posted:
    route = _route(outgoing)
    url, _, thread = str(route.private_handle).partition(" ")
    how: Body = {"response_type": "ephemeral", "replace_original": route.manner is Manner.REPLACE_PRIVATE}
    if thread:
        how["thread_ts"] = thread
    hook = AsyncWebhookClient(url, session=client.session, retry_handlers=[])
    answer = await hook.send_dict(body | how | _NO_PREVIEWS)
    if answer.status_code >= 500 or answer.status_code == 429:
        raise Undelivered("unknown", f"HTTP {answer.status_code}")
    if answer.status_code != 200:
        # The address lasts half an hour and five uses.
        return await _post(client, outgoing.key, body, _asker(outgoing), None)
    return Posted(_channel(outgoing), None, None)


async def _post(client: AsyncWebClient, key: str, body: Body, channel: str, thread: str | None) -> Posted:
    """On the client's session but past its methods, whose own work would be a quarter of a burst's."""
    assert client.session
    marker = {"event_type": "whenbot_delivery", "event_payload": {"id": key}}
    body = {**body, **_NO_PREVIEWS, "channel": channel, "metadata": marker}
    if thread:
        body["thread_ts"] = thread
    async with client.session.post(
        f"{client.base_url}chat.postMessage",
        data=BytesPayload(to_json(body), content_type="application/json;charset=utf-8"),
        headers={"Authorization": f"Bearer {client.token}"},
        proxy=client.proxy,
    ) as response:
        is_json = response.content_type == "application/json"
        answer = _Answer.model_validate_json(await response.read()) if is_json else _Answer()
    if not answer.ok:
        failed = SimpleNamespace(
            data=answer.model_dump(), headers=response.headers, status_code=response.status
        )
        raise SlackApiError("chat.postMessage failed", failed)  # type: ignore[no-untyped-call]
    return Posted(answer.channel, answer.ts, time_of(answer.ts))


def _route(outgoing: Outgoing) -> Route:
    assert outgoing.route
    return outgoing.route


def _asker(outgoing: Outgoing) -> str:
    person = _route(outgoing).person
    assert person
    return person.id


def _channel(outgoing: Outgoing) -> str:
    """Slack takes a person's id for their direct conversation."""
    return outgoing.conversation_id or outgoing.address.place.id


def _marked(drawn: list[blocks.Block], key: str) -> list[blocks.Block]:
    """The key also goes in a block id, in case Slack drops the metadata. A markdown block keeps no id."""
    for block in drawn:
        if block["type"] != "markdown":
            block["block_id"] = key
            return drawn
    return [*drawn, {"type": "divider", "block_id": key}]


def _marks(message: Body) -> list[str | None]:
    payload = message.get("metadata", {}).get("event_payload", {})
    return [payload.get("id"), *(block.get("block_id") for block in message.get("blocks", ()))]
