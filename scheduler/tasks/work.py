"""What all slow tasks share: they go to the engine, and wait for a person as rows and not as threads."""

import secrets
from typing import Any

from scheduler import outbox, runs
from scheduler.db import Transaction
from scheduler.message import Message
from scheduler.tables import Run, Schedule
from scheduler.tasks.start import Opening, Start, keep_reply


def opening(tx: Transaction, start: Start) -> Opening:
    return Opening("pending", wake_at=tx.now)


def time_up(tx: Transaction, schedule: Schedule, run: Run) -> None:
    runs.finish(tx, run, "failed", "nobody answered in time")
    stopped = Message(text="Nobody answered in time, so I've stopped this run.")
    outbox.send(tx, [Start.of(schedule, run).post(stopped, follows=True)])


def reply(tx: Transaction, schedule: Schedule, run: Run, by: str, text: str) -> str:
    keep_reply(tx, run, by, text)
    state = run.state or {}
    if run.status == "waiting":
        run.state = state | {"answer": text}
        run.sqlmodel_update({"status": "pending", "reason": "", "wake_at": tx.now})
        return "Thanks, carrying on."
    if run.status in runs.ACTIVE:
        return "I'm still working on this. Reply again once it's done."
    if "messages" not in state.get("task", {}) or schedule.status == "deleted":
        return ""
    # A follow-up is a run of its own, with the earlier one's conversation and thread.
    first = outbox.first_post(tx, run.id)
    carried: dict[str, Any] = {name: state[name] for name in ("definition", "named") if name in state}
    carried |= {"task": {"messages": state["task"]["messages"]}, "follow_up": text, "posted": True}
    follow_up = Run(
        id=secrets.token_hex(6),
        schedule_id=schedule.id,
        venue=run.venue,
        audience=run.audience,
        trigger="manual",
        due_at=tx.now,
    )
    follow_up.sqlmodel_update(
        {"by": by, "wake_at": tx.now, "state": carried | {"thread": first and first.root, "to": run.audience}}
    )
    tx.add(follow_up)
    return ""
