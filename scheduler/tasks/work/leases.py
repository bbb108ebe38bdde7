"""Tells running jobs that they were cancelled or taken over, with one query for all of them."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlmodel import col, select

from scheduler.store.database import OUTAGE, Database
from scheduler.store.tables import Run
from scheduler.tasks.work.job import GLANCE, Job


class Leases:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._jobs: set[Job] = set()
        self._checking = threading.Lock()
        self._next_check = time.monotonic()

    @contextmanager
    def held_by(self, job: Job) -> Iterator[None]:
        self._jobs.add(job)
        try:
            yield
        finally:
            self._jobs.remove(job)

    def check(self) -> None:
        """Any thread may call it at any pace. While the database is away, every job keeps its lease."""
        if time.monotonic() < self._next_check or not self._checking.acquire(blocking=False):
            return
        try:
            with suppress(*OUTAGE):
                self._tell_those_without(self._jobs.copy())
        finally:
            self._next_check = time.monotonic() + GLANCE
            self._checking.release()

    def _tell_those_without(self, jobs: set[Job]) -> None:
        query = select(Run.lease).where(col(Run.id).in_([job.run.id for job in jobs]))
        with self._db.read() as tx:
            standing = set(tx.exec(query))
        for job in jobs:
            if job.run.lease not in standing:
                job.has_lease = False
