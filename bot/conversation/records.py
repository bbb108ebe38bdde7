"""Schedules and runs as JSON."""

import json
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from bot.conversation import access, work
from bot.conversation.turn import Turn
from scheduler.model.definition import TERMINAL
from scheduler.model.masking import mask_addresses
from scheduler.schedules import lifecycle, memory, occurrences
from scheduler.store.database import Transaction
from scheduler.store.tables import Delivery, Revision, Run, Schedule
from scheduler.timing import cron_line


def exported(tx: Transaction, row: Schedule) -> dict[str, Any]:
    """What `import` needs to make the same schedule again."""
    head = {"id": row.id, "workspace": row.workspace, "owner": row.owner, "status": row.status}
    progress: dict[str, Any] = {"starts": row.starts, "turn": row.turn, "skips": row.skips}
    progress["memory"] = memory.read(tx, row.id, row.channel) if row.definition.is_work else None
    resumes = row.wake_at.isoformat() if row.status == "paused" and row.wake_at else None
    body = {"kind": row.definition.kind} | row.definition.model_dump(mode="json", exclude_defaults=True)
    return head | body | {name: value for name, value in (progress | {"resumes": resumes}).items() if value}


def schedule(turn: Turn, row: Schedule) -> dict[str, Any]:
    head = {"id": row.id, "status": row.status, "reason": row.reason, "owner": row.owner}
    if not row.is_readable:
        return head | {"task": lifecycle.title(row), "reason": "what is stored for it is unreadable"}
    definition = row.definition
    timing = definition.timing
    return (
        head
        | _masked(definition.model_dump(mode="json"))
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
        "reason": row.reason if is_mine else "",
        "trigger": row.trigger,
        "by": row.by,
        "late": row.late,
        "due_at": _iso(row.due_at, zone),
        "started_at": _iso(row.started_at, zone),
        "ended_at": _iso(row.ended_at, zone),
        "lateness": _between(row.due_at, began),
        "duration": _between(row.started_at, row.ended_at),
        "retries": row.retries,
        "tokens": row.tokens,
        "output": row.output if is_mine else "",
        "replies": [_reply(reply) for reply in row.replies or ()] if is_mine else [],
        "thread": _link(deliveries) if is_mine else None,
        "delivery": _overall(deliveries),
        "deliveries": [
            {"status": one.status, "channel": one.posted_in or one.channel, "ts": one.ts}
            | {"attempts": one.attempts, "note": one.note}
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
        "by": row.by,
        "change": row.change,
        "definition": _masked(json.loads(row.stored)) if row.stored else None,
    }


def _masked(definition: dict[str, Any]) -> dict[str, Any]:
    """Only an export keeps the credentials in the addresses that work fetches."""
    if definition.get("kind") not in ("watch", "agent"):
        return definition
    shown = definition | {"task": mask_addresses(definition["task"])}
    if "mentions" in definition:
        shown["mentions"] = [mask_addresses(token) for token in definition["mentions"]]
    return shown


def _reply(reply: dict[str, str]) -> dict[str, str]:
    return {name: reply[name] for name in ("by", "text", "at")}


def _link(deliveries: list[Delivery]) -> str | None:
    first = next((one for one in deliveries if one.ts and one.workspace != TERMINAL), None)
    if first is None:
        return None
    return f"https://slack.com/archives/{first.posted_in}/p{str(first.root).replace('.', '')}"


def _overall(deliveries: list[Delivery]) -> str | None:
    found = {delivery.status for delivery in deliveries}
    return next(
        (status for status in ("failed", "sending", "pending", "cancelled", "sent") if status in found), None
    )


def _iso(at: datetime | None, zone: str) -> str | None:
    return at.astimezone(ZoneInfo(zone)).isoformat() if at else None


def _between(first: datetime | None, second: datetime | None) -> float | None:
    return round(max(0, (second - first).total_seconds()), 3) if first and second else None
