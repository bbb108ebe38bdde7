"""What Whenbot says, as data. Each front end draws it in its own way."""

import re
from collections.abc import Callable, Iterator
from typing import Any, Literal

from pydantic import BaseModel

# Slack's recommended length for one message.
PART = 4000
_FENCE = "```"


class Button(BaseModel, frozen=True):
    label: str
    command: str
    args: dict[str, Any] = {}
    style: Literal["", "primary", "danger"] = ""
    asks: str = ""  # if set, the front end asks this first and passes the answer as `text`


class Message(BaseModel, frozen=True):
    """Every string is plain text. A mention or labelled link works only if it is listed in `live`."""

    text: str = ""
    title: str = ""
    format: Literal["plain", "markdown", "code"] = "plain"
    facts: tuple[tuple[str, str], ...] = ()
    items: tuple["Message", ...] = ()
    note: str = ""
    buttons: tuple[Button, ...] = ()
    live: tuple[str, ...] = ()

    def but(self, **changes: Any) -> "Message":
        return self.model_copy(update=changes)

    def parts(self) -> list["Message"]:
        """The message in postable pieces, with the title on the first and the buttons on the last."""
        if len(self.text) <= PART:
            return [self]
        first, *middle, last = split(self.text, PART)
        bare = Message(format=self.format, live=self.live)
        return [
            bare.but(text=first, title=self.title),
            *(bare.but(text=text) for text in middle),
            self.but(text=last, title=""),
        ]


def split(text: str, limit: int, size: Callable[[str], int] = len) -> list[str]:
    """Cut at line ends where possible, else between words. A cut code block is closed and reopened."""
    if size(text) <= limit:
        return [text]
    room = limit - 2 * len(_FENCE + "\n")
    pieces, piece, used, in_code = [], "", 0, False
    for unit in _units(text, room, size):
        if used + size(unit) > room:
            pieces.append(piece.rstrip("\n") + ("\n" + _FENCE if in_code else ""))
            piece, used = _FENCE + "\n" if in_code else "", 0
        piece, used = piece + unit, used + size(unit)
        in_code ^= unit.count(_FENCE) % 2 == 1
    return [*pieces, piece]


def _units(text: str, room: int, size: Callable[[str], int]) -> Iterator[str]:
    for line in text.splitlines(keepends=True):
        for word in [line] if size(line) <= room else re.findall(r"<[^<>]{1,500}>|[^\s<]+\s?|[\s<]", line):
            yield from [word] if size(word) <= room else word


def clip(text: str, limit: int) -> str:
    """The text on one line, cut short if need be."""
    line = " ".join(text.split())
    if len(line) <= limit:
        return line
    return re.sub(r"<[@#!h][^>]*$", "", line[: limit - 1]).rstrip() + "…"


def mention(place: str) -> str:
    """A person or channel, as a token that a front end can show by name."""
    if is_person(place):
        return f"<@{place}>"
    return f"<#{place}>" if place[0].isupper() else place


def is_person(place: str) -> bool:
    return place[0] in "UW"
