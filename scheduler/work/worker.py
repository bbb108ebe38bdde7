"""Takes a run from the engine, performs its task, and records how it went."""

import logging
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from scheduler import runs
from scheduler.db import Database
from scheduler.errors import Failure, PassingFailure
from scheduler.message import Message
from scheduler.tables import Run, Schedule
from scheduler.work.job import Job, Result, Stopped

log = logging.getLogger(__name__)
PERFORMERS: dict[str, Callable[[Job], Result]] = {}


class Worker:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._stopping = threading.Event()
        self._jobs: set[Job] = set()

    def perform(self, run_id: str) -> None:
        if job := self._take(run_id):
            self._jobs.add(job)
            try:
                with suppress(Stopped):
                    self._perform(job)
            finally:
                self._jobs.discard(job)

    def busy(self) -> bool:
        return bool(self._jobs)

    def stop(self) -> None:
        """Have running work let go. Another node, or the next start, picks it up from its last save."""
        self._stopping.set()
        deadline = time.monotonic() + 2
        while self._jobs and time.monotonic() < deadline:
            time.sleep(0.02)

    def _take(self, run_id: str) -> Job | None:
        with self._db.write(quiet=True) as tx:
            run = tx.get(Run, run_id)
            if run is None or run.status not in runs.ACTIVE or run.wake_at:
                return None
            schedule = tx.get_one(Schedule, run.schedule_id)
            run.sqlmodel_update({"status": "running", "reason": "", "lease": secrets.token_hex(8)})
            run.started_at = run.started_at or tx.now
            run.state = {"definition": schedule.stored, **(run.state or {})}
        return Job(self._db, schedule, run, self._stopping)

    def _perform(self, job: Job) -> None:
        try:
            result = PERFORMERS[job.definition.kind](job)
        except Failure as failure:
            return _fail(job, failure)
        except Exception as error:
            log.exception("run %s broke", job.run.id)
            return _fail(job, PassingFailure(f"Whenbot broke while running it ({type(error).__name__})."))
        with job.writing() as (tx, run):
            run.output = result.text
            if result.news or run.trigger == "manual":
                job.post(tx, Message(text=result.text or "Done.", format=result.format))
            runs.finish(tx, run, "completed", result.reason)
        return None


def _fail(job: Job, failure: Failure) -> None:
    with job.writing() as (tx, run):
        if not (isinstance(failure, PassingFailure) and runs.retry(tx, run, str(failure))):
            job.post(tx, Message(text=f"⚠️ This run failed: {failure}"))
            runs.finish(tx, run, "failed", str(failure))
