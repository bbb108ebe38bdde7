"""Schedules, and what lasts from one of their runs to the next."""

from datetime import date, datetime

from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from scheduler.model.definition import Definition
from scheduler.model.overrides import Overrides
from scheduler.model.principals import Owner, Person, Place, Principal, WorkspaceId
from scheduler.model.reasons import Change, ChangeKind, Reason
from scheduler.model.rotations.covers import Covers
from scheduler.model.rotations.turns import LastTurn
from scheduler.model.statuses import (
    ScheduleStatus,
)
from scheduler.model.teams import Member
from scheduler.store import columns
from scheduler.store.tables.base import SERIAL, sparse


class Schedule(SQLModel, table=True):
    __table_args__ = (
        sparse("schedule_wake", "venue", "wake_at", where="wake_at IS NOT NULL"),
        sparse("schedule_session", "session", where="session IS NOT NULL"),
        sparse("schedule_in_turn", "workspace", where="in_turn IS NOT NULL"),
        sparse("schedule_awaiting", "awaited_thread", where="awaited_thread IS NOT NULL"),
        Index("schedule_owner", "workspace", "owner", "status", "next_at"),
        Index("schedule_place", "workspace", "place", "status", "next_at"),
    )
    id: str = Field(primary_key=True)
    workspace: WorkspaceId = columns.key("workspace")
    owner: Owner = columns.key("owner")
    stored: str = columns.unparsed("stored", "definition")
    place: Place = columns.key("place")  # this and the next four follow from the definition, for queries
    words: str
    venue: str  # which processes fire it
    in_turn: str | None = None  # the keys of a rotation's members, each between spaces
    awaited_thread: str | None = None  # a reply in it calls the reminder off
    status: ScheduleStatus = columns.member(ScheduleStatus, default=ScheduleStatus.ACTIVE)
    reason: Reason | None = columns.json("reason", Reason, default=None)  # why Whenbot paused it
    next_at: datetime | None = None
    wake_at: datetime | None = None  # when the clock next looks: the next start, or the end of a pause
    starts: int = 0  # used of the timing's count
    turn: int = 0  # the position of whoever is next in a rotation, counted round and round
    last_turn: LastTurn | None = columns.json("last_turn", LastTurn, default=None)
    covers: Covers = columns.json("covers", Covers, default=())
    overrides: Overrides = columns.json("overrides", Overrides, default=())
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
        return not self.is_readable or self.definition.kind.is_work


class Revision(SQLModel, table=True):
    """A change to a schedule or its memory."""

    id: int | None = Field(default=None, primary_key=True, sa_type=SERIAL)
    schedule_id: str = Field(index=True)
    at: datetime
    by: Principal = columns.key("by")
    kind: ChangeKind = columns.member(ChangeKind)  # of the change, for queries
    change: Change = columns.json("change", Change)
    stored: str | None = None  # the definition afterwards, if it changed


class ImportedLine(SQLModel, table=True):
    """The line of a file that made a schedule, by which the next import finds it. The last four are digests."""

    schedule_id: str = Field(primary_key=True)
    source: str = Field(index=True)  # the file's path, or the name that it was given
    number: int
    has_id: bool = False  # then the line finds its schedule without this record
    line: str = Field(index=True)
    time_words: str  # of the line's fields that say when
    timing: str  # this and the next are as the import left them, so they show an edit made since
    definition: str


class Roster(SQLModel, table=True):
    """The members of a schedule's team. It changes only while the schedule is locked."""

    __table_args__ = (Index("roster_look", "venue", "look_at"),)
    schedule_id: str = Field(primary_key=True)
    workspace: WorkspaceId = columns.key("workspace")
    venue: str
    members: tuple[Member, ...] = columns.json("members", tuple[Member, ...], default=())
    size: int = 0  # of `members`
    # Enough to tell when the first and the last of them are due.
    one_of_each_zone: tuple[Member, ...] = columns.json("one_of_each_zone", tuple[Member, ...], default=())
    looked_at: datetime | None = None  # None while runs must wait for a fresh look
    look_at: datetime | None = None


class Membership(SQLModel, table=True):
    """A person on a team's roster, so that their teams can be found. A channel's reminder has none."""

    __table_args__ = (Index("membership_person", "person"),)
    schedule_id: str = Field(primary_key=True)
    person: Person = columns.key("person", primary_key=True)


class Hook(SQLModel, table=True):
    """A schedule's secret address. It changes only while the schedule is locked."""

    schedule_id: str = Field(primary_key=True)
    digest: str | None = Field(default=None, index=True, unique=True)  # None until it has been shown
    held_digest: str | None = None  # in place of `digest`, while a restore has switched it off
    ticket: str | None = None  # the key of the last delivery about it, which alone may show it
    made_at: datetime | None = None
    called_at: datetime | None = None  # the last time
    minute: datetime | None = None  # the beginning of the one whose calls are counted
    calls_in_minute: int = 0
    # For a job that should check in
    counts_from: datetime  # the last deadline, or the end of an outage
    silent_since: datetime | None = None  # when its silence was told
    excuses: int = 0  # outages that were held in its favour since its last call
    look_at: datetime | None = Field(default=None, index=True)


class Memory(SQLModel, table=True):
    """A document that a schedule's runs keep. It stays with the audience that it was written for."""

    schedule_id: str = Field(primary_key=True)
    audience: str = Field(primary_key=True)  # a place's key, or a watch's own mark
    name: str = Field(primary_key=True)
    text: str = ""


class Spending(SQLModel, table=True):
    workspace: WorkspaceId = columns.key("workspace", primary_key=True)
    day: date = Field(primary_key=True)
    schedule_id: str = Field(primary_key=True)
    tokens: int = 0
    told: bool = False  # that a budget is used up
