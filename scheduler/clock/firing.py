"""What is due. One transaction advances each schedule, records its run and queues what follows."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice, takewhile

from sqlmodel import col, select

from scheduler import metrics
from scheduler.clock import starts
from scheduler.runs import endings
from scheduler.schedules import lifecycle, occurrences
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import kinds
from scheduler.tasks.start import Start

log = logging.getLogger(__name__)

# Small enough that the first posts of a burst leave, and requests are answered, while the rest fire.
BATCH = 250
# Catching up after a long stop is done in pieces, so that the database is never held for long.
SECONDS, STARTS_AT_A_TIME = 1, 50_000
# A start counts as missed if it fell due before this process began, or this long ago.
GRACE = timedelta(seconds=60)
# Each missed start gets its own line in history. Beyond this many, the oldest share one.
NAMED_MISSES = 100
FAR = timedelta(minutes=10)
MISSED = "missed"
Enqueue = Callable[[Transaction, Schedule, Run], None]


def fire(tx: Transaction, venue: str, awake_since: datetime, lead: timedelta = timedelta()) -> int:
    """Fire a batch of schedules that are due, or will be within `lead`, and say how many."""
    now = tx.now
    query = select(Schedule).where(Schedule.venue == venue, col(Schedule.wake_at) <= now + lead)
    due = tx.exec(query.order_by(col(Schedule.wake_at)).limit(BATCH)).all()
    missed_before = max(awake_since, now - GRACE)
    prepared, deadline = [], time.monotonic() + SECONDS
    with tx.no_autoflush:
        for schedule in takewhile(lambda _: time.monotonic() < deadline, due):
            tx.now = max(now, schedule.wake_at or now)
            try:
                prepared += [starts.prepare(tx, start) for start in _advance(tx, schedule, missed_before)]
            except (ValueError, LookupError, TypeError, ArithmeticError) as error:
                log.error("schedule %s is unreadable: %s", schedule.id, type(error).__name__)
                schedule.sqlmodel_update({"status": "active", "reason": ""})
                lifecycle.halt(tx, schedule, "I cannot read what is stored for it.", "Please make it anew.")
    tx.now = now
    starts.store(tx, prepared)
    return len(due)


def wake(tx: Transaction, venue: str, enqueue: Enqueue) -> int:
    """Move on a batch of runs whose timers have ended, and say how many."""
    query = select(Run).where(Run.venue == venue, col(Run.wake_at) <= tx.now)
    due = tx.exec(query.order_by(col(Run.wake_at)).limit(BATCH)).all()
    for run in due:
        run.wake_at = None
        try:
            _wake(tx, tx.get_one(Schedule, run.schedule_id), run, enqueue)
        except (ValueError, LookupError, TypeError) as error:
            log.error("run %s is unreadable: %s", run.id, type(error).__name__)
            endings.finish(tx, run, "failed", "what is stored for it is unreadable")
    return len(due)


def rewind(tx: Transaction) -> None:
    """Undo a clock that ran far ahead and was put right, so that repeats do not fall silent until then."""
    ahead = select(Run).where(col(Run.due_at) > tx.now + FAR, Run.trigger == "schedule")
    for run in tx.exec(ahead).all():
        schedule = tx.get_one(Schedule, run.schedule_id)
        if run.status == "skipped":
            tx.delete(run)
            schedule.starts = max(0, schedule.starts - 1)
        if schedule.status in ("active", "expired") and (schedule.next_at or run.due_at) > tx.now + FAR:
            schedule.status = "active"
            with suppress(ValueError):
                occurrences.aim(tx, schedule, tx.now)


def _advance(tx: Transaction, schedule: Schedule, missed_before: datetime) -> Sequence[Start]:
    if schedule.status == "paused":
        assert schedule.wake_at
        lifecycle.resume(tx, schedule, lifecycle.WHENBOT, schedule.wake_at - occurrences.TICK)
        return []
    if tx.workspace(schedule.workspace).paused:
        schedule.wake_at = None
        return []
    assert schedule.next_at
    definition = schedule.definition
    passed: deque[Start] = deque(maxlen=NAMED_MISSES + 1)
    first, total, following = schedule.next_at, 0, None
    for at, reason in _entries(tx, schedule, first):
        if at > tx.now or total == STARTS_AT_A_TIME:
            following = at
            break
        passed.append(Start(schedule, at, skipped=reason, late=not reason and at < missed_before))
        total += 1
        if definition.timing.count and not reason.startswith(occurrences.DAY_OFF):
            schedule.starts += 1
    occurrences.point(schedule, following)
    metrics.LATENESS.observe((tx.now - first).total_seconds())

    missed = [start for start in passed if not start.skipped]
    why = "Whenbot could not start it on time"
    caught_up = following is None or following > tx.now
    if missed and caught_up and not (missed[-1].late and definition.missed == "skip"):
        missed, why = missed[:-1], "a later start ran in its place"
        if following and definition.timing.rolling and definition.is_work:
            schedule.next_at = schedule.wake_at = None  # set when the run ends
    for start in missed:
        start.skipped, start.late = f"{MISSED}: {why}", False
    if total > len(passed):
        more = f"{total - len(passed):,} earlier starts since {first:%Y-%m-%d %H:%M} UTC"
        return [Start(schedule, first, skipped=f"{MISSED}: {more}"), *passed]
    return passed


def _entries(tx: Transaction, schedule: Schedule, first: datetime) -> Iterator[tuple[datetime, str]]:
    entries = occurrences.entries(tx, schedule, first - occurrences.TICK)
    if not schedule.definition.timing.rolling:
        yield from entries
        return
    # A rolling interval misses nothing: its next start is counted from this run.
    for at, reason in islice(entries, 1):
        yield at, reason
        yield from occurrences.entries(tx, schedule, max(at, tx.now))


def _wake(tx: Transaction, schedule: Schedule, run: Run, enqueue: Enqueue) -> None:
    if tx.workspace(schedule.workspace).paused:
        run.wake_at = tx.now + timedelta(seconds=30)
    elif run.status == "waiting":
        kinds.of(schedule).time_up(tx, schedule, run)
    elif not schedule.definition.is_work:
        opening = kinds.of(schedule).opening(tx, Start.of(schedule, run))
        run.sqlmodel_update({"status": opening.status, "wake_at": opening.wake_at, "started_at": tx.now})
        outbox.send(tx, filter(None, [opening.post]))
    elif run.reason == starts.OVERLAP and len(endings.with_status(tx, schedule, endings.ACTIVE)) > 1:
        if not endings.retry(tx, run, starts.OVERLAP):
            endings.finish(tx, run, "skipped", f"{MISSED}: {starts.OVERLAP}")
    else:
        enqueue(tx, schedule, run)
