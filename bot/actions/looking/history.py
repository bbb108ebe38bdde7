"""Answering from the record of runs and changes."""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement
from sqlmodel import col, select

from bot.actions.looking import transcripts
from bot.actions.plan import Plan
from bot.asking import finding, rights, summarising
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.results.looks import CheckIns, Explanation, Timeline
from bot.results.summaries import RevisionSummary, RunSummary
from scheduler.model.hooks.triggers import OnSilence
from scheduler.model.reasons import ChangeKind, Reason, Why
from scheduler.model.statuses import RunStatus, ScheduleStatus
from scheduler.store.database import Transaction
from scheduler.store.tables import Hook, Revision, Run, Schedule
from scheduler.tasks.hooks import silence

_USUAL, _MOST, _EXPLAINED = 10, 20, 3
_OVERDUE = timedelta(seconds=5)
# The run of a monitor that finds its site or job down has itself gone well.
_FOUND_DOWN = [Reason(why) for why in (Why.PAGE_DOWN, Why.NO_CHECK_IN, Why.STILL_SILENT)]
WENT_WRONG = (col(Run.status) == RunStatus.FAILED) | col(Run.reason).in_(_FOUND_DOWN)
_STOPPED_BY = {
    ScheduleStatus.PAUSED: ChangeKind.PAUSED,
    ScheduleStatus.EXPIRED: ChangeKind.EXPIRED,
    ScheduleStatus.DELETED: ChangeKind.DELETED,
}


def history(context: RequestContext, command: commands.History) -> Plan:
    if command.transcript:
        return transcripts.show(context, command)
    return timeline(context, command, min(command.limit or _USUAL, _MOST))


def timeline(context: RequestContext, command: commands.History, limit: int | None) -> Timeline:
    """Runs and revisions together: of one schedule, or of all that are the asker's business."""
    subject = finding.to_look_at(context, command.which).id if command.which else None
    of_runs = col(Run.schedule_id) == subject if subject else of_theirs(context, Run)
    if command.failed:
        wrong = runs(context, context.rows, of_runs & WENT_WRONG, limit)
        return Timeline(entries=tuple(run for run in wrong if shows_a_fault(run)), subject=subject)
    entries: list[RunSummary | RevisionSummary] = [*runs(context, context.rows, of_runs, limit)]
    if command.revisions:
        changes = col(Revision.schedule_id) == subject if subject else of_theirs(context, Revision)
        with_schedule = select(Revision, Schedule).where(changes, Schedule.id == Revision.schedule_id)
        newest = context.rows.exec(with_schedule.order_by(col(Revision.id).desc()).limit(limit))
        entries += [summarising.revision(revision, schedule) for revision, schedule in newest]
    return Timeline(entries=tuple(sorted(entries, key=_moment, reverse=True)[:limit]), subject=subject)


def shows_a_fault(run: RunSummary) -> bool:
    """That a site was down is a result, which a new audience of the watch may not see."""
    return run.status is RunStatus.FAILED or run.reason is not None


def of_theirs(context: RequestContext, table: type[Run] | type[Revision]) -> ColumnElement[bool]:
    if context.request is None and not context.is_confined:
        return rights.their_business(context)  # everything, which needs no search
    theirs = select(Schedule.id).where(rights.their_business(context)).correlate(None)
    return col(table.schedule_id).in_(theirs)


def runs(
    context: RequestContext, tx: Transaction, which: ColumnElement[bool], limit: int | None
) -> list[RunSummary]:
    newest = select(Run).where(which).order_by(col(Run.due_at).desc()).limit(limit)
    return summarising.runs(context, tx, tx.exec(newest).all())


def explain(context: RequestContext, command: commands.Explain) -> Plan:
    schedule, rows = finding.to_look_at(context, command.which), context.rows
    stopped_by = None
    if kind := _STOPPED_BY.get(schedule.status):
        changes = select(Revision).filter_by(schedule_id=schedule.id, kind=kind)
        last = rows.exec(changes.order_by(col(Revision.id).desc()).limit(1)).first()
        stopped_by = summarising.revision(last, schedule) if last else None
    return Explanation(
        schedule=summarising.schedule(rows, context.services.setup, schedule),
        runs=tuple(runs(context, rows, col(Run.schedule_id) == schedule.id, _EXPLAINED)),
        stopped_by=stopped_by,
        is_overdue=schedule.next_at is not None and context.now - schedule.next_at > _OVERDUE,
        workspace_paused=rows.workspace(schedule.workspace).paused,
        check_ins=_check_ins(rows, schedule),
        subject=schedule.id,
    )


def _check_ins(tx: Transaction, schedule: Schedule) -> CheckIns | None:
    is_a_check_in = schedule.is_readable and isinstance(schedule.definition.trigger, OnSilence)
    hook = tx.get(Hook, schedule.id) if is_a_check_in else None
    if hook is None:
        return None
    return CheckIns(
        has_address=hook.digest is not None,
        last_at=hook.called_at,
        overdue_since=hook.silent_since,
        expected_by=silence.expected_by(tx, schedule, hook),
    )


def _moment(entry: RunSummary | RevisionSummary) -> datetime:
    return entry.due_at if isinstance(entry, RunSummary) else entry.at
