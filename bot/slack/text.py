"""Between Slack's escaped markup and plain text."""

import re
from collections.abc import Collection

_TOKEN = r"<[^<>\n]+>"
_PARTS = re.compile(rf"({_TOKEN}|https?://[^\s<>|`]*[^\s<>|`.,;:!?)\]*_~'\"”’])")
# These alert nobody and hide no address.
_HARMLESS = re.compile(
    r"<#[A-Z0-9_]+(\|[^<>]*)?>|<!date\^\d+\^\{time\}\|[\w :]+>"
    r"|<https://slack\.com/archives/\w+/p\d+\|thread>"
)


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def unescape(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def read(text: str) -> tuple[str, tuple[str, ...]]:
    """What the person typed, and the tokens in it that Slack made, as opposed to ones typed out."""
    tokens = []

    def keep(match: re.Match[str]) -> str:
        target, _, label = match[0][1:-1].partition("|")
        # Slack links addresses by itself. Undo that, so that a command or link is stored as it was typed.
        if target[:1] not in "@#!" and label in ("", target, re.sub(r"^\w+:(//)?", "", target)):
            return label or target
        tokens.append(unescape(match[0]))
        return match[0]

    return unescape(re.sub(_TOKEN, keep, text)).replace("\0", ""), tuple(tokens)


def mrkdwn(text: str, live: Collection[str] = ()) -> str:
    """For a text object with `verbatim` set, in which Slack activates only explicit tokens."""
    if "<" not in text and "://" not in text:
        return escape(text)
    parts = _PARTS.split(text)
    for index, part in enumerate(parts):
        if index % 2 and part[0] != "<":
            parts[index] = f"<{escape(part)}>"
        elif index % 2 and (part in live or _HARMLESS.fullmatch(part)):
            parts[index] = f"<{escape(part[1:-1])}>"
        else:
            parts[index] = escape(part)
    return "".join(parts)


def markdown(text: str) -> str:
    """For a markdown block, which has no `verbatim`: mentions are broken up, and images become links."""
    return re.sub(r"!+\[", "[", re.sub(r"(?<=<)(?=[!@])|(?<![^\W_]@)(?<!/@)(?<=@)(?=\w)", "\u2060", text))
