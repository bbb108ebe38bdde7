"""One Slack workspace, with the app installed in it."""

import secrets
from dataclasses import dataclass
from math import inf

from . import events
from .channel import Channel
from .people.user import User


@dataclass
class Token:
    team: object
    expires_at: float = inf
    error: str = ""  # why it stopped working


class Team:
    def __init__(self, slack, name):
        self.slack, self.name = slack, name
        self.id = slack.next_id("T")
        self.domain = name.lower().replace(" ", "-")
        self.users, self.users_by_name, self.channels, self.channels_by_name = {}, {}, {}, {}
        self.enterprise_id = None  # set for a workspace of a Grid organisation
        self.groups = {}  # each user group's people, by its id
        self.views = {}
        self.tokens = []
        self.installed = True
        self.bot = User(self, slack.manifest.name, app_id=slack.app_id)
        self.other_bot = User(self, "otherbot", app_id=slack.next_id("A"))
        self.bot_user_id, self.mention = self.bot.id, self.bot.mention
        self.phone_mention = f"<@{self.bot.bot_id}>"
        self.issue_token()

    def add_user(self, name, tz="America/New_York", *, admin=False, guest=False, external=False):
        with self.slack.changing():
            return User(self, name, tz, admin=admin, guest=guest, external=external)

    def add_colleague(self, name, *, admin=False):
        """Someone from a sibling workspace, which makes this one part of a Grid organisation."""
        if not self.enterprise_id:
            self.enterprise_id = self.slack.next_id("E")
        colleague = self.add_user(name, admin=admin)
        colleague.team_id = self.slack.next_id("T")
        return colleague

    def add_group(self, *people):
        """Gives the user group's id."""
        id = self.slack.next_id("S")
        self.groups[id] = people
        return id

    def add_channel(self, name, members=(), *, private=False, bot=True):
        members = [*members, self.bot] if bot else list(members)
        with self.slack.changing():
            channel = Channel(self, name, "group" if private else "channel", members)
            self.channels_by_name[name] = channel
            return channel

    def add_dm(self, *people, bot=False):
        """A direct message between two people, or a group one between more."""
        members = [*people, self.bot] if bot else list(people)
        with self.slack.changing():
            name = "--".join(user.name for user in members)
            return Channel(self, name, "im" if len(members) <= 2 else "mpim", members)

    def issue_token(self, expires_at=inf):
        self.bot_token = ("xoxb-" if expires_at == inf else "xoxe.xoxb-") + secrets.token_hex(12)
        self.tokens.append(Token(self, expires_at))
        self.slack.tokens[self.bot_token] = self.tokens[-1]
        for token in self.tokens[:-2]:  # at most two stay active
            if not token.error:
                token.error = "token_revoked"

    def oauth_code(self, *, rotating=False, user=None, expires_in=43_200):
        """The code Slack hands the redirect URL once `user` has approved the install."""
        code = secrets.token_hex(12)
        if user is None:
            user = self.users_by_name.get("installer")
        if user is None:
            user = self.add_user("installer", admin=True)
        self.slack.codes[code] = (user, expires_in if rotating else None)
        return code

    def expire_token(self):
        for token in self.tokens:
            token.expires_at = 0

    def uninstall(self):
        with self.slack.changing():
            revoked = {"type": "tokens_revoked", "tokens": {"oauth": [], "bot": [self.bot.id]}}
            bodies = events.wrap(self, [{"type": "app_uninstalled"}, revoked])
            self.installed = False
            for token in self.tokens:
                token.error = "account_inactive"
            for key in [key for key, (team, _) in self.slack.refresh_tokens.items() if team is self]:
                del self.slack.refresh_tokens[key]
        return self.slack.delivery.events(bodies)

    def emit(self, event):
        """Send one event. Gives its ack, or None if the app does not subscribe to it."""
        acks = self.slack.delivery.events(events.wrap(self, [event]))
        return acks[0] if acks else None
