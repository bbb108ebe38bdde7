"""One execution of a run: its saved state, its thread, and its way to ask a person."""

import hashlib
import logging
import math
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass, field, replace
from datetime import timedelta
from pathlib import Path
from typing import Protocol, TypeVar

from scheduler.model.definition import Definition, ShellCommand, Steps, Work
from scheduler.model.errors import Failure
from scheduler.model.notices import MAX_LABEL, AnswerUnused, Format, WorkNotice, WorkProposal, WorkQuestion
from scheduler.model.principals import WorkspaceId
from scheduler.model.reasons import Reason, Why
from scheduler.model.secrets import command_lines, credentials, masking
from scheduler.model.statuses import RunStatus, Trigger
from scheduler.model.text import clip, cut, spelled_out
from scheduler.model.watches.aim import Part
from scheduler.model.watches.news import News
from scheduler.model.work.options import WorkOptions
from scheduler.model.work.work_state import Answered, AwaitingAnswer, ShellProgress, Value, WorkState
from scheduler.runs import endings
from scheduler.schedules import memory
from scheduler.store import outbox
from scheduler.store.database import OUTAGE, Database, Transaction, cause_of
from scheduler.store.tables import Call, Run, Schedule
from scheduler.tasks.start import Start
from scheduler.tasks.work import writing
from scheduler.tasks.work.setup import Setup
from scheduler.tasks.work.snapshot import Snapshot

log = logging.getLogger(__name__)
T = TypeVar("T")

PATIENCE = timedelta(days=7)
GLANCE = 0.3  # seconds between looks at whether a job that waits should stop
OUTAGE_PAUSE = 1.0  # seconds between attempts to reach the database
MAX_POST = 100_000  # characters, which make 25 messages
_MAX_BUTTONS, _MAX_BUTTON_TEXT = 10, 500
# A tool's change, which is committed together with the text that it returns, so that it happens once.
Effect = Callable[[Transaction], str]


class Stopped(BaseException):
    """This execution is over: the run waits, was cancelled, or went to another node."""


@dataclass(frozen=True)
class Result:
    text: str
    format: Format = "plain"
    reason: Reason | None = None
    has_news: bool = True
    fields: dict[str, Value] = field(default_factory=dict)
    on_end: Callable[[Transaction], None] | None = None  # committed with the run's end
    news: tuple[News, ...] = ()  # a watch's, which is posted in place of the text
    ignorable: tuple[Part, ...] = ()  # the parts of a page that changed


class ChatAccess(Protocol):
    """What work needs from the chat services. Each call may raise `Refusal`."""

    def check_owner(self, job: "Job") -> None: ...

    def can_read_channels(self, workspace: WorkspaceId) -> bool: ...

    def read_channel(self, job: "Job", channel: str, hours: int, skip: int) -> str: ...

    def propose(self, job: "Job", request: str, *, change_this: bool) -> Effect: ...

    def explain(self, reason: Reason | None) -> str:
        """In words, for an agent."""

    def word(self, news: Sequence[News]) -> str:
        """For the history, and for an agent."""


class Job:
    def __init__(
        self,
        db: Database,
        setup: Setup,
        chat: ChatAccess,
        schedule: Schedule,
        run: Run,
        state: WorkState,
        stopping: threading.Event,
    ) -> None:
        self.db = db
        self.chat = chat
        self.schedule = schedule
        self.run = run
        self.state = state
        self.definition = Definition.from_json(state.definition)
        assert isinstance(self.definition.task, Work)
        self.options = self.definition.task.options
        self.setup = _with_own_secrets(setup, self.definition, self.options)
        self.instructions = spelled_out(self.definition.task.text)
        self.start = Start.of(schedule, run)
        self.folder = Path(self.options.workdir) if self.options.workdir else None
        self.has_lease = True  # as far as is known
        self._time_limit = _time_limit(setup, self.options, state)
        self._stopping = stopping
        self._began = time.monotonic() - state.seconds

    def write(self, change: Callable[[Transaction, Run], T]) -> T:
        """One transaction that also saves `state`, if the run is still this execution's.

        After an outage `change` is called again, with `state` as it was, so it must change nothing else.
        """
        before = Snapshot(self.state)
        # By the state that each attempt saved, which differs in its seconds.
        results: dict[str | None, T] = {}

        def attempt() -> T:
            with writing.in_turn(self.db) as tx:
                run = tx.get(Run, self.run.id)
                if run and run.stored_state in results:
                    return results[run.stored_state]  # it did commit, and only the answer was lost
                before.restore()
                run = self._leased(run)
                result = change(tx, run)
                self.state.seconds = self._seconds_used()
                run.save_state(self.state)
                results[run.stored_state] = result
            return result

        return self.through_outages(attempt)

    def save(self) -> None:
        self.write(lambda tx, run: None)

    def read(self, look: Callable[[Transaction], T]) -> T:
        def attempt() -> T:
            with self.db.read() as tx:
                return look(tx)

        return self.through_outages(attempt)

    def through_outages(self, attempt: Callable[[], T]) -> T:
        """Try until the database answers, so that nothing that the job has done is lost. The wait is not timed."""
        is_logged = False
        while True:
            used = self._seconds_used()
            try:
                return attempt()
            except OUTAGE as outage:
                if not is_logged:
                    log.warning("run %s waits for the database: %s", self.run.id, cause_of(outage))
                    is_logged = True
            if self._stopping.wait(OUTAGE_PAUSE):
                raise Stopped
            self._began = time.monotonic() - used

    def stop_if_over(self) -> None:
        """Stop if the node is stopping, or the run is no longer this execution's."""
        self.stop_if_node_stops()
        self._leased(self.read(lambda tx: tx.get(Run, self.run.id)))

    def stop_if_node_stops(self) -> None:
        if self._stopping.is_set():
            raise Stopped

    def stop_unless_it_may_wait(self) -> None:
        """For a loop that waits on something slow. It heeds the timeout too, and needs no database."""
        if self._stopping.is_set() or not self.has_lease:
            raise Stopped
        self.fail_if_timed_out()

    def wait_for(self, outcome: Future[T]) -> T:
        while not wait([outcome], min(GLANCE, self.seconds_left())).done:
            self.stop_unless_it_may_wait()
        return outcome.result()

    def seconds_left(self) -> float:
        """Time spent waiting for a person, a queue or the database does not count."""
        if (overdue := self.seconds_overdue()) >= 0:
            raise Failure(f"It timed out after {self._time_limit} seconds.")
        return -overdue

    def seconds_overdue(self) -> float:
        return self._seconds_used() - self._time_limit

    def fail_if_timed_out(self) -> None:
        self.seconds_left()

    def memory(self) -> dict[str, str]:
        if not self.options.memory:
            return {}
        return self.read(lambda tx: memory.read(tx, self.schedule.id, self.run.audience))

    def payload(self) -> str | None:
        """None unless a call started the run."""
        if self.run.trigger is not Trigger.CALL:
            return None
        return self.read(lambda tx: tx.get_one(Call, self.run.id).payload)

    def conceal(self, text: str) -> str:
        """The text for an agent, with a stand-in for each secret."""
        return masking.conceal(text, self.setup.secrets, self.state.salt)

    @property
    def transcript_of(self) -> str | None:
        """For the post of its result."""
        return self.run.id if self.state.transcript_entries else None

    def post(self, tx: Transaction, notice: WorkNotice, proposal_id: str | None = None) -> None:
        """The first post opens the run's thread, and the others go in it."""
        text, follows = self.setup.mask(notice.text), self.state.has_posted
        needs_decision = isinstance(notice, WorkQuestion | WorkProposal)
        if not needs_decision:
            text = cut(text, MAX_POST)
        notice = replace(notice, text=text, kept=self.setup.mask(notice.kept))
        if needs_decision or not follows:
            notice = replace(notice, assignee=self.options.assignee)
        if not follows:
            notice = replace(notice, title=self.definition.title, signature=self.start.signature(tx))
        outbox.send(tx, [self.start.post(notice, follows=follows, proposal_id=proposal_id)])
        self.state.has_posted = True

    def ask(self, question: str, choices: Sequence[str] = (), *, about: str) -> str:
        """The answer, if this execution resumes with one. Else post the question and stop, at no cost.

        `about` is all that the person decides on. An answer that was given about anything else is not used.
        """
        subject = hashlib.sha256(about.encode(errors="backslashreplace")).hexdigest()
        answer = self.state.question
        if isinstance(answer, Answered) and answer.is_about(subject):
            self.state.question = None
            self.state.trust(answer.text)
            return answer.text
        offered = [choice for choice in choices if choice.strip()]

        def put(tx: Transaction, run: Run) -> None:
            self.drop_answer(tx)
            self.state.question = AwaitingAnswer(subject=subject)
            run.questions_asked += 1
            self.post(tx, self._question(question, offered, run.questions_asked))
            self.suspend(tx, run, RunStatus.WAITING, Reason(Why.NEEDS_INPUT), PATIENCE)

        self.write(put)
        raise Stopped

    def has_answer(self) -> bool:
        return isinstance(self.state.question, Answered)

    def drop_answer(self, tx: Transaction) -> None:
        """Keep an answer from reaching another question than its own."""
        if self.has_answer():
            self.state.question = None
            self.post(tx, AnswerUnused())

    def _question(self, question: str, choices: list[str], number: int) -> WorkQuestion:
        # A button answers with its own text, so it is only for a choice that it can hold unchanged.
        fitting = [one for one in choices if len(one) <= _MAX_BUTTON_TEXT and self.setup.mask(one) == one]
        on_buttons = fitting[:_MAX_BUTTONS]
        lines = [question]
        if [clip(choice, MAX_LABEL) for choice in on_buttons] != choices:
            lines += [f"• {choice}" for choice in choices]
        return WorkQuestion(
            text="\n".join(lines),
            run_id=self.run.id,
            number=number,
            choices=tuple(on_buttons),
            prompt=clip(self.setup.mask(question), 300),
        )

    def suspend(
        self, tx: Transaction, run: Run, status: RunStatus, reason: Reason, at_most: timedelta
    ) -> None:
        run.status = status
        run.reason = reason
        run.lease = None
        run.wake_at = tx.now + at_most
        endings.make_way(tx, tx.get_one(Schedule, run.schedule_id))

    def _seconds_used(self) -> float:
        return time.monotonic() - self._began

    def _leased(self, run: Run | None) -> Run:
        if run is None or run.lease != self.run.lease:
            raise Stopped
        return run


def _with_own_secrets(setup: Setup, definition: Definition, options: WorkOptions) -> Setup:
    own = credentials.of_task(options.env)
    if isinstance(definition.task, ShellCommand | Steps):
        own += command_lines.secrets_in(definition.task.text)
    return setup.model_copy(update={"secrets": (*setup.secrets, *own)}) if own else setup


def _time_limit(setup: Setup, options: WorkOptions, state: WorkState) -> float:
    """Only a command runs without one. An agent that answers a follow-up to it has the usual limit."""
    if options.timeout == "unlimited":
        return math.inf if isinstance(state.progress, ShellProgress) else setup.run_seconds
    return options.timeout or setup.run_seconds
