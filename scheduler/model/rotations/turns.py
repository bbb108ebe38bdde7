"""Whose turn a start is. The clock and every forecast ask `Rota.turn`, so they cannot disagree."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import datetime

from scheduler.model.definition import Definition
from scheduler.model.principals import Person
from scheduler.model.rotations.covers import Cover, Covers

MAX_IN_TURN = 500


@dataclass(frozen=True)
class Turn:
    at: datetime
    person: Person | None = None  # None if nobody is there
    in_order: Person | None = None  # who would have it if nobody covered
    away: tuple[Person, ...] = ()  # who would have had it, had they been there
    steps: int = 0  # by how many places it moves the order on

    @property
    def covers_for(self) -> Person | None:
        return self.in_order if self.in_order != self.person else None


@dataclass(frozen=True)
class LastTurn:
    """The last start that the clock gave to somebody. Its turn is given back if it is never posted."""

    at: datetime
    position: int  # of the order, before it


@dataclass(frozen=True)
class Rota:
    people: tuple[Person, ...]
    covers: Covers
    is_absent: Callable[[Person, datetime], bool]

    def turn(self, position: int, at: datetime, agreed_for: datetime) -> Turn:
        """`agreed_for` is the start by which a fixed cover knows it, which for a moved one is its first time."""
        covers = [one for one in self.covers if (agreed_for if one.is_fixed else at) in one]
        passing = {one.instead_of for one in covers if one.by is None}

        def is_there(person: Person) -> bool:
            return person not in passing and not self.is_absent(person, at)

        usable = [one for one in covers if one.by and is_there(one.by)]
        covered = {one.instead_of for one in usable}
        queue = queue_from(self.people, position)
        in_order = next((person for person in queue if person in covered or is_there(person)), None)
        passed = queue[: queue.index(in_order)] if in_order else queue
        person = holder(in_order, usable)
        would_cover = holder(in_order, [one for one in covers if one.by])
        away = (one for one in (*passed, would_cover) if one and self.is_absent(one, at))
        return Turn(at, person, in_order, tuple(dict.fromkeys(away)), len(passed) + 1 if in_order else 0)


def takes_turns(definition: Definition) -> bool:
    """A rotation may be down to one member. Somebody's own reminder in a thread addresses one person too."""
    return len(definition.people) > 1 or (len(definition.people) == 1 and definition.to.thread is None)


def holder(person: Person | None, covers: Collection[Cover]) -> Person | None:
    """Who has a person's turn once it has been handed on by each of the covers that applies."""
    for cover in covers:
        if cover.is_fixed or cover.instead_of == person:
            person = cover.by
    return person


def relieved(turn: Turn, covers: Covers, at: datetime) -> Turn:
    """A turn that has begun, with whoever has taken it over at a later moment."""
    for cover in covers:
        began_since = not cover.is_fixed and at in cover and turn.at not in cover
        if began_since and cover.by and cover.instead_of == turn.person:
            turn = replace(turn, person=cover.by, in_order=turn.person)
    return turn


def queue_from(people: tuple[Person, ...], position: int) -> tuple[Person, ...]:
    """The order, beginning with whoever is next."""
    first = position % len(people)
    return people[first:] + people[:first]


def position_among(new: tuple[Person, ...], old: tuple[Person, ...], position: int) -> int:
    """Where a changed order must stand for the same person to be next, or else the first after them who stays."""
    if not old:
        return 0
    return next((new.index(person) for person in queue_from(old, position) if person in new), 0)
