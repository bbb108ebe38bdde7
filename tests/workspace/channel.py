"""A conversation: a public or private channel, a direct message or a group one."""

from . import events
from .formats.text import as_sent
from .surfaces import ANY, Message, wait_for_message


class Channel:
    def __init__(self, team, name, kind, members):
        self.team, self.slack, self.name, self.kind = team, team.slack, name, kind
        self.id = self.slack.next_id("D" if kind == "im" else "C")
        self.mention = f"<#{self.id}|{name if kind == 'channel' else ''}>"
        self.members = {}
        self.messages = []  # oldest first, thread replies included
        self.by_ts = {}
        self.archived = self.shared = False
        self.properties = {}  # such as posting_restricted_to and threads_restricted_to
        team.channels[self.id] = self
        for user in members:
            self.add(user)

    def __repr__(self):
        return f"<{self.kind} {self.name} {self.id}>"

    @property
    def has_bot(self):
        return self.team.bot.id in self.members

    @property
    def posts(self):
        """The messages that the app posted."""
        return [message for message in self.messages if message.from_app]

    @property
    def partner(self):
        """In the bot's direct message, the person."""
        return next(user for user in self.members.values() if user is not self.team.bot)

    def add(self, user):
        with self.slack.changing():
            self.members[user.id] = user
            user.channels[self.id] = self
            if user.external:
                self.shared = True

    def remove(self, user):
        with self.slack.changing():
            del self.members[user.id], user.channels[self.id]

    def kick(self, user):
        """Remove a person, and tell the app."""
        self.remove(user)
        kind = "C" if self.kind == "channel" else "G"
        left = {"type": "member_left_channel", "user": user.id, "channel": self.id, "channel_type": kind}
        return self.team.emit(left)

    def invite_bot(self):
        self.add(self.team.bot)
        kind = "C" if self.kind == "channel" else "G"
        return self.announce(
            "member_joined_channel", user=self.team.bot.id, channel_type=kind, team=self.team.id
        )

    def remove_bot(self):
        self.remove(self.team.bot)
        return self.announce("group_left" if self.kind == "group" else "channel_left")

    def archive(self):
        self.archived = True
        return self.announce("group_archive" if self.kind == "group" else "channel_archive")

    def unarchive(self):
        self.archived = False
        return self.announce("group_unarchive" if self.kind == "group" else "channel_unarchive")

    def announce(self, kind, **fields):
        # Few apps listen for these, so they are sent only when a manifest asks.
        if not self.slack.manifest.open:
            return self.team.emit({"type": kind, "channel": self.id, **fields})
        return None

    def store(self, message):
        self.messages.append(message)
        self.by_ts[message.ts] = message
        if root := self.by_ts.get(message.thread_ts):
            root.replies.append(message)
        return message

    def discard(self, message):
        message.deleted = True
        if message.ephemeral:
            message.only_for.ephemerals.remove(message)
            return
        self.messages.remove(self.by_ts.pop(message.ts))
        if root := self.by_ts.get(message.thread_ts):
            root.replies.remove(message)

    def other_bot_says(self, text, thread=None):
        """Another app posts. Like any modern bot, it has a bot_id and no subtype."""
        with self.slack.changing():
            thread_ts = thread.root_ts if thread else None
            message = self.store(Message(self, self.team.other_bot, as_sent(text), thread_ts=thread_ts))
            message.events = events.posted(message)
        message.acks = self.slack.delivery.events(message.events)
        return message

    def wait_for(self, wanted="", thread=ANY, after=None, timeout=10):
        return wait_for_message(self.slack, lambda: self.messages, wanted, thread, after, timeout)

    def payload(self):
        body = {"id": self.id, "is_im": self.kind == "im", "is_archived": self.archived}
        body |= {"is_shared": self.shared, "is_ext_shared": self.shared, "is_org_shared": False}
        body["context_team_id"] = self.team.id
        if self.kind == "im":
            return body | {"user": self.partner.id, "is_user_deleted": self.partner.deleted}
        body |= {"name": self.name, "name_normalized": self.name, "is_member": self.has_bot}
        body |= {"is_channel": True, "is_group": False, "is_mpim": self.kind == "mpim"}
        if self.properties:
            body["properties"] = self.properties
        return body | {"is_private": self.kind != "channel", "is_general": self.name == "general"}
