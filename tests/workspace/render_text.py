"""mrkdwn as HTML, for pictures."""

import re
from datetime import datetime
from html import escape
from zoneinfo import ZoneInfo

from .formats.text import EMPHASIS, TOKEN, token_label, unescape

TAGS = {"*": "b", "_": "i", "~": "s", "`": "code"}
EMOJI = {
    "alarm_clock": "⏰",
    "bell": "🔔",
    "calendar": "📆",
    "hourglass": "⌛",
    "repeat": "🔁",
    "warning": "⚠️",
    "wave": "👋",
    "white_check_mark": "✅",
    "x": "❌",
}


def plain(text):
    return escape(re.sub(r":(\w+):", lambda hit: EMOJI.get(hit[1], hit[0]), unescape(text)), quote=False)


def clock(moment):
    return f"{moment:%I:%M %p}".lstrip("0")


def date_text(target, tz):
    _, epoch, pattern, *_ = target.split("^")
    at = datetime.fromtimestamp(int(epoch), ZoneInfo(tz))
    suffix = "th" if 11 <= at.day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(at.day % 10, "th")
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get((at.date() - datetime.now(at.tzinfo).date()).days)
    words = {"date": f"{at:%B} {at.day}{suffix}, {at.year}", "date_short": f"{at:%b} {at.day}, {at.year}"}
    words["date_long"] = f"{at:%A}, {words['date']}"
    words |= {f"{name}_pretty": near or text for name, text in words.items()}
    words |= {"date_num": f"{at:%Y-%m-%d}", "time": clock(at), "time_secs": f"{at:%I:%M:%S %p}".lstrip("0")}
    try:
        return pattern.format(**words)
    except KeyError:
        return None  # the token's own fallback is shown


def mrkdwn(text, team, tz):
    tokens = []

    def set_aside(hit):
        # Underscores and stars inside a token are not formatting.
        name = token_label(hit, team)
        if hit[1].startswith("!date^"):
            tokens.append(plain(date_text(hit[1], tz) or name))
        elif hit[1].startswith(("@", "#", "!")):
            tokens.append(f"<a class=mention>{plain(name)}</a>")
        else:
            tokens.append(f"<a>{plain(name)}</a>")
        return "\0"

    html, count = plain(TOKEN.sub(set_aside, text)), 1
    html = re.sub(r"```\n?(.*?)```\n?", r"<pre>\1</pre>", html, flags=re.S)
    while count:
        html, count = EMPHASIS.subn(lambda hit: f"<{TAGS[hit[1]]}>{hit[2]}</{TAGS[hit[1]]}>", html)
    html = re.sub(r"^&gt; ?(.*)\n?", r"<blockquote>\1</blockquote>", html, flags=re.M)
    return re.sub("\0", lambda _: tokens.pop(0), html)


def from_markdown(text):
    text = re.sub(r"\*\*(.+?)\*\*|^#+ (.+)", lambda hit: f"*{hit[1] or hit[2]}*", text, flags=re.M)
    text = re.sub(r"^( *)[-*] ", r"\1• ", text, flags=re.M)
    return re.sub(r"\[([^\]]+)\]\((\S+?)\)", r"<\2|\1>", text)
