"""Messages and views, as a person sees them and as an app is told of them."""

import json
import time
from copy import deepcopy

from .formats import forms, text
from .formats.blocks import choices, visible, walk, with_ids

ANY = object()


def matches(item, wanted):
    return wanted(item) if callable(wanted) else wanted in item.shown


def is_in(message, thread):
    """`thread` is one of its messages, None for outside every thread, or ANY."""
    if thread is ANY:
        return True
    if thread is None:
        return message.thread_ts is None
    return message.thread_ts == thread.root_ts


def is_after(message, earlier):
    """`earlier` is a message, an ack or None. After an ack, a message that changed since also counts."""
    if earlier is None:
        return True
    if isinstance(earlier, Message):
        return message.ts > earlier.ts
    return message.changed > earlier.ts


def wait_for_message(slack, candidates, wanted, thread, after, timeout):
    """The app's first matching message."""

    def fits(message):
        return (
            message.from_app
            and is_in(message, thread)
            and is_after(message, after)
            and matches(message, wanted)
        )

    return slack.wait_until(
        lambda: next(filter(fits, candidates()), None),
        timeout,
        lambda: f"No message matching {wanted!r} among:\n" + "\n".join(map(repr, candidates()[-30:])),
    )


class Surface:
    @property
    def buttons(self):
        return [name for block in self.blocks for name, _, option in choices(block) if not option]

    @property
    def options(self):
        return [name for block in self.blocks for name, _, option in choices(block) if option]

    def wait_for(self, wanted, timeout=10):
        """Wait for this very message or view to change."""
        self.team.slack.wait_until(
            lambda: matches(self, wanted), timeout, lambda: f"No {wanted!r} in {self!r}"
        )
        return self


class Message(Surface):
    def __init__(self, channel, user, text="", blocks=(), thread_ts=None, only_for=None):
        self.channel, self.team, self.user = channel, channel.team, user
        self.text, self.blocks, self.thread_ts, self.only_for = text, list(blocks), thread_ts, only_for
        self.ts = self.changed = self.team.slack.next_ts()
        self.posted_at = time.time()
        self.metadata = None
        self.link_names = self.unfurls = self.deleted = False
        self.extra = {}  # further fields of the payload
        self.replies = []
        self.events = []  # kept so that a retry carries the same event_id
        self.acks = []

    def __repr__(self):
        where = self.channel.name
        if self.thread_ts:
            where += f" thread {self.thread_ts}"
        if self.ephemeral:
            where += " (ephemeral)"
        return f"<{self.ts} {self.user.name} in {where}: {self.shown!r}>"

    @property
    def from_app(self):
        return self.user is self.team.bot

    @property
    def ephemeral(self):
        return self.only_for is not None

    @property
    def root_ts(self):
        return self.thread_ts or self.ts

    @property
    def ack(self):
        """The worst ack of the latest delivery, or None if no event was sent."""
        return max(self.acks, key=lambda ack: (not ack.ok, ack.latency), default=None)

    @property
    def shown(self):
        if self.blocks and self.from_app:
            return "\n".join(visible(self.blocks, self.team))
        return text.as_read(self.text, self.team)

    @property
    def pings(self):
        """User ids, group ids, and "here", "channel" or "everyone"."""
        found = text.pings(self.text, self.team, link_names=self.link_names)
        for node in walk(self.blocks):
            if node.get("type") in ("mrkdwn", "markdown"):
                found |= text.pings(node["text"], self.team, link_names=not node.get("verbatim"))
            elif node.get("type") in ("user", "usergroup", "broadcast"):
                found.add(node.get("user_id") or node.get("usergroup_id") or node["range"])
        return found

    @property
    def links(self):
        live = [node for node in walk(self.blocks) if node.get("type") in ("mrkdwn", "markdown", "link")]
        return set(text.URL.findall(" ".join([self.text, *(n.get("url") or n["text"] for n in live)])))

    def payload(self, *, all_metadata=True):
        body = {"type": "message", "user": self.user.id, "ts": self.ts, "text": self.text}
        body |= {"team": self.user.team_id, **self.extra}
        if self.user.bot_id:
            ids = {"app_id": self.user.app_id}
            body |= {**ids, "bot_id": self.user.bot_id}
            body["bot_profile"] = {**ids, "id": self.user.bot_id, "name": self.user.name}
        if self.blocks:
            body["blocks"] = self.blocks
        if self.metadata:
            body["metadata"] = self.metadata if all_metadata else {"event_type": self.metadata["event_type"]}
        if self.thread_ts:
            root = self.channel.by_ts.get(self.thread_ts)
            body |= {"thread_ts": self.thread_ts, "parent_user_id": root.user.id if root else None}
        elif self.replies:
            body |= {"thread_ts": self.ts, "reply_count": len(self.replies)}
            body["latest_reply"] = self.replies[-1].ts
        return body


class View(Surface):
    def __init__(self, user, data, below=None):
        self.user, self.team, self.below = user, user.team, below
        self.id = self.team.slack.next_id("V")
        self.typed = {}  # by (block_id, action_id)
        self.team.views[self.id] = self
        self.replace(data)

    def __repr__(self):
        return f"<{self.data['type']} {self.id}: {self.shown!r}>"

    def replace(self, data):
        self.data = deepcopy(data)
        self.blocks = with_ids(self.data["blocks"])
        self.title = data.get("title", {}).get("text")
        self.hash = self.changed = self.team.slack.next_ts()
        self.errors = {}
        # What was typed survives an update only where the ids stay the same.
        kept = {forms.key(block, element) for block, element in forms.fields(self.blocks)}
        self.typed = {key: value for key, value in self.typed.items() if key in kept}

    @property
    def shown(self):
        return "\n".join(visible([self.data.get("title"), self.blocks], self.team))

    @property
    def values(self):
        """What each input holds now, by label."""
        return {
            forms.name(block, element): forms.readable(forms.value(block, element, self.typed))
            for block, element in forms.fields(self.blocks)
        }

    def payload(self):
        root = self
        while root.below:
            root = root.below
        body = {"private_metadata": "", "callback_id": "", "external_id": "", **self.data}
        body |= {"id": self.id, "hash": self.hash, "team_id": self.team.id, "root_view_id": root.id}
        body |= {"previous_view_id": self.below.id if self.below else None}
        body["app_installed_team_id"] = self.team.id
        body |= {"app_id": self.team.bot.app_id, "bot_id": self.team.bot.bot_id}
        return json.loads(json.dumps({**body, "state": forms.state(self.blocks, self.typed)}))
