"""Payloads of the Events API."""

import time

from .formats.forms import rich_text
from .formats.text import TOKEN, unescape


def wrap(team, events, *, shared=False):
    """Put each event that the app subscribes to in its envelope."""
    slack = team.slack
    authorization = {"enterprise_id": None, "team_id": team.id, "user_id": team.bot.id}
    return [
        {
            "token": "unused",
            "type": "event_callback",
            "team_id": team.id,
            "context_team_id": team.id,
            "context_enterprise_id": None,
            "api_app_id": slack.app_id,
            "event": {"event_ts": slack.next_ts(), **event},
            "event_id": slack.next_id("Ev"),
            "event_time": int(time.time()),
            "event_context": slack.next_id("4-"),
            "authorizations": [{**authorization, "is_bot": True, "is_enterprise_install": False}],
            "is_ext_shared_channel": shared,
        }
        for event in events
        if team.installed and slack.manifest.subscribes(event)
    ]


def about(message, event, *, mention=False):
    channel, team = message.channel, message.team
    if not channel.has_bot:
        return []
    events = [{"event_ts": event["ts"], **event, "channel": channel.id, "channel_type": channel.kind}]
    # A mention by the bot's B id, which phones can insert, brings no app_mention.
    if mention and not message.from_app and f"<@{team.bot.id}" in message.text:
        where = {"channel": channel.id, "event_ts": message.ts}
        mentioned = {**message.payload(), "type": "app_mention", **where}
        if channel.kind != "im":
            events.append(mentioned)
        elif team.slack.app_mention_in_dms:
            events.insert(0, mentioned)
    bodies = wrap(team, events, shared=channel.shared)
    for body in bodies:
        # In a shared channel the outer team is the sender's; only authorizations names the installation.
        body["team_id"] = message.user.team_id
    return bodies


def posted(message):
    return about(message, message.payload(), mention=True)


def changed(message, previous):
    event = {"type": "message", "subtype": "message_changed", "hidden": True, "ts": message.changed}
    return about(message, {**event, "message": message.payload(), "previous_message": previous}, mention=True)


def deleted(message):
    if message.replies:
        return tombstone(message)
    event = {"type": "message", "subtype": "message_deleted", "hidden": True, "deleted_ts": message.ts}
    return about(
        message, {**event, "ts": message.team.slack.next_ts(), "previous_message": message.payload()}
    )


def tombstone(root):
    """A thread outlives its root, whose deletion is told as a change made by Slackbot."""
    stone = {"type": "message", "subtype": "tombstone", "user": "USLACKBOT", "hidden": True}
    stone |= {"text": "This message was deleted.", "ts": root.ts, "thread_ts": root.ts}
    event = {"type": "message", "subtype": "message_changed", "hidden": True, "ts": root.team.slack.next_ts()}
    return about(root, {**event, "message": stone, "previous_message": root.payload()})


def typed_blocks(text):
    """The rich_text copy that Slack's client sends beside a person's text."""
    elements, start = [], 0
    for token in TOKEN.finditer(text):
        if before := text[start : token.start()]:
            elements.append({"type": "text", "text": unescape(before)})
        elements.append(token_element(token[1]))
        start = token.end()
    if rest := text[start:]:
        elements.append({"type": "text", "text": unescape(rest)})
    return [{**rich_text(elements), "block_id": "typed"}]


def token_element(target):
    for prefix, kind, key in [
        ("@", "user", "user_id"),
        ("#", "channel", "channel_id"),
        ("!subteam^", "usergroup", "usergroup_id"),
        ("!", "broadcast", "range"),
    ]:
        if target.startswith(prefix):
            return {"type": kind, key: target.removeprefix(prefix)}
    return {"type": "link", "url": unescape(target)}
