"""How runs end, and what an ending sets off."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import update
from sqlmodel import col, select

from scheduler import metrics
from scheduler.model.definition import Definition
from scheduler.runs import queues
from scheduler.schedules import lifecycle, occurrences
from scheduler.store.database import Transaction
from scheduler.store.tables import Delivery, Run, Schedule

# A waiting run is not active: an unanswered question must not silence the next one.
ACTIVE = ("pending", "running", "retrying")
UNFINISHED = (*ACTIVE, "waiting")
BACKOFF = (timedelta(seconds=10), timedelta(minutes=1), timedelta(minutes=5))
FAILURES_BEFORE_PAUSE = 5
QUEUED = "queued behind the run before it"


def with_status(tx: Transaction, schedule: Schedule, statuses: Sequence[str]) -> list[Run]:
    query = select(Run).where(Run.schedule_id == schedule.id, col(Run.status).in_(statuses))
    return sorted(tx.exec(query), key=lambda run: run.due_at)


def finish(tx: Transaction, run: Run, status: str, reason: str = "", *, may_pause: bool = True) -> None:
    """`may_pause` is false for a failure that the schedule should outlast, such as a watched page's."""
    run.sqlmodel_update(
        {"status": status, "reason": reason, "ended_at": tx.now, "wake_at": None, "lease": None}
    )
    schedule = tx.get_one(Schedule, run.schedule_id)
    queues.release(tx, run.id)
    metrics.RUN_FAILURES.inc(status == "failed")
    if status == "failed" and may_pause and _keeps_failing(tx, schedule):
        reason = f"It failed {FAILURES_BEFORE_PAUSE} times in a row, last with: {reason}"
        lifecycle.halt(tx, schedule, reason, "Mend the cause, then resume it.")
    make_way(tx, schedule)


def make_way(tx: Transaction, schedule: Schedule) -> None:
    """A run stopped being active: start the one queued behind it, or count a rolling interval from now."""
    active = with_status(tx, schedule, ACTIVE)
    if active and all(run.reason == QUEUED for run in active):
        active[0].sqlmodel_update({"wake_at": tx.now, "reason": ""})
    if not active and schedule.status == "active" and schedule.next_at is None and schedule.is_readable:
        occurrences.aim(tx, schedule, tx.now)


def retry(tx: Transaction, run: Run, reason: str) -> bool:
    """Try again after a pause, unless the retries are used up."""
    if run.retries == len(BACKOFF):
        return False
    run.sqlmodel_update({"status": "retrying", "reason": reason, "lease": None})
    run.wake_at = tx.now + BACKOFF[run.retries]
    run.retries += 1
    return True


def cancel(tx: Transaction, run: Run, reason: str) -> None:
    """Whatever executes the run finds its lease gone and stops. What is not yet posted stays unposted."""
    unsent = update(Delivery).where(col(Delivery.run_id) == run.id, col(Delivery.status) == "pending")
    tx.exec(unsent.values(status="cancelled", settled_at=tx.now))
    finish(tx, run, "cancelled", reason)


def cancel_all(tx: Transaction, schedule: Schedule, reason: str) -> None:
    for run in reversed(with_status(tx, schedule, UNFINISHED)):
        cancel(tx, run, reason)


def redefine(tx: Transaction, schedule: Schedule, definition: Definition, by: str) -> None:
    """Unfinished runs end if they would reach another audience, or be taken for another kind of task."""
    before = schedule.definition
    if definition.kind != before.kind or (definition.to != before.to and before.kind != "reminder"):
        cancel_all(tx, schedule, "its schedule was changed")
    lifecycle.redefine(tx, schedule, definition, by)


def _keeps_failing(tx: Transaction, schedule: Schedule) -> bool:
    if schedule.status != "active":
        return False
    # Counted from the last change, so that resuming gives a fresh start.
    query = select(Run.status).where(
        Run.schedule_id == schedule.id,
        col(Run.status).in_(("completed", "failed")),
        col(Run.due_at) >= schedule.changed_at,
    )
    last = tx.exec(query.order_by(col(Run.due_at).desc()).limit(FAILURES_BEFORE_PAUSE)).all()
    return list(last) == ["failed"] * FAILURES_BEFORE_PAUSE
