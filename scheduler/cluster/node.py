"""One running Whenbot: the clock, a courier for each chat service, the engine and a heartbeat on one event loop."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Self

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from sqlmodel import col, select

from scheduler.clock import firing
from scheduler.cluster import heartbeat
from scheduler.cluster.engine import Engine
from scheduler.cluster.next_due import Ahead, NextDue
from scheduler.delivery.courier import Courier
from scheduler.delivery.outlet import Outlet
from scheduler.model.definition import ANYWHERE
from scheduler.model.statuses import RunStatus
from scheduler.runs import restore
from scheduler.store import retention
from scheduler.store.database import Database
from scheduler.store.outbox import LEAD
from scheduler.store.tables import Run
from scheduler.tasks.worker import Worker

log = logging.getLogger(__name__)

# How soon a change by another process, or a jump of the clock, is noticed.
LOOK = 0.15
STALLED = 15.0


class Node:
    def __init__(
        self,
        db: Database,
        services: Sequence[str],
        outlets: Sequence[Outlet],
        worker: Worker,
        keep: timedelta,
        host: str | None = None,
    ) -> None:
        """It fires the schedules of these chat services, and posts for those that it has an outlet to."""
        self.id = secrets.token_hex(8)
        self.patience = 20  # seconds that running work gets at shutdown
        self.on_beat: list[Callable[[], Awaitable[None]]] = []
        self._db, self._worker, self._keep = db, worker, keep
        self.venues = [*services, ANYWHERE]
        self._queues = [*self.venues, f"host:{host}"] if host else self.venues
        self._pulse = heartbeat.Pulse(self.id, self.venues, host)
        self._next_due = NextDue(self.id, self.venues, [outlet.venue for outlet in outlets])
        self._couriers = [Courier(db, self.id, outlet) for outlet in outlets]
        self._timer = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})
        self._stirred = asyncio.Event()
        self._stopping = asyncio.Event()
        self._armed: datetime | None = None
        self._latest: datetime | None = None
        self._looked = self._beat_at = time.monotonic()

    async def __aenter__(self) -> Self:
        loop = asyncio.get_running_loop()
        self._awake_since = self._db.clock()
        await asyncio.to_thread(self._start_engine)
        self._db.on_change = lambda: loop.call_soon_threadsafe(self.stir)
        self._timer.start()
        soon = datetime.now(UTC) + timedelta(minutes=5)
        self._timer.add_job(self.tidy, "interval", hours=1, next_run_time=soon)
        self._posting = [asyncio.create_task(courier.run()) for courier in self._couriers]
        await self._look()
        self._watching = asyncio.create_task(self._watch())
        self._beating = asyncio.create_task(self._keep_beating())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._stopping.set()
        self._stirred.set()
        await self._watching
        self._timer.shutdown(wait=False)
        self._beating.cancel()
        # The beat goes on while work ends, or the others would take it for dead.
        beating = asyncio.create_task(self._keep_beating(recover=False))
        await asyncio.to_thread(self._engine.close, self.patience if self._worker.busy() else 0)
        await asyncio.to_thread(self._worker.stop)
        await self._settle(3)
        for courier in self._couriers:
            courier.stop()
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*self._posting), 5)
        beating.cancel()
        self._db.on_change = lambda: None
        with self._db.write() as tx:
            self._pulse.leave(tx)

    def stir(self) -> None:
        self._stirred.set()
        self._collect()

    async def flush(self) -> None:
        """Fire what is due and wait briefly for its posts."""
        await self._look()
        await self._settle(1)

    async def finish_quick_work(self, seconds: float) -> None:
        """Wait, for no longer than this, until no work that any node may do is about to start or running."""
        busy = select(Run.id).where(
            col(Run.status).in_((RunStatus.PENDING, RunStatus.RUNNING)), Run.venue == ANYWHERE
        )
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            with self._db.read() as tx:
                if tx.exec(busy.limit(1)).first() is None:
                    return
            await asyncio.sleep(0.05)

    def trouble(self) -> str | None:
        if time.monotonic() - self._beat_at > STALLED:
            return "the database takes no writes"
        return "the clock has stalled" if time.monotonic() - self._looked > STALLED else None

    def tidy(self) -> None:
        retention.sweep(self._db, self._keep)
        self._worker.tidy()
        self._engine.forget(datetime.now(UTC) - timedelta(days=1))

    def _collect(self) -> None:
        for courier in self._couriers:
            courier.collect()

    async def _settle(self, seconds: float) -> None:
        await asyncio.gather(*(courier.settle(seconds) for courier in self._couriers))

    def _start_engine(self) -> None:
        restore.hold_work(self._db, going_live=True)
        self._beat(recover=False)
        self._engine = Engine(self._db, self.id, self._queues, self._worker.perform)
        self._engine.recover(self._alive)

    async def _watch(self) -> None:
        while not self._stopping.is_set():
            # Timed by the monotonic clock: APScheduler alone would sleep through a step of the wall clock.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stirred.wait(), LOOK)
            self._stirred.clear()
            try:
                await self._look()
            except Exception as error:
                log.error("the clock could not tick, and will try again: %r", error)
                await asyncio.sleep(1)

    async def _look(self) -> None:
        while not self._stopping.is_set():
            ahead = await asyncio.to_thread(self._next_due.read, self._db)
            self._looked, now = time.monotonic(), self._db.clock()
            if ahead.has_mail:
                self._collect()
            if self._latest is None or now < self._latest - firing.FAR:
                await asyncio.to_thread(self._rewind)
                self._awake_since = min(self._awake_since, now)
            self._latest = now
            if not (ahead.soonest and ahead.soonest <= now) and not ahead.is_burst(now):
                self._arm(ahead.soonest, now)
                return
            await asyncio.to_thread(self._tick, ahead, now)

    def _tick(self, ahead: Ahead, now: datetime) -> None:
        lead = LEAD if ahead.is_burst(now) else timedelta()
        with self._db.write() as tx:
            for venue in (venue for venue, at in ahead.starts.items() if at <= now + lead):
                firing.fire(tx, venue, self._awake_since, lead)
            waking = [venue for venue, at in ahead.runs.items() if at <= now]
            for venue in waking:
                firing.wake(tx, venue, self._engine.enqueue)
        if waking:
            self._engine.wake()

    def _rewind(self) -> None:
        with self._db.write() as tx:
            firing.rewind(tx)

    def _arm(self, at: datetime | None, now: datetime) -> None:
        if at and at != self._armed and at - now < timedelta(seconds=5):
            self._armed = at
            when = datetime.now(UTC) + (at - now)
            self._timer.add_job(self._ring, "date", run_date=when, id="clock", replace_existing=True)

    async def _ring(self) -> None:
        self._stirred.set()

    async def _keep_beating(self, *, recover: bool = True) -> None:
        while True:
            await asyncio.sleep(heartbeat.BEAT)
            try:
                await asyncio.to_thread(self._beat, recover=recover)
                if recover:
                    for chore in self.on_beat:
                        await chore()
            except Exception as error:
                log.error("a heartbeat failed: %r", error)

    def _beat(self, *, recover: bool) -> None:
        with self._db.write(lock="beat", quiet=True) as tx:
            self._pulse.beat(tx)
        self._beat_at = time.monotonic()
        if recover:
            self._engine.recover(self._alive)

    def _alive(self) -> list[str]:
        with self._db.read() as tx:
            return [node.id for node in heartbeat.alive(tx)]
