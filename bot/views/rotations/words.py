"""Turns in a few words, for every card and list."""

from collections.abc import Sequence
from datetime import datetime

from bot.views.reader import Reader, named
from scheduler.model.periods import Period
from scheduler.model.principals import Person
from scheduler.model.rotations.covers import Cover
from scheduler.model.rotations.turns import Turn
from scheduler.model.text import Text, filled, joined

NOBODY = "nobody is there"
_MOST_NAMED = 25


def who(reader: Reader, person: Person | None) -> Text:
    """A card in a channel is read by others too, for whom "you" would be somebody else."""
    if person is None:
        return NOBODY
    return named(person) if reader.is_overheard else reader.you_or(person)


def whose(reader: Reader, person: Person) -> Text:
    return "your" if person == reader.me else filled("{person}'s", person=named(person))


def holder(reader: Reader, turn: Turn) -> Text:
    """Who has it, and why if that is not the order's own choice."""
    if turn.person is None:
        return NOBODY
    why = [filled("for {person}", person=who(reader, turn.covers_for))] if turn.covers_for else []
    if turn.away:
        why.append(filled("away: {people}", people=order(reader, turn.away)))
    if not why:
        return who(reader, turn.person)
    return filled("{person} ({why})", person=who(reader, turn.person), why=joined(why, "; "))


def dated(reader: Reader, zone: str, turn: Turn) -> Text:
    return joined([reader.time_in(zone, turn.at), holder(reader, turn)], " · ")


def relief(reader: Reader, zone: str, cover: Cover) -> Text:
    taken = Turn(cover.first, cover.by, in_order=cover.instead_of)
    return joined([part(reader, zone, cover.first, cover.end), holder(reader, taken)], " · ")


def part(reader: Reader, zone: str, first: datetime, end: datetime) -> str:
    if first <= reader.now:
        return f"until {reader.time_in(zone, end)}"
    return reader.periods([Period(first, end)])


def order(reader: Reader, people: Sequence[Person]) -> Text:
    return shortened([who(reader, person) for person in people])


def shortened(names: Sequence[Text]) -> Text:
    if len(names) <= _MOST_NAMED + 1:
        return joined(names, ", ")
    return joined([joined(names[:_MOST_NAMED], ", "), f"{len(names) - _MOST_NAMED} others"], " and ")
