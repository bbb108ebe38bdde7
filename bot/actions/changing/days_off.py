"""Being away, coming back, and clearing a day."""

from collections.abc import Sequence

from sqlmodel import col, select

from bot.actions.changing import entries, skipping
from bot.actions.making import proposing
from bot.actions.plan import Plan, Step, Write
from bot.asking import summarising
from bot.asking.context import RequestContext
from bot.boundary import commands
from bot.boundary.problems import Cause, Refused
from bot.results import changes
from bot.results.drafts import Bundle, Entry
from scheduler.model.periods import Period, merged
from scheduler.model.statuses import LIVE
from scheduler.schedules import absences, occurrences
from scheduler.store.database import Transaction
from scheduler.store.tables import Absence, Schedule

_LISTED = 20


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
    found = ((one, skipping.in_periods(context, one, periods)) for one in _repeats(context, context.rows))
    listed = tuple(entries.skips(context, schedule, planned) for schedule, planned in found if planned)
    return Bundle(kind="bundle", occasion=commands.GoAway(periods=periods), entries=listed)


def leaving(context: RequestContext, command: commands.GoAway) -> Step:
    """Repeats with no start then are held back too, as they may yet be resumed or get another day."""
    me, periods = context.chat.sender, _ahead(context, command.periods)

    def write(tx: Transaction) -> None:
        for period in periods:
            absences.begin(tx, me, period, _repeats(context, tx), context.asker.language.zone)

    return write


def come_back(context: RequestContext, command: commands.ComeBack) -> Write:
    _to_end(context, context.rows)

    def write(tx: Transaction) -> changes.CameBack:
        ending = _to_end(context, tx)
        period = merged(absence.period for absence in ending)[0]
        freed = {schedule.id: schedule for absence in ending for schedule in absences.end(tx, absence)}
        listed = list(freed.values())[:_LISTED]
        return changes.CameBack(
            period=period,
            schedules=tuple(summarising.schedule(tx, context.services.setup, one) for one in listed),
        )

    return write


def clear(context: RequestContext, command: commands.ClearPeriods) -> Plan:
    return proposing.offer(context, clearing_draft(context, command))


def clearing_draft(context: RequestContext, command: commands.ClearPeriods) -> Bundle:
    periods = _ahead(context, command.periods)
    listed: list[Entry] = []
    for schedule in only_for_them(context, context.rows):
        if schedule.owner != context.me:
            continue
        if schedule.definition.timing.recurring:
            if planned := skipping.in_periods(context, schedule, periods):
                listed.append(entries.skips(context, schedule, planned))
        elif any(occurrences.between(context.rows, schedule, one.first, one.end, 1) for one in periods):
            listed.append(entries.deleting(context, schedule))
    if not listed:
        raise Refused(Cause.NOTHING_TO_CLEAR)
    return Bundle(kind="bundle", occasion=commands.ClearPeriods(periods=periods), entries=tuple(listed))


def only_for_them(context: RequestContext, tx: Transaction) -> list[Schedule]:
    """The schedules that come to this person and nobody else, the soonest first. Not another's work."""
    me = context.chat.sender
    in_workspace = col(Schedule.workspace) == me.workspace
    theirs = (in_workspace & (col(Schedule.owner) == me)) | (in_workspace & (col(Schedule.place) == me))
    query = select(Schedule).where(theirs, col(Schedule.status).in_(LIVE))
    return [
        schedule
        for schedule in tx.exec(query.order_by(col(Schedule.next_at).nulls_last(), col(Schedule.id)))
        if schedule.is_readable
        and schedule.definition.recipients == (me,)
        and (schedule.owner == me or not schedule.is_work)
    ]


def _repeats(context: RequestContext, tx: Transaction) -> list[Schedule]:
    return [schedule for schedule in only_for_them(context, tx) if schedule.definition.timing.recurring]


def _ahead(context: RequestContext, periods: Sequence[Period]) -> tuple[Period, ...]:
    if not periods:
        raise Refused(Cause.NAME_THE_DAYS)
    ahead = tuple(period for period in merged(periods) if period.end > context.now)
    if not ahead:
        raise Refused(Cause.HAS_PASSED, time="That time")
    return ahead


def _to_end(context: RequestContext, tx: Transaction) -> list[Absence]:
    """The first absence, with those that prolong it."""
    ahead = absences.ahead(tx, context.chat.sender)
    if not ahead:
        raise Refused(Cause.NOT_AWAY)
    first = merged(absence.period for absence in ahead)[0]
    return [absence for absence in ahead if absence.starts_at in first]
