"""Whose turn it is."""

from dataclasses import dataclass

from bot.results.base import Result
from bot.results.summaries import ScheduleSummary
from scheduler.model.periods import Period
from scheduler.model.principals import Person
from scheduler.model.rotations.covers import Cover
from scheduler.model.rotations.turns import Turn


@dataclass(frozen=True, kw_only=True)
class RotationTurns:
    schedule: ScheduleSummary
    queue: tuple[Person, ...]  # its members, from whoever is next in the order
    under_way: Turn | None  # now, or as the period begins
    is_away: bool  # whoever has that one
    turns: tuple[Turn, ...]
    reliefs: tuple[Cover, ...]  # parts of turns that somebody has taken over
    has_more: bool = False
    on_demand: Turn | None = None  # of the next run, if it has no times of its own
    later: Turn | None = None  # the person's next, if they have none in the period


@dataclass(frozen=True, kw_only=True)
class TurnsShown(Result):
    rotations: tuple[RotationTurns, ...]
    person: Person | None = None  # whose turns were asked for
    periods: tuple[Period, ...] = ()
    is_next: bool = False
    has_more: bool = False  # rotations
    workspace_paused: bool = False
