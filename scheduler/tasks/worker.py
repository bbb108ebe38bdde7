"""Takes a run from the engine, performs its task, and records how it went."""

import logging
import secrets
import threading
import time
from collections.abc import Callable

from scheduler.model.definition import Kind
from scheduler.model.errors import Failure, PassingFailure, Refusal
from scheduler.model.notices import WorkFailed, WorkOutput
from scheduler.model.principals import WHENBOT
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import ACTIVE_RUNS, RunStatus, Trigger
from scheduler.model.text import clip
from scheduler.runs import endings
from scheduler.schedules import lifecycle
from scheduler.store.database import OUTAGE, Database
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import shell
from scheduler.tasks.agent import budget, loop, review
from scheduler.tasks.steps import walk
from scheduler.tasks.watch import check
from scheduler.tasks.work import repository
from scheduler.tasks.work.job import Job, Result, Scope, Stopped, World
from scheduler.tasks.work.setup import Setup, needs_agent

log = logging.getLogger(__name__)
PERFORMERS: dict[Kind, Callable[[Job, Scope, str], Result]] = {
    Kind.AGENT: review.perform,
    Kind.SHELL: shell.perform,
    Kind.STEPS: walk.perform,
    Kind.WATCH: check.perform,
}


class _NotSetUp(Exception):
    def __init__(self, obstacle: Reason) -> None:
        self.obstacle = obstacle


class Worker:
    def __init__(self, db: Database, setup: Setup, world: World) -> None:
        self._db, self._setup, self._world = db, setup, world
        self._stopping = threading.Event()
        self._busy: set[int] = set()

    def perform(self, run_id: str) -> None:
        self._busy.add(threading.get_ident())
        try:
            while not self._stopping.is_set():
                try:
                    if job := self._take(run_id):
                        self._perform(job)
                    return None
                except OUTAGE:
                    self._stopping.wait(2)  # go on from the last save when the database is back
                except Stopped:
                    if not self._stopping.is_set():
                        return repository.sweep(self._db, self._setup)
                except Exception:
                    # A run that stayed active would make the schedule skip every later start.
                    log.exception("run %s could not be recorded", run_id)
                    with self._db.write() as tx:
                        return endings.finish(
                            tx, tx.get_one(Run, run_id), RunStatus.FAILED, Reason(Why.NOT_RECORDED)
                        )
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

    def _take(self, run_id: str) -> Job | None:
        with self._db.write(quiet=True) as tx:
            run = tx.get(Run, run_id)
            if run is None or run.status not in ACTIVE_RUNS or run.wake_at:
                return None
            schedule = tx.get_one(Schedule, run.schedule_id)
            definition = schedule.definition
            options = definition.work_options
            if options and needs_agent(definition) and not options.agent and (first := self._setup.freeze()):
                # It was approved before there was a model. The first one that it runs with is frozen.
                frozen = options.model_copy(update={"agent": first})
                lifecycle.redefine(tx, schedule, definition.with_options(frozen), WHENBOT)
            run.status, run.reason, run.lease = RunStatus.RUNNING, None, secrets.token_hex(8)
            run.started_at = run.started_at or tx.now
            run.state = {"definition": schedule.stored, "task": {}, **(run.state or {})}
        return Job(self._db, self._setup, self._world, schedule, run, self._stopping)

    def _perform(self, job: Job) -> None:
        try:
            result = self._result(job)
        except budget.Spent as spent:
            budget.skip(job, spent)
        except _NotSetUp as missing:
            _refuse(job, missing.obstacle)
        except check.FailedCheck as failed:
            check.record_failure(job, failed)
        except (Failure, Refusal) as failure:
            _fail(job, failure)
        except OUTAGE:
            raise
        except Exception as error:
            log.exception("run %s broke", job.run.id)
            _fail(job, PassingFailure(f"Whenbot broke while running it ({type(error).__name__})."))
        else:
            _complete(job, result)

    def _result(self, job: Job) -> Result:
        self._setup.permit(job.definition, job.schedule.owner)
        self._world.check_owner(job)
        if problem := self._setup.problem(job.definition):
            raise _NotSetUp(problem)
        repository.prepare(job)
        state = job.state
        if follow_up := state.get("follow_up"):
            loop.go_on(state["task"], follow_up)
            state |= {"follow_up": None, "named": f"{state['named']} {follow_up}"}
        kind = Kind.AGENT if "follow_up" in state else job.definition.kind
        return PERFORMERS[kind](job, state["task"], job.instructions)


def _complete(job: Job, result: Result) -> None:
    kept = repository.put_away(job)
    asked_for, notify = job.run.trigger is Trigger.MANUAL, job.options.notify
    with job.writing() as (tx, run):
        if result.effect:
            result.effect(tx)
        run.output = job.setup.mask(f"{result.text}\n{kept}".strip())
        if asked_for or notify == "always" or (notify == "agent" and (result.news or kept)):
            job.post(tx, WorkOutput(text=result.text.strip(), format=result.format, kept=kept))
        endings.finish(tx, run, RunStatus.COMPLETED, result.reason)


def _fail(job: Job, failure: Exception) -> None:
    reason, output = job.setup.mask(str(failure)), job.setup.mask(getattr(failure, "output", ""))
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
