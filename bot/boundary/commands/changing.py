"""Changing a schedule."""

from dataclasses import dataclass
from datetime import datetime

from bot.boundary.commands.base import Command, OnSchedule
from bot.boundary.fields import NOTHING, Fields
from scheduler.model.periods import Period
from scheduler.model.text import Text


@dataclass(frozen=True, kw_only=True)
class Edit(OnSchedule):
    """With nothing to change, it asks what should."""

    action = "edit"
    proposal: str = ""  # in place of a schedule
    text: Text = ""
    fields: Fields = NOTHING


@dataclass(frozen=True, kw_only=True)
class HandOver(OnSchedule):
    action = "handover"
    to: Text


@dataclass(frozen=True, kw_only=True)
class Adopt(OnSchedule):
    action = "adopt"


@dataclass(frozen=True, kw_only=True)
class Pause(OnSchedule):
    action = "pause"
    until: str = ""
    ends_at: datetime | None = None  # in place of those words
    everything: bool = False
    mine: bool = False


@dataclass(frozen=True, kw_only=True)
class Resume(OnSchedule):
    action = "resume"
    everything: bool = False
    mine: bool = False


@dataclass(frozen=True, kw_only=True)
class Skip(OnSchedule):
    action = "skip"
    during: str = ""
    periods: tuple[Period, ...] = ()  # in place of those words
    times: int = 1
    mine: bool = False


@dataclass(frozen=True, kw_only=True)
class Unskip(OnSchedule):
    """Bring back the starts that were skipped or moved away in some periods, and leave the other overrides."""

    action = "unskip"
    periods: tuple[Period, ...]


@dataclass(frozen=True, kw_only=True)
class MoveStarts(OnSchedule):
    """Some starts go to another time, and the series stays. Each keeps what the words leave unsaid."""

    action = "move_starts"
    periods: tuple[Period, ...] = ()  # with none, only the next start
    when: str  # time words, such as "at 2", "on Friday" or "1 hour later"
    of_event: bool = False  # the periods and the words are those of the event that it comes ahead of


@dataclass(frozen=True, kw_only=True)
class ClearPeriods(Command):
    """Skip the person's repeats then, and delete their one-time reminders."""

    action = "clear"
    periods: tuple[Period, ...]
    spared: tuple[str, ...] = ()  # the ids of schedules that stay as they are


@dataclass(frozen=True, kw_only=True)
class GoAway(Command):
    action = "away"
    periods: tuple[Period, ...]
    spared: tuple[str, ...] = ()  # the ids of repeats that still come
    instead_of: tuple[Period, ...] = ()  # in which they are no longer away


@dataclass(frozen=True, kw_only=True)
class ComeBack(Command):
    """End the present absence early, or else call off the next one."""

    action = "back"
    periods: tuple[Period, ...] = ()  # only these are called off, of whichever absences have them


@dataclass(frozen=True, kw_only=True)
class ChangeZone(Command):
    """All of the person's own reminders keep their times of day, on another zone's clock."""

    action = "change_zone"
    zone: str


@dataclass(frozen=True, kw_only=True)
class Undo(Command):
    action = "undo"
    step: int | None = None  # the change that a button belongs to; else the person's last


@dataclass(frozen=True, kw_only=True)
class RunNow(OnSchedule):
    action = "run"


@dataclass(frozen=True, kw_only=True)
class NewAddress(OnSchedule):
    action = "address"
    confirmed: bool = False


@dataclass(frozen=True, kw_only=True)
class Cancel(OnSchedule):
    """`which` may also be a run's id."""

    action = "cancel"


@dataclass(frozen=True, kw_only=True)
class Remove(OnSchedule):
    action = "remove"
    mine: bool = False
    made_before: datetime | None = None  # confirms `mine`, for what existed when the button was shown


@dataclass(frozen=True, kw_only=True)
class Restore(OnSchedule):
    """Bring back one that was deleted."""

    action = "restore"


@dataclass(frozen=True, kw_only=True)
class Stop(OnSchedule):
    """For the person whom a colleague's schedule reminds."""

    action = "stop"


@dataclass(frozen=True, kw_only=True)
class Memory(OnSchedule):
    action = "memory"
    name: str = ""
    text: str | None = None
    append: str | None = None
    delete: bool = False
