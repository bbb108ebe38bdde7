"""Taking back what a journal noted. Later changes stay, and no start runs twice or after its time."""

from datetime import datetime
from itertools import takewhile

from sqlalchemy import delete
from sqlmodel import col, select

from scheduler.model.definition import Definition
from scheduler.model.overrides import Override, Overrides
from scheduler.model.periods import Period, day_of
from scheduler.model.principals import Person
from scheduler.model.reasons import Change, ChangeKind, Reason, Why
from scheduler.model.rotations.covers import Covers
from scheduler.model.statuses import EXTRA, LIVE, RunStatus, ScheduleStatus
from scheduler.runs import endings
from scheduler.runs.journal import (
    AbsenceEffect,
    Effects,
    ReplyEffect,
    RunEffect,
    RunState,
    ScheduleEffect,
    ScheduleState,
)
from scheduler.schedules import copies, lifecycle, occurrences, overriding, revisions, unposted
from scheduler.store.database import Transaction
from scheduler.store.tables import Absence, Participant, Run, Schedule, StoredReply
from scheduler.timing import Once


class ChangedSince(Exception):
    """A later change stands in the way."""


class TooLate(Exception):
    """The clock has passed what the change was about."""


def reverse(tx: Transaction, effects: Effects, made_at: datetime, by: Person) -> None:
    """It may raise half-way, so the caller must then roll back."""
    schedules = tx.get_all(Schedule, (one.id for one in effects.schedules))
    if _is_spent(tx, effects):
        raise TooLate
    if effects.marks:
        effects = _without_what_is_reopened(tx, effects)
    for schedule in effects.schedules:
        _reverse_schedule(tx, schedules[schedule.id], schedule, made_at, by)
    for run in effects.runs:
        _reverse_run(tx, run, with_its_schedule=run.schedule_id in {one.id for one in effects.schedules})
    for reply in effects.replies:
        _reverse_reply(tx, reply)
    for mark in effects.marks:
        tx.get_one(Schedule, mark.schedule_id)  # marks change only while it is locked
        tx.exec(delete(Participant).filter_by(run_id=mark.key, person=mark.person))
    for absence in effects.absences:
        _reverse_absence(tx, absence, by)


def _without_what_is_reopened(tx: Transaction, effects: Effects) -> Effects:
    """The last Done ended a channel's reminder, and a colleague's undo may have brought it back since."""
    schedules = (one for one in effects.schedules if tx.get_one(Schedule, one.id).status is one.after.status)
    runs = (one for one in effects.runs if (run := tx.get(Run, one.id)) and run.reason == one.after.reason)
    return effects.model_copy(update={"schedules": tuple(schedules), "runs": tuple(runs)})


def _is_spent(tx: Transaction, effects: Effects) -> bool:
    """Whether it only skipped starts, or only brought some back, and all of them have passed."""
    if effects.runs or effects.replies or effects.marks or effects.absences:
        return False
    for effect in effects.schedules:
        before, after = effect.before, effect.after
        if before is None or before.model_copy(update={"overrides": after.overrides}) != after:
            return False
        schedule = copies.as_people_see_it(tx, tx.get_one(Schedule, effect.id))
        workdays = occurrences.workdays_of(tx, schedule)
        soonest = schedule.next_at or next(schedule.definition.timing.starts(tx.now, workdays), None)
        moved = [one.move.to for one in schedule.overrides if one.move]
        for one in set(before.overrides) ^ set(after.overrides):
            if one.move and max(one.move.origin, one.move.to) > tx.now:
                return False
            if (soonest and soonest < one.end) or any(tx.now < at < one.end for at in moved):
                return False
    return True


def _reverse_schedule(
    tx: Transaction, schedule: Schedule, effect: ScheduleEffect, made_at: datetime, by: Person
) -> None:
    before, after = effect.before, effect.after
    _check_stands(ScheduleState.of(schedule), before, after, tx.now)
    revisions.note(tx, schedule, by, Change(ChangeKind.UNDONE))
    if before is None:
        lifecycle.end(tx, schedule, ScheduleStatus.DELETED, by)
        endings.cancel_all(tx, schedule, Reason(Why.SCHEDULE_DELETED))
        return
    overrides = _overrides_before(schedule.overrides, before, after, Period(made_at, tx.now))
    covers = _covers_before(tx, schedule, before, after)
    has_moved_on = (schedule.turn, schedule.last_turn) != (after.turn, after.last_turn)
    if before.stored != after.stored:
        overrides += _redefine(tx, schedule, before, after, made_at, by)
    schedule.covers = covers
    if before.turn is not None and not has_moved_on:
        schedule.turn, schedule.last_turn = before.turn, before.last_turn
    overriding.put(tx, schedule, overrides)
    if _state(before) != _state(after):
        _restore_status(tx, schedule, before, by)


def _check_stands(
    current: ScheduleState, before: ScheduleState | None, after: ScheduleState, now: datetime
) -> None:
    """What the change set must still be so."""
    if current.status is ScheduleStatus.EXPIRED and after.status is not ScheduleStatus.EXPIRED:
        raise TooLate
    is_deleted_since = current.status is ScheduleStatus.DELETED and after.status is not ScheduleStatus.DELETED
    if current.owner != after.owner or is_deleted_since:
        raise ChangedSince
    if (before is None or before.stored != after.stored) and not _is_same(current.stored, after.stored):
        raise ChangedSince
    if before and _state(before) != _state(after) and _state(current) != _state(after):
        raise TooLate if after.resumes_at and after.resumes_at <= now else ChangedSince


def _is_same(one: str, other: str) -> bool:
    return one == other or Definition.from_json(one) == Definition.from_json(other)


def _state(of: ScheduleState) -> tuple[ScheduleStatus, Reason | None, datetime | None]:
    return of.status, of.reason, of.resumes_at


def _overrides_before(
    current: Overrides, before: ScheduleState, after: ScheduleState, since: Period
) -> Overrides:
    added = [one for one in after.overrides if one not in before.overrides]
    removed = [one for one in before.overrides if one not in after.overrides]
    # A start that was moved twice leaves its first time either way.
    times = _times_of_moves(added) ^ _times_of_moves(removed)
    if any(since.first < at <= since.end for at in times):
        raise TooLate
    if current == after.overrides:
        return before.overrides
    if any(one not in current and one.end > since.end for one in added):
        raise ChangedSince
    return (*removed, *(one for one in current if one not in added))


def _covers_before(
    tx: Transaction, schedule: Schedule, before: ScheduleState, after: ScheduleState
) -> Covers:
    """Once one half of a swap has been served, the other is owed."""
    added = [one for one in after.covers if one not in before.covers]
    agreed = [one for one in added if one.is_fixed]
    are_all_over = bool(added) and all(one.end <= tx.now for one in added)
    if are_all_over or any(one.end <= tx.now for one in agreed):
        raise TooLate
    last = schedule.last_turn
    if last and last != after.last_turn and any(last.at in one for one in agreed):
        is_served = last.at not in unposted.starts(tx, schedule)
        if is_served:
            raise TooLate
    if any(one not in schedule.covers and one.end > tx.now for one in added):
        raise ChangedSince
    removed = [one for one in before.covers if one not in after.covers]
    return (*removed, *(one for one in schedule.covers if one not in added))


def _times_of_moves(overrides: list[Override]) -> set[datetime]:
    return {at for one in overrides if one.move for at in (one.move.origin, one.move.to)}


def _redefine(
    tx: Transaction,
    schedule: Schedule,
    before: ScheduleState,
    after: ScheduleState,
    made_at: datetime,
    by: Person,
) -> Overrides:
    """Gives the skips that it calls for."""
    definition, timing = Definition.from_json(before.stored), schedule.definition.timing
    is_retimed = definition.timing != timing
    if is_retimed and _has_passed(tx, definition) and (before.status in LIVE or _lost_its_run(tx, schedule)):
        raise TooLate
    used_since = max(0, schedule.starts - after.starts)
    endings.redefine(tx, schedule, definition, by)
    schedule.starts = before.starts + used_since
    return _already_had_today(tx, schedule, made_at) if is_retimed else ()


def _lost_its_run(tx: Transaction, schedule: Schedule) -> bool:
    """Whether a start that had been fired was dropped, unposted, for a new time."""
    dropped = select(Run.id).filter_by(
        schedule_id=schedule.id, status=RunStatus.SKIPPED, reason=Reason(Why.SCHEDULE_CHANGED)
    )
    return tx.exec(dropped).first() is not None


def _already_had_today(tx: Transaction, schedule: Schedule, made_at: datetime) -> Overrides:
    """If the day's one start has come at the changed hour, it must not come again at the old one."""
    timing = schedule.definition.timing
    today = day_of(tx.now, timing.zone)
    starts = timing.starts(today.first - occurrences.TICK, occurrences.workdays_of(tx, schedule))
    todays = list(takewhile(lambda at: at < today.end, starts))
    ran = select(Run.id).where(
        Run.schedule_id == schedule.id,
        col(Run.trigger).not_in(EXTRA),
        Run.status != RunStatus.SKIPPED,
        col(Run.due_at) >= max(made_at, today.first),
    )
    if timing.recurring and len(todays) == 1 and todays[0] > tx.now and tx.exec(ran).first():
        return (Override(today.first, today.end),)
    return ()


def _has_passed(tx: Transaction, definition: Definition) -> bool:
    return isinstance(definition.timing.rule, Once) and definition.timing.rule.at <= tx.now


def _restore_status(tx: Transaction, schedule: Schedule, before: ScheduleState, by: Person) -> None:
    was_ended = schedule.status not in LIVE
    if was_ended and before.status is ScheduleStatus.ACTIVE and _has_passed(tx, schedule.definition):
        raise TooLate
    schedule.session = before.session
    pause_is_over = before.resumes_at is not None and before.resumes_at <= tx.now
    if before.status is ScheduleStatus.ACTIVE or pause_is_over:
        lifecycle.activate(tx, schedule, tx.now)
    else:
        schedule.status, schedule.next_at, schedule.wake_at = before.status, None, before.resumes_at
        if before.status is ScheduleStatus.PAUSED:
            lifecycle.pause(tx, schedule, by, reason=before.reason, until=before.resumes_at)
    schedule.reason = before.reason


def _reverse_run(tx: Transaction, effect: RunEffect, *, with_its_schedule: bool) -> None:
    run, before, after = tx.get(Run, effect.id), effect.before, effect.after
    if run is None:
        raise TooLate
    if before and after.status is RunStatus.CANCELLED and not _can_go_on(tx, run, before):
        return
    if (run.status, run.reason, run.due_at) != (after.status, after.reason, after.due_at):
        if with_its_schedule:
            return
        raise TooLate if after.wake_at and after.wake_at <= tx.now else ChangedSince
    if before is None:
        tx.delete(run)
        return
    _restore_run(tx, run, before)


def _can_go_on(tx: Transaction, run: Run, before: RunState) -> bool:
    """Work that was stopped stays stopped, and a snooze whose time has passed is not made up for."""
    if before.reason == unposted.HELD:
        return True
    if tx.get_one(Schedule, run.schedule_id).is_work:
        return False
    is_ahead = before.wake_at is not None and before.wake_at > tx.now
    return before.status is RunStatus.WAITING or (before.status is RunStatus.PENDING and is_ahead)


def _restore_run(tx: Transaction, run: Run, before: RunState) -> None:
    has_passed = before.wake_at is not None and before.wake_at <= tx.now
    if before.status is RunStatus.PENDING and has_passed and before.reason != unposted.HELD:
        raise TooLate
    was_waiting = before.status is RunStatus.WAITING
    if was_waiting and tx.get_one(Schedule, run.schedule_id).status is ScheduleStatus.DELETED:
        raise ChangedSince
    run.reason, run.due_at = before.reason, before.due_at
    # One that was only waiting for its post to leave has nothing left to wait for.
    if before.status is not RunStatus.RUNNING:
        run.status, run.wake_at, run.ended_at = before.status, before.wake_at, before.ended_at


def _reverse_reply(tx: Transaction, effect: ReplyEffect) -> None:
    """One that was edited since is taken back all the same."""
    if tx.get(Run, effect.run_id) is None:
        raise TooLate
    row, before = tx.get(StoredReply, effect.id), effect.before
    if row and before:
        row.text, row.at, row.message_id = before.text, before.at, before.message_id
    elif row:
        tx.delete(row)


def _reverse_absence(tx: Transaction, effect: AbsenceEffect, by: Person) -> None:
    absence = tx.get(Absence, effect.id)
    if (absence.period if absence else None) != effect.after:
        raise ChangedSince
    unposted.recall_turns(tx, by.workspace)
    if effect.before is None:
        tx.delete(absence)
    else:
        first, end = effect.before.first, effect.before.end
        tx.merge(Absence(id=effect.id, workspace=by.workspace, person=by, starts_at=first, ends_at=end))
