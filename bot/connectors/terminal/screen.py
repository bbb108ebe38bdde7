"""A message as text for a terminal."""

import re
from collections.abc import Iterator

from bot.boundary.message import Button, Message

# Text from a page or a model must not be able to steer the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
Line = tuple[str, str]  # a Rich style, and the text


def safe(text: str) -> str:
    return _CONTROL.sub("", text)


def lines(message: Message, first_number: int | None = None) -> Iterator[Line]:
    """With a first number, the buttons are shown as numbered choices, in the order of `buttons`."""
    numbers = iter(range(first_number or 0, 10_000))

    def draw(part: Message, indent: str) -> Iterator[Line]:
        width = max((len(label) for label, _ in part.facts), default=0) + 2
        rows = [("bold", str(part.title)), ("markdown" if part.format == "markdown" else "", str(part.text))]
        rows += [
            ("", label.ljust(width) + str(value).replace("\n", "\n" + " " * width))
            for label, value in part.facts
        ]
        yield from ((style, _indented(text, indent)) for style, text in rows if text)
        for item in part.items:
            yield from draw(item, indent + "  ")
        if part.note:
            yield "dim", _indented(str(part.note), indent + "  " * bool(indent and part.text))
        if part.buttons and first_number:
            yield (
                "cyan",
                indent + "   ".join(f"[{next(numbers)}] {safe(button.label)}" for button in part.buttons),
            )

    return draw(message, "")


def buttons(message: Message) -> list[Button]:
    return [*(button for item in message.items for button in buttons(item)), *message.buttons]


def _indented(text: str, indent: str) -> str:
    return indent + safe(text).replace("\n", "\n" + indent)
