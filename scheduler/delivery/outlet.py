"""What the courier needs from a chat service."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from typing import Any, Literal, Protocol

from scheduler.model import notices
from scheduler.model.notices import Notice
from scheduler.model.principals import Owner, Place, WorkspaceId
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import DeliveryStatus


class Method(Enum):
    """A service counts each kind of call against a limit of its own."""

    POST = auto()
    EDIT = auto()
    PRIVATE = auto()
    BY_HANDLE = auto()  # a private answer to the address that came with a request
    FIND = auto()


@dataclass(frozen=True)
class Original:
    is_owed: bool
    conversation_id: str | None
    message_id: str | None  # None unless it is posted


@dataclass
class ClaimedDelivery:
    """A delivery that this process has taken on. See `Delivery` for the fields."""

    id: int
    key: str
    place: Place
    thread: str | None
    conversation_id: str | None
    stored: str
    run_id: str | None
    owner: Owner | None
    due_at: datetime | None
    follows: bool
    completes: bool
    edits: str | None
    route: str | None
    status: DeliveryStatus
    attempts: int
    created_at: datetime
    attempted_at: datetime | None
    note: Reason | None
    # The outlet gives these two while the delivery waits for its time.
    method: Method = field(default=Method.POST, init=False)
    drawn: Any = field(default=None, init=False)
    # The post that it edits, as that stood just before the attempt.
    original: Original | None = field(default=None, init=False)

    @property
    def workspace(self) -> WorkspaceId:
        return self.place.workspace

    @property
    def notice(self) -> Notice:
        return notices.from_json(self.stored)


@dataclass(frozen=True)
class Posted:
    conversation_id: str
    message_id: str | None  # None for a post that cannot be read back
    at: datetime | None  # on the service's own clock, if it has one


@dataclass
class Undelivered(Exception):
    """`wait`: not posted, and the workspace should hold back calls of this method.
    `postponed`: not posted, for a cause that holds up only this delivery. `unknown`: it may have been posted.
    `blind`: the search cannot be made. `refused`: this destination cannot be used.
    """

    kind: Literal["wait", "postponed", "unknown", "blind", "refused"]
    cause: str = ""  # in the connector's own words
    retry_after: float | None = None
    why: Why = Why.FAILED  # for a refusal, this decides which remedy is offered

    @property
    def may_have_posted(self) -> bool:
        return self.kind not in ("wait", "postponed", "refused")

    @property
    def reason(self) -> Reason:
        return Reason(self.why, self.cause)


class Outlet(Protocol):
    venue: str
    pace: float  # seconds between posts to one conversation
    share: int | None  # the most posts of one person's schedules in a minute

    def method_of(self, delivery: ClaimedDelivery) -> Method: ...

    def draw(self, delivery: ClaimedDelivery) -> Any:
        """The notice in the service's own form."""

    async def send(self, delivery: ClaimedDelivery) -> Posted:
        """One attempt, with no retry of its own."""

    async def find(self, delivery: ClaimedDelivery) -> Posted | None:
        """Look for an earlier attempt. None means that the search was complete and found nothing."""
