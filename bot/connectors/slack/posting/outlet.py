"""Posting to Slack, and looking for a post whose outcome is unknown."""

from dataclasses import dataclass
from datetime import UTC, datetime
from types import SimpleNamespace
from typing import Any

from pydantic_core import from_json, to_json
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.webhook.async_client import AsyncWebhookClient

from bot.boundary.message import Message
from bot.connectors.slack import blocks, errors
from bot.connectors.slack.installs import Installs
from bot.connectors.slack.notation import SERVICE
from bot.connectors.slack.placing import Route
from bot.connectors.slack.posting.gate import Gate
from bot.views.notices import message_of
from scheduler.delivery.outlet import ClaimedDelivery, Posted, Undelivered
from scheduler.model.principals import Person
from scheduler.model.text import GroupMention, spans_of, without_group_mentions

# How far this machine's clock may be ahead of Slack's.
_SKEW = 300


@dataclass
class Drawn:
    message: Message
    body: dict[str, Any]


class SlackOutlet:
    venue = SERVICE
    pace = 1.0

    def __init__(self, installs: Installs, gate: Gate) -> None:
        self._installs, self._gate = installs, gate

    def draw(self, delivery: ClaimedDelivery) -> Drawn:
        return _drawn(message_of(delivery.notice), delivery)

    async def send(self, delivery: ClaimedDelivery, drawn: Drawn) -> Posted:
        _, client = await self._installs.get(delivery.workspace)
        route = Route.model_validate_json(delivery.route) if delivery.route else None
        await self._gate.check(delivery)
        if _alerts_a_crowd(delivery, drawn.message) and await self._gate.is_from_guest(delivery):
            drawn = _drawn(drawn.message.but(text=without_group_mentions(drawn.message.text)), delivery)
        body = drawn.body
        try:
            try:
                return await self._route(client, delivery, route, body)
            except SlackApiError as error:
                if errors.code(error) in errors.BAD_PAYLOAD:
                    limit = blocks.UPDATE_BYTES if route and route.how == "update" else 39_000
                    whole = blocks.fallback(drawn.message, limit)
                    return await self._route(client, delivery, route, {"text": whole})
                if route and route.is_answer and errors.meaning(error).kind == "refused":
                    return await _post(client, delivery, body, route.person, None)
                raise
        except errors.FAULTS as error:
            if errors.code(error) in errors.BAD_TOKEN:
                await self._installs.doubt(delivery.workspace, errors.code(error))
            raise errors.meaning(error) from None

    async def find(self, delivery: ClaimedDelivery) -> Posted | None:
        if delivery.route and Route.model_validate_json(delivery.route).how != "post":
            return None  # an update is safe to repeat, and what only one person sees cannot be read back
        install, client = await self._installs.get(delivery.workspace)
        since = (delivery.attempted_at or delivery.created_at).timestamp() - _SKEW
        try:
            channel = _channel(delivery)
            if isinstance(delivery.place, Person) and delivery.conversation_id is None:
                channel = (await client.conversations_open(users=channel))["channel"]["id"]
            search: dict[str, Any] = {
                "channel": channel,
                "oldest": f"{since:.6f}",
                "include_all_metadata": True,
            }
            if delivery.thread:
                pages = await client.conversations_replies(ts=delivery.thread, limit=200, **search)
            else:
                pages = await client.conversations_history(limit=200, **search)
            async for page in pages:
                for message in page["messages"]:
                    if message.get("bot_id") == install.bot_id and delivery.key in _marks(message):
                        return _posted(channel, message["ts"])
        except errors.FAULTS as error:
            blind = errors.code(error) == "missing_scope"
            raise Undelivered("blind", "missing_scope") if blind else errors.meaning(error) from None
        return None

    async def _route(
        self, client: AsyncWebClient, delivery: ClaimedDelivery, route: Route | None, body: dict[str, Any]
    ) -> Posted:
        if route is None or route.how == "post":
            return await _post(client, delivery, body, _channel(delivery), delivery.thread)
        if route.how == "update":
            assert route.ts
            await client.chat_update(channel=_channel(delivery), ts=route.ts, **{"blocks": [], **body})
            return _posted(_channel(delivery), route.ts)
        if route.how == "ephemeral":
            await client.chat_postEphemeral(
                channel=_channel(delivery), user=route.person, thread_ts=delivery.thread, **body
            )
            return Posted(_channel(delivery), None, None)
        hook = AsyncWebhookClient(str(route.url), session=self._installs.session, retry_handlers=[])
        how = {"response_type": "ephemeral", "replace_original": route.how == "replace"}
        if route.how == "respond" and route.ts:
            how["thread_ts"] = route.ts
        answer = await hook.send_dict(body | how | {"unfurl_links": False, "unfurl_media": False})
        if answer.status_code >= 500 or answer.status_code == 429:
            raise Undelivered("unknown", f"HTTP {answer.status_code}")
        if answer.status_code != 200:
            # The address lasts half an hour and five uses.
            return await _post(client, delivery, body, route.person, None)
        return Posted(_channel(delivery), None, None)


async def _post(
    client: AsyncWebClient, delivery: ClaimedDelivery, body: dict[str, Any], channel: str, thread: str | None
) -> Posted:
    """On the client's session but past its methods, whose own work would be a quarter of a burst's."""
    assert client.session
    marker = {"event_type": "whenbot_delivery", "event_payload": {"id": delivery.key}}
    body = body | {"channel": channel, "metadata": marker, "unfurl_links": False, "unfurl_media": False}
    headers = {"Authorization": f"Bearer {client.token}", "Content-Type": "application/json;charset=utf-8"}
    url, data = (
        f"{client.base_url}chat.postMessage",
        to_json(body | {"thread_ts": thread} if thread else body),
    )
    async with client.session.post(url, data=data, headers=headers, proxy=client.proxy) as response:
        answer = from_json(await response.read()) if response.content_type == "application/json" else {}
    if not answer.get("ok"):
        failed = SimpleNamespace(data=answer, headers=response.headers, status_code=response.status)
        raise SlackApiError("chat.postMessage failed", failed)  # type: ignore[no-untyped-call]
    return _posted(answer["channel"], answer["ts"])


def _drawn(message: Message, delivery: ClaimedDelivery) -> Drawn:
    return Drawn(
        message, {"text": blocks.fallback(message), "blocks": _marked(blocks.blocks(message), delivery)}
    )


def _alerts_a_crowd(delivery: ClaimedDelivery, message: Message) -> bool:
    """Whether it is a run's post with @channel or the like."""
    return delivery.run_id is not None and any(
        isinstance(span, GroupMention) for span in spans_of(message.text)
    )


def _channel(delivery: ClaimedDelivery) -> str:
    """Slack takes a person's id for their direct conversation."""
    return delivery.conversation_id or delivery.place.id


def _posted(channel: str, ts: str) -> Posted:
    return Posted(channel, ts, datetime.fromtimestamp(float(ts), UTC))


def _marked(drawn: list[blocks.Block], delivery: ClaimedDelivery) -> list[blocks.Block]:
    """The key also goes in a block id, in case Slack drops the metadata. A markdown block keeps no id."""
    for block in drawn:
        if block["type"] != "markdown":
            block["block_id"] = delivery.key
            return drawn
    return [*drawn, {"type": "divider", "block_id": delivery.key}]


def _marks(message: dict[str, Any]) -> list[str | None]:
    payload = message.get("metadata", {}).get("event_payload", {})
    return [payload.get("id"), *(block.get("block_id") for block in message.get("blocks", ()))]
