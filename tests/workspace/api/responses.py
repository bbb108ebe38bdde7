"""A response_url: the app's answer to a command, a shortcut or a click."""

import secrets
import time

from ..errors import Refusal
from . import chat
from .arguments import flag


class Responder:
    def __init__(self, user, channel, original=None):
        self.user, self.channel, self.original = user, channel, original
        self.key = secrets.token_hex(12)
        self.url = f"{user.slack.server.url}/respond/{self.key}"
        self.uses_left, self.expires_at = 5, time.monotonic() + 30 * 60
        user.slack.responders[self.key] = self

    def show(self, args):
        original = self.original if self.original and not self.original.deleted else None
        if flag(args, "delete_original"):
            if original:
                self.channel.discard(original)
            if not (args.get("text") or args.get("blocks")):
                return
        elif original and flag(args, "replace_original", default=True):
            chat.rewrite(original, args)
            return
        public = args.get("response_type") == "in_channel"
        chat.create(self.channel, args, only_for=None if public else self.user)


def respond(slack, call):
    responder = slack.responders.get(call.token)
    if not responder or time.monotonic() > responder.expires_at:
        raise Refusal("expired_url")
    if not responder.uses_left:
        raise Refusal("used_url")
    responder.uses_left -= 1
    responder.show(call.args)
    return {}
