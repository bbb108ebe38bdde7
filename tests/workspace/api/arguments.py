"""Reading arguments, which arrive as strings in a form and as values in JSON."""

import json

from ..errors import Refusal


def required(args, key):
    if not args.get(key):
        raise Refusal("invalid_arguments", f"missing required field: {key}")
    return args[key]


def flag(args, key, *, default=False):
    return default if args.get(key) is None else args[key] in (True, "1", "true", "True")


def structure(args, key, error):
    value = args.get(key)
    try:
        return json.loads(value) if isinstance(value, str) else value
    except ValueError:
        raise Refusal(error, f"{key} is not JSON") from None


def find_user(team, user_id):
    if user_id not in team.users:
        raise Refusal("user_not_found")
    return team.users[user_id]


def visible_channel(channel):
    """A private conversation that the bot is not in looks like none at all."""
    if not channel or not (channel.has_bot or channel.kind == "channel"):
        raise Refusal("channel_not_found")
    return channel


def find_channel(team, args):
    return visible_channel(team.channels.get(required(args, "channel")))
