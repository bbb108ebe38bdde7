"""A reminder: post the words. It may repeat until it is marked done."""

from dataclasses import replace
from datetime import timedelta

from sqlmodel import col, select

from scheduler.model.definition import Reminder
from scheduler.model.notices import DoneSoFar, ReminderDue
from scheduler.model.principals import WHENBOT, Channel
from scheduler.model.reasons import Reason, Why
from scheduler.model.replies import KeptReply
from scheduler.model.statuses import Receipt, RunStatus, ScheduleStatus
from scheduler.runs import endings
from scheduler.schedules import lifecycle, rosters, rotations, unposted
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.tasks import askers, marks, stragglers
from scheduler.tasks.start import Opening, Start

MAX_NAGS = 10


def opening(tx: Transaction, start: Start) -> Opening:
    schedule, reminder = start.schedule, _reminder(start.schedule)
    due = ReminderDue(askers.naming_the_asker(start, start.announcement(tx, reminder)))
    if _is_shared(start):
        due = replace(due, done=DoneSoFar())
    if _is_shared(start) and reminder.until_done and _has_come_before(tx, start):
        members = rosters.members(tx, schedule, tx.now)
        if members is None:
            return Opening(RunStatus.WAITING)  # it is woken once they are known
        people = stragglers.among(tx, schedule, start.run_id, members)
        if people.are_all_done and schedule.status is ScheduleStatus.ACTIVE:
            lifecycle.end(tx, schedule, ScheduleStatus.EXPIRED, WHENBOT)
        if people.is_nobody_left:
            return Opening(RunStatus.SKIPPED, reason=Reason(Why.NOBODY_LEFT))
        due = _for_those_left(tx, start, due, people)
    if reminder.nag:
        return Opening(
            RunStatus.WAITING, start.post(due, opens=True), tx.now + timedelta(seconds=reminder.nag)
        )
    return Opening(RunStatus.RUNNING, start.post(due, opens=True, completes=True))


def time_up(tx: Transaction, schedule: Schedule, run: Run) -> None:
    if run.started_at is None:
        # It has only waited for its members, and now opens as any held start does.
        run.status, run.reason, run.wake_at = RunStatus.PENDING, unposted.HELD, tx.now
        return
    reminder = _reminder(schedule)
    is_paused = schedule.status is ScheduleStatus.PAUSED
    if not reminder.nag or is_paused or run.retries >= MAX_NAGS or _is_superseded(tx, schedule, run):
        endings.finish(tx, run, RunStatus.COMPLETED, Reason(Why.NOT_MARKED_DONE))
        return
    start, asker = Start.of(schedule, run), askers.of(tx, run)
    start.late = False
    if schedule.in_turn and run.addressee:
        turn = rotations.turn_of(schedule, run, tx.now)
        if turn.person and rotations.is_away(tx, schedule, turn.person):
            # The repeats go on unposted, as somebody may yet cover.
            _count_a_repeat(tx, run, reminder.nag)
            return
        if turn.covers_for:
            start.give_to(turn)
    announcement = start.announcement(tx, reminder)
    if asker and asker.colleague == start.destination:
        announcement = replace(announcement, told=asker.person)
    again = ReminderDue(announcement, repeat=(run.retries + 1, MAX_NAGS))
    if _is_shared(start):
        members = rosters.members(tx, schedule, tx.now)
        if members is None:
            return  # it is woken once they are known
        people = stragglers.among(tx, schedule, run.id, members)
        if people.is_nobody_left:
            endings.finish(tx, run, RunStatus.COMPLETED, Reason(Why.NOBODY_LEFT))
            return
        again = _for_those_left(tx, start, again, people)
    _count_a_repeat(tx, run, reminder.nag)
    outbox.send(tx, [start.post(again)])


def reply(tx: Transaction, schedule: Schedule, run: Run, reply: KeptReply) -> Receipt:
    """A reminder has no use for replies."""
    return Receipt.KEPT


def _count_a_repeat(tx: Transaction, run: Run, seconds_apart: int) -> None:
    run.retries += 1
    run.wake_at = tx.now + timedelta(seconds=seconds_apart)


def _is_shared(start: Start) -> bool:
    return isinstance(start.destination, Channel) and start.addressee is None


def _has_come_before(tx: Transaction, start: Start) -> bool:
    earlier = select(Run.id).where(Run.schedule_id == start.schedule.id, Run.due_at < start.due_at)
    return tx.exec(earlier.where(col(Run.started_at).is_not(None)).limit(1)).first() is not None


def _for_those_left(
    tx: Transaction, start: Start, due: ReminderDue, people: stragglers.Stragglers
) -> ReminderDue:
    text = people.calling_them(start.schedule, due.announcement.text)
    done = marks.so_far(tx, start.schedule, start.run_id)
    return replace(due, announcement=replace(due.announcement, text=text), done=done)


def _is_superseded(tx: Transaction, schedule: Schedule, run: Run) -> bool:
    """Somebody's private snooze takes the place of nothing that others get."""
    later = select(Run.id).where(
        Run.schedule_id == schedule.id,
        Run.status == RunStatus.WAITING,
        Run.due_at > run.due_at,
        col(Run.private_to).is_(None) | (col(Run.private_to) == run.private_to),
    )
    return tx.exec(later.limit(1)).first() is not None


def _reminder(schedule: Schedule) -> Reminder:
    task = schedule.definition.task
    assert isinstance(task, Reminder)
    return task
