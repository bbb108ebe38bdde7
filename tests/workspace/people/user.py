"""A person in the workspace: what they can see, and the messages they write."""

import uuid
from datetime import datetime
from zoneinfo import ZoneInfo

from .. import events
from ..channel import Channel
from ..formats.text import as_sent, escape
from ..surfaces import ANY, Message, matches, wait_for_message
from .interactions import Interactions

OUTSIDE_TEAM = "T0OUTSIDE00"


class User(Interactions):
    def __init__(self, team, name, tz=None, *, admin=False, guest=False, external=False, app_id=None):
        self.team, self.slack, self.name, self.tz = team, team.slack, name, tz
        self.admin, self.guest, self.external, self.deleted = admin, guest, external, False
        self.id = self.slack.next_id("U")
        self.app_id = app_id
        self.bot_id = self.slack.next_id("B") if app_id else None
        self.team_id = OUTSIDE_TEAM if external else team.id
        self.enterprise_id = None if external else team.enterprise_id
        self.mention = f"<@{self.id}>"
        self.channels, self.ephemerals, self.modals = {}, [], []
        self.home = self.ack = self._dm = None
        team.users[self.id] = team.users_by_name[name.lower()] = self

    def __repr__(self):
        return f"<user {self.name} {self.id}>"

    @property
    def dm(self):
        with self.slack.lock:
            if self._dm is None:
                self._dm = Channel(self.team, self.name, "im", [self, self.team.bot])
            return self._dm

    @property
    def modal(self):
        return self.modals[-1] if self.modals else None

    @property
    def seen(self):
        """Every message this person can see, oldest first."""
        with self.slack.lock:
            messages = [message for channel in self.channels.values() for message in channel.messages]
            return sorted(messages + self.ephemerals, key=lambda message: message.ts)

    def wait_for(self, wanted="", thread=ANY, after=None, timeout=10):
        return wait_for_message(self.slack, lambda: self.seen, wanted, thread, after, timeout)

    def wait_modal(self, wanted="", timeout=10):
        return self.wait_view("modal", wanted, None, timeout)

    def wait_home(self, wanted="", after=None, timeout=10):
        return self.wait_view("home", wanted, after, timeout)

    def wait_view(self, which, wanted, after, timeout):
        def found():
            view = getattr(self, which)
            if view is None:
                return None
            if after and view.changed <= after.ts:
                return None
            return view if matches(view, wanted) else None

        return self.slack.wait_until(
            found, timeout, lambda: f"No {which} matching {wanted!r}; it is {getattr(self, which)!r}"
        )

    def say(self, text, channel=None, thread=None, *, deliver=True, literal=False, files=()):
        """With deliver=False the app is not told. With literal=True even tokens are plain typing."""
        if channel is None:
            channel = thread.channel if thread else self.dm
        assert not channel.archived, f"{self} cannot write in {channel}, which is archived"
        assert not self.deleted, f"{self} is deactivated and cannot write in {channel}"
        thread_ts = thread.root_ts if thread else None
        text = escape(text) if literal else as_sent(text)
        with self.slack.changing():
            channel.add(self)
            message = Message(channel, self, text, events.typed_blocks(text), thread_ts)
            message.extra["client_msg_id"] = str(uuid.uuid4())
            if files:
                message.extra |= {"subtype": "file_share", "files": list(files)}
            if channel.shared:
                message.extra |= {"user_team": self.team_id, "source_team": self.team_id}
            message.events = events.posted(channel.store(message))
        return self.tell(message, message.events if deliver else [])

    def edit(self, message, text, *, deliver=True):
        with self.slack.changing():
            previous = message.payload()
            message.text, message.changed = as_sent(text), self.slack.next_ts()
            message.blocks = events.typed_blocks(message.text)
            message.extra["edited"] = {"user": self.id, "ts": message.changed}
            message.events = events.changed(message, previous)
        return self.tell(message, message.events if deliver else [])

    def delete(self, message, *, deliver=True):
        with self.slack.changing():
            message.channel.discard(message)
            message.events = events.deleted(message)
        return self.tell(message, message.events if deliver else [])

    def react(self, message, name="white_check_mark"):
        """The event does not say whether the message is in a thread."""
        assert not message.ephemeral, "An ephemeral message takes no reactions"
        item = {"type": "message", "channel": message.channel.id, "ts": message.ts}
        event = {"type": "reaction_added", "user": self.id, "reaction": name, "item": item}
        self.ack = self.team.emit(event | {"item_user": message.user.id}) if message.channel.has_bot else None
        return self.ack

    def tell(self, message, bodies):
        message.acks = self.slack.delivery.events(bodies)
        self.ack = message.ack
        return message

    def open_home(self, tab="home"):
        event = {"type": "app_home_opened", "user": self.id, "channel": self.dm.id, "tab": tab}
        if self.home and tab == "home":
            event["view"] = self.home.payload()
        self.ack = self.team.emit(event)
        return self.ack

    def move(self, tz):
        self.tz = tz
        return self.team.emit({"type": "user_change", "user": self.payload()})

    def deactivate(self):
        self.deleted = True
        return self.team.emit({"type": "user_change", "user": self.payload()})

    def payload(self):
        body = {"id": self.id, "team_id": self.team_id, "name": self.name.lower(), "deleted": self.deleted}
        body |= {"is_bot": bool(self.bot_id), "is_app_user": False}
        body["profile"] = {"real_name": self.name, "display_name": self.name, "team": self.team_id}
        if self.deleted:  # Slack says little about a deactivated account
            return body
        body |= {"real_name": self.name, "is_admin": self.admin, "is_owner": False}
        body |= {"is_primary_owner": False, "is_restricted": self.guest, "is_ultra_restricted": False}
        if self.enterprise_id:
            body["enterprise_user"] = {"enterprise_id": self.enterprise_id, "teams": [self.team_id]}
        if self.tz:
            now = datetime.now(ZoneInfo(self.tz))
            body |= {
                "tz": self.tz,
                "tz_label": now.tzname(),
                "tz_offset": int(now.utcoffset().total_seconds()),
            }
        return body
