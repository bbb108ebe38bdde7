"""Making and changing schedules. Each change is kept as a revision. Callers check who may do what."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import update
from sqlmodel import col, select

from scheduler.model.definition import ANYWHERE, TERMINAL, Definition
from scheduler.model.errors import Refusal
from scheduler.model.masking import mask_addresses
from scheduler.model.message import Button, Message
from scheduler.schedules import occurrences
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Revision, Schedule, new_id
from scheduler.timing import Once

WHENBOT = "whenbot"
ORPHANED = "Its owner has left."
LIVE = ("active", "paused", "draft")


@dataclass(frozen=True)
class New:
    workspace: str
    owner: str
    definition: Definition
    session: str | None = None
    id: str | None = None
    starts: int = 0
    turn: int = 0
    draft: bool = False


def create(tx: Transaction, news: Sequence[New], by: str) -> list[str]:
    rows: list[dict[str, Any]] = []
    for new in news:
        definition = _anchored(tx, new.definition)
        workdays = tx.workspace(new.workspace).workdays(definition.country)
        timing = definition.timing
        first = (
            timing.rule.at if isinstance(timing.rule, Once) else next(timing.starts(tx.now, workdays), None)
        )
        if first and timing.recurring:
            first = next((at for at, _ in timing.days_off(tx.now, first, workdays)), first)
        rows.append(
            _columns(new.workspace, definition)
            | {"id": new.id or new_id(), "workspace": new.workspace, "owner": new.owner}
            | {"status": "active" if first else "expired", "next_at": first, "wake_at": first}
            | ({"status": "draft", "next_at": None, "wake_at": None} if new.draft else {})
            | {"session": new.session, "starts": new.starts, "turn": new.turn}
            | {"created_at": tx.now, "changed_at": tx.now}
        )
    _avoid_taken_ids(tx, rows)
    tx.insert(Schedule, rows)
    made = {"at": tx.now, "by": by, "change": "created"}
    tx.insert(Revision, [made | {"schedule_id": row["id"], "stored": row["stored"]} for row in rows])
    return [row["id"] for row in rows]


def redefine(tx: Transaction, schedule: Schedule, definition: Definition, by: str) -> None:
    before = schedule.definition
    retimed = definition.timing != before.timing
    retimed &= definition.timing.recurring or definition.timing.rule != before.timing.rule
    changed = [name for name, value in definition if value != getattr(before, name)]
    schedule.sqlmodel_update(_columns(schedule.workspace, _anchored(tx, definition)))
    note(tx, schedule, by, f"changed {', '.join(changed) or 'nothing'}", schedule.stored)
    if definition.to != before.to and schedule.status == "paused" and schedule.reason not in ("", ORPHANED):
        resume(tx, schedule, by)  # it was paused for want of a place
    if retimed:
        if definition.timing.count != before.timing.count or schedule.status == "expired":
            schedule.starts = 0
        if schedule.status in ("active", "expired"):
            _activate(tx, schedule, tx.now)


def pause(
    tx: Transaction, schedule: Schedule, by: str, reason: str = "", until: datetime | None = None
) -> None:
    if schedule.status not in ("active", "paused"):
        raise Refusal(f"That schedule is {schedule.status}, so there is nothing to pause.")
    schedule.sqlmodel_update({"status": "paused", "reason": reason, "next_at": None, "wake_at": until})
    note(tx, schedule, by, f"paused ({reason.rstrip('.')})" if reason else "paused")


def halt(tx: Transaction, schedule: Schedule, reason: str, remedy: str) -> None:
    """Pause a schedule that cannot go on, and tell its owner once."""
    if schedule.reason == reason or schedule.status == "deleted":
        return
    running = schedule.status in ("active", "paused")
    if running:
        pause(tx, schedule, WHENBOT, reason)
    schedule.reason, schedule.remedy = reason, remedy
    message = Message(
        title=f"I paused {schedule.id}" if running else f"{schedule.id} did not get through",
        text=f"{title(schedule)}\n{reason} {remedy}",
        buttons=(
            Button(label="Resume", command="resume", args={"which": schedule.id})
            if running
            else Button(label="Try again", command="run", args={"which": schedule.id}),
            Button(label="Edit", command="edit", args={"which": schedule.id}),
        ),
    )
    outbox.tell(tx, schedule, message)


def resume(tx: Transaction, schedule: Schedule, by: str, after: datetime | None = None) -> None:
    if schedule.status not in ("paused", "draft"):
        raise Refusal(f"That schedule is {schedule.status}, not paused.")
    note(tx, schedule, by, "resumed" if schedule.status == "paused" else "activated")
    _activate(tx, schedule, after or tx.now)


def skip(tx: Transaction, schedule: Schedule, first: datetime, end: datetime, by: str, what: str) -> None:
    ahead = [pair for pair in schedule.skips or () if datetime.fromisoformat(pair[1]) > tx.now]
    schedule.skips = [*ahead, [first.isoformat(), end.isoformat()]]
    note(tx, schedule, by, f"skipped {what}")


def end(tx: Transaction, schedule: Schedule, status: str, by: str) -> None:
    schedule.sqlmodel_update({"status": status, "next_at": None, "wake_at": None, "session": None})
    note(tx, schedule, by, status)


def hand_over(tx: Transaction, schedule: Schedule, owner: str) -> None:
    schedule.owner = owner
    note(tx, schedule, owner, "taken over")
    if schedule.reason == ORPHANED:
        schedule.reason = schedule.remedy = ""
        if schedule.status == "paused":
            resume(tx, schedule, owner)


def pause_workspace(tx: Transaction, id: str, paused: bool) -> None:
    """The clock sets aside what falls due meanwhile. Afterwards those starts count as missed."""
    workspace = tx.workspace(id)
    workspace.paused = paused
    tx.add(workspace)
    if not paused:
        active = update(Schedule).where(col(Schedule.workspace) == id, col(Schedule.status) == "active")
        tx.exec(active.where(col(Schedule.wake_at).is_(None)).values(wake_at=col(Schedule.next_at)))


def follow_workdays(tx: Transaction, workspace: str) -> None:
    """Aim again after a workspace's calendar changed: a day that is now worked may come sooner."""
    query = select(Schedule).where(Schedule.workspace == workspace, Schedule.status == "active")
    for schedule in tx.exec(query.where(col(Schedule.next_at) > tx.now)):
        if '"business"' in schedule.stored or '"skip_holidays"' in schedule.stored:
            occurrences.aim(tx, schedule, tx.now)


def note(tx: Transaction, schedule: Schedule, by: str, change: str, stored: str | None = None) -> None:
    schedule.changed_at = tx.now
    tx.add(Revision(schedule_id=schedule.id, at=tx.now, by=by, change=change, stored=stored))


def title(schedule: Schedule) -> str:
    return schedule.definition.title if schedule.is_readable else mask_addresses(schedule.words)


def _activate(tx: Transaction, schedule: Schedule, after: datetime) -> None:
    schedule.sqlmodel_update({"status": "active", "reason": "", "remedy": "", "next_at": None})
    rule = schedule.definition.timing.rule
    if isinstance(rule, Once):
        # Its time may have passed during a pause. Late is better than never.
        occurrences.point(schedule, rule.at)
    else:
        occurrences.aim(tx, schedule, after)


def _anchored(tx: Transaction, definition: Definition) -> Definition:
    timing = definition.timing.anchored(tx.now)
    return definition if timing is definition.timing else definition.model_copy(update={"timing": timing})


def _columns(workspace: str, definition: Definition) -> dict[str, Any]:
    # Only the chat can show a terminal reminder, but any process can do the terminal's work.
    local = ANYWHERE if definition.is_work else TERMINAL
    return {
        "stored": definition.to_json(),
        "channel": definition.to,
        "words": f"{definition.name} {definition.task[:300]}".strip().casefold(),
        "venue": local if workspace == TERMINAL else "slack",
    }


def _avoid_taken_ids(tx: Transaction, rows: list[dict[str, Any]]) -> None:
    taken: set[str] = set()
    for first in range(0, len(rows), 5000):
        batch = rows[first : first + 5000]
        taken.update(tx.exec(select(Schedule.id).where(col(Schedule.id).in_([row["id"] for row in batch]))))
        for row in batch:
            if row["id"] in taken:
                row["id"] = next(
                    id for id in iter(new_id, None) if id not in taken and tx.get(Schedule, id) is None
                )
            taken.add(row["id"])
