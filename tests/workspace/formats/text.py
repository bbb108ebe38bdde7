"""Slack's text format: how typing is escaped, how mrkdwn reads, and whom it notifies."""

import re

TOKEN = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
TYPED = re.compile(
    r"<(?P<token>(?:[@#][A-Z0-9]+|!(?:here|channel|everyone|subteam\^\w+)|(?:https?|mailto|tel):[^\s<>|]+)"
    r"(?:\|[^<>]*)?)>|(?P<url>https?://[^\s<>]*[^\s<>.,!?)`'\"])"
    r"|(?<![\w@./-])(?P<mailbox>[\w.]+@)?(?P<bare>(?:[\w-]+\.)+(?:com|org|net|io|de)\b(?:/[\w/-]*)?)"
)
CODE = re.compile(r"```(.*?)```", re.S)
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
        parts += [escape(typed[start : hit.start()]), f"<{escape(as_token(hit))}>"]
        start = hit.end()
    return "".join(parts) + escape(typed[start:])


def as_token(hit):
    """Slack links a bare host or mail address too, even in code, and keeps the typing as the label."""
    if hit["mailbox"]:
        return f"mailto:{hit[0]}|{hit[0]}"
    if hit["bare"]:
        return f"http://{hit[0]}|{hit[0]}"
    return hit["token"] or hit["url"]


def token_label(hit, team):
    target, label = hit[1], hit[2]
    if target[0] in "@#":
        known = team.users.get(target[1:]) or team.channels.get(target[1:])
        if known:
            return target[0] + known.name
        return target[0] + (label or target[1:])
    if target[0] == "!":
        return label or "@" + target[1:]
    return label or target


def as_read(mrkdwn, team):
    """What a person reads: names for tokens, the fallback for dates, no formatting marks.

    A code block keeps its marks, but its tokens are drawn like any others.
    """
    pieces = CODE.split(TOKEN.sub(lambda hit: token_label(hit, team), mrkdwn))
    pieces[::2] = map(without_marks, pieces[::2])
    return unescape("".join(pieces))


def without_marks(text):
    text, count = text.replace("```", ""), 1
    while count:
        text, count = EMPHASIS.subn(r"\2", text)
    return text


def pings(mrkdwn, team, *, link_names):
    found = set(PING.findall(mrkdwn))
    if not link_names:
        return found
    for name in BARE_NAME.findall(TOKEN.sub(" ", mrkdwn)):
        if name.lower() in BROADCASTS:
            found.add(name.lower())
        elif user := team.users_by_name.get(name.lower()):
            found.add(user.id)
    return found
