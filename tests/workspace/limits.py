"""Slack's rate limits, counted per method and workspace."""

import time
from collections import defaultdict, deque
from math import ceil

BURST = 3  # posts that one channel takes at once
HISTORY = ("conversations.history", "conversations.replies")
PER_MINUTE = {
    "chat.postMessage": 300,
    **dict.fromkeys(["conversations.list", "users.list", "usergroups.users.list"], 20),
    **dict.fromkeys(["chat.update", "chat.delete", "users.conversations", *HISTORY], 50),
    **dict.fromkeys(["conversations.info", "conversations.open"], 50),
    **dict.fromkeys(["users.info", "chat.postEphemeral", "conversations.members"], 100),
    **dict.fromkeys(["views.open", "views.update", "views.push", "views.publish"], 100),
}


class Limiter:
    def __init__(self, slack):
        self.slack = slack
        self.recent = defaultdict(deque)
        self.busy_until = {}  # when each channel's posts, at one a second, will have drained

    def per_minute(self, method):
        """How many calls a minute may hold, or None for any number."""
        if self.slack.scarce_history and method in HISTORY:
            return 1
        return PER_MINUTE.get(method) if self.slack.limits else None

    def wait(self, call):
        """Seconds the caller must wait. Zero admits the call and counts it."""
        most = self.per_minute(call.method)
        if not most or not call.team:
            return 0
        now, recent = time.monotonic(), self.recent[call.team.id, call.method]
        while recent and recent[0] <= now - 60:
            recent.popleft()
        if len(recent) >= most:
            return ceil(recent[0] + 60 - now)
        if call.method == "chat.postMessage":
            name = str(call.args.get("channel"))
            user = call.team.users.get(name)
            channel = user.dm if user else call.team.channels_by_name.get(name.lstrip("#"))
            key = channel.id if channel else name
            backlog = max(self.busy_until.get(key, 0) - now, 0)
            if backlog > BURST - 1:
                return 1
            self.busy_until[key] = now + backlog + 1
        recent.append(now)
        return 0
