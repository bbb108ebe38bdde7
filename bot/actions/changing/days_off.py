"""Being away, coming back, and clearing a day."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import islice

from sqlalchemy import ColumnElement, func, or_
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from bot.actions.changing import entries, skipping
from bot.actions.making import proposing
from bot.actions.plan import Plan, Step, Write
from bot.asking import rights, summarising
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.problems import Cause, Refused
from bot.proposals import moves
from bot.proposals.rotations import absence as turns_while_away
from bot.proposals.rotations import telling
from bot.results import changes
from bot.results.drafts import Bundle, Entry
from nlp.utterances.leaving_out import rest_of
from scheduler.model.periods import Period, merged
from scheduler.model.principals import Person
from scheduler.model.statuses import LIVE
from scheduler.schedules import absences, copies, unposted
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule

_LISTED = 20
# A card has no room for more, and working out hundreds would keep the person waiting.
_MOST_ENTRIES = 25
_ROWS_AT_A_TIME = 50
_IS_LIVE = col(Schedule.status).in_(LIVE)


def skip(context: RequestContext, command: commands.Skip) -> Plan:
    if command.mine:
        return go_away(context, as_absence(context, command))
    return skipping.skip(context, command)


def as_absence(context: RequestContext, command: commands.Skip) -> commands.GoAway:
    return commands.GoAway(periods=skipping.periods_of(context, command))


def go_away(context: RequestContext, command: commands.GoAway) -> Plan:
    return proposing.offer(context, absence_draft(context, command))


def absence_draft(context: RequestContext, command: commands.GoAway) -> Bundle:
    periods = _ahead(context, command.periods)
    draft = _card(context, replace(command, periods=periods), lambda one: _skipping(context, one, periods))
    lost_turns = turns_while_away.lost_turns(context, periods)
    still_due, is_in_a_team = _still_due(context, periods), _is_in_a_team(context)
    return draft.model_copy(
        update={"lost_turns": lost_turns, "is_in_a_team": is_in_a_team, "still_due": still_due}
    )


def _still_due(context: RequestContext, periods: tuple[Period, ...]) -> tuple[str, ...]:
    """The titles of the first one-time reminders that fall in an absence, which does not hold them back."""
    me = context.chat.sender
    is_due = or_(
        *((col(Schedule.next_at) >= one.first) & (col(Schedule.next_at) < one.end) for one in periods)
    )
    query = _theirs(me).where(_IS_LIVE, is_due).execution_options(yield_per=_ROWS_AT_A_TIME)
    with context.rows.keeping_cursors(), context.rows.exec(query) as schedules:
        single = (one for one in schedules if _is_only_for(me, one) and not one.definition.timing.recurring)
        return tuple(str(one.definition.title) for one in islice(single, _LISTED))


def _is_in_a_team(context: RequestContext) -> bool:
    query = select(Schedule.id).where(rights.has_in_its_team(context.chat.sender), _IS_LIVE)
    return context.rows.exec(query.limit(1)).first() is not None


def leaving(context: RequestContext, command: commands.GoAway) -> Step:
    """Repeats with no start then are held back too, as they may yet be resumed or get another day."""
    me, periods = context.chat.sender, _ahead(context, command.periods)
    told = turns_while_away.whom_to_tell(context)

    def write(tx: Transaction) -> None:
        with telling.of_changes(tx, told, me):
            _call_off(context, tx, command.instead_of)
            held_back = [one for one in _repeats(context, tx) if one.id not in command.spared]
            for period in periods:
                absences.begin(tx, me, period, held_back, context.asker.language.zone)

    return write


def come_back(context: RequestContext, command: commands.ComeBack) -> Write:
    _to_call_off(context, context.rows, command)
    told = turns_while_away.whom_to_tell(context)

    def write(tx: Transaction) -> changes.CameBack:
        periods = _to_call_off(context, tx, command)
        with telling.of_changes(tx, told, context.chat.sender):
            listed = _call_off(context, tx, periods)[:_LISTED]
        return changes.CameBack(
            periods=periods,
            schedules=summarising.schedules(tx, context.services.setup, listed),
        )

    return write


def clear(context: RequestContext, command: commands.ClearPeriods) -> Plan:
    return proposing.offer(context, clearing_draft(context, command))


def clearing_draft(context: RequestContext, command: commands.ClearPeriods) -> Bundle:
    periods = _ahead(context, command.periods)
    draft = _card(context, replace(command, periods=periods), lambda one: _clearing(context, one, periods))
    if not draft.entries:
        raise Refused(Cause.NOTHING_TO_CLEAR)
    return draft


def left_off(context: RequestContext, bundle: Bundle) -> list[Entry]:
    """The rest of a clearing that was cut short. What was made or changed after its card is left alone."""
    if bundle.cut_short_at is None or not isinstance(bundle.occasion, commands.ClearPeriods):
        return []
    settled = {*bundle.schedule_ids, *bundle.occasion.spared}
    periods, owed = bundle.occasion.periods, _owed(context)
    found = (
        _clearing(context, copies.as_if_unfired(schedule, owed.get(schedule.id, ())), periods)
        for schedule in only_for_them(context, context.rows)
        if schedule.id not in settled and schedule.changed_at <= bundle.cut_short_at
    )
    return [entry for entry in found if entry]


def only_for_them(context: RequestContext, tx: Transaction) -> list[Schedule]:
    """The schedules that come to this person and nobody else, the soonest first. Not another's work."""
    me = context.chat.sender
    theirs = unposted.with_those_that_owe(tx, _theirs(me), _IS_LIVE)
    return [schedule for schedule in theirs if _is_only_for(me, schedule)]


def _theirs(me: Person) -> SelectOfScalar[Schedule]:
    query = select(Schedule).where(_is_theirs(me))
    return query.order_by(col(Schedule.next_at).nulls_last(), col(Schedule.id))


def _is_theirs(me: Person) -> ColumnElement[bool]:
    in_workspace = col(Schedule.workspace) == me.workspace
    return (in_workspace & (col(Schedule.owner) == me)) | (in_workspace & (col(Schedule.place) == me))


def _owed(context: RequestContext) -> dict[str, list[datetime]]:
    return unposted.starts_by_id(context.rows, _is_theirs(context.chat.sender))


def _is_only_for(me: Person, schedule: Schedule) -> bool:
    return (
        schedule.is_readable
        and schedule.definition.recipients == (me,)
        and (schedule.owner == me or not schedule.is_work)
    )


def _card(
    context: RequestContext,
    occasion: commands.GoAway | commands.ClearPeriods,
    entry_of: Callable[[Schedule], Entry | None],
) -> Bundle:
    """It reads only as many schedules as it takes to fill the card."""
    me, runs_from = context.chat.sender, func.coalesce(col(Schedule.next_at), col(Schedule.wake_at))
    owed = _owed(context)
    query = _theirs(me).where(_IS_LIVE | unposted.OWES_ITS_LAST)
    query = query.where((runs_from < occasion.periods[-1].end) | col(Schedule.id).in_(owed))
    in_pieces = query.execution_options(yield_per=_ROWS_AT_A_TIME)
    with context.rows.keeping_cursors(), context.rows.exec(in_pieces) as schedules:
        theirs = (one for one in schedules if _is_only_for(me, one) and one.id not in occasion.spared)
        found = (entry_of(copies.as_if_unfired(one, owed.get(one.id, ()))) for one in theirs)
        first = tuple(islice(filter(None, found), _MOST_ENTRIES + 1))
    return Bundle(
        kind="bundle",
        occasion=occasion,
        entries=first[:_MOST_ENTRIES],
        cut_short_at=context.now if len(first) > _MOST_ENTRIES else None,
    )


def _skipping(context: RequestContext, schedule: Schedule, periods: tuple[Period, ...]) -> Entry | None:
    if not schedule.definition.timing.recurring:
        return None
    planned = skipping.in_periods(context, schedule, periods)
    return entries.skips(context, schedule, planned) if planned else None


def _clearing(context: RequestContext, schedule: Schedule, periods: tuple[Period, ...]) -> Entry | None:
    if schedule.owner != context.me:
        return None
    if schedule.definition.timing.recurring:
        return _skipping(context, schedule, periods)
    is_due = moves.has_starts_in(context, schedule, periods)
    return entries.deleting(context, schedule) if is_due else None


def _repeats(context: RequestContext, tx: Transaction) -> list[Schedule]:
    return [schedule for schedule in only_for_them(context, tx) if schedule.definition.timing.recurring]


def _ahead(context: RequestContext, periods: Sequence[Period]) -> tuple[Period, ...]:
    if not periods:
        raise Refused(Cause.NAME_THE_DAYS)
    ahead = tuple(period for period in merged(periods) if period.end > context.now)
    if not ahead:
        raise Refused(Cause.HAS_PASSED, time="That time")
    return ahead


def _to_call_off(context: RequestContext, tx: Transaction, command: commands.ComeBack) -> tuple[Period, ...]:
    """What they have off of the periods that are named, or else the first absence with those that prolong it."""
    away = merged(absence.period for absence in absences.ahead(tx, context.chat.sender))
    if not away:
        raise Refused(Cause.NOT_AWAY)
    if not command.periods:
        return away[:1]
    shared = merged(
        Period(max(one.first, named.first), min(one.end, named.end))
        for one in away
        for named in command.periods
        if one.overlaps(named)
    )
    if not shared:
        raise Refused(Cause.NOT_AWAY_THEN)
    return shared


def _call_off(context: RequestContext, tx: Transaction, periods: Sequence[Period]) -> list[Schedule]:
    """An absence that reaches beyond the periods keeps the rest. Gives the schedules that were held back."""
    me, freed = context.chat.sender, dict[str, Schedule]()
    for absence in absences.ahead(tx, me) if periods else ():
        if not any(map(absence.period.overlaps, periods)):
            continue
        rest = rest_of([Period(max(absence.starts_at, tx.now), absence.ends_at)], list(periods))
        freed |= {schedule.id: schedule for schedule in absences.end(tx, absence)}
        for period in rest:
            absences.begin(tx, me, period, _repeats(context, tx), context.asker.language.zone)
    tx.flush()  # only then does the journal see that an absence is gone, which "undo" needs
    return list(freed.values())
