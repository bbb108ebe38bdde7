"""A dialogue file, as README.md describes it. Every time here is on a New York wall clock, with no zone."""

import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

import yaml
from cronsim import CronSim, CronSimError
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    TypeAdapter,
    model_validator,
)

ZONE = ZoneInfo("America/New_York")
FILES = sorted(Path(__file__).parent.rglob("*.yaml"))


class Verdict(StrEnum):
    RIGHT = "right"
    MISSED = "missed"
    WRONG_CARD = "wrong card"
    WRONG_CHANGE = "wrong change"


@dataclass(frozen=True)
class Days:
    first: date
    last: date

    def __contains__(self, moment):
        return self.first <= moment.date() <= self.last

    def __str__(self):
        return str(self.first) if self.first == self.last else f"{self.first}..{self.last}"


def _days(written):
    first, _, last = str(written).partition("..")
    days = Days(date.fromisoformat(first), date.fromisoformat(last or first))
    if days.last < days.first:
        raise ValueError(f"{written} ends before it begins")
    return days


def _cron(line):
    if len(line.split()) != 5:
        raise ValueError(f"{line!r} does not have five fields")
    try:
        CronSim(line, datetime.min)
    except CronSimError as error:
        raise ValueError(f"{line!r}: {error}") from error
    return line


Time = Annotated[datetime, PlainValidator(lambda written: datetime.strptime(str(written), "%Y-%m-%d %H:%M"))]
Period = Annotated[Days, PlainValidator(_days)]
Cron = Annotated[str, AfterValidator(_cron)]


def wall_clock(moment):
    return moment.astimezone(ZONE).replace(tzinfo=None)


def cron_starts(line, after, until):
    return list(_cron_starts(line, after, until))


@lru_cache
def _cron_starts(line, after, until):
    starts = map(wall_clock, CronSim(line, after.replace(tzinfo=ZONE)))
    return tuple(takewhile(lambda start: start <= until, starts))


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class _Timed(_Strict):
    task: str | None = None
    ask: str | None = None
    at: Time | None = None
    cron: Cron | None = None

    @model_validator(mode="after")
    def _has_one_of_each(self):
        if (self.task is None) == (self.ask is None):
            raise ValueError("give either task or ask")
        if (self.at is None) == (self.cron is None):
            raise ValueError("give either at or cron")
        return self

    @property
    def words(self):
        return self.task or self.ask

    def starts(self, after, until):
        if self.cron:
            return cron_starts(self.cron, after, until)
        return [self.at] if after < self.at <= until else []


class Given(_Timed):
    paused: bool = False


class New(_Timed):
    to: Literal["Sam", "Lee", "ops"] | None = None


class Series(_Strict):
    cron: Cron
    first_day: date | None = Field(None, alias="from")


def _series(written):
    return {"cron": written} if isinstance(written, str) else written


class Outcome(_Strict):
    skip: dict[str, list[Period]] = {}
    move: dict[str, dict[Time, Time]] = {}
    series: dict[str, Annotated[Series, BeforeValidator(_series)]] = {}
    delete: list[str] = []
    pause: list[str] = []
    resume: list[str] = []
    text: dict[str, str] = {}
    new: list[New] = []
    snooze: dict[str, Time] = {}
    done: list[str] = []
    answer: dict[str, str] = {}
    agenda: Period | None = None
    shows: list[str] | None = None
    lists: bool = False
    asks: bool = False
    nothing: bool = False

    @property
    def changed_keys(self):
        changes = [self.skip, self.move, self.series, self.delete, self.pause, self.resume, self.text]
        return {key for change in [*changes, self.snooze, self.done, self.answer] for key in change}

    @property
    def keys(self):
        return self.changed_keys | set(self.shows or [])

    @property
    def changes_something(self):
        return bool(self.changed_keys or self.new)

    @property
    def is_look_up(self):
        return self.lists or self.agenda is not None or self.shows is not None

    @property
    def days(self):
        """Those that it names."""
        periods = [period for periods in self.skip.values() for period in periods]
        times = [time for moves in self.move.values() for move in moves.items() for time in move]
        times += self.snooze.values()
        days = [period.last for period in [*periods, self.agenda] if period]
        days += [series.first_day for series in self.series.values() if series.first_day]
        return days + [time.date() for time in times]


@dataclass(frozen=True)
class Say:
    words: str
    in_thread: bool = False


@dataclass(frozen=True)
class Fire:
    key: str


@dataclass(frozen=True)
class Approve:
    pass


def _turn(written):
    if not isinstance(written, str) or not written.strip():
        raise ValueError("a turn is some words in quotes")
    if written == "[approve]":
        return Approve()
    if fires := re.fullmatch(r"\[fires (\S+)\]", written):
        return Fire(fires[1])
    if written.startswith("[thread] "):
        return Say(written.removeprefix("[thread] "), in_thread=True)
    if written.startswith(("[fire", "[approve", "[thread")):
        raise ValueError(f"{written!r} is none of [fires KEY], [approve] and [thread] words")
    return Say(written)


class Dialogue(_Strict):
    turns: list[Annotated[Say | Fire | Approve, PlainValidator(_turn)]] = Field(min_length=1)
    then: Outcome
    falls_short: Literal["missed", "wrong card"] | None = None


class Person(_Strict):
    now: Time
    schedules: dict[str, Given]
    dialogues: list[Dialogue]


@dataclass(frozen=True)
class Script:
    """A dialogue with its setting. It is numbered from 1 through its whole file."""

    path: Path
    number: int
    person: Person
    dialogue: Dialogue
    written: dict

    @property
    def name(self):
        return f"{self.path.name}:{self.number}"

    @cached_property
    def horizon(self):
        """Starts are compared up to here, which is well past each day that the dialogue is about."""
        now, then = self.person.now, self.dialogue.then
        timed = [*self.person.schedules.values(), *then.new]
        firsts = [each.at or next(CronSim(each.cron, now)) for each in timed]
        firsts += [next(CronSim(series.cron, now)) for series in then.series.values()]
        last = max([now.date(), *(first.date() for first in firsts), *then.days])
        day = max(now.date() + timedelta(days=100), last + timedelta(days=35))
        return datetime.combine(day, datetime.max.time())


def read(path):
    """A list of scripts for each person."""
    # This loader leaves all as text, so that a turn such as "no" or "10:30" stays as it was written.
    written = yaml.load(path.read_text(), yaml.CBaseLoader)
    people, number = [], 0
    for person, as_written in zip(TypeAdapter(list[Person]).validate_python(written), written, strict=True):
        people.append([])
        for dialogue, source in zip(person.dialogues, as_written["dialogues"], strict=True):
            number += 1
            people[-1].append(Script(path, number, person, dialogue, source))
    return people
