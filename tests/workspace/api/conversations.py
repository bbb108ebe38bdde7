"""conversations.* and users.* methods."""

from decimal import Decimal, InvalidOperation

from ..errors import Refusal
from ..manifest import FAMILY
from .arguments import find_channel, find_user, flag, required
from .chat import check_reachable

KINDS = {"public_channel": "channel", "private_channel": "group", "im": "im", "mpim": "mpim"}


def page(items, args, key, most=1000):
    """One page of items, and the fields that lead to the next. A cursor names an item, not a position."""
    start = 0
    if cursor := args.get("cursor"):
        start = next((i for i, item in enumerate(items) if f"next:{getattr(item, key)}" == cursor), None)
        if start is None:
            raise Refusal("invalid_cursor")
    limit = int(args.get("limit") or 0)
    if limit == 0:
        limit = 100
    end = start + min(limit, most)
    cursor = f"next:{getattr(items[end], key)}" if end < len(items) else ""
    return items[start:end], {"response_metadata": {"next_cursor": cursor}}


def readable(team, args, verb):
    channel = find_channel(team, args)
    team.slack.manifest.require(f"{FAMILY[channel.kind]}:{verb}")
    if verb == "history" and not channel.has_bot:
        raise Refusal("not_in_channel")
    return channel


def bound(args, key, default):
    try:
        return Decimal(str(args.get(key) or default))
    except InvalidOperation:
        raise Refusal(f"invalid_ts_{key}") from None


def message_page(team, messages, args, root=None):
    oldest, latest = bound(args, "oldest", 0), bound(args, "latest", "inf")
    edges = (oldest, latest) if flag(args, "inclusive") else ()
    messages = [m for m in messages if oldest < Decimal(m.ts) < latest or Decimal(m.ts) in edges]
    messages, more = page(messages, args, "ts", 15 if team.slack.scarce_history else 999)
    if root:  # it heads every page of its thread, whatever the time range
        messages = [root, *messages]
    bodies = [message.payload(all_metadata=flag(args, "include_all_metadata")) for message in messages]
    return {"messages": bodies, "has_more": bool(more["response_metadata"]["next_cursor"]), **more}


def history(team, args):
    messages = reversed(readable(team, args, "history").messages)
    return message_page(team, [m for m in messages if not m.thread_ts or "subtype" in m.extra], args)


def replies(team, args):
    root = readable(team, args, "history").by_ts.get(required(args, "ts"))
    if not root:
        raise Refusal("thread_not_found")
    return message_page(team, root.replies, args, root)


def info(team, args):
    channel = readable(team, args, "read")
    body = channel.payload()
    if flag(args, "include_num_members"):
        body["num_members"] = len(channel.members)
    return {"channel": body}


def members(team, args):
    users, more = page(list(readable(team, args, "read").members.values()), args, "id")
    return {"members": [user.id for user in users], **more}


def open_dm(team, args):
    if args.get("channel"):
        team.slack.manifest.require("im:write")
        return {"channel": find_channel(team, args).payload()}
    people = [find_user(team, user_id) for user_id in required(args, "users").split(",")]
    team.slack.manifest.require("im:write" if len(people) == 1 else "mpim:write")
    for user in people:
        check_reachable(user)
    if len(people) == 1:
        channel = people[0].dm
    else:
        ids = {team.bot.id, *(user.id for user in people)}
        same = (c for c in people[0].channels.values() if c.kind == "mpim" and set(c.members) == ids)
        channel = next(same, None)
        if channel is None:
            channel = team.add_dm(*people, bot=True)
    return {"channel": channel.payload() if flag(args, "return_im") else {"id": channel.id}}


def channel_page(team, channels, args):
    kinds = {KINDS.get(name.strip()) for name in (args.get("types") or "public_channel").split(",")}
    if None in kinds:
        raise Refusal("invalid_types")
    for kind in kinds:
        team.slack.manifest.require(f"{FAMILY[kind]}:read")
    channels = [c for c in channels.values() if c.kind in kinds and (c.has_bot or c.kind == "channel")]
    if flag(args, "exclude_archived"):
        channels = [channel for channel in channels if not channel.archived]
    channels, more = page(channels, args, "id")
    return {"channels": [channel.payload() for channel in channels], **more}


def list_all(team, args):
    return channel_page(team, team.channels, args)


def list_joined(team, args):
    return channel_page(team, find_user(team, args.get("user") or team.bot.id).channels, args)


def group_members(team, args):
    team.slack.manifest.require("usergroups:read")
    if (people := team.groups.get(required(args, "usergroup"))) is None:
        raise Refusal("no_such_subteam")
    return {"users": [user.id for user in people]}


def user_info(team, args):
    team.slack.manifest.require("users:read")
    return {"user": find_user(team, args.get("user")).payload()}


def list_users(team, args):
    """With bots and deactivated people, and without anyone whose home is another workspace."""
    team.slack.manifest.require("users:read")
    users, more = page([user for user in team.users.values() if user.team_id == team.id], args, "id")
    return {"members": [user.payload() for user in users], **more}
