"""A stored schedule's starts: its timing, less what was used of the count, holidays and skips."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice, takewhile

from scheduler.model.periods import Period
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import ScheduleStatus
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule
from scheduler.timing import Workdays

TICK = timedelta(microseconds=1)
# A long skip of a quick repeat is not worth walking through to show a date.
_WALKED = 50_000
Entry = tuple[datetime, Reason | None]


def entries(tx: Transaction, schedule: Schedule, after: datetime) -> Iterator[Entry]:
    """Each start after a moment, with the reason if it will not run, so that history can give it."""
    timing = schedule.definition.timing
    if not timing.recurring:
        yield from ((at, _skipped(schedule, at)) for at in timing.starts(after))
        return
    workdays = _workdays(tx, schedule)
    for start in _starts(schedule, after, workdays):
        yield from ((at, Reason(Why.DAY_OFF, name)) for at, name in timing.days_off(after, start, workdays))
        yield start, _skipped(schedule, start)
        after = start


def upcoming(tx: Transaction, schedule: Schedule, count: int) -> list[datetime]:
    """The next starts that will run."""
    since = _runs_from(schedule)
    if since is None:
        return []
    return list(islice(_unskipped(tx, schedule, since - TICK), count))


def between(tx: Transaction, schedule: Schedule, first: datetime, end: datetime, most: int) -> list[datetime]:
    """The starts in a period that will run."""
    since = _runs_from(schedule)
    if since is None:
        return []
    if _can_jump(schedule):
        since = max(since, first)
    ahead = takewhile(lambda at: at < end, _unskipped(tx, schedule, since - TICK))
    return list(islice((at for at in ahead if at >= first), most))


def aim(tx: Transaction, schedule: Schedule, after: datetime) -> None:
    """Point an active schedule at its first start after a moment, or expire it."""
    point(schedule, next((at for at, _ in entries(tx, schedule, after)), None))


def point(schedule: Schedule, at: datetime | None) -> None:
    schedule.next_at = schedule.wake_at = at
    if at is None:
        schedule.status = ScheduleStatus.EXPIRED


def _runs_from(schedule: Schedule) -> datetime | None:
    """An active schedule's next start, or the end of a pause."""
    return schedule.next_at if schedule.status is ScheduleStatus.ACTIVE else schedule.wake_at


def _starts(schedule: Schedule, after: datetime, workdays: Workdays) -> Iterator[datetime]:
    timing = schedule.definition.timing
    if not timing.recurring:
        return timing.starts(after)
    left = None if timing.count is None else max(0, timing.count - schedule.starts)
    if timing.rolling and schedule.next_at and schedule.next_at > after:
        timing = replace(timing, start=schedule.next_at)
    return islice(timing.starts(after, workdays), left)


def _unskipped(tx: Transaction, schedule: Schedule, after: datetime) -> Iterator[datetime]:
    workdays = _workdays(tx, schedule)
    starts = _starts(schedule, after, workdays)
    for _ in range(_WALKED):
        start = next(starts, None)
        if start is None:
            return
        skip = _skip_over(schedule, start)
        if skip is None:
            yield start
        elif _can_jump(schedule):
            starts = _starts(schedule, skip.end - TICK, workdays)


def _can_jump(schedule: Schedule) -> bool:
    """A count and a rolling interval are known only by walking from the next start."""
    timing = schedule.definition.timing
    return timing.count is None and not timing.rolling


def _workdays(tx: Transaction, schedule: Schedule) -> Workdays:
    return tx.workspace(schedule.workspace).workdays(schedule.definition.country)


def _skipped(schedule: Schedule, at: datetime) -> Reason | None:
    return Reason(Why.SKIPPED_ON_REQUEST) if _skip_over(schedule, at) else None


def _skip_over(schedule: Schedule, at: datetime) -> Period | None:
    for period in schedule.skips:
        if at in period:
            return period
    return None
