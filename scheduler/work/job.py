"""One execution of a run: its saved state, its thread, and its way to ask a person."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal

from sqlalchemy.orm.attributes import flag_modified

from scheduler import outbox, runs
from scheduler.db import Database, Transaction
from scheduler.definition import Definition
from scheduler.message import Message, clip
from scheduler.tables import Run, Schedule
from scheduler.tasks.start import Start

PATIENCE = timedelta(days=7)


class Stopped(BaseException):
    """This execution is over: the run waits, was cancelled, or went to another node."""


@dataclass(frozen=True)
class Result:
    text: str
    format: Literal["plain", "markdown", "code"] = "plain"
    reason: str = ""
    news: bool = True  # false if there is nothing to report


class Job:
    def __init__(self, db: Database, schedule: Schedule, run: Run, stopping: threading.Event) -> None:
        self.db, self.schedule, self.run, self._stopping = db, schedule, run, stopping
        self.state: dict[str, Any] = run.state or {}
        # As it was when the run began, whatever is edited while it waits.
        self.definition = Definition.from_json(self.state["definition"])
        self.start = Start.of(schedule, run)

    @contextmanager
    def writing(self) -> Iterator[tuple[Transaction, Run]]:
        """A transaction that also saves `state`, if the run is still this execution's."""
        with self.db.write() as tx:
            run = self._mine(tx)
            yield tx, run
            run.state = self.state
            flag_modified(run, "state")

    def save(self) -> None:
        with self.writing():
            pass

    def check(self) -> None:
        if self._stopping.is_set():
            raise Stopped
        with self.db.read() as tx:
            self._mine(tx)

    def post(self, tx: Transaction, message: Message) -> None:
        """The first post opens the run's thread, and the others go in it."""
        if not self.state.get("posted"):
            message = self.start.signed(tx, message.but(title=message.title or self.definition.title))
        outbox.send(tx, [self.start.post(message, follows=self.state.get("posted", False))])
        self.state["posted"] = True

    def ask(self, question: str, choices: Sequence[str] = ()) -> str:
        """The answer, if this execution resumes with one. Else post the question and stop, at no cost."""
        if "answer" in self.state:
            return str(self.state.pop("answer"))
        buttons = [
            self.start.button(clip(choice, 75), "answer", text=choice[:500]) for choice in choices[:10]
        ]
        buttons.append(self.start.button("Answer…", "answer", asks=clip(question, 300)))
        with self.writing() as (tx, run):
            self.post(tx, Message(text=f"❓ {question}", buttons=tuple(buttons)))
            run.sqlmodel_update({"status": "waiting", "reason": "needs input", "lease": None})
            run.wake_at = tx.now + PATIENCE
            runs.make_way(tx, tx.get_one(Schedule, run.schedule_id))
        raise Stopped

    def _mine(self, tx: Transaction) -> Run:
        run = tx.get(Run, self.run.id)
        if run is None or run.lease != self.run.lease:
            raise Stopped
        return run
