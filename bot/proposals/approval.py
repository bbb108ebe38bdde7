"""What approving each kind of proposal does. `check` may ask the directory, and `carry_out` only writes."""

from collections.abc import Sequence

from sqlalchemy import func
from sqlmodel import col, select

from bot.asking import finding
from bot.asking.context import RequestContext
from bot.boundary.problems import Cause, Refused
from bot.definitions import define
from bot.results.drafts import (
    Approval,
    Deletion,
    Moving,
    NewSchedule,
    Purpose,
    ScheduleChange,
    Sketch,
    Skipping,
)
from scheduler.clock import starts
from scheduler.model.definition import Watch
from scheduler.model.principals import Owner, WorkspaceId
from scheduler.model.reasons import Change, ChangeKind, Reason, Why
from scheduler.model.statuses import LIVE, ScheduleStatus
from scheduler.runs import endings
from scheduler.schedules import (
    absences,
    addresses,
    copies,
    lifecycle,
    making,
    occurrences,
    overriding,
    revisions,
    unposted,
)
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule
from scheduler.tasks.watch import saved
from scheduler.timing import say_time

Approvable = NewSchedule | ScheduleChange | Deletion | Skipping | Moving


def check(context: RequestContext, draft: Approvable) -> None:
    """The person may have lost a right since it was proposed."""
    if isinstance(draft, NewSchedule | ScheduleChange):
        for definition in draft.sketch.definitions:
            define.check(context, definition, context.me)
    if isinstance(draft, ScheduleChange) and draft.purpose is Purpose.RESTORE:
        finding.to_restore(context, draft.schedule_id)
    elif isinstance(draft, Deletion | Moving) or (
        isinstance(draft, ScheduleChange) and not draft.changes_owner
    ):
        finding.to_change(context, draft.schedule_id)


def carry_out(context: RequestContext, tx: Transaction, draft: Approvable, *, as_trial: bool) -> Approval:
    match draft:
        case NewSchedule():
            return Approval(schedule_ids=_create(context, tx, draft, as_trial=as_trial), as_trial=as_trial)
        case ScheduleChange():
            _change(context, tx, draft)
            return Approval(schedule_ids=(draft.schedule_id,))
        case Deletion():
            delete(tx, tx.get_one(Schedule, draft.schedule_id), context.me)
            return Approval(schedule_ids=(draft.schedule_id,))
        case Skipping():
            return Approval(schedule_ids=_skip(context, tx, draft))
        case Moving():
            _move(context, tx, draft)
            return Approval(schedule_ids=(draft.schedule_id,))


def delete(tx: Transaction, schedule: Schedule, by: Owner) -> None:
    delete_each(tx, [schedule], by)


def delete_each(tx: Transaction, schedules: Sequence[Schedule], by: Owner) -> None:
    lifecycle.end_each(tx, schedules, ScheduleStatus.DELETED, by)
    endings.cancel_all_of_each(tx, schedules, Reason(Why.SCHEDULE_DELETED))


def check_room(tx: Transaction, workspace: WorkspaceId, owner: Owner, more: int, most: int) -> None:
    theirs = select(func.count()).select_from(Schedule).filter_by(workspace=workspace, owner=owner)
    if tx.exec(theirs.where(col(Schedule.status).in_(LIVE))).one() + more > most:
        raise Refused(Cause.TOO_MANY_SCHEDULES, most=f"{most:,}")


def _create(
    context: RequestContext, tx: Transaction, draft: NewSchedule, *, as_trial: bool
) -> tuple[str, ...]:
    me, definitions = context.chat.sender, draft.sketch.definitions
    check_room(tx, me.workspace, me, len(definitions), context.services.settings.whenbot_schedules_per_person)
    session = context.chat.session if draft.sketch.session_only else None
    news = [making.New(me.workspace, me, definition, session, draft=as_trial) for definition in definitions]
    ids = making.create(tx, news, me)
    for id in ids:
        _remember_pages(tx, id, draft.sketch)
    if draft.runs_too or as_trial:
        for id in ids:
            starts.run_now(tx, tx.get_one(Schedule, id), me)
    return tuple(ids)


def _change(context: RequestContext, tx: Transaction, draft: ScheduleChange) -> None:
    me, definition = context.chat.sender, draft.sketch.definitions[0]
    schedule = tx.get(Schedule, draft.schedule_id)
    if schedule is None or not _is_as_proposed(schedule, draft):
        raise Refused(Cause.CHANGED_SINCE_PROPOSED)
    if draft.changes_owner:
        check_room(tx, me.workspace, me, 1, context.services.settings.whenbot_schedules_per_person)
        if definition.kind.is_work:
            endings.cancel_all(tx, schedule, Reason(Why.CHANGED_HANDS))
        lifecycle.hand_over(tx, schedule, me)
    if definition != draft.before:
        endings.redefine(tx, schedule, definition, me)
        _remember_pages(tx, schedule.id, draft.sketch)
    if draft.purpose is Purpose.ACTIVATE:
        lifecycle.resume(tx, schedule, me)
    elif draft.purpose is Purpose.RESTORE:
        _restore(context, tx, schedule)


def _restore(context: RequestContext, tx: Transaction, schedule: Schedule) -> None:
    """The starts that it has missed are not made up for."""
    me = context.chat.sender
    check_room(tx, me.workspace, me, 1, context.services.settings.whenbot_schedules_per_person)
    revisions.note(tx, schedule, me, Change(ChangeKind.ACTIVATED))
    addresses.replace(tx, schedule)  # it may have been deleted because its address had leaked
    lifecycle.activate(tx, schedule, tx.now)


def _remember_pages(tx: Transaction, schedule_id: str, sketch: Sketch) -> None:
    if isinstance(watch := sketch.definitions[0].task, Watch):
        saved.begin_from(tx, schedule_id, watch.aim, sketch.previews)


def _is_as_proposed(schedule: Schedule, draft: ScheduleChange) -> bool:
    is_deleted = schedule.status is ScheduleStatus.DELETED
    if is_deleted != (draft.purpose is Purpose.RESTORE) or not schedule.is_readable:
        return False
    return (schedule.owner, schedule.definition) == (draft.owner, draft.before)


def _skip(context: RequestContext, tx: Transaction, draft: Skipping) -> tuple[str, ...]:
    found = (tx.get(Schedule, id) for id in draft.schedule_ids)
    repeats = [one for one in found if one and one.owner == context.me and one.status in LIVE]
    absences.begin(tx, context.chat.sender, draft.period, repeats, context.asker.language.zone)
    return tuple(schedule.id for schedule in repeats)


def _move(context: RequestContext, tx: Transaction, draft: Moving) -> None:
    schedule = tx.get_one(Schedule, draft.schedule_id)
    owed = unposted.starts(tx, schedule)
    unfired = copies.as_if_unfired(schedule, owed)
    for shift in draft.shifts:
        passed = shift.to if shift.start in owed else min(shift.start, shift.to)
        if passed <= tx.now:
            raise Refused(Cause.HAS_PASSED, time=say_time(passed, draft.zone, tx.now))
        if not occurrences.between(tx, unfired, shift.start, shift.start + occurrences.TICK, 1):
            raise Refused(Cause.CHANGED_SINCE_PROPOSED)
    timing = schedule.definition.timing
    if timing.rolling or not timing.recurring:
        raise Refused(Cause.CHANGED_SINCE_PROPOSED)
    overriding.move(tx, schedule, {shift.start: shift.to for shift in draft.shifts}, context.me)
