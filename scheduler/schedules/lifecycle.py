"""Changing schedules. Each change is kept as a revision. Callers check who may do what."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Literal, TypedDict

from sqlalchemy import delete, update
from sqlmodel import col

from scheduler.model import overrides
from scheduler.model.definition import ANYWHERE, Definition, Reminder, Watch
from scheduler.model.errors import Refusal
from scheduler.model.hooks.triggers import OnSilence
from scheduler.model.notices import ScheduleHalted
from scheduler.model.overrides import Overrides
from scheduler.model.principals import LOCAL_WORKSPACE, WHENBOT, Owner, Place, Principal, WorkspaceId
from scheduler.model.reasons import Change, ChangeKind, Reason, Why, is_because
from scheduler.model.rotations.covers import without_people
from scheduler.model.rotations.turns import position_among, takes_turns
from scheduler.model.secrets.web_addresses import mask_addresses
from scheduler.model.statuses import ScheduleStatus
from scheduler.model.text import Text
from scheduler.schedules import addresses, occurrences, revisions, snoozes, unposted
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Participant, Schedule
from scheduler.timing import Interval, Once, Timing

_Ended = Literal[ScheduleStatus.EXPIRED, ScheduleStatus.DELETED]


class ForQueries(TypedDict):
    """The columns of a schedule that follow from its definition."""

    place: Place
    words: str
    in_turn: str | None
    awaited_thread: str | None
    venue: str


def redefine(tx: Transaction, schedule: Schedule, definition: Definition, by: Principal) -> None:
    before = schedule.definition
    if (
        schedule.status is ScheduleStatus.EXPIRED
        and isinstance(before.task, Reminder)
        and before.task.until_done
    ):
        tx.exec(delete(Participant).filter_by(run_id=schedule.id))  # it begins again for everybody
    schedule.stored = anchored(tx, definition).to_json()
    schedule.sqlmodel_update(dict(columns_of(schedule.workspace, definition)))
    follow_people(schedule, before)
    change = Change(ChangeKind.CHANGED, fields=revisions.changed_fields(before, definition))
    revisions.note(tx, schedule, by, change, schedule.stored)
    if definition.to.place != before.to.place and resumes_when_moved(schedule):
        resume(tx, schedule, by)
    if definition.recipients != before.recipients:
        # Somebody's absence is no reason to keep it from others.
        schedule.overrides = tuple(one for one in schedule.overrides if one.absence is None)
    follow_timing(tx, schedule, before.timing)
    if definition.trigger or before.trigger:
        _follow_trigger(tx, schedule, before)


def _follow_trigger(tx: Transaction, schedule: Schedule, before: Definition) -> None:
    addresses.follow(tx, schedule, was_for_silence=isinstance(before.trigger, OnSilence))
    if schedule.status in (ScheduleStatus.ACTIVE, ScheduleStatus.EXPIRED) and schedule.next_at is None:
        schedule.status = ScheduleStatus.ACTIVE
        occurrences.aim(tx, schedule, tx.now)


def follow_people(schedule: Schedule, before: Definition) -> None:
    """Whoever was next in a rotation stays next, and whoever has left it covers for nobody."""
    old, new = before.people, schedule.definition.people
    if old == new:
        return
    schedule.turn = position_among(new, old, schedule.turn)
    if last := schedule.last_turn:
        schedule.last_turn = replace(last, position=position_among(new, old, last.position))
    schedule.covers = without_people(schedule.covers, set(old) - set(new)) if new else ()


def follow_timing(tx: Transaction, schedule: Schedule, before: Timing) -> None:
    """Bring the next start, the count and the overrides in line with a new definition. It records nothing."""
    after = schedule.definition.timing
    if not _is_retimed(before, after):
        return
    schedule.overrides = _fitted(schedule.overrides, before, after)
    if after.count != before.count or schedule.status is ScheduleStatus.EXPIRED:
        schedule.starts = 0
    if schedule.status in (ScheduleStatus.ACTIVE, ScheduleStatus.EXPIRED):
        activate(tx, schedule, tx.now)


def resumes_when_moved(schedule: Schedule) -> bool:
    """Whether it is paused for a cause that another place may mend."""
    if schedule.status is not ScheduleStatus.PAUSED or schedule.reason is None:
        return False
    return schedule.reason.code not in (Why.OWNER_LEFT, Why.RESTORED, Why.RESTORED_RUN_OWED)


def check_can_pause(tx: Transaction, schedule: Schedule) -> None:
    is_going_on = schedule.status in (ScheduleStatus.ACTIVE, ScheduleStatus.PAUSED)
    if is_going_on or unposted.owes_its_last(tx, schedule):
        return
    if snoozes.of(tx, schedule):
        raise Refusal("That one is snoozed, and cannot be paused. Snooze it for longer, or delete it.")
    raise Refusal(f"That schedule is {schedule.status}, so there is nothing to pause.")


def check_can_resume(schedule: Schedule) -> None:
    if schedule.status not in (ScheduleStatus.PAUSED, ScheduleStatus.DRAFT):
        raise Refusal(f"That schedule is {schedule.status}, not paused.")


def pause(
    tx: Transaction,
    schedule: Schedule,
    by: Principal,
    *,
    reason: Reason | None = None,
    until: datetime | None = None,
) -> None:
    check_can_pause(tx, schedule)
    schedule.status = ScheduleStatus.PAUSED
    schedule.reason = reason
    schedule.next_at = None
    schedule.wake_at = until
    revisions.note(tx, schedule, by, Change(ChangeKind.PAUSED, reason=reason))


def halt(tx: Transaction, schedule: Schedule, reason: Reason) -> None:
    """Pause a schedule that cannot go on, and tell its owner once."""
    if schedule.reason == reason or schedule.status is ScheduleStatus.DELETED:
        return
    can_pause = schedule.status in (ScheduleStatus.ACTIVE, ScheduleStatus.PAUSED)
    if can_pause:
        pause(tx, schedule, WHENBOT, reason=reason)
    schedule.reason = reason
    halted = ScheduleHalted(
        schedule_id=schedule.id, title=title(schedule), reason=reason, is_paused=can_pause
    )
    outbox.tell(tx, schedule, halted)


def resume(tx: Transaction, schedule: Schedule, by: Principal, after: datetime | None = None) -> None:
    check_can_resume(schedule)
    kind = ChangeKind.RESUMED if schedule.status is ScheduleStatus.PAUSED else ChangeKind.ACTIVATED
    revisions.note(tx, schedule, by, Change(kind))
    if is_because(schedule.reason, Why.OWNER_LEFT):
        addresses.replace(tx, schedule)  # the last one ended when they left
    activate(tx, schedule, after or tx.now)


def activate(tx: Transaction, schedule: Schedule, after: datetime) -> None:
    """Put it on the clock. It records nothing."""
    schedule.status = ScheduleStatus.ACTIVE
    schedule.reason = None
    schedule.next_at = None
    rule = schedule.definition.timing.rule
    if isinstance(rule, Once):
        # Its time may have passed during a pause. Late is better than never.
        occurrences.point(schedule, rule.at)
    else:
        occurrences.aim(tx, schedule, after)


def end(tx: Transaction, schedule: Schedule, status: _Ended, by: Principal) -> None:
    end_each(tx, [schedule], status, by)


def end_each(tx: Transaction, schedules: Sequence[Schedule], status: _Ended, by: Principal) -> None:
    unposted.recall(tx, schedules)  # before their runs are cancelled, so that undoing that opens them again
    kind = ChangeKind.DELETED if status is ScheduleStatus.DELETED else ChangeKind.EXPIRED
    for schedule in schedules:
        schedule.status = status
        schedule.next_at = schedule.wake_at = None
        schedule.session = None
        revisions.note(tx, schedule, by, Change(kind))


def hand_over(tx: Transaction, schedule: Schedule, owner: Owner) -> None:
    schedule.owner = owner
    revisions.note(tx, schedule, owner, Change(ChangeKind.TAKEN_OVER))
    addresses.replace(tx, schedule)  # the last owner knows the old one
    if is_because(schedule.reason, Why.OWNER_LEFT):
        schedule.reason = None
        if schedule.status is ScheduleStatus.PAUSED:
            resume(tx, schedule, owner)


def pause_workspace(tx: Transaction, id: WorkspaceId) -> None:
    """The clock sets aside what falls due meanwhile."""
    tx.workspace_to_change(id).paused = True
    unposted.recall_workspace(tx, id)
    unposted.set_results_aside(tx, id)


def resume_workspace(tx: Transaction, id: WorkspaceId) -> None:
    """The starts that were set aside count as missed."""
    tx.workspace_to_change(id).paused = False
    active = update(Schedule).filter_by(workspace=id, status=ScheduleStatus.ACTIVE)
    tx.exec(active.where(col(Schedule.wake_at).is_(None)).values(wake_at=col(Schedule.next_at)))
    unposted.recall_workspace(tx, id)
    unposted.bring_results_back(tx, id)


def title(schedule: Schedule) -> Text:
    return schedule.definition.title if schedule.is_readable else mask_addresses(schedule.words)


def _fitted(kept: Overrides, before: Timing, after: Timing) -> Overrides:
    """The overrides that still make sense under a new timing."""
    if not after.recurring:
        return ()
    if after.rolling:
        kept = overrides.skips(kept)
    # An interval's starts stay where they are in any zone.
    return kept if isinstance(after.rule, Interval) else overrides.rezoned(kept, before.zone, after.zone)


def _is_retimed(before: Timing, after: Timing) -> bool:
    """A single time that is only told in another zone is the same time."""
    return after != before if after.recurring else after.rule != before.rule


def anchored(tx: Transaction, definition: Definition) -> Definition:
    timing = definition.timing.anchored(tx.now)
    return definition if timing is definition.timing else definition.model_copy(update={"timing": timing})


def columns_of(workspace: WorkspaceId, definition: Definition) -> ForQueries:
    is_rotation = takes_turns(definition)
    words = f"{definition.name} {str(definition.task.text)[:300]}{' rotation' if is_rotation else ''}"
    if definition.event and definition.event.name not in words:
        words += f" {definition.event.name}"
    if isinstance(definition.task, Watch):
        words += f" {definition.task.title}"
    # Only the chat can show a terminal reminder, but any process can do the terminal's work.
    runs_anywhere = workspace == LOCAL_WORKSPACE and definition.kind.is_work
    awaited = definition.task.awaited if isinstance(definition.task, Reminder) else None
    return {
        "place": definition.to.place,
        "words": words.strip().casefold(),
        "in_turn": f" {' '.join(person.key for person in definition.people)} " if is_rotation else None,
        "awaited_thread": awaited.thread if awaited else None,
        "venue": ANYWHERE if runs_anywhere else workspace.service,
    }
