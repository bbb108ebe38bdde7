"""Slack's payloads, translated into requests. Bolt acknowledges each only after its listener returns."""

import asyncio
import json
import re
from datetime import UTC, datetime, timedelta
from typing import Any

from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext

from bot.commands import Command
from bot.conversation import Incoming, Services
from bot.slack import form, text
from bot.slack.directory import SlackDirectory
from bot.slack.inbox import Inbox
from bot.slack.installs import Installs
from bot.slack.manifest import COMMAND, SHORTCUT
from bot.slack.placing import Envelope, Origin
from bot.slack.views import Views
from scheduler import departures
from scheduler.definition import HOME

Body = dict[str, Any]
_FROM_PEOPLE = (None, "thread_broadcast", "file_share")


class Listeners:
    def __init__(
        self, services: Services, installs: Installs, directory: SlackDirectory, inbox: Inbox
    ) -> None:
        self._db, self._installs, self._directory, self._inbox = services.db, installs, directory, inbox
        self._views = Views(services, installs, inbox)

    def register(self, app: AsyncApp) -> None:
        app.event("message")(self.message)
        app.event("app_mention")(self.message)
        app.event("app_home_opened")(self.home)
        app.event("user_change")(self.user_change)
        app.event("member_left_channel")(self.member_left)
        app.event("app_uninstalled")(self.uninstalled)
        app.event("tokens_revoked")(self.uninstalled)
        app.command(COMMAND)(self.command)
        app.message_shortcut(SHORTCUT)(self.shortcut)
        app.action(re.compile(""))(self.click)
        app.view(re.compile(""))(self.submit)

    async def message(self, event: Body, context: AsyncBoltContext) -> None:
        if event.get("subtype") == "message_changed" and event.get("channel_type") == "im":
            await self._edited(event, context)
        if (
            event.get("subtype") not in _FROM_PEOPLE
            or event.get("bot_id")
            or event.get("user") in (None, "USLACKBOT")
        ):
            return
        me = re.compile(rf"<@{context.bot_user_id}(?:\|[^>]*)?>[,:]?[^\S\n]*")
        raw, channel, ts = event.get("text") or "", event["channel"], event["ts"]
        direct = event.get("channel_type") == "im"
        thread = event.get("thread_ts") if event.get("thread_ts") != ts else None
        addressed = direct or bool(me.search(raw))
        if not (addressed or thread):
            return
        words, tokens = text.read(me.sub("", raw))
        incoming = self._incoming(context, event["user"], channel, direct).model_copy(
            update={"text": words, "tokens": tokens, "thread": thread, "ts": ts, "addressed": addressed}
        )
        # "In 5 minutes" counts from when it was typed, even if Slack brings it later.
        typed = datetime.fromtimestamp(float(event.get("edited", event)["ts"]), UTC)
        incoming = incoming.model_copy(update={"typed_at": typed})
        if timedelta(seconds=30) < datetime.now(UTC) - typed < timedelta(hours=25):
            incoming = incoming.model_copy(update={"said_at": typed})
        keys = [f"{channel} {id}" for id in (ts, event.get("client_msg_id")) if id]
        under_bot = bool(thread) and event.get("parent_user_id") in (context.bot_user_id, None)
        await self._inbox.receive(keys, Envelope(incoming=incoming, origin=Origin(under_bot=under_bot)))

    async def command(self, ack: AsyncAck, body: Body, context: AsyncBoltContext) -> None:
        words, tokens = text.read(body.get("text", ""))
        # A direct message between two people is closed to the bot, so "here" becomes the person's own.
        private = body["channel_id"].startswith("D") or body.get("channel_name", "").startswith("mpdm-")
        incoming = self._incoming(context, body["user_id"], body["channel_id"], private)
        incoming = incoming.model_copy(update={"text": words, "tokens": tokens, "slash": True})
        envelope = Envelope(incoming=incoming, origin=Origin(response_url=body["response_url"]))
        if words.strip().lower() in ("new", "form"):
            await self._views.open_form(_with(envelope, Command("new", {})), body["trigger_id"])
        else:
            await self._inbox.receive([body["trigger_id"]], envelope)
        await ack()

    async def shortcut(self, ack: AsyncAck, body: Body, context: AsyncBoltContext) -> None:
        channel, message = body["channel"]["id"], body["message"]
        domain = body["team"].get("domain", "app")
        link = f"https://{domain}.slack.com/archives/{channel}/p{message['ts'].replace('.', '')}"
        link += f"?thread_ts={message['thread_ts']}&cid={channel}" if "thread_ts" in message else ""
        about = Command("remind_about", {"about": text.read(message.get("text", ""))[0][:200], "link": link})
        person = body["user"]["id"]
        envelope = Envelope(
            incoming=self._incoming(context, person, "", True),
            origin=Origin(response_url=body["response_url"]),
        )
        await self._views.ask(_with(envelope, about), "When should I remind you?", body["trigger_id"])
        await ack()

    async def click(self, ack: AsyncAck, body: Body, action: Body, context: AsyncBoltContext) -> None:
        envelope, trigger = self._clicked(body, context), body.get("trigger_id", "")
        if action.get("type", "button") != "button":
            await self._views.reshape_form(envelope.incoming, body["view"])
            await ack()
            return
        name, args, asks = json.loads(action["value"])
        envelope = _typed_at(envelope, action["action_ts"])
        envelope = _with(envelope, Command(name, args))
        if name == "home":
            self._inbox.start(self._views.home(envelope.incoming, args["page"]))
        elif asks:
            await self._views.ask(envelope, asks, trigger)
        elif not (name in ("edit", "new") and await self._views.open_form(envelope, trigger)):
            await self._inbox.receive([f"{trigger} {action.get('action_ts')}"], envelope)
        await ack()

    async def submit(self, ack: AsyncAck, body: Body, view: Body) -> None:
        envelope = Envelope.model_validate(json.loads(view["private_metadata"])["envelope"])
        now = {"said_at": self._db.clock(), "typed_at": datetime.now(UTC)}
        envelope = envelope.model_copy(update={"incoming": envelope.incoming.model_copy(update=now)})
        key = f"{view['id']} {view.get('hash')} {body.get('trigger_id')}"
        if view["callback_id"] == "form":
            await ack(**await self._views.submit_form(envelope, view, key))
            return
        assert envelope.incoming.command
        name, args = envelope.incoming.command
        await self._inbox.receive(
            [key], _with(envelope, Command(name, args | {"text": form.entered(view).get("text", "")}))
        )
        await ack()

    async def home(self, event: Body, context: AsyncBoltContext) -> None:
        if event.get("tab") == "home":
            self._inbox.start(self._views.home(self._incoming(context, event["user"], "", True)))

    async def user_change(self, event: Body, context: AsyncBoltContext) -> None:
        workspace, person = self._workspace(context), event["user"]["id"]
        self._directory.forget(workspace, person)
        if event["user"].get("deleted"):
            await self._write(departures.owner_left, workspace, person)

    async def member_left(self, event: Body, context: AsyncBoltContext) -> None:
        workspace = self._workspace(context)
        channel = await self._inbox.aside(self._directory.channel, workspace, event["channel"])
        if channel and channel.private:
            await self._write(departures.left_private_channel, workspace, event["user"], channel.id)

    async def uninstalled(self, event: Body, context: AsyncBoltContext) -> None:
        workspace = self._workspace(context)
        # Whoever holds SLACK_BOT_TOKEN may be reinstalling, so that workspace's schedules wait.
        if workspace != HOME and (event["type"] == "app_uninstalled" or event["tokens"].get("bot")):
            await self._write(departures.uninstalled, workspace)
            self._installs.forget(workspace)

    async def _edited(self, event: Body, context: AsyncBoltContext) -> None:
        message: Body = event["message"]
        if message.get("bot_id") or message.get("text") == event.get("previous_message", message).get("text"):
            return
        words, tokens = text.read(message["text"])
        command = Command("reread", {"message": message["ts"], "text": words})
        incoming = self._incoming(context, message["user"], event["channel"], True)
        incoming = incoming.model_copy(update={"command": command, "tokens": tokens})
        envelope = _typed_at(Envelope(incoming=incoming), event["ts"])
        await self._inbox.receive([f"{event['channel']} {event['ts']} edit"], envelope)

    def _workspace(self, context: AsyncBoltContext) -> str:
        return self._installs.workspace_of(context.team_id)

    def _incoming(self, context: AsyncBoltContext, person: str, conversation: str, direct: bool) -> Incoming:
        return Incoming(
            workspace=self._workspace(context),
            person=person,
            said_at=self._db.clock(),
            typed_at=datetime.now(UTC),
            channel=person if direct else conversation,
            conversation=conversation,
        )

    def _clicked(self, body: Body, context: AsyncBoltContext) -> Envelope:
        container, view = body.get("container", {}), body.get("view") or {}
        channel, message = (body.get("channel") or {}).get("id", ""), body.get("message") or {}
        incoming = self._incoming(
            context, body["user"]["id"], channel, not channel or channel.startswith("D")
        )
        ephemeral = bool(container.get("is_ephemeral"))
        origin = Origin(
            response_url=body.get("response_url"),
            clicked=None if ephemeral else container.get("message_ts") or message.get("ts"),
            ephemeral=ephemeral,
            modal=view.get("id") if view.get("type") == "modal" else None,
            home=view.get("type") == "home",
        )
        thread = message.get("thread_ts") or container.get("thread_ts")
        return Envelope(incoming=incoming.model_copy(update={"thread": thread}), origin=origin)

    async def _write(self, change: Any, *args: str) -> None:
        def write() -> None:
            with self._db.write() as tx:
                change(tx, *args)

        await asyncio.to_thread(write)


def _typed_at(envelope: Envelope, ts: str) -> Envelope:
    typed_at = datetime.fromtimestamp(float(ts), UTC)
    return envelope.model_copy(
        update={"incoming": envelope.incoming.model_copy(update={"typed_at": typed_at})}
    )


def _with(envelope: Envelope, command: Command) -> Envelope:
    return Envelope(
        incoming=envelope.incoming.model_copy(update={"command": command}), origin=envelope.origin
    )
