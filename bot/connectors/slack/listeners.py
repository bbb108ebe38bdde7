"""Slack's payloads, translated into requests. Bolt acknowledges each only after its listener returns."""

import asyncio
import json
import re
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import parse_qsl

from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext, AsyncBoltRequest

from bot.commands import Command
from bot.connectors.slack import form, text
from bot.connectors.slack.directory import SlackDirectory
from bot.connectors.slack.inbox import Inbox
from bot.connectors.slack.installs import Installs
from bot.connectors.slack.links import rehearsal
from bot.connectors.slack.manifest import COMMAND, SHORTCUT
from bot.connectors.slack.placing import Envelope, Origin
from bot.connectors.slack.views import Views
from bot.conversation import Incoming, Services, destinations
from bot.conversation.legacy import HOME, person_of, place_of
from bot.exchange.names import name_of, workspace_named
from scheduler.runs import offboarding

Body = dict[str, Any]
_FROM_PEOPLE = (None, "thread_broadcast", "file_share")
_SLACKBOT = "USLACKBOT"
# Slack retries an event for a day at most.
_LATEST_DELIVERY = timedelta(hours=25)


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
        subtype = event.get("subtype")
        if subtype == "message_deleted":
            await self._deleted(event, event["deleted_ts"], context)
        elif subtype == "message_changed" and event["message"].get("subtype") == "tombstone":
            await self._deleted(event, event["message"]["ts"], context)
        elif subtype == "message_changed":
            await self._edited(event, context)
        elif _is_from_person(event):
            envelope = self._said(event, event, context)
            if envelope.incoming.addressed or envelope.incoming.thread:
                await self._inbox.receive(_keys(event, event), envelope)

    async def command(self, ack: AsyncAck, request: AsyncBoltRequest, context: AsyncBoltContext) -> None:
        body = request.body
        if request.mode == "http":
            # Bolt's own reading puts U+FFFD in place of a broken character, which would change a command.
            body = dict(parse_qsl(request.raw_body, errors="surrogateescape"))
        # A direct message between two people is closed to the bot, so "here" becomes the person's own.
        private = body["channel_id"].startswith("D") or body.get("channel_name", "").startswith("mpdm-")
        incoming = self._incoming(context, body["user_id"], body["channel_id"], private)
        incoming = incoming.model_copy(update={"slash": True})
        origin = Origin(response_url=body["response_url"])
        envelope = _saying(incoming, origin, text.unformatted(body.get("text", ""), may_be_answer=False))
        if envelope.incoming.text.strip().lower() in ("new", "form"):
            await self._views.open_form(_with(envelope, Command("new", {})), body["trigger_id"])
        else:
            await self._inbox.receive([body["trigger_id"]], envelope)
        await ack()

    async def shortcut(self, ack: AsyncAck, body: Body, context: AsyncBoltContext) -> None:
        channel, message = body["channel"]["id"], body["message"]
        domain = body["team"].get("domain", "app")
        link = f"https://{domain}.slack.com/archives/{channel}/p{message['ts'].replace('.', '')}"
        link += f"?thread_ts={message['thread_ts']}&cid={channel}" if "thread_ts" in message else ""
        about = Command(
            "remind_about", {"about": rehearsal.read(message.get("text", ""))[0][:200], "link": link}
        )
        person = body["user"]["id"]
        thread = message.get("thread_ts") if message.get("thread_ts") != message["ts"] else None
        envelope = Envelope(
            incoming=self._incoming(context, person, "", True),
            origin=Origin(response_url=body["response_url"], thread=thread),
            refusal=text.flaw(message.get("text")),
        )
        if envelope.refusal:
            await self._inbox.receive([body["trigger_id"]], envelope)
        else:
            await self._views.ask(_with(envelope, about), "When should I remind you?", body["trigger_id"])
        await ack()

    async def click(self, ack: AsyncAck, body: Body, action: Body, context: AsyncBoltContext) -> None:
        envelope, trigger = self._clicked(body, context), body.get("trigger_id", "")
        if action.get("type", "button") != "button":
            await self._views.reshape_form(envelope.incoming, body["view"])
            await ack()
            return
        name, args, asks = json.loads(action["value"])
        if refusal := text.flaw([name, args, asks]):
            await self._inbox.receive([trigger], envelope.model_copy(update={"refusal": refusal}))
            await ack()
            return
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
        flaws = {name: flaw for name, value in form.entered(view).items() if (flaw := text.flaw(value))}
        if flaws:
            await ack(response_action="errors", errors=flaws)
            return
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
            await self._write(offboarding.owner_left, person_of(workspace, person))

    async def member_left(self, event: Body, context: AsyncBoltContext) -> None:
        workspace = self._workspace(context)
        channel = await self._inbox.aside(self._directory.channel, workspace, event["channel"])
        if channel is None:
            return
        # They may have become a guest a moment ago.
        self._directory.forget(workspace, event["user"])
        person = await self._inbox.aside(self._directory.person, workspace, event["user"])
        if person is None or destinations.needs_invitation(person, channel):
            await self._write(
                offboarding.shut_out, person_of(workspace, event["user"]), place_of(workspace, channel.id)
            )

    async def uninstalled(self, event: Body, context: AsyncBoltContext) -> None:
        workspace = self._workspace(context)
        # Whoever holds SLACK_BOT_TOKEN may be reinstalling, so that workspace's schedules wait.
        if workspace != HOME and (event["type"] == "app_uninstalled" or event["tokens"].get("bot")):
            await self._write(offboarding.uninstalled, workspace_named(workspace))
            self._installs.forget(workspace_named(workspace))

    async def _edited(self, event: Body, context: AsyncBoltContext) -> None:
        message: Body = event["message"]
        previous: Body = event.get("previous_message") or {}
        # A link's preview and a new reply count as changes too.
        unchanged = message.get("text") == previous.get("text") if previous else "edited" not in message
        if unchanged or not _is_from_person(message):
            return
        said = self._said(event, message, context)
        args = {"message": message["ts"], "text": said.incoming.text, "before": _words(previous, context)}
        change = _typed_at(_with(said, Command("revise_reply", args)), event["ts"])
        # An older message was dealt with long ago, even if its key is no longer kept.
        may_be_on_its_way = datetime.now(UTC) - _time(message["ts"]) < _LATEST_DELIVERY
        key = f"{event['channel']} {message['ts']} edit {event['ts']}"
        await self._inbox.receive_change(
            _keys(event, message), key, change, instead=said if may_be_on_its_way else None
        )

    async def _deleted(self, event: Body, ts: str, context: AsyncBoltContext) -> None:
        # Slack may say nothing of the message, not even whose it was.
        previous: Body = event.get("previous_message") or {}
        if previous.get("bot_id"):
            return
        message = {"user": _SLACKBOT} | previous | {"ts": ts}
        withdraw = Command("withdraw_reply", {"message": ts, "before": _words(previous, context)})
        said = self._said(event, message, context)
        may_be_for_me = said.incoming.addressed or not previous
        incoming = said.incoming.model_copy(update={"command": withdraw, "addressed": may_be_for_me})
        change = Envelope(incoming=incoming, origin=said.origin)
        key = f"{event['channel']} {ts} deletion {event['ts']}"
        await self._inbox.receive_change(_keys(event, message), key, change, instead=change)

    def _said(self, event: Body, message: Body, context: AsyncBoltContext) -> Envelope:
        """The event says where, and the message says what. For a new message they are the same."""
        raw, channel, ts = message.get("text") or "", event["channel"], message["ts"]
        # An app_mention has no channel_type.
        direct = event.get("channel_type") == "im" or channel.startswith("D")
        thread = message.get("thread_ts") if message.get("thread_ts") != ts else None
        addressed = direct or bool(_mention_of_me(context).search(raw))
        typed = _time(message.get("edited", message)["ts"])
        incoming = self._incoming(context, message["user"], channel, direct).model_copy(
            update={"thread": thread, "ts": ts, "addressed": addressed, "typed_at": typed}
        )
        # "In 5 minutes" counts from when it was typed, even if Slack brings it later.
        if timedelta(seconds=30) < datetime.now(UTC) - typed < _LATEST_DELIVERY:
            incoming = incoming.model_copy(update={"said_at": typed})
        under_bot = bool(thread) and message.get("parent_user_id") in (context.bot_user_id, None)
        markup = _mention_of_me(context).sub("", raw)
        if addressed:
            markup = text.unformatted(markup, may_be_answer=bool(thread))
        return _saying(incoming, Origin(under_bot=under_bot), markup)

    def _workspace(self, context: AsyncBoltContext) -> str:
        return name_of(self._installs.workspace_of(context.team_id))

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

    async def _write(self, change: Any, *args: object) -> None:
        def write() -> None:
            with self._db.write() as tx:
                change(tx, *args)

        await asyncio.to_thread(write)


def _is_from_person(message: Body) -> bool:
    return (
        message.get("subtype") in _FROM_PEOPLE
        and not message.get("bot_id")
        and message.get("user") not in (None, _SLACKBOT)
    )


def _mention_of_me(context: AsyncBoltContext) -> re.Pattern[str]:
    """Slack's phone app can insert the bot's id in place of its user's."""
    return re.compile(rf"<@(?:{context.bot_user_id}|{context.bot_id})(?:\|[^>]*)?>[,:]?[^\S\n]*")


def _keys(event: Body, message: Body) -> list[str]:
    return [f"{event['channel']} {id}" for id in (message["ts"], message.get("client_msg_id")) if id]


def _words(message: Body, context: AsyncBoltContext) -> str:
    return rehearsal.read(_mention_of_me(context).sub("", text.storable(message.get("text") or "")))[0]


def _saying(incoming: Incoming, origin: Origin, markup: str) -> Envelope:
    if refusal := text.flaw(markup):
        return Envelope(incoming=incoming, origin=origin, refusal=refusal)
    words, tokens = rehearsal.read(markup)
    incoming = incoming.model_copy(update={"text": words, "tokens": tokens})
    return Envelope(incoming=incoming, origin=origin, markup=markup if "<" in markup else None)


def _time(ts: str) -> datetime:
    return datetime.fromtimestamp(float(ts), UTC)


def _typed_at(envelope: Envelope, ts: str) -> Envelope:
    incoming = envelope.incoming.model_copy(update={"typed_at": _time(ts)})
    return envelope.model_copy(update={"incoming": incoming})


def _with(envelope: Envelope, command: Command) -> Envelope:
    incoming = envelope.incoming.model_copy(update={"command": command})
    return envelope.model_copy(update={"incoming": incoming})
