"""Posting to Slack, and looking for a post whose outcome is unknown."""

from dataclasses import replace
from types import SimpleNamespace
from typing import Any

from pydantic_core import from_json, to_json
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.webhook.async_client import AsyncWebhookClient

from bot.connectors.slack import blocks, errors, text
from bot.connectors.slack.installs import Installs
from bot.connectors.slack.placing import Route
from bot.connectors.slack.posting.gate import Gate
from scheduler.delivery.outlet import Letter, Posted, Undelivered
from scheduler.model.message import Message, is_person

# How far this machine's clock may be ahead of Slack's.
_SKEW = 300


class SlackOutlet:
    venue = "slack"
    pace = 1.0

    def __init__(self, installs: Installs, gate: Gate) -> None:
        self._installs, self._gate = installs, gate

    def draw(self, letter: Letter) -> dict[str, Any]:
        message = Message.model_validate_json(letter.message)
        return {"text": blocks.fallback(message), "blocks": _marked(blocks.blocks(message), letter)}

    async def send(self, letter: Letter, body: dict[str, Any]) -> Posted:
        _, client = await self._installs.get(letter.workspace)
        route = Route.model_validate_json(letter.route) if letter.route else None
        await self._gate.check(letter)
        if (quieted := _without_crowds(letter)) and await self._gate.is_from_guest(letter):
            letter, body = quieted, self.draw(quieted)
        try:
            try:
                return await self._route(client, letter, route, body)
            except SlackApiError as error:
                if errors.code(error) in errors.BAD_PAYLOAD:
                    limit = blocks.UPDATE_BYTES if route and route.how == "update" else 39_000
                    whole = blocks.fallback(Message.model_validate_json(letter.message), limit)
                    return await self._route(client, letter, route, {"text": whole})
                if route and route.is_answer and errors.meaning(error).kind == "refused":
                    return await _post(client, letter, body, route.person, None)
                raise
        except errors.FAULTS as error:
            if errors.code(error) in errors.BAD_TOKEN:
                await self._installs.doubt(letter.workspace, errors.code(error))
            raise errors.meaning(error) from None

    async def find(self, letter: Letter) -> Posted | None:
        if letter.route and Route.model_validate_json(letter.route).how != "post":
            return None  # an update is safe to repeat, and what only one person sees cannot be read back
        install, client = await self._installs.get(letter.workspace)
        since = (letter.attempted_at or letter.created_at).timestamp() - _SKEW
        try:
            channel = letter.channel
            if is_person(channel):
                channel = (await client.conversations_open(users=channel))["channel"]["id"]
            search: dict[str, Any] = {
                "channel": channel,
                "oldest": f"{since:.6f}",
                "include_all_metadata": True,
            }
            if letter.thread:
                pages = await client.conversations_replies(ts=letter.thread, limit=200, **search)
            else:
                pages = await client.conversations_history(limit=200, **search)
            async for page in pages:
                for message in page["messages"]:
                    if message.get("bot_id") == install.bot_id and letter.key in _marks(message):
                        return Posted(channel, message["ts"])
        except errors.FAULTS as error:
            blind = errors.code(error) == "missing_scope"
            raise Undelivered("blind", "missing_scope") if blind else errors.meaning(error) from None
        return None

    async def _route(
        self, client: AsyncWebClient, letter: Letter, route: Route | None, body: dict[str, Any]
    ) -> Posted:
        if route is None or route.how == "post":
            return await _post(client, letter, body, letter.channel, letter.thread)
        if route.how == "update":
            assert route.ts
            await client.chat_update(channel=letter.channel, ts=route.ts, **{"blocks": [], **body})
            return Posted(letter.channel, route.ts)
        if route.how == "ephemeral":
            await client.chat_postEphemeral(
                channel=letter.channel, user=route.person, thread_ts=letter.thread, **body
            )
            return Posted(letter.channel, None)
        hook = AsyncWebhookClient(str(route.url), session=self._installs.session, retry_handlers=[])
        how = {"response_type": "ephemeral", "replace_original": route.how == "replace"}
        if route.how == "respond" and route.ts:
            how["thread_ts"] = route.ts
        answer = await hook.send_dict(body | how | {"unfurl_links": False, "unfurl_media": False})
        if answer.status_code >= 500 or answer.status_code == 429:
            raise Undelivered("unknown", f"HTTP {answer.status_code}")
        if answer.status_code != 200:
            # The address lasts half an hour and five uses.
            return await _post(client, letter, body, route.person, None)
        return Posted(letter.channel, None)


async def _post(
    client: AsyncWebClient, letter: Letter, body: dict[str, Any], channel: str, thread: str | None
) -> Posted:
    """On the client's session but past its methods, whose own work would be a quarter of a burst's."""
    assert client.session
    marker = {"event_type": "whenbot_delivery", "event_payload": {"id": letter.key}}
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
    return Posted(answer["channel"], answer["ts"])


def _without_crowds(letter: Letter) -> Letter | None:
    """A run's letter with @channel and the like spelled out. None if it has none."""
    if letter.run_id is None or "<!" not in letter.message:
        return None
    message = Message.model_validate_json(letter.message)
    live = tuple(token for token in message.live if not text.alerts_a_crowd(token))
    if live == message.live:
        return None
    return replace(letter, message=message.but(text=text.quiet(message.text), live=live).model_dump_json())


def _marked(drawn: list[blocks.Block], letter: Letter) -> list[blocks.Block]:
    """The key also goes in a block id, in case Slack drops the metadata. A markdown block keeps no id."""
    for block in drawn:
        if block["type"] != "markdown":
            block["block_id"] = letter.key
            return drawn
    return [*drawn, {"type": "divider", "block_id": letter.key}]


def _marks(message: dict[str, Any]) -> list[str | None]:
    payload = message.get("metadata", {}).get("event_payload", {})
    return [payload.get("id"), *(block.get("block_id") for block in message.get("blocks", ()))]
