"""What went wrong, among all the schedules that a person may see: failed runs, and monitors that are down."""

from collections.abc import Iterator
from datetime import timedelta

from sqlalchemy import ColumnElement, func
from sqlmodel import col, select

from bot.actions.looking import history
from bot.actions.plan import Plan
from bot.asking import sight
from bot.asking.agenda import due
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.results.looks import Failed, Failures, Outage
from scheduler.model.definition import Watch
from scheduler.model.periods import Period
from scheduler.model.statuses import ScheduleStatus
from scheduler.model.watches.conditions import Uptime
from scheduler.store.tables import Hook, Run, Schedule
from scheduler.tasks.watch import saved

_MOST = 15
_WEEK = timedelta(days=7)


def show(context: RequestContext, command: commands.ShowFailures) -> Plan:
    period = command.period or Period(context.now - _WEEK, context.now)
    scope = sight.within_sight(context)
    failed = list(_failed(context, scope, period))
    outages = [*_sites_down(context, scope), *_jobs_overdue(context, scope)]
    return Failures(
        period=period,
        outages=tuple(sorted(outages, key=lambda outage: outage.since, reverse=True)),
        failed=tuple(failed[:_MOST]),
        has_more=len(failed) > _MOST,
    )


def _failed(context: RequestContext, scope: ColumnElement[bool], period: Period) -> Iterator[Failed]:
    """One for each schedule, so that a frequent one cannot hide the others."""
    last_due = func.max(col(Run.due_at))
    counted = select(Run.schedule_id, func.count(), last_due).where(
        Schedule.id == Run.schedule_id,
        due.comes_to_them(context, scope),
        col(Run.due_at) >= period.first,
        col(Run.due_at) < period.end,
        history.WENT_WRONG,
    )
    newest = counted.group_by(Run.schedule_id).order_by(last_due.desc()).limit(_MOST + 1)
    for id, count, at in context.rows.exec(newest).all():
        is_the_last = (col(Run.schedule_id) == id) & (col(Run.due_at) == at) & history.WENT_WRONG
        for last in history.runs(context, context.rows, is_the_last, 1):
            if history.shows_a_fault(last):
                yield Failed(last=last, count=count)


def _sites_down(context: RequestContext, scope: ColumnElement[bool]) -> Iterator[Outage]:
    active = select(Schedule).where(scope, Schedule.status == ScheduleStatus.ACTIVE)
    for schedule in context.rows.exec(active.where(saved.HAS_PAGES)).all():
        task = schedule.definition.task if schedule.is_readable else None
        if not (isinstance(task, Watch) and isinstance(task.aim.condition, Uptime)):
            continue
        beginnings = [page.down_since for page in saved.pages(context.rows, schedule.id) if page.down_since]
        if beginnings:
            title = schedule.definition.title
            yield Outage(schedule_id=schedule.id, title=title, since=min(beginnings), is_a_job=False)


def _jobs_overdue(context: RequestContext, scope: ColumnElement[bool]) -> Iterator[Outage]:
    silent = select(Schedule, Hook.silent_since).where(
        scope,
        Schedule.status == ScheduleStatus.ACTIVE,
        Hook.schedule_id == Schedule.id,
        col(Hook.silent_since).is_not(None),
    )
    for schedule, since in context.rows.exec(silent).all():
        if since and schedule.is_readable:
            yield Outage(schedule_id=schedule.id, title=schedule.definition.title, since=since, is_a_job=True)
