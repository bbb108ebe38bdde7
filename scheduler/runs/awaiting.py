"""Reminders that a reply in a thread calls off."""

from datetime import datetime

from sqlmodel import col, select

from scheduler.model.definition import Reminder
from scheduler.model.principals import Address, Person, Principal
from scheduler.model.reasons import Change, ChangeKind, Reason, Why
from scheduler.model.statuses import LIVE, UNFINISHED_RUNS, ScheduleStatus
from scheduler.runs import endings
from scheduler.schedules import lifecycle, revisions
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule


def answered_by(tx: Transaction, sender: Person, where: Address, at: datetime) -> list[str]:
    """The ids of the schedules that a reply there and then calls off."""
    has_a_run_left = select(Run.id).where(
        Run.schedule_id == Schedule.id, col(Run.status).in_(UNFINISHED_RUNS)
    )
    query = select(Schedule).where(
        Schedule.workspace == where.workspace,
        col(Schedule.awaited_thread).is_not(None),
        Schedule.awaited_thread == where.thread,
        col(Schedule.status).in_(LIVE) | has_a_run_left.exists(),
    )
    return [row.id for row in tx.exec(query) if row.is_readable and _is_answered(row, sender, where, at)]


def call_off(tx: Transaction, schedule: Schedule, by: Principal) -> None:
    if schedule.status in LIVE:
        lifecycle.end(tx, schedule, ScheduleStatus.EXPIRED, by)
        revisions.note(tx, schedule, by, Change(ChangeKind.CALLED_OFF))
    endings.cancel_all(tx, schedule, Reason(Why.SOMEBODY_REPLIED))


def _is_answered(schedule: Schedule, sender: Person, where: Address, at: datetime) -> bool:
    task = schedule.definition.task
    awaited = task.awaited if isinstance(task, Reminder) else None
    if awaited is None or Address(awaited.channel, awaited.thread) != where:
        return False
    return at > awaited.since and awaited.counts(sender)
