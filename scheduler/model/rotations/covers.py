"""Exceptions to a rotation's order. They hold for their dates, and leave the order as it is."""

from collections.abc import Collection
from dataclasses import dataclass

from scheduler.model.periods import Period
from scheduler.model.principals import Person


@dataclass(frozen=True)
class Cover(Period):
    """Somebody else has a person's turns in this period."""

    instead_of: Person | None  # None only if it is fixed, and nobody was there
    by: Person | None  # None if the person is passed over, as if they were away
    # It was agreed for these very starts, so it holds even if the order comes to give them to another.
    is_fixed: bool = False


# The oldest first. A turn that was taken over can be handed on by a later one.
Covers = tuple[Cover, ...]


def without_people(covers: Covers, gone: Collection[Person]) -> Covers:
    """A date that was agreed stays with whoever took it, even if its giver has gone."""
    return tuple(one for one in covers if one.by not in gone and (one.is_fixed or one.instead_of not in gone))
