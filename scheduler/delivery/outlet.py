"""What the courier needs from a front end."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, Protocol


@dataclass
class Letter:
    """A delivery that this process has taken on. See `Delivery` for the fields."""

    id: int
    key: str
    workspace: str
    channel: str
    thread: str | None
    message: str
    run_id: str | None
    follows: bool
    completes: bool
    route: str | None
    status: str
    attempts: int
    created_at: datetime
    attempted_at: datetime | None
    note: str


@dataclass(frozen=True)
class Posted:
    channel: str
    ts: str | None


@dataclass
class Undelivered(Exception):
    """`wait`: not posted, and the whole workspace should hold back. `unknown`: it may have been posted.
    `blind`: the search cannot be made. `refused`: this destination cannot be used.
    """

    kind: Literal["wait", "unknown", "blind", "refused"]
    cause: str
    retry_after: float | None = None
    remedy: str = ""


class Outlet(Protocol):
    venue: str
    pace: float  # seconds between posts to one conversation

    def draw(self, letter: Letter) -> Any:
        """The letter in the front end's own form, made while it waits for its time."""

    async def send(self, letter: Letter, drawn: Any, /) -> Posted:
        """One attempt, with no retry of its own."""

    async def find(self, letter: Letter) -> Posted | None:
        """Look for an earlier attempt. None means that the search was complete and found nothing."""
