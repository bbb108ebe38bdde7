"""A message as Block Kit, within Slack's limits."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from bot.boundary import encoding
from bot.boundary.message import Button, Message
from bot.connectors.slack.markup import SECTION, escape, fitted, markdown, mrkdwn, sections
from scheduler.model.text import Text, clip, clip_spans, joined, spans_of

Block = dict[str, Any]
# chat.update refuses a text of more than 4,000 bytes.
UPDATE_BYTES = 3900
_FENCE = "```"
MENU = "menu:"  # begins a menu's action id, which tells it from an input of a form


def plain(text: str, limit: int) -> Block:
    return {"type": "plain_text", "text": clip(text, limit)}


def blocks(message: Message, *, heading: bool = False) -> list[Block]:
    drawn: list[Block] = []
    # A header is plain text, in which a mention would show as an id.
    if message.title and heading and isinstance(message.title, str):
        drawn.append({"type": "header", "text": plain(str(message.title), 150)})
    elif message.title:
        drawn.append(_section(mrkdwn(_bold(clip_spans(message.title, 300)))))
    drawn += _body(message)
    drawn += _facts(message)
    for item in message.items:
        drawn += _item(item)
    if message.note:
        drawn.append({"type": "context", "elements": [_verbatim(fitted(message.note, SECTION))]})
    if message.buttons:
        drawn.append({"type": "actions", "elements": _controls(message.buttons)[:25]})
    return drawn


def fallback(message: Message, limit: int = UPDATE_BYTES) -> str:
    """The whole message as text of at most `limit` bytes, for notifications and screen readers."""
    is_code = message.format == "code" and bool(str(message.text).strip())
    lines = [message.title, _fenced(str(message.text)) if is_code else message.text]
    lines += [joined([label, ": ", value]) for label, value in message.facts]
    lines += [joined([item.title, item.text, item.note], " ") for item in message.items]
    whole = joined([*lines, message.note], "\n")
    return fitted(whole, limit, _with_code if is_code else mrkdwn, _bytes)


def page(messages: Iterable[Message]) -> list[Block]:
    """For Home and modals, which have no markdown block."""
    plainer = (replace(one, format="plain") if one.format == "markdown" else one for one in messages)
    return [block for message in plainer for block in blocks(message, heading=True)][:100]


def _body(message: Message) -> list[Block]:
    text = str(message.text)
    if not text.strip():
        return []
    if message.format == "markdown":
        return [{"type": "markdown", "text": markdown(text)}]
    if message.format == "code":
        # Only escaped: a link or mention would be drawn as something other than what runs.
        return [_section(one) for one in sections(_fenced(text), lambda piece: escape(str(piece)))]
    return [_section(one) for one in sections(message.text)]


def _section(drawn: str) -> Block:
    return {"type": "section", "text": _verbatim(drawn)}


def _verbatim(drawn: str) -> Block:
    return {"type": "mrkdwn", "text": drawn, "verbatim": True}


def _bold(text: Text) -> Text:
    """A star of its own would pair with ours, and be lost."""
    return text if "*" in str(text) else joined(["*", text, "*"])


def _bytes(drawn: str) -> int:
    return len(drawn.encode())


def _fenced(text: str) -> str:
    return "```\n" + re.sub("`(?=``)", "`\u2060", text).strip("\n") + "\n```"


def _with_code(text: Text) -> str:
    """Like `mrkdwn`, but what stands between fences is only escaped."""
    drawn, in_code = [], False
    for span in spans_of(text):
        if not isinstance(span, str):
            drawn.append(mrkdwn(joined([span])))
            continue
        for piece in re.split(f"({_FENCE})", span):
            if piece == _FENCE:
                in_code = not in_code
            drawn.append(escape(piece) if in_code else mrkdwn(piece))
    return "".join(drawn)


def _facts(message: Message) -> list[Block]:
    fields = [_verbatim(fitted(joined([_bold(label), value], "\n"), 2000)) for label, value in message.facts]
    return [{"type": "section", "fields": fields[first : first + 10]} for first in range(0, len(fields), 10)]


def _item(item: Message) -> list[Block]:
    text = joined([_bold(item.title), item.text], "\n") if item.title else item.text
    if len(item.buttons) != 1 or not text:
        return blocks(replace(item, title="", text=text))
    drawn = blocks(replace(item, title="", text=text, buttons=()))
    drawn[0]["accessory"] = _button(0, item.buttons[0])
    return drawn


def _controls(buttons: Iterable[Button]) -> list[Block]:
    """Each menu stands where its first button would."""
    controls: list[Block] = []
    options: dict[str, list[Block]] = {}
    for number, button in enumerate(buttons):
        if button.menu is None:
            controls.append(_button(number, button))
            continue
        name = button.menu.name
        if name not in options:
            options[name] = []
            menu = {"type": "static_select", "action_id": f"{MENU}{number}", "placeholder": plain(name, 150)}
            controls.append(menu | {"options": options[name]})
        options[name].append({"text": plain(button.menu.label, 75), "value": _value(button)})
    return controls


def _button(number: int, button: Button) -> Block:
    drawn = {
        "type": "button",
        "text": plain(button.label, 75),
        "action_id": f"{button.command.action}:{number}",
    }
    return drawn | {"value": _value(button)} | ({"style": button.style} if button.style else {})


def _value(button: Button) -> str:
    return to_json([*encoding.encode(button.command), button.asks[:300]]).decode()
