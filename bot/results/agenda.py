"""Starts by day, and what a search found."""

from dataclasses import dataclass
from datetime import datetime

from bot.boundary.commands import ShowFound
from bot.results.base import Result
from bot.results.summaries import ScheduleSummary
from scheduler.model.periods import Period


@dataclass(frozen=True, kw_only=True)
class AgendaEntry:
    at: datetime
    schedule: ScheduleSummary


@dataclass(frozen=True, kw_only=True)
class Agenda(Result):
    periods: tuple[Period, ...]
    entries: tuple[AgendaEntry, ...]  # in the order in which they are shown


@dataclass(frozen=True, kw_only=True)
class Found(Result):
    command: ShowFound
    schedules: tuple[ScheduleSummary, ...]
