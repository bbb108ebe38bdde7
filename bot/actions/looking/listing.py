"""Showing schedules: a page of them, one of them, or all that needs a person."""

import json
from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from sqlalchemy import ColumnElement, func
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from bot.actions import settings
from bot.actions.looking import agenda, history
from bot.actions.plan import Plan
from bot.asking import finding, places, rights, sight, summarising
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.directory import Extra
from bot.boundary.problems import Cause, Refused
from bot.exchange import lines
from bot.proposals import cards, rows
from bot.results import looks
from bot.results.summaries import ScheduleSummary
from scheduler.model.definition import Kind
from scheduler.model.principals import Channel, Owner
from scheduler.model.secrets import credentials
from scheduler.model.secrets.web_addresses import mask_addresses
from scheduler.model.statuses import LIVE, UNFINISHED_RUNS, RunStatus, ScheduleStatus
from scheduler.runs import endings
from scheduler.schedules import snoozes
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, Schedule
from scheduler.timing import Timing

PAGE = 10
_AGENDA_LINES = 12
_FEW, _RECENT_RUNS, _STARTS = 4, 5, 3


def list_schedules(context: RequestContext, command: commands.ListSchedules) -> Plan:
    is_wide = command.everyones or (command.all and context.asker.is_admin)
    if is_wide and context.service.abilities.channels and not command.channel:
        return _everyones(context, command)
    scope = _in_channel(context, command) if command.channel else sight.with_their_turns(context)
    query = listed(command, snoozed_by=context.me).where(scope)
    page, has_more = _page(context, query, command.page, only=sort_asked_for(command))
    paused = context.rows.workspace(context.asker.workspace).paused
    return looks.Listing(command=command, schedules=page, has_more=has_more, workspace_paused=paused)


def _everyones(context: RequestContext, command: commands.ListSchedules) -> looks.Listing:
    scope, is_troubled = sight.within_sight(context), col(Schedule.reason).is_not(None)
    counted = select(Schedule.status, func.count(), func.count(col(Schedule.reason))).where(scope)
    counts = context.rows.exec(counted.where(col(Schedule.status).in_(LIVE)).group_by(Schedule.status)).all()
    troubled_first = listed(command, first=is_troubled & col(Schedule.status).in_(LIVE)).where(scope)
    page, has_more = _page(context, troubled_first, command.page, only=sort_asked_for(command))
    return looks.Listing(
        command=command,
        schedules=page,
        has_more=has_more,
        workspace_paused=context.rows.workspace(context.asker.workspace).paused,
        tally=looks.Tally(
            by_status={ScheduleStatus(status): count for status, count, _ in counts},
            troubled=sum(troubled for _, _, troubled in counts),
            is_for_admin=context.asker.is_admin,
        ),
    )


def listed(
    command: commands.ListSchedules,
    first: ColumnElement[bool] | None = None,
    *,
    snoozed_by: Owner | None = None,
) -> SelectOfScalar[Schedule]:
    """The soonest first, after any that are to come `first`. Those that are only snoozed come last."""
    query = select(Schedule) if first is None else select(Schedule).order_by(first.desc())
    if command.ended:
        over = query.where(Schedule.status == ScheduleStatus(command.ended))
        return over.order_by(col(Schedule.changed_at).desc(), col(Schedule.id))
    if command.paused:
        query = query.where(Schedule.status == ScheduleStatus.PAUSED)
    else:
        is_wanted: ColumnElement[bool] = col(Schedule.status).in_(
            list(ScheduleStatus) if command.all else LIVE
        )
        query = query.where(is_wanted | snoozes.is_only_snoozed(snoozed_by) if snoozed_by else is_wanted)
    return query.order_by(
        col(Schedule.next_at).nulls_last(), col(Schedule.created_at).desc(), col(Schedule.id)
    )


def show(context: RequestContext, command: commands.Show) -> Plan:
    return details(context, context.rows, finding.to_look_at(context, command.which))


def details(context: RequestContext, tx: Transaction, schedule: Schedule) -> looks.Details:
    finding.check_readable(schedule)
    last_runs = history.runs(context, tx, col(Run.schedule_id) == schedule.id, 1)
    return looks.Details(
        schedule=summarising.schedule(tx, context.services.setup, schedule, _STARTS),
        may_change=rights.may_change(context.asker, schedule),
        has_unfinished_runs=bool(endings.with_status(tx, schedule, UNFINISHED_RUNS)),
        last_run=last_runs[0] if last_runs else None,
        subject=schedule.id,
    )


def copy(context: RequestContext, command: commands.Copy) -> Plan:
    """A chat is no place for credentials or an image's bytes, so only an export keeps them."""
    schedule = finding.to_see(context, command.which)
    finding.check_readable(schedule)
    [values] = lines.exported(context.rows, [schedule], context.services.notations)
    work = values.get("work", {})
    left_out = list(work.pop("images", ()))
    if schedule.owner != context.me:
        # They may have been sent in a direct message, and a card shows others only their names.
        left_out += work.pop("files", ())
    line = shown = json.dumps(values, ensure_ascii=False)
    if options := schedule.definition.work_options:
        if options.env:
            values["work"]["env"] = credentials.masked(options.env)
        if schedule.definition.kind in (Kind.SHELL, Kind.STEPS):
            values["task"] = schedule.definition.shown_text
        shown = mask_addresses(json.dumps(values, ensure_ascii=False))
    return looks.Exported(line=shown, is_masked=shown != line, left_out=tuple(left_out), subject=schedule.id)


def show_help(context: RequestContext, command: commands.Help) -> Plan:
    return looks.HelpShown(
        reactions_need=context.directory.missing_permission(context.asker.workspace, Extra.REACTIONS)
    )


def overview(context: RequestContext, command: commands.ShowOverview) -> Plan:
    live = listed(commands.ListSchedules(), snoozed_by=context.me).where(sight.with_their_turns(context))
    schedules, has_more = _page(context, live, command.page)
    troubled = context.rows.exec(live.where(col(Schedule.reason).is_not(None)).limit(_FEW)).all()
    return looks.Overview(
        unfinished=_unfinished(context, _FEW),
        troubled=summarising.schedules(context.rows, context.services.setup, troubled),
        agenda=agenda.page_of(context, commands.ShowAgenda(), _AGENDA_LINES),
        schedules=schedules,
        page=command.page,
        has_more=has_more,
        recent=tuple(history.runs(context, context.rows, history.of_theirs(context, Run), _RECENT_RUNS)),
        settings=settings.shown(context, context.rows),
        is_for_admin=context.asker.is_admin,
    )


def unfinished(context: RequestContext, command: commands.ShowUnfinished) -> Plan:
    if command.is_asked_for:
        return replace(_unfinished(context, PAGE), is_asked_for=True)
    return _unfinished(context, 1)


def _unfinished(context: RequestContext, proposals: int) -> looks.Unfinished:
    query = select(Run, Schedule).where(Schedule.id == Run.schedule_id, Run.status == RunStatus.WAITING)
    newest = query.where(rights.their_business(context)).order_by(col(Run.due_at).desc()).limit(_FEW)
    waiting = []
    for run, schedule in context.rows.exec(newest).all():
        question = outbox.last_invitation(context.rows, run.id)
        if question and rights.may_see_result(context.asker, schedule, run):
            waiting.append(looks.WaitingRun(schedule_id=schedule.id, question=question.notice))
    open_ones = rows.open_ones(context, proposals)
    return looks.Unfinished(
        runs=tuple(waiting),
        cards=tuple(cards.card(context, context.rows, row, rows.draft_of(row)) for row in open_ones),
    )


def _page(
    context: RequestContext,
    query: SelectOfScalar[Schedule],
    page: int,
    *,
    only: Callable[[Timing], bool] | None = None,
) -> tuple[tuple[ScheduleSummary, ...], bool]:
    """Its schedules, and whether another page follows."""
    if only is None:
        found = context.rows.exec(query.offset(page * PAGE).limit(PAGE + 1)).all()
    else:
        # Only its definition says whether a schedule repeats.
        readable = (row for row in context.rows.exec(query).all() if row.is_readable)
        of_the_sort = (row for row in readable if only(row.definition.timing))
        found = list(islice(of_the_sort, page * PAGE, (page + 1) * PAGE + 1))
    return summarising.schedules(context.rows, context.services.setup, found[:PAGE]), len(found) > PAGE


def sort_asked_for(command: commands.ListSchedules) -> Callable[[Timing], bool] | None:
    if command.on_demand:
        return lambda timing: timing.is_on_demand
    if command.repeats is None:
        return None
    return lambda timing: timing.recurring == command.repeats and not timing.is_on_demand


def _in_channel(context: RequestContext, command: commands.ListSchedules) -> ColumnElement[bool]:
    """Words that name no channel, such as "here", mean this conversation."""
    place = places.named(context, command.channel) or context.chat.address.place
    if place != context.me and not (isinstance(place, Channel) and context.is_member(place)):
        raise Refused(Cause.MEMBERS_ONLY)
    return (col(Schedule.workspace) == place.workspace) & (col(Schedule.place) == place)
