"""How soon each schedule could start in a period. Whole rows are slow to read, so this decides which to read."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache
from math import ceil
from typing import NamedTuple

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
from scheduler.timing import Interval, Timing, Workdays

_ROWS_AT_A_TIME = 40


class Rank(NamedTuple):
    """A place in an agenda. Of two that start together, the older schedule comes first."""

    at: datetime
    created_at: datetime
    id: str


def candidates(context: RequestContext, period: Period) -> Iterator[tuple[Rank, Schedule]]:
    """The asker's schedules that may start then, each with the best rank that it could have, in that order."""
    bounds = sorted(_bounds(context, period))
    for first in range(0, len(bounds), _ROWS_AT_A_TIME):
        some = bounds[first : first + _ROWS_AT_A_TIME]
        query = select(Schedule).where(col(Schedule.id).in_([bound.id for bound in some]))
        rows = {row.id: row for row in context.rows.scalars(query)}
        yield from ((bound, rows[bound.id]) for bound in some if bound.id in rows)


def _bounds(context: RequestContext, period: Period) -> Iterator[Rank]:
    @cache
    def workdays(workspace: WorkspaceId, country: str | None) -> Workdays:
        return context.rows.workspace(workspace).workdays(country)

    runs_from = func.coalesce(col(Schedule.next_at), col(Schedule.wake_at))
    # Such a schedule has no start that its timing lacks.
    is_plain = (col(Schedule.status) == ScheduleStatus.ACTIVE) & col(Schedule.overrides).is_(None)
    query = select(
        col(Schedule.id),
        col(Schedule.created_at),
        col(Schedule.workspace),
        col(Schedule.stored),
        runs_from,
        is_plain,
    ).where(
        rights.their_business(context),
        col(Schedule.status).in_([ScheduleStatus.ACTIVE, ScheduleStatus.PAUSED]),
        runs_from < period.end,
    )
    for id, created_at, workspace, stored, next_at, plain in context.rows.connection().execute(query).all():
        if next_at >= period.first or not plain:
            yield Rank(max(next_at, period.first), created_at, id)
            continue
        try:
            definition = Definition.from_json(stored)
        except ValueError:
            continue  # what cannot be read does not run
        start = _first_from(period.first, definition.timing, next_at, workdays(workspace, definition.country))
        if start and start < period.end:
            yield Rank(start, created_at, id)


def _first_from(since: datetime, timing: Timing, next_at: datetime, workdays: Workdays) -> datetime | None:
    if isinstance(timing.rule, Interval) and timing.rule.rolling:
        step = timedelta(seconds=timing.rule.seconds)
        return next_at + ceil((since - next_at) / step) * step
    return next(timing.starts(since - TICK, workdays), None)
