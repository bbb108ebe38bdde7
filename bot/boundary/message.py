"""What Whenbot says, as data. Each chat service draws it in its own way."""

from typing import Any, Literal

from pydantic import BaseModel

from scheduler.model.notices import Format
from scheduler.model.splitting import PART, split
from scheduler.model.text import Text


class Button(BaseModel, frozen=True):
    label: str
    command: str
    args: dict[str, Any] = {}
    style: Literal["", "primary", "danger"] = ""
    asks: str = ""  # if set, the connector asks this first and passes the answer as `text`


class Message(BaseModel, frozen=True):
    text: Text = ""
    title: Text = ""
    format: Format = "plain"
    facts: tuple[tuple[str, Text], ...] = ()
    items: tuple["Message", ...] = ()
    note: Text = ""
    buttons: tuple[Button, ...] = ()

    def but(self, **changes: Any) -> "Message":
        return self.model_copy(update=changes)

    def parts(self) -> list["Message"]:
        """The message in postable pieces, with the title on the first and the buttons on the last."""
        if len(str(self.text)) <= PART:
            return [self]
        first, *middle, last = split(self.text, PART)
        return [
            Message(text=first, title=self.title, format=self.format),
            *(Message(text=text, format=self.format) for text in middle),
            self.but(text=last, title=""),
        ]

    def to_json(self) -> str:
        return self.model_dump_json(exclude_defaults=True)
