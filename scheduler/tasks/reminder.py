"""A reminder: post the words. It may repeat until it is marked done."""

from datetime import timedelta

from scheduler.model.message import Message
from scheduler.runs import endings
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.tasks.start import Opening, Start

MAX_NAGS = 10


def opening(tx: Transaction, start: Start) -> Opening:
    if nag := start.schedule.definition.nag:
        return Opening("waiting", start.post(_message(tx, start)), tx.now + timedelta(seconds=nag))
    return Opening("running", start.post(_message(tx, start), completes=True))


def time_up(tx: Transaction, schedule: Schedule, run: Run) -> None:
    nag = schedule.definition.nag
    superseded = endings.with_status(tx, schedule, ["waiting"])[-1] is not run
    if not nag or superseded or run.retries == MAX_NAGS or schedule.status == "paused":
        endings.finish(tx, run, "completed", "not marked done")
        return
    run.retries += 1
    run.wake_at = tx.now + timedelta(seconds=nag)
    start = Start.of(schedule, run)
    start.late = False
    outbox.send(tx, [start.post(_message(tx, start, f"Reminder again ({run.retries} of {MAX_NAGS})"))])


def reply(tx: Transaction, schedule: Schedule, run: Run, by: str, text: str) -> str:
    return ""


def _message(tx: Transaction, start: Start, note: str = "Reminder") -> Message:
    buttons = (
        start.button("Done", "done"),
        start.button("Snooze 20 min", "snooze", text="20 minutes"),
        start.button("Snooze…", "snooze", asks="Until when?"),
    )
    return start.announce(tx, "⏰", note, buttons)
