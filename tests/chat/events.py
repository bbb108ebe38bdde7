"""What Porch tells its connector. An event holds all that was true when it happened, so it can come late."""

from dataclasses import dataclass
from datetime import datetime

from bot.boundary.commands import Command
from tests.chat.notes import Note


@dataclass(frozen=True, kw_only=True)
class Event:
    id: str
    at: datetime
    user: object


@dataclass(frozen=True, kw_only=True)
class Said(Event):
    note: Note
    words: str


@dataclass(frozen=True, kw_only=True)
class Edited(Event):
    note: Note
    words: str
    before: str


@dataclass(frozen=True, kw_only=True)
class Deleted(Event):
    note: Note
    before: str


@dataclass(frozen=True, kw_only=True)
class Clicked(Event):
    note: Note
    command: Command


@dataclass(frozen=True, kw_only=True)
class Commanded(Event):
    """A slash command."""

    room: object
    words: str


@dataclass(frozen=True, kw_only=True)
class Left(Event):
    room: object


@dataclass(frozen=True, kw_only=True)
class Deactivated(Event):
    pass


@dataclass(frozen=True, kw_only=True)
class Reacted(Event):
    note: Note
    emoji: str


@dataclass(frozen=True, kw_only=True)
class Visited(Event):
    """They opened their direct conversation."""
