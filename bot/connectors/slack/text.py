"""Between Slack's escaped markup and plain text."""

import re
from collections.abc import Callable, Collection

from bot.connectors.slack.links.link import Link, Use
from nlp import intents, talk

_TOKEN = r"<[^<>\n]+>"
_PARTS = re.compile(rf"({_TOKEN}|https?://[^\s<>|`]*[^\s<>|`.,;:!?)\]*_~'\"”’])")
# These alert nobody and hide no address.
_HARMLESS = re.compile(
    r"<#[A-Z0-9_]+(\|[^<>]*)?>|<!date\^\d+\^\{time\}\|[\w :]+>"
    r"|<https://slack\.com/archives/\w+/p\d+\|thread>"
)
_CROWD = re.compile(r"<!(here|channel|everyone|group|subteam)(?:\^\w+)?(?:\|@?([^<>]*))?>")
_FORMATTED = re.compile(r"(```|[`*_])(?P<inside>(?:(?!\1).)+)\1", re.S)
_QUOTED = re.compile(r"^&gt; ?")
_SKIN_TONE = re.compile(r"(?<=:):skin-tone-[2-6]:")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def unescape(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def read(text: str, use: Callable[[Link], Use] = lambda _: Use.PROSE) -> tuple[str, tuple[str, ...]]:
    """What the person typed, and the tokens in it that Slack made, as opposed to ones typed out."""
    tokens = []

    def keep(match: re.Match[str]) -> str:
        target, _, label = match[0][1:-1].partition("|")
        if target[:1] not in "@#!":
            link = Link(unescape(target), unescape(label))
            if (written := link.written(use(link))) is not None:
                return escape(written)
        tokens.append(unescape(match[0]))
        return match[0]

    return unescape(re.sub(_TOKEN, keep, text)), tuple(tokens)


def unformatted(text: str, *, may_be_answer: bool) -> str:
    """A request without the code marks, emphasis or quote around it, and a 👍 without its skin tone."""
    toneless = _SKIN_TONE.sub("", text)
    if toneless != text and (intents.intent(toneless) or ("", {}))[0] in ("approve", "reject"):
        return toneless
    lines = [_QUOTED.sub("", line) for line in text.strip().splitlines()]
    whole = _FORMATTED.fullmatch(text.strip())
    if whole:
        inside = whole["inside"].strip()
    elif all(_FORMATTED.fullmatch(line) for line in lines):
        inside = "\n".join(_FORMATTED.sub(r"\g<inside>", line) for line in lines)
    elif all(_QUOTED.match(line) for line in text.strip().splitlines()):
        inside = "\n".join(lines)
    else:
        return text
    if may_be_answer and not (talk.asks_to_remind(inside) or talk.names_a_change(inside)):
        return text
    return inside


def flaw(value: object) -> str | None:
    """The refusal for a text, or a payload of texts, with a character that no database can store."""
    if isinstance(value, dict):
        return flaw(list(value.items()))
    if isinstance(value, list | tuple):
        return next(filter(None, map(flaw, value)), None)
    found = _UNSTORABLE.search(value) if isinstance(value, str) else None
    if found is None:
        return None
    what = "a NUL character" if found[0] == "\0" else "half of a character, a lone surrogate"
    return (
        f"That text holds {what} (U+{ord(found[0]):04X}), so I did nothing with it. Remove it and try again."
    )


def storable(text: str) -> str:
    """For text that is only read, with U+FFFD in place of what `flaw` would refuse."""
    return _UNSTORABLE.sub("\ufffd", text)


def alerts_a_crowd(token: str) -> bool:
    """Whether it is @here, @channel, @everyone or a user group."""
    return bool(_CROWD.fullmatch(token))


def quiet(text: str) -> str:
    """With each mention of a crowd spelled out, so that it alerts nobody."""
    return _CROWD.sub(lambda match: f"@{match[2] or match[1]}", text)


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
