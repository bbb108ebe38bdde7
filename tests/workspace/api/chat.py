"""chat.* methods."""

import json

from .. import events
from ..errors import Refusal
from ..formats.block_rules import check_message
from ..formats.blocks import with_ids
from ..surfaces import Message
from .arguments import find_channel, find_user, flag, required, structure, visible_channel


def content(args):
    """The checked text and blocks of a message; blocks is None if none were sent."""
    text, blocks = str(args.get("text") or ""), structure(args, "blocks", "invalid_blocks_format")
    if args.get("markdown_text"):
        if text or blocks:
            raise Refusal("markdown_text_conflict")
        blocks = [{"type": "markdown", "text": args["markdown_text"]}]
    if blocks is not None:
        check_message(blocks)
        with_ids(blocks)
    if not (text.strip() or blocks or args.get("attachments")):
        raise Refusal("no_text")
    return text, blocks


def metadata(args):
    data = structure(args, "metadata", "invalid_metadata_format")
    if data is None:
        return None
    if not (
        isinstance(data, dict) and data.get("event_type") and isinstance(data.get("event_payload"), dict)
    ):
        raise Refusal("invalid_metadata_format", "needs event_type and event_payload")
    if len(json.dumps(data)) > 8000:  # Slack publishes no figure
        raise Refusal("metadata_too_large")
    return data


def links_names(args):
    return flag(args, "link_names") or args.get("parse") == "full"


def create(channel, args, only_for=None):
    slack = channel.slack
    text, blocks = content(args)
    data = metadata(args)
    if not isinstance(args.get("thread_ts") or "", str):
        raise Refusal("invalid_arguments", "thread_ts must be a string")
    if len(text) > 40_000:
        slack.violations.append(f"text of {len(text)} characters was cut to 40,000")
    # A thread that does not exist is ignored, and the message lands in the channel.
    parent = channel.by_ts.get(args.get("thread_ts"))
    thread_ts = parent.root_ts if parent else None
    message = Message(channel, channel.team.bot, text[:40_000], blocks or (), thread_ts, only_for)
    message.metadata, message.link_names = data, links_names(args)
    if only_for:
        only_for.ephemerals.append(message)
        return message
    if flag(args, "unfurl_links", default=True) or flag(args, "unfurl_media", default=True):
        message.unfurls = bool(message.links)
    if parent and flag(args, "reply_broadcast"):
        message.extra["subtype"] = "thread_broadcast"
    slack.delivery.echo(events.posted, channel.store(message))
    return message


def rewrite(message, args):
    slack = message.team.slack
    text, blocks = content(args)
    data = metadata(args)
    previous, links = message.payload(), message.links
    if text:
        message.text = text
    message.blocks = blocks or []  # new text without blocks removes the old blocks
    if data:
        message.metadata = data
    message.link_names = links_names(args)
    message.changed = slack.next_ts()
    if not message.ephemeral:
        # An update has no unfurl flags, so assume the worst of any link it adds.
        if message.links - links:
            message.unfurls = True
        message.extra["edited"] = {"user": message.user.id, "ts": message.changed}
        slack.delivery.echo(events.changed, message, previous)


def destination(team, args):
    team.slack.manifest.require("chat:write")
    name = required(args, "channel")
    user = team.users.get(name)
    if user:
        channel = user.dm
    elif name in team.channels:
        channel = team.channels[name]
    else:
        channel = team.channels_by_name.get(name.lstrip("#"))
    if visible_channel(channel).archived:
        raise Refusal("is_archived")
    if not channel.has_bot and "chat:write.public" not in team.slack.manifest.scopes:
        raise Refusal("not_in_channel")
    if channel.kind == "im":
        check_reachable(user or channel.partner)
    return channel


def check_reachable(user):
    if user.bot_id:
        raise Refusal("cannot_dm_bot")
    if user.deleted:
        raise Refusal("user_disabled")


def find_message(team, args, key="ts"):
    message = find_channel(team, args).by_ts.get(required(args, key))
    if not message:
        raise Refusal("message_not_found")
    return message


def post_message(team, args):
    message = create(destination(team, args), args)
    return {"channel": message.channel.id, "ts": message.ts, "message": message.payload()}


def post_ephemeral(team, args):
    channel, user = destination(team, args), find_user(team, required(args, "user"))
    if user.id not in channel.members or user.deleted:
        raise Refusal("user_not_in_channel")
    return {"message_ts": create(channel, args, only_for=user).ts}


def update(team, args):
    team.slack.manifest.require("chat:write")
    message = find_message(team, args)
    if not message.from_app:
        raise Refusal("cant_update_message")
    if message.channel.archived:
        raise Refusal("is_inactive")
    if len((args.get("text") or "").encode()) > 4000:  # bytes, not characters
        raise Refusal("msg_too_long")
    rewrite(message, args)
    return {
        "channel": message.channel.id,
        "ts": message.ts,
        "text": message.text,
        "message": message.payload(),
    }


def delete(team, args):
    team.slack.manifest.require("chat:write")
    message = find_message(team, args)
    if not message.from_app:
        raise Refusal("cant_delete_message")
    message.channel.discard(message)
    team.slack.delivery.echo(events.deleted, message)
    return {"channel": message.channel.id, "ts": message.ts}


def get_permalink(team, args):
    message = find_message(team, args, "message_ts")
    channel = message.channel.id
    link = f"https://{team.domain}.slack.com/archives/{channel}/p{message.ts.replace('.', '')}"
    thread = f"?thread_ts={message.thread_ts}&cid={channel}" if message.thread_ts else ""
    return {"channel": channel, "permalink": link + thread}
