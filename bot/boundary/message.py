"""What Whenbot says, as data. Each connector draws it in its own way."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from pydantic import TypeAdapter

from bot.boundary.encoding import StoredCommand
from scheduler.model.splitting import PART, split
from scheduler.model.text import Text

Style = Literal["", "primary", "danger"]


@dataclass(frozen=True)
class InMenu:
    """A service that has menus gathers a message's buttons with the same `name` in one. Others ignore this."""

    name: str
    label: str  # under that name, in place of the button's own


@dataclass(frozen=True)
class Button:
    label: str
    command: StoredCommand
    style: Style = ""
    asks: str = ""  # if set, the connector asks this first, and gives the answer as the command's `text`
    menu: InMenu | None = None  # only for a short command: Slack has 75 characters for it there


@dataclass(frozen=True, kw_only=True)
class Message:
    title: Text = ""
    text: Text = ""
    format: Literal["plain", "markdown", "code"] = "plain"  # of the text; the last two have no spans
    facts: tuple[tuple[str, Text], ...] = ()
    items: tuple["Message", ...] = ()
    note: Text = ""
    buttons: tuple[Button, ...] = ()

    def parts(self) -> list["Message"]:
        """In postable pieces, with the title on the first and the buttons on the last."""
        if not isinstance(self.text, str) or len(self.text) <= PART:
            return [self]
        first, *middle, last = split(self.text, PART)
        return [
            Message(title=self.title, text=first, format=self.format),
            *(Message(text=text, format=self.format) for text in middle),
            replace(self, title="", text=last),
        ]

    def to_json(self) -> str:
        return _adapter().dump_json(self, exclude_defaults=True).decode()

    @staticmethod
    def from_json(stored: str) -> "Message":
        return _adapter().validate_json(stored)


@cache
def _adapter() -> TypeAdapter[Message]:
    return TypeAdapter(Message)
