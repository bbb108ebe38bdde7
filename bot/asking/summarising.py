"""Makes the summaries that results carry, from rows."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from sqlmodel import col, select

from bot.asking import rights
from bot.asking.context import RequestContext
from bot.results.summaries import (
    DeliverySummary,
    HookSummary,
    OverrideSummary,
    Prospect,
    RevisionSummary,
    RunSummary,
    ScheduleSummary,
    SnoozeSummary,
)
from scheduler.cluster import heartbeat
from scheduler.model import overrides
from scheduler.model.definition import Definition
from scheduler.model.periods import Period, day_of, merged
from scheduler.model.reasons import Reason, Why
from scheduler.model.replies import KeptReply
from scheduler.model.statuses import DeliveryStatus, RunStatus, ScheduleStatus
from scheduler.schedules import lifecycle, occurrences, rotations, snoozes
from scheduler.store.batches import batches
from scheduler.store.database import Transaction
from scheduler.store.tables import Delivery, Hook, Revision, Run, Schedule
from scheduler.tasks import replies
from scheduler.tasks.work.setup import Setup


def schedule(tx: Transaction, setup: Setup, row: Schedule, starts: int = 1) -> ScheduleSummary:
    return schedules(tx, setup, [row], starts)[0]


def schedules(
    tx: Transaction, setup: Setup, rows: Sequence[Schedule], starts: int = 1
) -> tuple[ScheduleSummary, ...]:
    """Many take no more queries than one."""
    readable = [row for row in rows if row.is_readable]
    hooks = tx.get_all(Hook, (row.id for row in readable if row.definition.trigger))
    forecasts = rotations.forecasts(tx, (row for row in readable if row.in_turn))
    hosts = _hosts_alive(tx, [row.definition for row in readable])
    snoozed = snoozes.by_schedule(tx, (row for row in rows if row.status is ScheduleStatus.EXPIRED))

    def prospect_of(row: Schedule) -> Prospect:
        upcoming = occurrences.upcoming(tx, row, starts)
        made = _prospect(tx, setup, row.definition, upcoming, hosts)
        if not (row.in_turn and upcoming):
            return made
        turns = forecasts[row.id].until(upcoming[-1] + occurrences.TICK)
        return replace(made, turns=tuple(turn for turn in turns if turn.at in upcoming))

    return tuple(
        ScheduleSummary(
            id=row.id,
            workspace=row.workspace,
            owner=row.owner,
            status=row.status,
            reason=row.reason,
            title=lifecycle.title(row),
            prospect=prospect_of(row) if row.is_readable else None,
            overrides=_overrides(tx, row) if row.overrides and row.is_readable else (),
            hook=_hook(hooks[row.id]) if row.id in hooks else None,
            snoozes=tuple(
                SnoozeSummary(run.wake_at or run.due_at, run.private_to) for run in snoozed.get(row.id, ())
            ),
        )
        for row in rows
    )


def prospect(tx: Transaction, setup: Setup, definition: Definition, starts: Sequence[datetime]) -> Prospect:
    return _prospect(tx, setup, definition, starts, _hosts_alive(tx, [definition]))


def runs(context: RequestContext, tx: Transaction, rows: Sequence[Run]) -> list[RunSummary]:
    """Of schedules that the asker may see."""
    posts: defaultdict[str | None, list[Delivery]] = defaultdict(list)
    theirs = tx.get_all(Schedule, (run.schedule_id for run in rows))
    kept: dict[str, list[KeptReply]] = {}
    for some in batches(rows):
        of_runs = select(Delivery).where(col(Delivery.run_id).in_([run.id for run in some]))
        for delivery in tx.exec(of_runs.filter_by(edits=None).order_by(col(Delivery.id))):
            posts[delivery.run_id].append(delivery)
        kept |= replies.of_runs(tx, [run.id for run in some])
    return [run(context, theirs[row.schedule_id], row, posts[row.id], kept.get(row.id, ())) for row in rows]


def run(
    context: RequestContext,
    of: Schedule,
    row: Run,
    posts: Sequence[Delivery] = (),
    kept: Sequence[KeptReply] = (),
) -> RunSummary:
    sees_result = rights.may_see_result(context.asker, of, row)
    is_for_team = of.is_readable and of.definition.team is not None
    # Why a team's run did not take place says nothing of its answers.
    sees_reason = sees_result or (is_for_team and row.status in (RunStatus.SKIPPED, RunStatus.CANCELLED))
    return RunSummary(
        id=row.id,
        schedule_id=of.id,
        workspace=of.workspace,
        title=lifecycle.title(of),
        status=row.status,
        reason=row.reason if sees_reason else None,
        trigger=row.trigger,
        by=row.by,
        late=row.late,
        due_at=row.due_at,
        started_at=row.started_at,
        ended_at=row.ended_at,
        lateness=_seconds(row.due_at, _began(row, posts)),
        duration=_seconds(row.started_at, row.ended_at),
        retries=row.retries,
        tokens=row.tokens,
        output=row.output if sees_result else "",
        replies=tuple(kept) if sees_result else (),
        link=_link(context, posts) if sees_result else None,
        deliveries=tuple(map(_delivery, posts)),
    )


def revision(row: Revision, of: Schedule) -> RevisionSummary:
    assert row.id is not None
    try:
        definition = Definition.from_json(row.stored) if row.stored else None
    except ValueError:
        definition = None  # the rest of the history is still worth showing
    return RevisionSummary(
        id=row.id,
        schedule_id=row.schedule_id,
        title=lifecycle.title(of),
        at=row.at,
        by=row.by,
        change=row.change,
        definition=definition,
    )


def _prospect(
    tx: Transaction, setup: Setup, definition: Definition, starts: Sequence[datetime], hosts: set[str]
) -> Prospect:
    return Prospect(
        definition=definition,
        starts=tuple(starts),
        workdays=occurrences.workdays_for(tx, definition),
        obstacle=_obstacle(setup, definition, hosts),
        daily_tokens=setup.schedule_tokens,
    )


def _hosts_alive(tx: Transaction, definitions: Sequence[Definition]) -> set[str]:
    """They are looked up only if a definition names a host."""
    if not any(one.work_options and one.work_options.host for one in definitions):
        return set()
    return {node.host for node in heartbeat.alive(tx) if node.host}


def _obstacle(setup: Setup, definition: Definition, hosts: set[str]) -> Reason | None:
    """Why its work could not run now."""
    options = definition.work_options
    if options is None:
        return None
    if options.host is None:
        return setup.problem(definition)
    return None if options.host in hosts else Reason(Why.HOST_AWAY, detail=options.host)


def _hook(row: Hook) -> HookSummary:
    has_address = bool(row.digest or row.ticket)
    return HookSummary(
        has_address=has_address, called_at=row.called_at, is_silent=row.silent_since is not None
    )


def _overrides(tx: Transaction, row: Schedule) -> tuple[OverrideSummary, ...]:
    found = [
        OverrideSummary(at=move.origin, moved_to=move.to)
        for move, skip in overrides.moved_starts(row.overrides)
        if skip is None and move.to > tx.now and move.to != move.origin
    ]
    for period in merged(overrides.skips(row.overrides)):
        held = occurrences.held_back(tx, row, period.first, period.end, len(row.overrides) + 1)
        skipped = [start.at for start in held if start.moved_to is None]
        if len(skipped) == 1:
            found.append(OverrideSummary(at=skipped[0]))
        elif skipped:
            since = max(period.first, day_of(skipped[0], row.definition.timing.zone).first)
            found.append(OverrideSummary(at=skipped[0], skipped=Period(since, period.end)))
    return tuple(sorted(found, key=lambda one: one.at))


def _began(row: Run, posts: Sequence[Delivery]) -> datetime | None:
    """A reminder is on time only once it is posted, and work once it starts."""
    sent = [post.settled_at for post in posts if post.status is DeliveryStatus.SENT and post.settled_at]
    if row.stored_state or not sent:
        return row.started_at
    return min(sent)


def _link(context: RequestContext, posts: Sequence[Delivery]) -> str | None:
    for post in posts:
        if post.conversation_id and post.root:
            return context.services.notations[post.workspace.service].link(post.conversation_id, post.root)
    return None


def _delivery(row: Delivery) -> DeliverySummary:
    return DeliverySummary(
        status=row.status,
        place=row.place,
        conversation_id=row.conversation_id,
        message_id=row.message_id,
        attempts=row.attempts,
        note=row.note,
    )


def _seconds(first: datetime | None, second: datetime | None) -> float | None:
    if first is None or second is None:
        return None
    return round(max(0, (second - first).total_seconds()), 3)
