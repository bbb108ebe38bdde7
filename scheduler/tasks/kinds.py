"""The kinds of task. Each module says how its runs open, what a timer does and what a reply does."""

from typing import Protocol

from scheduler.model.definition import Kind
from scheduler.model.hooks.triggers import OnSilence
from scheduler.model.replies import KeptReply
from scheduler.model.statuses import Receipt
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import question, reminder
from scheduler.tasks.hooks import silence
from scheduler.tasks.start import Opening, Start
from scheduler.tasks.teams import behaviour as teams
from scheduler.tasks.work import behaviour as work


class Behaviour(Protocol):
    def opening(self, tx: Transaction, start: Start) -> Opening:
        """Called as the run begins, inside the clock's transaction."""

    def time_up(self, tx: Transaction, schedule: Schedule, run: Run) -> None:
        """Called when a waiting run's timer ends."""

    def reply(self, tx: Transaction, schedule: Schedule, run: Run, reply: KeptReply) -> Receipt:
        """Called for a reply in the run's thread."""


_POSTING: dict[Kind, Behaviour] = {Kind.REMINDER: reminder, Kind.QUESTION: question}


def of(schedule: Schedule) -> Behaviour:
    if isinstance(schedule.definition.trigger, OnSilence):
        return silence
    if schedule.definition.team:
        return teams
    return _POSTING.get(schedule.definition.kind, work)
