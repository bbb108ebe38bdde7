"""Reactions to Whenbot's own messages."""

from typing import Any

from slack_bolt.async_app import AsyncApp, AsyncBoltContext

from bot.boundary.connector import Intake
from bot.boundary.request import Origin
from bot.connectors.slack.incoming.senders import Senders
from bot.connectors.slack.notation import time_of

# By Slack's names, those that mean something to Whenbot.
_EMOJI = {"white_check_mark": "✅", "heavy_check_mark": "✔️", "ballot_box_with_check": "☑️"}


class Reactions:
    def __init__(self, senders: Senders, intake: Intake) -> None:
        self._senders, self._intake = senders, intake

    def register(self, app: AsyncApp) -> None:
        app.event("reaction_added")(self._added)

    async def _added(self, event: dict[str, Any], context: AsyncBoltContext) -> None:
        item, emoji = event["item"], _EMOJI.get(event["reaction"])
        # Slack does not always say whose message it is.
        may_be_ours = item["type"] == "message" and event.get("item_user") in (context.bot_user_id, None)
        if emoji is None or not may_be_ours:
            return
        origin = Origin(conversation_id=item["channel"], clicked_id=item["ts"])
        request = self._senders.request(context, event["user"], item["channel"], origin)
        await self._intake.receive(
            [f"reaction {item['channel']} {item['ts']} {event['user']} {event['event_ts']}"],
            request.but(reaction=emoji, addressed=False, typed_at=time_of(event["event_ts"])),
        )
