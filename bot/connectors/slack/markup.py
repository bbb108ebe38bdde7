"""Between the escaped markup of Slack's messages and text as spans."""

import re
from collections.abc import Callable

from bot.connectors.slack.notation import TOKEN, span_of, token_of
from scheduler.model.principals import WorkspaceId
from scheduler.model.splitting import split
from scheduler.model.text import Italic, Link, Span, Text, joined, spans_of

SECTION = 3000
# An address inside what only looks like a token is left alone, with the rest of that text.
_ADDRESSES = re.compile(r"(<[^<>\n]+>|https?://[^\s<>|`]*[^\s<>|`.,;:!?)\]*_~'\"”’])")
_SCHEME = re.compile(r"^\w+:(//)?(www\.)?|^www\.")
_ELLIPSIS = re.compile(r"…|\.\.\.")


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def unescape(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def read(workspace: WorkspaceId, markup: str) -> Text:
    """Slack escapes what a person types, so each token is one that Slack made."""
    spans: list[Span] = []
    for piece in TOKEN.split(markup):
        span = span_of(workspace, unescape(piece)) if TOKEN.fullmatch(piece) else unescape(piece)
        spans.append(_as_typed(span) if isinstance(span, Link) else span)
    return joined(spans)


def mrkdwn(text: Text) -> str:
    """For a text object with `verbatim` set, in which Slack activates only explicit tokens."""
    if isinstance(text, str):
        return _plain(text)
    return "".join(map(_drawn, spans_of(text)))


def sections(text: Text, draw: Callable[[Text], str] = mrkdwn) -> list[str]:
    """The text, drawn in pieces that each fit in a section."""
    whole = draw(text)
    if len(whole) <= SECTION:
        return [whole]
    pieces = split(text, SECTION, lambda piece: len(draw(piece)))
    return [draw(piece) for piece in pieces if str(piece).strip()]


def fitted(
    text: Text, limit: int, draw: Callable[[Text], str] = mrkdwn, size: Callable[[str], int] = len
) -> str:
    """The text, drawn and cut short if need be."""
    whole = draw(text)
    if size(whole) <= limit:
        return whole
    first, *_ = split(text, limit - size("…"), lambda piece: size(draw(piece)))
    return draw(joined([first, "…"]))


def markdown(text: str) -> str:
    """For a markdown block, which has no `verbatim`: mentions are broken up, and images become links."""
    return re.sub(r"!+\[", "[", re.sub(r"(?<=<)(?=[!@])|(?<![^\W_]@)(?<!/@)(?<=@)(?=\w)", "\u2060", text))


def _drawn(span: Span) -> str:
    if token := token_of(span):
        return f"<{escape(token[1:-1])}>"
    # Slack's italics end at a line's end, and at an underscore of the words' own.
    if isinstance(span, Italic) and not re.search(r"[_\n]", span.words):
        return f"_{_plain(span.words.strip())}_"
    return _plain(span) if isinstance(span, str) else escape(str(span))


def _plain(text: str) -> str:
    """Escaped, with each address made a link."""
    if "://" not in text:
        return escape(text)
    drawn = []
    for index, piece in enumerate(_ADDRESSES.split(text)):
        is_address = index % 2 == 1 and not piece.startswith("<")
        drawn.append(f"<{escape(piece)}>" if is_address else escape(piece))
    return "".join(drawn)


def _as_typed(link: Link) -> Span:
    if _is_slacks_guess(link):
        return Link(link.url, link.label, guessed=True)
    return link.url if _shows_its_address(link) else link


def _is_slacks_guess(link: Link) -> bool:
    """Whether the label is what was typed, such as example.de, deploy.sh or git@example.com."""
    if link.url.startswith("tel:"):
        digits = re.sub(r"\D", "", link.label)
        return bool(digits) and digits == re.sub(r"\D", "", link.url)
    return link.url in (f"http://{link.label}", f"mailto:{link.label}")


def _shows_its_address(link: Link) -> bool:
    """Slack may drop a pasted address's scheme, and cut out its middle or its end."""
    if link.label == link.url:
        return True
    address, label = (_SCHEME.sub("", one).rstrip("/") for one in (link.url, link.label))
    start, *rest = _ELLIPSIS.split(label)
    if not rest:
        return label == address
    return bool(start) and address.startswith(start) and address.endswith(rest[-1])
