"""Several people who each get a schedule's post for themselves, and where each of them stands in one run."""

from dataclasses import dataclass
from datetime import datetime, time
from enum import StrEnum, auto
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, Field

from scheduler.model.principals import Channel, Person, Place
from scheduler.model.text import GroupMention, Text
from scheduler.timing import Timing

MAX_MEMBERS = 5000


def _zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError("it is no time zone") from None
    return name


class Deadline(BaseModel, frozen=True, extra="forbid"):
    """A time of day. It stays where it is when the start moves."""

    at: time
    zone: Annotated[str, AfterValidator(_zone)]


class Team(BaseModel, frozen=True, extra="forbid"):
    """Channels and groups stand for whoever is in them at each start."""

    people: tuple[Person, ...] = Field(default=(), max_length=MAX_MEMBERS)
    channels: tuple[Channel, ...] = ()
    groups: tuple[GroupMention, ...] = ()
    left: tuple[Person, ...] = ()  # of a channel or group, but not to be included
    own_clocks: bool = False  # each gets it when their own clock shows the start's time
    deadline: Deadline | None = None  # for answers, in place of the task's `collect`

    @property
    def places(self) -> tuple[Place, ...]:
        return (*self.people, *self.channels)


@dataclass(frozen=True)
class Member:
    """One person of a team, as their service last described them."""

    person: Person
    name: str = ""
    zone: str | None = None

    def time_of(self, start: datetime, timing: Timing, team: Team) -> datetime:
        """When a start comes for them."""
        if not team.own_clocks or self.zone is None:
            return start
        on_the_wall = start.astimezone(ZoneInfo(timing.zone))
        return on_the_wall.replace(tzinfo=ZoneInfo(self.zone)).astimezone(start.tzinfo)


@dataclass(frozen=True)
class Answer:
    """One message's worth. A question's answer may have come in several."""

    question: int  # its place among the questions
    asked: Text  # as it was worded then
    text: Text
    message_id: str | None = None  # so that an edit or a deletion of the message can find it


Answers = tuple[Answer, ...]


class Progress(StrEnum):
    """Of one person in one run."""

    WAITING = auto()  # for their answers, or for them to mark it done
    ANSWERED = auto()  # every question
    DONE = auto()
    SNOOZED = auto()
    SKIPPED = auto()  # by their own choice
    AWAY = auto()
    MISSED = auto()  # Whenbot was down until it was too late to ask them
    UNREACHABLE = auto()
