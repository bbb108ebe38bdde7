"""Gathers what a proposal's card shows."""

from dataclasses import replace
from datetime import datetime

from sqlmodel import select

from bot.asking import summarising
from bot.asking.context import RequestContext
from bot.proposals import moves, rows, sketches
from bot.proposals.teams import audiences, reach
from bot.proposals.work import equipment
from bot.results.drafts import (
    Approval,
    Bundle,
    Deletion,
    Draft,
    Interview,
    Moving,
    NewSchedule,
    Purpose,
    ScheduleChange,
    Skipping,
    TurnChange,
)
from bot.results.proposals import Card
from bot.results.summaries import ScheduleSummary
from scheduler.model.definition import Definition
from scheduler.model.periods import Period, merged
from scheduler.model.principals import LOCAL_PERSON, Person
from scheduler.model.rotations.turns import Turn, takes_turns
from scheduler.model.statuses import ProposalStatus, ScheduleStatus
from scheduler.schedules import absences, copies, occurrences, rotations, snoozes, unposted
from scheduler.schedules.occurrences import TICK
from scheduler.store.database import Transaction
from scheduler.store.tables import Proposal, Schedule
from scheduler.timing import UNKNOWN_ZONE, Calendar, Cron, Timing
from scheduler.timing.crontab import as_slot

_STARTS, _LISTED = 3, 20


def card(context: RequestContext, tx: Transaction, row: Proposal, draft: Draft) -> Card:
    """Only an open proposal's card asks the directory, so a decided one's can be made inside the write."""
    setup = context.services.setup
    made = Card(
        id=row.id,
        status=rows.status_of(row, tx.now),
        draft=draft,
        approval=Approval.model_validate_json(row.approval) if row.approval else None,
        schedules=_schedules(context, tx, draft),
        agent_profiles=tuple(setup.agents),
    )
    if not isinstance(draft, NewSchedule | ScheduleChange) or not draft.sketch.definitions:
        return made
    definition = draft.sketch.definitions[0]
    prospect = summarising.prospect(tx, setup, definition, _starts_shown(tx, draft))
    made = replace(made, prospect=replace(prospect, turns=_turns(tx, row, draft, prospect.starts)))
    if isinstance(draft, NewSchedule) and made.status in (ProposalStatus.OPEN, ProposalStatus.APPROVED):
        made = replace(made, absences=_absences_met(tx, row.requester, draft))
    if made.status is not ProposalStatus.OPEN:
        return made
    if made.prospect and made.prospect.starts:
        made = replace(
            made, audience=audiences.audience(context, draft.sketch.definitions, made.prospect.starts[0])
        )
    is_new = isinstance(draft, NewSchedule)
    return replace(
        made,
        missed=reach.missed(context, draft.sketch.definitions, made.audience),
        is_overdue=is_overdue(tx, draft),
        needs_model=sketches.needs_model(context, draft.sketch),
        unequipped=equipment.lacking(context, definition.task),
        workspace_paused=tx.workspace(row.workspace).paused,
        can_be_once=isinstance(draft, ScheduleChange) and moves.changes_only_the_time(draft),
        zone_is_assumed=context.asker.profile.zone is None and context.me != LOCAL_PERSON,
        changes_nothing=isinstance(draft, ScheduleChange) and _changes_nothing(draft),
        twin_id=_twin(tx, row, definition) if is_new else None,
        recipient_zone=_recipient_zone(context, definition) if is_new else None,
    )


def is_overdue(tx: Transaction, draft: NewSchedule | ScheduleChange) -> bool:
    """A schedule that is only handed on or activated may well have no start left."""
    definition = draft.sketch.definitions[0]
    if definition.timing.is_on_demand:
        return False
    if (
        isinstance(draft, ScheduleChange)
        and definition == draft.before
        and draft.purpose is not Purpose.RESTORE
    ):
        return False
    if (
        isinstance(draft, ScheduleChange)
        and draft.before.trigger
        and definition.timing == draft.before.timing
    ):
        return False  # its address has kept it going
    return not (occurrences.first_starts(tx, definition, 1) or _keeps_a_post_to_come(tx, draft))


def _keeps_a_post_to_come(tx: Transaction, draft: NewSchedule | ScheduleChange) -> bool:
    """Of a start that has passed, but is snoozed or not yet posted."""
    if isinstance(draft, NewSchedule) or draft.sketch.definitions[0].timing != draft.before.timing:
        return False
    schedule = tx.get(Schedule, draft.schedule_id)
    return schedule is not None and bool(unposted.starts(tx, schedule) or snoozes.of(tx, schedule))


def _changes_nothing(draft: ScheduleChange) -> bool:
    before, after = draft.before, draft.sketch.definitions[0]
    if draft.purpose is not Purpose.EDIT or after.but(timing=before.timing) != before:
        return False
    return _as_calendar(after.timing) == _as_calendar(before.timing)


def _as_calendar(timing: Timing) -> Timing:
    """A cron line and a calendar can be the same timing."""
    slot = as_slot(timing.rule) if isinstance(timing.rule, Cron) else None
    return replace(timing, rule=Calendar((slot,))) if slot else timing


def _starts_shown(tx: Transaction, draft: NewSchedule | ScheduleChange) -> list[datetime]:
    """A schedule that is changed keeps its skipped and moved starts."""
    definition = draft.sketch.definitions[0]
    schedule = tx.get(Schedule, draft.schedule_id) if isinstance(draft, ScheduleChange) else None
    if schedule and schedule.overrides and schedule.is_readable and schedule.status is ScheduleStatus.ACTIVE:
        return occurrences.upcoming(tx, copies.as_if_retimed(tx, schedule, definition.timing), _STARTS)
    return occurrences.first_starts(tx, definition, _STARTS)


def _turns(
    tx: Transaction, row: Proposal, draft: NewSchedule | ScheduleChange, starts: tuple[datetime, ...]
) -> tuple[Turn, ...]:
    definition = draft.sketch.definitions[0]
    if not takes_turns(definition):
        return ()
    id = draft.schedule_id if isinstance(draft, ScheduleChange) else row.schedule_id
    stored = tx.get(Schedule, id) if id else None
    if stored and stored.is_readable:
        return rotations.turns_for(tx, copies.as_if_redefined(tx, stored, definition), starts)
    return rotations.first_turns(tx, definition, starts)


def _schedules(context: RequestContext, tx: Transaction, draft: Draft) -> tuple[ScheduleSummary, ...]:
    match draft:
        case NewSchedule() | Interview() | Bundle():
            return ()
        case ScheduleChange() | Deletion() | Moving() | TurnChange():
            ids: tuple[str, ...] = (draft.schedule_id,)
        case Skipping():
            ids = draft.schedule_ids[:_LISTED]
    found = (tx.get(Schedule, id) for id in ids)
    return summarising.schedules(tx, context.services.setup, [row for row in found if row])


def _absences_met(tx: Transaction, person: Person, draft: NewSchedule) -> tuple[Period, ...]:
    """A repeat that is asked for after an absence was noted may be meant for those very days, so it is not skipped."""
    definition = draft.sketch.definitions[0]
    if not definition.timing.recurring or definition.recipients != (person,):
        return ()
    timing, workdays = (definition.timing.anchored(tx.now), occurrences.workdays_for(tx, definition))
    return tuple(
        period
        for period in merged(absence.period for absence in absences.ahead(tx, person))
        if next(timing.starts(max(tx.now, period.first - TICK), workdays), period.end) < period.end
    )


def _twin(tx: Transaction, row: Proposal, definition: Definition) -> str | None:
    same = select(Schedule.id).filter_by(
        workspace=row.workspace,
        owner=row.requester,
        status=ScheduleStatus.ACTIVE,
        stored=definition.to_json(),
    )
    return tx.exec(same.limit(1)).first()


def _recipient_zone(context: RequestContext, definition: Definition) -> str | None:
    place = definition.to.place
    if not isinstance(place, Person) or place == context.me:
        return None
    profile = context.directory.profile(place)
    return (profile.zone or UNKNOWN_ZONE) if profile else None
