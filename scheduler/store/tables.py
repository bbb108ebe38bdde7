"""The rows, which are the only truth. Statuses are explained in docs/architecture.md."""

import secrets
from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, BigInteger, Index, Integer, text
from sqlmodel import Field, SQLModel

from scheduler.model.definition import Definition
from scheduler.timing import Workdays

# Without the letters that are mistaken for digits.
_LETTERS = "abcdefghjkmnpqrstuvwxyz"
_SERIAL: Any = BigInteger().with_variant(Integer, "sqlite")


def new_id() -> str:
    """Eight characters. The second is a digit, so that no id spells a word."""
    rest = "".join(secrets.choice(_LETTERS + "23456789") for _ in range(6))
    return secrets.choice(_LETTERS) + secrets.choice("23456789") + rest


def _sparse(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


class Workspace(SQLModel, table=True):
    id: str = Field(primary_key=True)
    installation: str | None = None  # encrypted
    zone: str | None = None
    country: str | None = None
    days_off: list[str] = Field(default_factory=list, sa_type=JSON)
    days_worked: list[str] = Field(default_factory=list, sa_type=JSON)
    paused: bool = False

    def workdays(self, country: str | None = None) -> Workdays:
        off, worked = (frozenset(map(date.fromisoformat, days)) for days in (self.days_off, self.days_worked))
        return Workdays(country or self.country, off, worked)


class Preferences(SQLModel, table=True):
    workspace: str = Field(primary_key=True)
    person: str = Field(primary_key=True)
    default_time: str = "09:00"
    date_order: str | None = None
    country: str | None = None
    named: str | None = None  # the schedule that they last dealt with, which "it" then means
    named_at: datetime | None = None


class Request(SQLModel, table=True):
    """Stored before Slack gets its acknowledgement. The key stays afterwards, to spot a second copy."""

    __table_args__ = (_sparse("request_open", "received_at", where="body IS NOT NULL"),)
    key: str = Field(primary_key=True)
    workspace: str
    received_at: datetime = Field(index=True)
    body: str | None  # cleared once answered
    node: str | None = None


class LastWord(SQLModel, table=True):
    """When the words that last changed something were typed, so that earlier ones cannot undo them."""

    __table_args__ = (Index("lastword_typed", "workspace", "typed_at"),)
    workspace: str = Field(primary_key=True)
    subject: str = Field(primary_key=True)
    typed_at: datetime


class Proposal(SQLModel, table=True):
    __table_args__ = (Index("proposal_requester", "workspace", "requester", "created_at"),)
    id: str = Field(default_factory=new_id, primary_key=True)
    workspace: str
    requester: str
    channel: str
    thread: str | None
    draft: str
    status: str = "open"
    outcome: str = ""
    schedule_id: str | None = None
    created_at: datetime = Field(index=True)


class Schedule(SQLModel, table=True):
    __table_args__ = (
        _sparse("schedule_wake", "venue", "wake_at", where="wake_at IS NOT NULL"),
        _sparse("schedule_session", "session", where="session IS NOT NULL"),
        Index("schedule_owner", "workspace", "owner", "status", "next_at"),
        Index("schedule_channel", "workspace", "channel", "status", "next_at"),
    )
    id: str = Field(primary_key=True)
    workspace: str
    owner: str
    stored: str  # the definition; read on demand, so that one bad row cannot fail a query
    channel: str  # this and the next two follow from the definition, for queries
    words: str
    venue: str  # which processes fire it
    status: str = "active"
    reason: str = ""  # why Whenbot paused it
    remedy: str = ""
    next_at: datetime | None = None
    wake_at: datetime | None = None  # when the clock next looks: the next start, or the end of a pause
    starts: int = 0  # used of the timing's count
    turn: int = 0  # of a rotation
    skips: list[list[str]] | None = Field(default=None, sa_type=JSON(none_as_null=True))
    session: str | None = None  # the terminal chat with which it ends
    created_at: datetime
    changed_at: datetime

    @property
    def definition(self) -> Definition:
        return Definition.from_json(self.stored)

    @property
    def is_readable(self) -> bool:
        try:
            return bool(self.definition)
        except ValueError:
            return False

    @property
    def is_work(self) -> bool:
        """What cannot be read is treated with the same care."""
        return not self.is_readable or self.definition.is_work


class Revision(SQLModel, table=True):
    """A change to a schedule or its memory."""

    id: int | None = Field(default=None, primary_key=True, sa_type=_SERIAL)
    schedule_id: str = Field(index=True)
    at: datetime
    by: str
    change: str
    stored: str | None = None  # the definition afterwards, if it changed


class Run(SQLModel, table=True):
    __table_args__ = (
        Index("run_start", "schedule_id", "due_at", "trigger", unique=True),
        Index("run_status", "status", "schedule_id"),
        _sparse("run_wake", "venue", "wake_at", where="wake_at IS NOT NULL"),
    )
    id: str = Field(primary_key=True)
    schedule_id: str
    venue: str
    trigger: str
    status: str = "pending"
    reason: str = ""
    audience: str  # the schedule's destination then, which alone may see the result
    by: str | None = None  # who asked for a manual run
    due_at: datetime = Field(index=True)
    late: bool = False
    started_at: datetime | None = None
    ended_at: datetime | None = None
    wake_at: datetime | None = None  # when the clock next looks: a retry, a deadline or a resumption
    lease: str | None = None  # names the one execution that may write to it
    retries: int = 0
    tokens: int = 0
    output: str = ""
    replies: list[dict[str, str]] | None = Field(default=None, sa_type=JSON(none_as_null=True))
    state: dict[str, Any] | None = Field(default=None, sa_type=JSON(none_as_null=True))


class Memory(SQLModel, table=True):
    """A document that a schedule's runs keep. It stays with the audience that it was written for."""

    schedule_id: str = Field(primary_key=True)
    audience: str = Field(primary_key=True)
    name: str = Field(primary_key=True)
    text: str = ""


class Spending(SQLModel, table=True):
    workspace: str = Field(primary_key=True)
    day: date = Field(primary_key=True)
    schedule_id: str = Field(primary_key=True)
    tokens: int = 0
    told: bool = False  # that a budget is used up


class Hold(SQLModel, table=True):
    """A place in a named queue. The oldest holds it."""

    id: int | None = Field(default=None, primary_key=True, sa_type=_SERIAL)
    workspace: str
    name: str
    run_id: str = Field(index=True)


class Delivery(SQLModel, table=True):
    __table_args__ = (
        _sparse("delivery_open", "node", "workspace", "channel", where="settled_at IS NULL"),
        _sparse("delivery_thread", "root", where="root IS NOT NULL"),
        _sparse("delivery_run", "run_id", where="run_id IS NOT NULL"),
        _sparse("delivery_latest", "channel", "id", where="run_id IS NOT NULL"),
        _sparse("delivery_proposal", "proposal_id", where="proposal_id IS NOT NULL"),
    )
    id: int | None = Field(default=None, primary_key=True, sa_type=_SERIAL)  # the order of posting
    key: str  # travels with the post, so that it can be found again
    workspace: str
    channel: str
    thread: str | None = None
    message: str
    run_id: str | None = None
    proposal_id: str | None = None
    follows: bool = False  # goes in the thread of the run's first post
    completes: bool = False  # the run is complete once this is posted
    route: str | None = None  # for a reply to a person: how the front end sends it
    status: str = "pending"
    note: str = ""
    node: str | None = None
    attempts: int = 0
    created_at: datetime = Field(index=True)
    attempted_at: datetime | None = None
    settled_at: datetime | None = None
    posted_in: str | None = None
    ts: str | None = None
    root: str | None = None  # the thread in which replies to it arrive


class Origin(SQLModel, table=True):
    """One row, by which scheduler/runs/restore.py tells a restored database from the original."""

    written_by: int = Field(primary_key=True, sa_type=BigInteger, sa_column_kwargs={"autoincrement": False})
    held_until: datetime | None = None  # after a restore and until a node starts: how far work has been held


class Node(SQLModel, table=True):
    """A running process. One whose count of beats stands still has died."""

    id: str = Field(primary_key=True)
    machine: str
    pid: int
    host: str | None = None  # the name under which it takes work
    venues: str
    beats: int = 0
