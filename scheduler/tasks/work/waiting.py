"""What all slow tasks share: they go to the engine, and wait for a person as rows and not as threads."""

import secrets

from scheduler.model.message import Message
from scheduler.runs import endings
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.tasks.start import Opening, Start, keep_reply


def opening(tx: Transaction, start: Start) -> Opening:
    return Opening("pending", wake_at=tx.now)


def time_up(tx: Transaction, schedule: Schedule, run: Run) -> None:
    endings.finish(tx, run, "failed", "nobody answered in time")
    stopped = Message(text="Nobody answered in time, so I've stopped this run.")
    outbox.send(tx, [Start.of(schedule, run).post(stopped, follows=True)])


def reply(tx: Transaction, schedule: Schedule, run: Run, by: str, text: str) -> str:
    keep_reply(tx, run, by, text)
    state = run.state or {}
    if run.status == "waiting":
        run.state = state | {"answer": text}
        run.sqlmodel_update({"status": "pending", "reason": "", "wake_at": tx.now})
        return "Got it."
    if run.status in endings.ACTIVE:
        return "I'm still working on this. Reply again once it's done."
    if "messages" not in state.get("task", {}):
        return ""
    return _follow_up(tx, schedule, run, by, text)


def _follow_up(tx: Transaction, schedule: Schedule, earlier: Run, by: str, text: str) -> str:
    """A run of its own, with the earlier one's conversation and thread, but the rights of today."""
    definition, state = schedule.definition, earlier.state or {}
    moved = earlier.audience != schedule.channel or definition.work.agent is None
    if moved or schedule.status == "deleted" or schedule.reason:
        return "I can't follow up: this schedule has been stopped or changed since."
    if endings.with_status(tx, schedule, endings.ACTIVE):
        return "Another run of this is under way. Ask again once it's done."
    first = outbox.first_post(tx, earlier.id)
    task = {"messages": state["task"]["messages"], "seen": state["task"].get("seen", {})}
    carried = {"task": task, "named": state.get("named", "")}
    if "salt" in state:
        carried["salt"] = state["salt"]  # so that the conversation's stand-ins keep their meaning
    carried |= {"follow_up": text, "posted": True, "thread": first and first.root}
    same = earlier.model_dump(include={"schedule_id", "venue", "audience"})
    tx.add(
        Run(
            **same,
            id=secrets.token_hex(6),
            trigger="manual",
            by=by,
            due_at=tx.now,
            wake_at=tx.now,
            state=carried,
        )
    )
    return "On it."
