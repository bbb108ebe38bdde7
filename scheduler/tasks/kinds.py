"""The kinds of task. Each module says how its runs open, what a timer does and what a reply does."""

from typing import Protocol

from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import question, reminder
from scheduler.tasks.start import Opening, Start
from scheduler.tasks.work import waiting


class Task(Protocol):
    def opening(self, tx: Transaction, start: Start) -> Opening:
        """Called as the run begins, inside the clock's transaction."""

    def time_up(self, tx: Transaction, schedule: Schedule, run: Run) -> None:
        """Called when a waiting run's timer ends."""

    def reply(self, tx: Transaction, schedule: Schedule, run: Run, by: str, text: str) -> str:
        """Called for a reply in the run's thread. Returns what to tell the person, if anything."""


_POSTING: dict[str, Task] = {"reminder": reminder, "question": question}


def of(schedule: Schedule) -> Task:
    return _POSTING.get(schedule.definition.kind, waiting)
