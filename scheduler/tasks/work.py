"""What all slow tasks share: they go to the engine, and wait for a person as rows and not as threads."""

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
    if run.status != "waiting":
        return ""
    run.state = {**(run.state or {}), "answer": text}
    run.sqlmodel_update({"status": "pending", "reason": "", "wake_at": tx.now})
    return "Thanks, carrying on."
