"""A reminder: post the words. It may repeat until it is marked done."""

from datetime import timedelta

from scheduler.model.definition import Reminder
from scheduler.model.notices import ReminderDue
from scheduler.model.reasons import Reason, Why
from scheduler.model.replies import KeptReply
from scheduler.model.statuses import Receipt, RunStatus, ScheduleStatus
from scheduler.runs import endings
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.tasks.start import Opening, Start

MAX_NAGS = 10


def opening(tx: Transaction, start: Start) -> Opening:
    reminder = _reminder(start.schedule)
    due = ReminderDue(start.announcement(tx, reminder))
    if reminder.nag:
        return Opening(
            RunStatus.WAITING, start.post(due, opens=True), tx.now + timedelta(seconds=reminder.nag)
        )
    return Opening(RunStatus.RUNNING, start.post(due, opens=True, completes=True))


def time_up(tx: Transaction, schedule: Schedule, run: Run) -> None:
    reminder = _reminder(schedule)
    is_superseded = endings.with_status(tx, schedule, [RunStatus.WAITING])[-1] is not run
    is_paused = schedule.status is ScheduleStatus.PAUSED
    if not reminder.nag or is_superseded or is_paused or run.retries == MAX_NAGS:
        endings.finish(tx, run, RunStatus.COMPLETED, Reason(Why.NOT_MARKED_DONE))
        return
    run.retries += 1
    run.wake_at = tx.now + timedelta(seconds=reminder.nag)
    start = Start.of(schedule, run)
    start.late = False
    again = ReminderDue(start.announcement(tx, reminder), repeat=(run.retries, MAX_NAGS))
    outbox.send(tx, [start.post(again)])


def reply(tx: Transaction, schedule: Schedule, run: Run, reply: KeptReply) -> Receipt:
    """A reminder has no use for replies."""
    return Receipt.KEPT


def _reminder(schedule: Schedule) -> Reminder:
    task = schedule.definition.task
    assert isinstance(task, Reminder)
    return task
