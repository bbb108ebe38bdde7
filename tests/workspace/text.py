"""Slack's text format: how typing is escaped, how mrkdwn reads, and whom it notifies."""

import re

TOKEN = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
TYPED = re.compile(
    r"<(?P<token>(?:[@#][A-Z0-9]+|!(?:here|channel|everyone|subteam\^\w+)|(?:https?|mailto):[^\s<>|]+)"
    r"(?:\|[^<>]*)?)>|(?P<url>https?://[^\s<>]*[^\s<>.,!?)])"
)
URL = re.compile(r"https?://[^\s<>|]+")
PING = re.compile(r"<(?:@|!subteam\^|!(?=(?:here|channel|everyone)\b))(\w+)(?:\|[^<>]*)?>")
BARE_NAME = re.compile(r"(?<![\w@/])@([\w.-]*[^\W_])")
EMPHASIS = re.compile(r"(?<![^\W_])([*_~`])(?=\S)(.+?)(?<=\S)\1(?![^\W_])")
BROADCASTS = {"here", "channel", "everyone"}


def escape(text):
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def unescape(text):
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def as_sent(typed):
    """What an app receives when a person types this. Tokens stand for names picked from a list."""
    parts, start = [], 0
    for hit in TYPED.finditer(typed):
        parts += [escape(typed[start : hit.start()]), f"<{escape(hit['token'] or hit['url'])}>"]
        start = hit.end()
    return "".join(parts) + escape(typed[start:])


def token_label(hit, team):
    target, label = hit[1], hit[2]
    if target[0] in "@#":
        known = team.users.get(target[1:]) or team.channels.get(target[1:])
        return target[0] + (known.name if known else label or target[1:])
    if target[0] == "!":
        return label or "@" + target[1:]
    return label or target


def as_read(mrkdwn, team):
    """What a person reads: names for tokens, the fallback for dates, no formatting marks."""
    text, count = TOKEN.sub(lambda hit: token_label(hit, team), mrkdwn).replace("```", ""), 1
    while count:
        text, count = EMPHASIS.subn(r"\2", text)
    return unescape(text)


def pings(mrkdwn, team, link_names):
    found = set(PING.findall(mrkdwn))
    for name in BARE_NAME.findall(TOKEN.sub(" ", mrkdwn)) if link_names else ():
        if name.lower() in BROADCASTS:
            found.add(name.lower())
        elif user := team.users_by_name.get(name.lower()):
            found.add(user.id)
    return found
