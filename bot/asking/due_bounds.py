"""How soon each schedule could start in a period. Whole rows are slow to read, so this decides which to read."""

import heapq
from bisect import bisect_left
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache, lru_cache
from itertools import islice
from math import ceil
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import func, select
from sqlmodel import col

from bot.asking import rights
from bot.asking.context import RequestContext
from scheduler.model.definition import Definition
from scheduler.model.periods import Period
from scheduler.model.principals import WorkspaceId
from scheduler.model.statuses import ScheduleStatus
from scheduler.schedules.occurrences import TICK
from scheduler.store.tables import Schedule
from scheduler.timing import Calendar, Cron, Interval, Slot, Timing, Workdays

_ROWS_AT_A_TIME = 40


class Rank(NamedTuple):
    """A place in an agenda. Of two that start together, the older schedule comes first."""

    at: datetime
    created_at: datetime
    id: str


class _Guess(NamedTuple):
    rank: Rank
    rough: tuple[WorkspaceId, Definition] | None = None  # set if only its times of day were looked at


def candidates(context: RequestContext, period: Period) -> Iterator[tuple[Rank, Schedule]]:
    """The asker's schedules that may start then, each with the best rank that it could have, in that order."""
    bounds = _bounds(context, period)
    while some := list(islice(bounds, _ROWS_AT_A_TIME)):
        query = select(Schedule).where(col(Schedule.id).in_([bound.id for bound in some]))
        rows = {row.id: row for row in context.rows.scalars(query)}
        yield from ((bound, rows[bound.id]) for bound in some if bound.id in rows)


def _bounds(context: RequestContext, period: Period) -> Iterator[Rank]:
    """A rough guess is made exact only once it comes to the front."""

    @cache
    def workdays(workspace: WorkspaceId, country: str | None) -> Workdays:
        return context.rows.workspace(workspace).workdays(country)

    guesses = list(_guesses(context, period))
    heapq.heapify(guesses)
    while guesses and guesses[0].rank.at < period.end:
        rank, rough = heapq.heappop(guesses)
        if rough is None:
            yield rank
            continue
        workspace, definition = rough
        starts = definition.timing.starts(period.first - TICK, workdays(workspace, definition.country))
        if start := next(starts, None):
            heapq.heappush(guesses, _Guess(rank._replace(at=start)))


def _guesses(context: RequestContext, period: Period) -> Iterator[_Guess]:
    runs_from = func.coalesce(col(Schedule.next_at), col(Schedule.wake_at))
    # Such a schedule has no start that its timing lacks.
    is_plain = (col(Schedule.status) == ScheduleStatus.ACTIVE) & col(Schedule.overrides).is_(None)
    columns = (col(Schedule.id), col(Schedule.created_at), col(Schedule.workspace), col(Schedule.stored))
    query = select(*columns, runs_from, is_plain).where(
        rights.their_business(context),
        col(Schedule.status).in_([ScheduleStatus.ACTIVE, ScheduleStatus.PAUSED]),
        runs_from < period.end,
    )
    since = period.first
    for id, created_at, workspace, stored, next_at, plain in context.rows.connection().execute(query).all():
        if next_at >= since or not plain:
            yield _Guess(Rank(max(next_at, since), created_at, id))
            continue
        try:
            definition = Definition.from_json(stored)
        except ValueError:
            continue  # what cannot be read does not run
        timing = definition.timing
        if isinstance(timing.rule, Interval) and not timing.earlier:
            step = timedelta(seconds=timing.rule.seconds)
            yield _Guess(Rank(next_at + ceil((since - next_at) / step) * step, created_at, id))
        elif timing.recurring:
            yield _Guess(Rank(_at_its_time_of_day(timing, since), created_at, id), (workspace, definition))


def _at_its_time_of_day(timing: Timing, since: datetime) -> datetime:
    """No later than its first start from a moment on."""
    local = _on_a_steady_clock(since, timing.zone)
    if local is None or timing.earlier:
        return since
    match timing.rule:
        case Cron(times=times) | Calendar(slots=[Slot(times=times)]):
            later_days, index = divmod(bisect_left(times, local.time()), len(times))
            return since + (datetime.combine(local.date() + timedelta(later_days), times[index]) - local)
    return since


@lru_cache(maxsize=64)
def _on_a_steady_clock(at: datetime, zone: str) -> datetime | None:
    """The time that the zone's clocks show, unless they are changed around then."""
    before, local, after = ((at + timedelta(days)).astimezone(ZoneInfo(zone)) for days in (-1, 0, 2))
    return local.replace(tzinfo=None) if before.utcoffset() == after.utcoffset() else None
