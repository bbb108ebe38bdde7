"""What has happened to a schedule itself."""

from dataclasses import dataclass
from typing import Literal

from scheduler.model.notices.base import Moment
from scheduler.model.principals import Person, Principal
from scheduler.model.reasons import Reason
from scheduler.model.text import Text


@dataclass(frozen=True, kw_only=True)
class ScheduleHalted:
    schedule_id: str
    title: Text
    reason: Reason
    is_paused: bool  # false if it had no start left to pause
    kind: Literal["halted"] = "halted"


@dataclass(frozen=True)
class ScheduleHeld:
    """After a restore."""

    schedule_id: str
    title: Text
    reason: Reason
    kind: Literal["held"] = "held"


@dataclass(frozen=True)
class AddressHeld:
    """After a restore, its secret address is switched off."""

    schedule_id: str
    title: Text
    kind: Literal["address held"] = "address held"


@dataclass(frozen=True)
class OwnerLeft:
    """To the channel of work that has been paused for it."""

    schedule_id: str
    title: Text
    kind: Literal["owner left"] = "owner left"


@dataclass(frozen=True)
class HandoverDeclined:
    schedule_id: str
    by: Person
    kind: Literal["handover declined"] = "handover declined"


@dataclass(frozen=True)
class RecipientStopped:
    schedule_id: str
    title: Text
    by: Person
    kind: Literal["recipient stopped"] = "recipient stopped"


@dataclass(frozen=True)
class Stint:
    """A whole turn, or a part of one."""

    first: Moment
    end: Moment | None = None  # if it is a part


@dataclass(frozen=True, kw_only=True)
class TurnsChanged:
    """To somebody whose turns another person has changed."""

    schedule_id: str
    title: Text
    by: Principal
    was_member: bool
    is_member: bool
    gained: tuple[Stint, ...] = ()
    lost: tuple[Stint, ...] = ()
    next_turn: Moment | None = None
    kind: Literal["turns changed"] = "turns changed"


@dataclass(frozen=True)
class ZoneChanged:
    """A person's profile has another zone than their reminders."""

    old: str
    new: str
    kind: Literal["zone changed"] = "zone changed"


ScheduleNotice = (
    ScheduleHalted
    | ScheduleHeld
    | AddressHeld
    | OwnerLeft
    | HandoverDeclined
    | RecipientStopped
    | TurnsChanged
)
