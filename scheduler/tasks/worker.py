"""Takes a run from the engine, performs its task, and records how it went."""

import logging
import secrets
import threading
import time

from scheduler.model.definition import AgentTask, Definition, ShellCommand, Steps, Watch, Work
from scheduler.model.errors import Failure, PassingFailure, Refusal
from scheduler.model.notices import WorkFailed, WorkOutput
from scheduler.model.principals import WHENBOT
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import ACTIVE_RUNS, RunStatus, Trigger
from scheduler.model.text import clip
from scheduler.model.work_state import (
    AgentProgress,
    Progress,
    ShellProgress,
    StepsProgress,
    WatchProgress,
    WorkState,
)
from scheduler.runs import endings
from scheduler.schedules import lifecycle
from scheduler.store.database import OUTAGE, Database, Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import shell
from scheduler.tasks.agent import budget, review
from scheduler.tasks.steps import walk
from scheduler.tasks.watch import check
from scheduler.tasks.work import repository
from scheduler.tasks.work.job import ChatAccess, Job, Result, Stopped
from scheduler.tasks.work.setup import Setup, needs_agent

log = logging.getLogger(__name__)


class _NotSetUp(Exception):
    def __init__(self, obstacle: Reason) -> None:
        self.obstacle = obstacle


class Worker:
    def __init__(self, db: Database, setup: Setup, chat: ChatAccess) -> None:
        self._db, self._setup, self._chat = db, setup, chat
        self._stopping = threading.Event()
        self._busy: set[int] = set()

    def perform(self, run_id: str) -> None:
        self._busy.add(threading.get_ident())
        try:
            while not self._stopping.is_set():
                if self._attempt(run_id):
                    return
        finally:
            self._busy.discard(threading.get_ident())
        # The workflow must stay unfinished, so that the engine hands it on once this node is gone.
        raise Stopped

    def busy(self) -> bool:
        return bool(self._busy)

    def stop(self) -> None:
        """Have running work let go. Another node, or the next start, picks it up from its last save."""
        self._stopping.set()
        deadline = time.monotonic() + 2
        while self._busy and time.monotonic() < deadline:
            time.sleep(0.02)

    def tidy(self) -> None:
        repository.sweep(self._db, self._setup)

    def _attempt(self, run_id: str) -> bool:
        """Whether the engine is done with the run."""
        try:
            if job := self._take(run_id):
                self._perform(job)
        except OUTAGE:
            self._stopping.wait(2)  # go on from the last save when the database is back
            return False
        except Stopped:
            if self._stopping.is_set():
                return False
            self.tidy()
        except Exception:
            # A run that stayed active would make the schedule skip every later start.
            log.exception("run %s could not be recorded", run_id)
            with self._db.write() as tx:
                endings.finish(tx, tx.get_one(Run, run_id), RunStatus.FAILED, Reason(Why.NOT_RECORDED))
        return True

    def _take(self, run_id: str) -> Job | None:
        with self._db.write(quiet=True) as tx:
            run = tx.get(Run, run_id)
            if run is None or run.status not in ACTIVE_RUNS or run.wake_at:
                return None
            schedule = tx.get_one(Schedule, run.schedule_id)
            self._freeze_first_model(tx, schedule)
            run.status = RunStatus.RUNNING
            run.reason = None
            run.lease = secrets.token_hex(8)
            run.started_at = run.started_at or tx.now
            state = run.load_state()
            if state is None:
                state = WorkState(definition=schedule.stored, progress=_first_progress(schedule.definition))
                run.save_state(state)
        return Job(self._db, self._setup, self._chat, schedule, run, state, self._stopping)

    def _freeze_first_model(self, tx: Transaction, schedule: Schedule) -> None:
        """A task that was approved before there was a model keeps the first one that it runs with."""
        definition = schedule.definition
        options = definition.work_options
        if options is None or options.agent or not needs_agent(definition):
            return
        if first := self._setup.freeze():
            frozen = options.model_copy(update={"agent": first})
            lifecycle.redefine(tx, schedule, definition.with_options(frozen), WHENBOT)

    def _perform(self, job: Job) -> None:
        try:
            result = self._result(job)
        except budget.Spent as spent:
            budget.skip(job, spent)
        except _NotSetUp as missing:
            _refuse(job, missing.obstacle)
        except check.FailedCheck as failed:
            check.record_failure(job, failed)
        except Failure as failure:
            _fail(job, failure)
        except Refusal as refusal:
            _fail(job, Failure(str(refusal)))
        except OUTAGE:
            raise
        except Exception as error:
            log.exception("run %s broke", job.run.id)
            _fail(job, PassingFailure(f"Whenbot broke while running it ({type(error).__name__})."))
        else:
            _complete(job, result)

    def _result(self, job: Job) -> Result:
        self._setup.permit(job.definition, job.schedule.owner)
        self._chat.check_owner(job)
        if problem := self._setup.problem(job.definition):
            raise _NotSetUp(problem)
        repository.prepare(job)
        return _carry_on(job)


def _first_progress(definition: Definition) -> Progress:
    assert isinstance(definition.task, Work)
    match definition.task:
        case AgentTask():
            return AgentProgress()
        case ShellCommand():
            return ShellProgress()
        case Steps():
            return StepsProgress()
        case Watch():
            return WatchProgress()


def _carry_on(job: Job) -> Result:
    """By the progress and not by the task, as an agent answers a follow-up to any task."""
    progress = job.state.progress
    match progress:
        case AgentProgress():
            return review.perform(job, progress, job.instructions, {})
        case ShellProgress():
            return shell.perform(job, progress)
        case StepsProgress():
            return walk.perform(job, progress)
        case WatchProgress():
            return check.perform(job, progress)


def _complete(job: Job, result: Result) -> None:
    kept = repository.put_away(job)
    with job.writing() as (tx, run):
        if result.on_end:
            result.on_end(tx)
        run.output = job.setup.mask(f"{result.text}\n{kept}".strip())
        if _is_worth_posting(job, has_news=result.has_news or bool(kept)):
            job.post(tx, WorkOutput(text=result.text.strip(), format=result.format, kept=kept))
        endings.finish(tx, run, RunStatus.COMPLETED, result.reason)


def _is_worth_posting(job: Job, *, has_news: bool) -> bool:
    if job.run.trigger is Trigger.MANUAL or job.options.notify == "always":
        return True
    return job.options.notify == "agent" and has_news


def _fail(job: Job, failure: Failure) -> None:
    reason, output = job.setup.mask(str(failure)), job.setup.mask(failure.output)
    if isinstance(failure, PassingFailure):
        with job.writing() as (tx, run):
            if endings.retry(tx, run, Reason(Why.FAILED, reason)):
                return
    kept = repository.put_away(job)
    with job.writing() as (tx, run):
        run.output = f"{output}\n{kept}".strip()
        job.post(tx, WorkFailed(text=reason, kept=kept))
        if output:
            job.post(tx, WorkOutput(text=output, format="code"))
        endings.finish(tx, run, RunStatus.FAILED, Reason(Why.FAILED, clip(reason, 500)))


def _refuse(job: Job, obstacle: Reason) -> None:
    kept = repository.put_away(job)
    with job.writing() as (tx, run):
        run.output = kept
        job.post(tx, WorkFailed(obstacle=obstacle, kept=kept))
        endings.finish(tx, run, RunStatus.FAILED, obstacle)
