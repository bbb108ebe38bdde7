"""One execution of a run: its saved state, its thread, and its way to ask a person."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any, Literal, Protocol

from sqlalchemy.orm.attributes import flag_modified

from scheduler import outbox, runs
from scheduler.db import Database, Transaction
from scheduler.definition import Definition
from scheduler.errors import Failure
from scheduler.message import Message, clip, mention
from scheduler.tables import Run, Schedule
from scheduler.tasks.start import Start
from scheduler.work.setup import Setup

PATIENCE = timedelta(days=7)
# The part of a run's state that belongs to one agent, command or step.
Scope = dict[str, Any]
# A change that is committed together with the note that it was made, so that it happens once.
Effect = Callable[[Transaction], str]


class Stopped(BaseException):
    """This execution is over: the run waits, was cancelled, or went to another node."""


@dataclass(frozen=True)
class Result:
    text: str
    format: Literal["plain", "markdown", "code"] = "plain"
    reason: str = ""
    news: bool = True  # false if there is nothing to report
    fields: dict[str, Any] = field(default_factory=dict)
    effect: Effect | None = None  # committed with the run's end


class World(Protocol):
    """What work needs from the front ends. Each call may raise `Refusal`."""

    def check_owner(self, job: "Job") -> None: ...

    def read_channel(self, job: "Job", channel: str, hours: int) -> str: ...

    def propose(self, job: "Job", request: str, change_this: bool) -> Effect: ...


class Job:
    def __init__(
        self,
        db: Database,
        setup: Setup,
        world: World,
        schedule: Schedule,
        run: Run,
        stopping: threading.Event,
    ) -> None:
        self.db, self.setup, self.world, self.schedule, self.run = db, setup, world, schedule, run
        self.state: Scope = run.state or {}
        # As it was when the run began, whatever is edited while it waits.
        self.definition = Definition.from_json(self.state["definition"])
        self.work = self.definition.work
        self.start = Start.of(schedule, run)
        self.folder = Path(self.work.workdir) if self.work.workdir else None
        self._stopping = stopping
        self._began = time.monotonic() - self.state.get("seconds", 0)

    @contextmanager
    def writing(self) -> Iterator[tuple[Transaction, Run]]:
        """A transaction that also saves `state`, if the run is still this execution's."""
        with self.db.write() as tx:
            run = self._mine(tx)
            yield tx, run
            run.state = self.state | {"seconds": time.monotonic() - self._began}
            flag_modified(run, "state")

    def save(self, doing: str | None = None) -> None:
        with self.writing() as (_, run):
            run.reason = run.reason if doing is None else doing

    def check(self) -> None:
        if self._stopping.is_set():
            raise Stopped
        with self.db.read() as tx:
            self._mine(tx)

    def seconds_left(self) -> float:
        """Time spent waiting for a person or a queue does not count."""
        limit = self.work.timeout or self.setup.run_seconds
        if (left := limit - (time.monotonic() - self._began)) <= 0:
            raise Failure(f"It timed out after {limit} seconds.")
        return float(left)

    def post(self, tx: Transaction, message: Message, proposal_id: str | None = None) -> None:
        """The first post opens the run's thread, and the others go in it."""
        message, follows = message.but(text=self.setup.mask(message.text)), self.state.get("posted", False)
        if self.work.assignee and (message.buttons or not follows):
            assignee = mention(self.work.assignee)
            message = message.but(
                note=f"{message.note} For {assignee}".strip(), live=(*message.live, assignee)
            )
        if not follows:
            message = self.start.signed(tx, message.but(title=message.title or self.definition.title))
        outbox.send(
            tx, [self.start.post(message, follows=follows, proposal_id=proposal_id, whole=bool(proposal_id))]
        )
        self.state["posted"] = True

    def ask(self, question: str, choices: Sequence[str] = ()) -> str:
        """The answer, if this execution resumes with one. Else post the question and stop, at no cost."""
        if "answer" in self.state:
            answer = str(self.state.pop("answer"))
            self.state["named"] = f"{self.state.get('named', '')} {answer}"
            return answer
        question, choices = (
            self.setup.mask(question),
            [self.setup.mask(one) for one in choices if one.strip()],
        )
        # Numbered, so that an earlier question's button cannot answer this one.
        self.state["asked"] = asked = self.state.get("asked", 0) + 1
        button = partial(self.start.button, command="answer", asked=asked)
        buttons = [button(clip(choice, 75), text=choice[:500]) for choice in choices[:10]]
        buttons.append(button("Answer…", asks=clip(question, 300) or "Your answer"))
        with self.writing() as (tx, run):
            self.post(tx, Message(text=f"❓ {question}", buttons=tuple(buttons)))
            self.suspend(tx, run, "waiting", "needs input", PATIENCE)
        raise Stopped

    def suspend(self, tx: Transaction, run: Run, status: str, reason: str, at_most: timedelta) -> None:
        run.sqlmodel_update({"status": status, "reason": reason, "lease": None, "wake_at": tx.now + at_most})
        runs.make_way(tx, tx.get_one(Schedule, run.schedule_id))

    def _mine(self, tx: Transaction) -> Run:
        run = tx.get(Run, self.run.id)
        if run is None or run.lease != self.run.lease:
            raise Stopped
        return run
