"""What the conversation needs to know about people and channels. Any call may wait for the network."""

from dataclasses import dataclass
from datetime import datetime
from typing import Protocol


@dataclass(frozen=True)
class Person:
    id: str
    zone: str | None = None
    admin: bool = False
    guest: bool = False
    outsider: bool = False  # from another organisation
    reachable: bool = True  # neither deactivated nor a bot


@dataclass(frozen=True)
class Posters:
    """Who may post besides admins, where not everyone may."""

    full_members: bool = False  # all but guests
    people: frozenset[str] = frozenset()
    groups: tuple[str, ...] = ()


@dataclass(frozen=True)
class Channel:
    id: str
    private: bool
    joined: bool  # by the bot
    archived: bool
    shared: bool = False  # with another organisation
    posters: Posters | None = None  # None if every member may
    thread_posters: Posters | None = None  # likewise, for replies in threads


class Unavailable(Exception):
    """The directory did not answer. Nothing is guessed in its place."""

    def __init__(self, cause: str, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Directory(Protocol):
    def person(self, workspace: str, id: str) -> Person | None: ...

    def channel(self, workspace: str, id_or_name: str) -> Channel | None:
        """None if there is none that the bot can see."""

    def is_member(self, workspace: str, channel: str, person: str) -> bool: ...

    def group(self, workspace: str, id: str) -> frozenset[str] | None:
        """A user group's people. None if the bot may not see them."""

    def messages(self, workspace: str, channel: str, since: datetime) -> list[str]:
        """One line each, the oldest first."""


class Local:
    """The terminal's: one person, who runs the machine, and no channels."""

    def person(self, workspace: str, id: str) -> Person | None:
        return Person(id, admin=True)

    def channel(self, workspace: str, id_or_name: str) -> Channel | None:
        return None

    def is_member(self, workspace: str, channel: str, person: str) -> bool:
        return False

    def group(self, workspace: str, id: str) -> frozenset[str] | None:
        return None

    def messages(self, workspace: str, channel: str, since: datetime) -> list[str]:
        return []
