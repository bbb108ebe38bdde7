"""A message as Block Kit, within Slack's limits."""

import re
from collections.abc import Callable, Collection, Iterable
from typing import Any

from pydantic_core import to_json

from bot.connectors.slack.text import escape, markdown, mrkdwn
from scheduler.model.message import Button, Message, clip, split

Block = dict[str, Any]
SECTION = 3000
# chat.update refuses a text of more than 4,000 bytes.
UPDATE_BYTES = 3900


def plain(text: str, limit: int) -> Block:
    return {"type": "plain_text", "text": clip(text, limit)}


def blocks(message: Message, heading: bool = False) -> list[Block]:
    live, text = message.live, message.text
    drawn: list[Block] = []
    if message.title and heading:
        drawn.append({"type": "header", "text": plain(message.title, 150)})
    elif message.title:
        drawn.append({"type": "section", "text": _text(f"*{clip(message.title, 300)}*", live)})
    if text.strip() and message.format == "markdown":
        drawn.append({"type": "markdown", "text": markdown(text)})
    elif text.strip() and message.format == "code":
        # Only escaped: a link or mention would be drawn as something other than what runs.
        drawn += _sections(_fenced(text), escape)
    elif text.strip():
        drawn += _sections(text, lambda piece: mrkdwn(piece, live))
    drawn += _facts(message)
    for item in message.items:
        drawn += _item(item)
    if message.note:
        drawn.append({"type": "context", "elements": [_text(_fit(message.note, SECTION, live), live)]})
    if message.buttons:
        drawn.append(
            {"type": "actions", "elements": [_button(*pair) for pair in enumerate(message.buttons[:25])]}
        )
    return drawn


def fallback(message: Message, limit: int = UPDATE_BYTES) -> str:
    """The whole message as text of at most `limit` bytes, for notifications and screen readers."""
    lines = [f"{label}: {value}" for label, value in message.facts]
    lines += [f"{item.title} {item.text} {item.note}".strip() for item in message.items]
    live = {*message.live, *(token for item in message.items for token in item.live)}
    is_code = message.format == "code" and bool(message.text.strip())
    body = _fenced(message.text) if is_code else message.text
    whole = "\n".join(filter(None, [message.title, body, *lines, message.note]))

    def draw(piece: str) -> str:
        if not is_code:
            return mrkdwn(piece, live)
        parts = piece.split("```")
        return "```".join(escape(part) if n % 2 else mrkdwn(part, live) for n, part in enumerate(parts))

    first, *rest = split(whole, limit - len("…".encode()), lambda piece: len(draw(piece).encode()))
    return draw(f"{first}…" if rest else first)


def page(messages: Iterable[Message]) -> list[Block]:
    """For Home and modals, which have no markdown block."""
    plainer = (one.but(format="plain") if one.format == "markdown" else one for one in messages)
    return [block for message in plainer for block in blocks(message, heading=True)][:100]


def _text(text: str, live: Collection[str]) -> Block:
    return {"type": "mrkdwn", "text": mrkdwn(text, live), "verbatim": True}


def _sections(text: str, draw: Callable[[str], str]) -> list[Block]:
    pieces = [draw(piece) for piece in split(text, SECTION, lambda piece: len(draw(piece))) if piece.strip()]
    return [{"type": "section", "text": {"type": "mrkdwn", "text": one, "verbatim": True}} for one in pieces]


def _fit(text: str, limit: int, live: Collection[str]) -> str:
    first, *rest = split(text, limit - 1, lambda piece: len(mrkdwn(piece, live)))
    return first + "…" * bool(rest)


def _fenced(text: str) -> str:
    return "```\n" + re.sub("`(?=``)", "`\u2060", text).strip("\n") + "\n```"


def _facts(message: Message) -> list[Block]:
    live = message.live
    fields = [_text(_fit(f"*{label}*\n{value}", 2000, live), live) for label, value in message.facts]
    return [{"type": "section", "fields": fields[first : first + 10]} for first in range(0, len(fields), 10)]


def _item(item: Message) -> list[Block]:
    text = f"*{item.title}*\n{item.text}" if item.title else item.text
    if len(item.buttons) != 1 or not text:
        return blocks(item.but(title="", text=text))
    drawn = blocks(item.but(title="", text=text, buttons=()))
    drawn[0]["accessory"] = _button(0, item.buttons[0])
    return drawn


def _button(number: int, button: Button) -> Block:
    value = to_json([button.command, button.args, button.asks[:300]]).decode()
    drawn = {"type": "button", "text": plain(button.label, 75), "action_id": f"{button.command}:{number}"}
    return drawn | {"value": value} | ({"style": button.style} if button.style else {})
