"""Schedules and runs as JSON."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from bot.boundary.notation import Notations
from bot.conversation import access, work
from bot.conversation.turn import Turn
from bot.exchange.definitions import public, public_changed
from bot.exchange.names import name_of
from bot.views.reasons import worded, worded_change
from scheduler.model.definition import Definition
from scheduler.model.masking import mask_addresses
from scheduler.model.replies import KeptReply
from scheduler.schedules import memory, occurrences
from scheduler.store.database import Transaction
from scheduler.store.tables import Delivery, Revision, Run, Schedule
from scheduler.timing import cron_line


def exported(tx: Transaction, row: Schedule, notations: Notations) -> dict[str, Any]:
    """What `import` needs to make the same schedule again."""
    head = {
        "id": row.id,
        "workspace": name_of(row.workspace),
        "owner": name_of(row.owner),
        "status": row.status,
    }
    progress: dict[str, Any] = {
        "starts": row.starts,
        "turn": row.turn,
        "skips": [[one.first.isoformat(), one.end.isoformat()] for one in row.skips],
    }
    progress["memory"] = memory.read(tx, row.id, row.place) if row.is_work else None
    resumes = row.wake_at.isoformat() if row.status == "paused" and row.wake_at else None
    body = {"kind": row.definition.kind} | public_changed(row.definition, notations)
    return head | body | {name: value for name, value in (progress | {"resumes": resumes}).items() if value}


def schedule(turn: Turn, row: Schedule) -> dict[str, Any]:
    head = {"id": row.id, "status": row.status, "reason": worded(row.reason), "owner": name_of(row.owner)}
    if not row.is_readable:
        return head | {"task": turn.title(row), "reason": "what is stored for it is unreadable"}
    definition = row.definition
    timing = definition.timing
    return (
        head
        | _masked(public(definition, turn.services.notations))
        | {"problem": work.problem(turn, definition)}
        | {"summary": turn.describe(definition), "tz": timing.zone, "cron": cron_line(timing)}
        | {"next": [_iso(at, timing.zone) for at in occurrences.upcoming(turn.tx, row, 1)]}
    )


def run(turn: Turn, row: Run, deliveries: list[Delivery]) -> dict[str, Any]:
    zone = turn.context.zone
    is_mine = access.sees_result(turn, row)
    posted = [delivery.settled_at for delivery in deliveries if delivery.status == "sent"]
    # A reminder is on time only once it is posted.
    is_work = "definition" in (row.state or {})
    began = row.started_at if is_work else min(filter(None, posted), default=row.started_at)
    return {
        "id": row.id,
        "type": "run",
        "schedule": row.schedule_id,
        "status": row.status,
        "reason": worded(row.reason) if is_mine else "",
        "trigger": row.trigger,
        "by": name_of(row.by) if row.by else None,
        "late": row.late,
        "due_at": _iso(row.due_at, zone),
        "started_at": _iso(row.started_at, zone),
        "ended_at": _iso(row.ended_at, zone),
        "lateness": _between(row.due_at, began),
        "duration": _between(row.started_at, row.ended_at),
        "retries": row.retries,
        "tokens": row.tokens,
        "output": turn.write(row.output) if is_mine else "",
        "replies": [_reply(turn, reply) for reply in row.replies or ()] if is_mine else [],
        "thread": _link(turn, deliveries) if is_mine else None,
        "delivery": _overall(deliveries),
        "deliveries": [
            {"status": one.status, "channel": one.conversation_id or one.place.id, "ts": one.message_id}
            | {"attempts": one.attempts, "note": worded(one.note)}
            for one in deliveries
        ],
    }


def revision(turn: Turn, row: Revision) -> dict[str, Any]:
    return {
        "id": str(row.id),
        "type": "revision",
        "schedule": row.schedule_id,
        "status": "revision",
        "at": _iso(row.at, turn.context.zone),
        "by": name_of(row.by),
        "change": worded_change(row.change),
        "definition": _revised(turn, row.stored),
    }


def _masked(definition: dict[str, Any]) -> dict[str, Any]:
    """Only an export keeps the credentials in the addresses that work fetches."""
    if definition.get("kind") not in ("watch", "agent"):
        return definition
    shown = definition | {"task": mask_addresses(definition["task"])}
    if "mentions" in definition:
        shown["mentions"] = [mask_addresses(token) for token in definition["mentions"]]
    return shown


def _revised(turn: Turn, stored: str | None) -> dict[str, Any] | None:
    try:
        return (
            _masked(public_changed(Definition.from_json(stored), turn.services.notations)) if stored else None
        )
    except ValueError:
        return None


def _reply(turn: Turn, reply: KeptReply) -> dict[str, str]:
    return {"by": name_of(reply.by), "text": turn.write(reply.text), "at": reply.at.isoformat()}


def _link(turn: Turn, deliveries: list[Delivery]) -> str | None:
    first = next((one for one in deliveries if one.message_id), None)
    if first is None:
        return None
    return turn.services.notations[first.workspace.service].link(str(first.conversation_id), str(first.root))


def _overall(deliveries: list[Delivery]) -> str | None:
    found = {delivery.status for delivery in deliveries}
    return next(
        (status for status in ("failed", "sending", "pending", "cancelled", "sent") if status in found), None
    )


def _iso(at: datetime | None, zone: str) -> str | None:
    return at.astimezone(ZoneInfo(zone)).isoformat() if at else None


def _between(first: datetime | None, second: datetime | None) -> float | None:
    return round(max(0, (second - first).total_seconds()), 3) if first and second else None
