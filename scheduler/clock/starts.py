"""Turning starts into runs, by the clock or on request."""

import hashlib
from collections.abc import Sequence
from datetime import datetime
from itertools import count
from typing import Any

from sqlmodel import col, select

from scheduler.model.errors import Refusal
from scheduler.runs import endings
from scheduler.schedules.occurrences import TICK
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.outbox import Post
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import kinds
from scheduler.tasks.start import Opening, Start

OVERLAP = "the run before it was still active"


def prepare(tx: Transaction, start: Start) -> tuple[dict[str, Any], Post | None]:
    """The run's row and its first post. The clock stores many at once."""
    schedule, reason = start.schedule, start.skipped
    opening = Opening("skipped")
    if not reason:
        definition = schedule.definition
        if definition.people:
            start.person = definition.people[schedule.turn % len(definition.people)]
            schedule.turn += start.trigger == "schedule"
        active = endings.with_status(tx, schedule, endings.ACTIVE) if definition.is_work else []
        if not active:
            opening = kinds.of(schedule).opening(tx, start)
        elif definition.overlap == "queue" and all(run.reason != endings.QUEUED for run in active):
            opening, reason = Opening("pending"), endings.QUEUED
        elif start.late and definition.missed == "retry":
            opening, reason = Opening("retrying", wake_at=tx.now + endings.BACKOFF[0]), OVERLAP
        else:
            reason = OVERLAP
    row = {
        "id": start.run_id,
        "schedule_id": schedule.id,
        "venue": schedule.venue,
        "audience": schedule.channel,
        "trigger": "retry" if opening.status == "retrying" else start.trigger,
        "status": opening.status,
        "reason": reason,
        "by": start.by,
        "due_at": start.due_at,
        "late": start.late,
        "started_at": tx.now if opening.post else None,
        "ended_at": tx.now if opening.status == "skipped" else None,
        "wake_at": opening.wake_at,
        "retries": int(opening.status == "retrying"),
        "output": schedule.definition.task if opening.post else "",
        "state": {"person": start.person} if start.person else None,
    }
    return row, opening.post


def store(tx: Transaction, prepared: Sequence[tuple[dict[str, Any], Post | None]]) -> None:
    """A start that already has a run, as after an edit or a step of the clock, gets no second one."""
    if timed := [row for row, _ in prepared if row["trigger"] != "manual"]:
        earlier = select(Run.schedule_id, Run.due_at).where(
            col(Run.schedule_id).in_({row["schedule_id"] for row in timed}),
            col(Run.due_at) >= min(row["due_at"] for row in timed),
            Run.trigger != "manual",
        )
        if known := {tuple(row) for row in tx.exec(earlier)}:
            prepared = [pair for pair in prepared if (pair[0]["schedule_id"], pair[0]["due_at"]) not in known]
    tx.insert(Run, [row for row, _ in prepared])
    outbox.send(tx, (post for _, post in prepared if post))


def run_now(tx: Transaction, schedule: Schedule, by: str) -> Run:
    """One extra run, which leaves the schedule as it is."""
    if tx.workspace(schedule.workspace).paused:
        raise Refusal("An admin has paused everything, so nothing can run now.")
    start = Start(schedule, tx.now, "manual", by=by)
    store(tx, [prepare(tx, start)])
    return tx.get_one(Run, start.run_id)


def snooze(tx: Transaction, schedule: Schedule, run: Run, by: str, until: datetime) -> None:
    """One extra reminder. Anyone but the owner gets theirs in private, and snoozing again moves it."""
    id = snooze_id(run, by)
    extra = tx.get(Run, id) or Run(
        id=id, schedule_id=schedule.id, venue=run.venue, audience=run.audience, trigger="manual", due_at=until
    )
    extra.sqlmodel_update({"status": "pending", "reason": "snoozed", "by": by, "wake_at": until})
    # Two people may snooze to the same minute, and a run is unique on its due time.
    others = select(Run.due_at).where(
        Run.schedule_id == schedule.id, Run.due_at <= until, Run.due_at > tx.now
    )
    with tx.no_autoflush:
        taken = set(tx.exec(others))
    extra.due_at = next(at for step in count() if (at := until - step * TICK) not in taken)
    extra.state = run.state if by == schedule.owner else {"to": by}
    tx.add(extra)
    if run.status == "waiting":
        endings.finish(tx, run, "completed", "snoozed")


def snooze_id(run: Run, by: str) -> str:
    return hashlib.sha256(f"{run.id} {by}".encode()).hexdigest()[:12]
