"""The lines of an agenda, in order. They are worked out only as far as they are read."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby, pairwise
from zoneinfo import ZoneInfo

from sqlmodel import col, select

from bot.actions.looking import stretches
from bot.asking import sight
from bot.asking.agenda import due
from bot.asking.context import RequestContext
from bot.results.agenda import Stretch
from scheduler.model.periods import Period
from scheduler.model.statuses import RunStatus
from scheduler.store.tables import Run, Schedule

# A repeat is quick if it has more starts than this in a day, or has them less than an hour apart.
_FEW_STARTS = 4
_HOUR = timedelta(hours=1)
_MOST_IN_A_DAY = 26 * 60 * 60
_ROWS_AT_A_TIME = 500


@dataclass(frozen=True)
class Line:
    schedule: Schedule
    stretches: Sequence[Stretch]
    is_snooze: bool = False
    has_failed: bool = False


def to_come(context: RequestContext, periods: Sequence[Period], most: int) -> Iterator[Line]:
    """Only the first `most` are sure to have none missing between them."""
    ahead = due.Ahead(context, periods, sight.with_their_turns(context))
    zone = ZoneInfo(context.asker.language.zone)
    streams: list[Iterator[Line]] = []
    for first, schedule in ahead.soonest(most):
        streams.append(_of_schedule(ahead, schedule, first, zone))
        streams.append(
            iter([Line(schedule, [Stretch(at)], is_snooze=True) for at in ahead.snoozes(schedule)])
        )
    yield from heapq.merge(*streams, key=_order)


def that_ran(context: RequestContext, period: Period) -> Iterator[Line]:
    zone = ZoneInfo(context.asker.language.zone)
    query = select(Run.due_at, Run.schedule_id, Run.status).where(
        Schedule.id == Run.schedule_id,
        due.comes_to_them(context, sight.with_their_turns(context)),
        col(Run.due_at) >= period.first,
        col(Run.due_at) < period.end,
        col(Run.status).not_in([RunStatus.SKIPPED, RunStatus.CANCELLED]),
    )
    in_pieces = query.order_by(col(Run.due_at)).execution_options(yield_per=_ROWS_AT_A_TIME)
    with context.rows.keeping_cursors(), context.rows.exec(in_pieces) as runs:
        for _, of_day in groupby(runs, key=lambda run: run[0].astimezone(zone).date()):
            starts: defaultdict[tuple[str, bool], list[datetime]] = defaultdict(list)
            for at, schedule_id, status in of_day:
                starts[schedule_id, status is RunStatus.FAILED].append(at)
            schedules = context.rows.get_all(Schedule, (id for id, _ in starts))
            lines = [
                Line(schedules[id], together, has_failed=has_failed)
                for (id, has_failed), times in starts.items()
                for together in _by_line(schedules[id], times)
            ]
            yield from sorted(lines, key=_order)


def _of_schedule(ahead: due.Ahead, schedule: Schedule, since: datetime, zone: ZoneInfo) -> Iterator[Line]:
    while following := ahead.starts(schedule, since, most=1):
        day = Period(following[0], stretches.midnight(following[0], zone, days_later=1))
        if probed := stretches.probed(ahead, schedule, day):
            yield Line(schedule, probed)
        else:
            starts = ahead.starts(schedule, day.first, day.end, most=_MOST_IN_A_DAY)
            yield from (Line(schedule, together) for together in _by_line(schedule, starts))
        since = day.end


def _by_line(schedule: Schedule, starts: list[datetime]) -> list[list[Stretch]]:
    """Of one schedule on one day."""
    is_quick = len(starts) > _FEW_STARTS or all(later - at < _HOUR for at, later in pairwise(starts))
    if is_quick or (schedule.is_readable and schedule.definition.is_a_monitor):
        return [stretches.of(starts)]
    return [[Stretch(at)] for at in starts]


def _order(line: Line) -> tuple[datetime, datetime, str]:
    return line.stretches[0].first, line.schedule.created_at, line.schedule.id
