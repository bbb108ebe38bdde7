"""Steering a schedule without changing what it is."""

from contextlib import suppress
from datetime import datetime

from sqlalchemy import ColumnElement
from sqlmodel import col, select

from bot.actions.making import proposing
from bot.actions.plan import Plan, Write
from bot.asking import finding, summarising, word_order
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.problems import Cause, Refused
from bot.definitions import define, timings
from bot.proposals import sketches
from bot.results import changes
from bot.results.drafts import Bundle, Purpose, ScheduleChange
from scheduler.clock import starts
from scheduler.cluster import heartbeat
from scheduler.model import overrides
from scheduler.model.errors import Refusal
from scheduler.model.overrides import Overrides
from scheduler.model.principals import Operator, WorkspaceId
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import ACTIVE_RUNS, LIVE, UNFINISHED_RUNS, ScheduleStatus
from scheduler.runs import endings
from scheduler.schedules import lifecycle, overriding, snoozes, unposted
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule, Workspace
from scheduler.tasks.teams import behaviour
from scheduler.timing import say_time

RESUMABLE = (ScheduleStatus.PAUSED, ScheduleStatus.DRAFT)


def pause(context: RequestContext, command: commands.Pause) -> Plan:
    if command.everything:
        return proposing.offer(context, everything_draft(context, command))
    until = end_of_pause(context, command)
    if command.mine:
        return _pause_mine(context, until)
    seen = finding.to_change(context, command.which, prefer=[ScheduleStatus.ACTIVE])

    def write(tx: Transaction) -> changes.Paused:
        schedule = _claim(context, tx, seen)
        if schedule.status is ScheduleStatus.PAUSED and schedule.reason:
            raise Refused(Cause.ALREADY_PAUSED, id=schedule.id, about=schedule.reason)
        lifecycle.pause(tx, schedule, context.me, reason=schedule.reason, until=until)
        summary = summarising.schedule(tx, context.services.setup, schedule)
        return changes.Paused(schedule=summary, until=until, subject=schedule.id)

    return write


def end_of_pause(context: RequestContext, command: commands.Pause) -> datetime | None:
    language = context.asker.language
    if command.ends_at and command.ends_at <= context.now:
        raise Refused(Cause.HAS_PASSED, time=say_time(command.ends_at, language.zone, context.now))
    if command.until and not command.ends_at:
        return timings.end_of_pause(command.until, language)
    return command.ends_at


def resume(context: RequestContext, command: commands.Resume) -> Plan:
    if command.everything:
        return steer_everything(context, paused=False)
    if command.mine:
        return _resume_mine(context)
    seen = to_resume(context, command)
    if seen.status is ScheduleStatus.DRAFT:
        return proposing.offer(context, activation(context, seen))
    return resuming(context, seen)


def to_resume(context: RequestContext, command: commands.Resume) -> Schedule:
    seen = finding.to_change(context, command.which, prefer=RESUMABLE)
    if seen.reason and seen.reason.code is Why.OWNER_LEFT and seen.owner != context.me:
        raise Refused(Cause.OWNER_LEFT, id=seen.id)
    if seen.status not in (ScheduleStatus.ACTIVE, ScheduleStatus.DRAFT):
        _check_still_allowed(context, seen)
    return seen


def activation(context: RequestContext, draft: Schedule) -> ScheduleChange:
    check_is_complete(context, draft)
    return sketches.change_of(
        context, finding.to_edit(context, draft.id), Purpose.ACTIVATE, context.chat.address
    )


def left_after_resuming(schedule: Schedule, now: datetime) -> Overrides:
    """Resuming one that is not paused ends its nearest skip. A later one, such as a holiday's, had its own reason."""
    skips = overrides.skips(overrides.ahead_of(schedule.overrides, now))
    if schedule.status is not ScheduleStatus.ACTIVE or not skips:
        return schedule.overrides
    nearest = min(skips, key=lambda skip: skip.first)
    return tuple(one for one in schedule.overrides if one.move or not one.overlaps(nearest))


def can_go_on(paused: Schedule) -> bool:
    """Those that Whenbot paused, or cannot read, have a cause to mend first."""
    return paused.is_readable and not paused.reason


def resuming(context: RequestContext, seen: Schedule) -> Write:
    def write(tx: Transaction) -> changes.Resumed:
        schedule = _claim(context, tx, seen)
        is_active = schedule.status is ScheduleStatus.ACTIVE
        # No refusal, which would undo the claim: the pause that this was meant to end may still be on its way.
        kept = left_after_resuming(schedule, tx.now)
        needed_nothing = is_active and kept == schedule.overrides
        if not is_active:
            lifecycle.resume(tx, schedule, context.me)
        elif not needed_nothing:
            word_order.check(tx, context.request, word_order.skips_of(schedule.id))
            overriding.bring_back(tx, schedule, kept, context.me)
        summary = summarising.schedule(tx, context.services.setup, schedule)
        return changes.Resumed(schedule=summary, was_active=needed_nothing, subject=schedule.id)

    return write


def check_is_complete(context: RequestContext, draft: Schedule) -> None:
    options = draft.definition.work_options
    if options and options.needs:
        raise Refused(
            Cause.DRAFT_INCOMPLETE, id=draft.id, about=context.services.setup.problem(draft.definition)
        )


def run_now(context: RequestContext, command: commands.RunNow) -> Plan:
    seen = finding.to_change(context, command.which)
    finding.check_readable(seen)
    _check_still_allowed(context, seen)
    has_node = heartbeat.is_served(context.rows, seen.venue)

    def write(tx: Transaction) -> changes.RunStarted:
        schedule = finding.again(tx, seen)
        run = summarising.run(context, schedule, starts.run_now(tx, schedule, context.me))
        return changes.RunStarted(
            run=run, definition=schedule.definition, has_node=has_node, subject=schedule.id
        )

    return write


def cancel(context: RequestContext, command: commands.Cancel) -> Plan:
    named = context.rows.get(Run, command.which) if command.which else None
    seen = finding.to_change(context, named.schedule_id if named else command.which)

    def write(tx: Transaction) -> changes.RunsCancelled:
        schedule = finding.again(tx, seen)
        runs = [
            run
            for run in endings.with_status(tx, schedule, UNFINISHED_RUNS)
            if (run.id == named.id if named else not behaviour.is_only_planned(tx, schedule, run))
        ]
        if not runs:
            raise Refused(Cause.NO_RUN_UNDER_WAY)
        # The newest first, so that cancelling one does not start the one queued behind it.
        for run in reversed(runs):
            endings.cancel(tx, run, Reason(Why.CANCELLED_BY, by=context.me))
        cancelled = tuple(summarising.run(context, schedule, run) for run in runs)
        return changes.RunsCancelled(runs=cancelled, subject=schedule.id)

    return write


def everything_draft(context: RequestContext, command: commands.Pause | commands.Resume) -> Bundle:
    _check_is_admin(context)
    return Bundle(kind="bundle", occasion=command)


def steer_everything(context: RequestContext, *, paused: bool) -> Write:
    _check_is_admin(context)

    def write(tx: Transaction) -> changes.EverythingSteered:
        word_order.claim(tx, context.request, word_order.EVERYTHING)
        for workspace in _workspaces(context, tx):
            if paused:
                lifecycle.pause_workspace(tx, workspace)
                _stop_work(tx, workspace)
            else:
                lifecycle.resume_workspace(tx, workspace)
        return changes.EverythingSteered(paused=paused)

    return write


def owned(context: RequestContext, tx: Transaction, *statuses: ScheduleStatus) -> list[Schedule]:
    """One that has yet to post its last start counts as active, and one that is only snoozed as live."""
    query = select(Schedule).filter_by(workspace=context.asker.workspace, owner=context.me)
    wanted: ColumnElement[bool] = col(Schedule.status).in_(statuses)
    if set(statuses) == set(LIVE):
        wanted = wanted | snoozes.is_only_snoozed(context.me)
    if ScheduleStatus.ACTIVE in statuses:
        return unposted.with_those_that_owe(tx, query, wanted)
    return list(tx.exec(query.where(wanted)))


def _check_is_admin(context: RequestContext) -> None:
    if not context.asker.is_admin:
        raise Refused(Cause.ADMIN_STEERS_EVERYTHING)


def _claim(context: RequestContext, tx: Transaction, seen: Schedule) -> Schedule:
    # Loaded first, so that the words of a write that had it locked are seen.
    schedule = finding.again(tx, seen)
    word_order.check(tx, context.request, word_order.all_schedules_of(seen.owner))
    word_order.claim(tx, context.request, seen.id)
    return schedule


def _claim_mine(context: RequestContext, tx: Transaction, status: ScheduleStatus) -> list[Schedule]:
    word_order.claim(tx, context.request, word_order.all_schedules_of(context.me))
    theirs = owned(context, tx, status)
    steered_since = word_order.overtaken(tx, context.request)
    return [schedule for schedule in theirs if schedule.id not in steered_since]


def _pause_mine(context: RequestContext, until: datetime | None) -> Write:
    def write(tx: Transaction) -> changes.PausedMine:
        count = 0
        for schedule in _claim_mine(context, tx, ScheduleStatus.ACTIVE):
            # A courier takes no lock on the schedule, so it may have posted the last start since.
            with suppress(Refusal):
                lifecycle.pause(tx, schedule, context.me, until=until)
                count += 1
        return changes.PausedMine(count=count, until=until)

    return write


def _resume_mine(context: RequestContext) -> Write:
    def write(tx: Transaction) -> changes.ResumedMine:
        paused = list(filter(can_go_on, _claim_mine(context, tx, ScheduleStatus.PAUSED)))
        for schedule in paused:
            lifecycle.resume(tx, schedule, context.me)
        return changes.ResumedMine(count=len(paused))

    return write


def _check_still_allowed(context: RequestContext, schedule: Schedule) -> None:
    """The owner may have lost the destination since approval."""
    if schedule.owner == context.me and schedule.is_readable:
        define.check(context, schedule.definition, context.me)


def _workspaces(context: RequestContext, tx: Transaction) -> set[WorkspaceId]:
    if isinstance(context.me, Operator):
        every = {*tx.exec(select(col(Workspace.id))), *map(WorkspaceId, context.services.chat)}
        return {one for one in every if one.service == context.service.name} if context.is_confined else every
    return {context.asker.workspace}


def _stop_work(tx: Transaction, workspace: WorkspaceId) -> None:
    under_way = select(Run, Schedule).where(Schedule.id == Run.schedule_id, Schedule.workspace == workspace)
    for run, schedule in tx.exec(under_way.where(col(Run.status).in_(ACTIVE_RUNS))).all():
        if schedule.is_work and run.reason != unposted.HELD:
            endings.cancel(tx, run, Reason(Why.EVERYTHING_PAUSED))
