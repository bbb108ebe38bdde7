"""A stored schedule's starts: its timing, less what was used of the count and holidays, with its overrides.

Nothing here walks through starts that it does not give. It jumps over them, and counts them if it must.
"""

import heapq
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from scheduler.model import overrides
from scheduler.model.definition import Definition
from scheduler.model.overrides import Override
from scheduler.model.periods import Period, merged
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import ScheduleStatus
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule
from scheduler.timing import Timing, Workdays, lost_starts, wall_clock

TICK = wall_clock.TICK
_MINUTE, _YEAR = timedelta(minutes=1), timedelta(days=365)


class Entry(NamedTuple):
    at: datetime
    reason: Reason | None  # why it will not run, so that history can give it
    uses_count: bool


class HeldBack(NamedTuple):
    """A start that will not run at its time."""

    at: datetime
    moved_to: datetime | None  # None if it is skipped


class PassedOver(NamedTuple):
    entries: int
    through: datetime  # the walk goes on after this moment


def entries(tx: Transaction, schedule: Schedule, after: datetime) -> Iterator[Entry]:
    """Each start after a moment, whether it will run or not."""
    series, moved = _series_entries(tx, schedule, after), _moved_entries(schedule, after)
    return _one_for_each_moment(heapq.merge(series, moved, key=_moment)) if moved else series


def upcoming(tx: Transaction, schedule: Schedule, count: int) -> list[datetime]:
    """The next starts that will run."""
    return list(islice(ahead(tx, schedule), count))


def ahead(tx: Transaction, schedule: Schedule) -> Iterator[datetime]:
    """All the starts that will run."""
    since = _runs_from(schedule)
    return iter(()) if since is None else _running(tx, schedule, since - TICK, since - TICK)


def between(tx: Transaction, schedule: Schedule, first: datetime, end: datetime, most: int) -> list[datetime]:
    """The starts in a period that will run."""
    since = _runs_from(schedule)
    if since is None:
        return []
    running = _running(tx, schedule, since - TICK, max(since, first) - TICK)
    return list(islice(takewhile(lambda at: at < end, running), most))


def held_back(
    tx: Transaction, schedule: Schedule, first: datetime, end: datetime, most: int
) -> list[HeldBack]:
    """The starts ahead in a period that are skipped or moved away."""
    since = _runs_from(schedule)
    if since is None or not schedule.overrides:
        return []
    asked = Period(max(since, first), end)
    moved = [entry for entry in _moved_entries(schedule, asked.first - TICK) if entry.at < end]
    skipped_since = [entry.at for entry in moved if entry.reason]
    taken_by_a_move = {entry.at for entry in moved if entry.reason is None}
    overridden = heapq.merge(_overridden(tx, schedule, since - TICK, asked), skipped_since)
    held = (at for at, _ in groupby(overridden) if at not in taken_by_a_move)
    return [HeldBack(at, _moved_to(schedule, at)) for at in islice(held, most)]


def pass_over(tx: Transaction, schedule: Schedule, *, leaving: int) -> PassedOver:
    """Count an active schedule's overdue entries, up to where only some are left to walk. They use its count."""
    assert schedule.next_at
    timing, origin = schedule.definition.timing, schedule.next_at - TICK
    minutes = (tx.now - origin) // _MINUTE
    if minutes <= leaving or timing.rolling or not timing.recurring:
        return PassedOver(0, origin)
    workdays = workdays_of(tx, schedule)

    def starts_within(minutes: int) -> int:
        return timing.count_starts(origin, origin + minutes * _MINUTE, workdays)

    overdue = starts_within(minutes)
    if timing.count:
        overdue = min(overdue, timing.count - schedule.starts)
    if overdue <= 2 * leaving:
        return PassedOver(0, origin)  # walking these few is quicker than searching among them
    passed_minutes = bisect_left(range(minutes), overdue - leaving + 1, key=starts_within) - 1
    through, used = origin + passed_minutes * _MINUTE, starts_within(passed_minutes)
    moved_to = {entry.at for entry in _moved_entries(schedule, origin) if entry.at <= through}
    apart = sum(1 for at in moved_to if not _is_entry_of_series(timing, at, workdays))
    if timing.count:
        schedule.starts += used
    return PassedOver(used + lost_starts.count(timing, origin, through, workdays) + apart, through)


def aim(tx: Transaction, schedule: Schedule, after: datetime) -> None:
    """Point an active schedule at its first start after a moment, or expire it."""
    point(schedule, next((entry.at for entry in entries(tx, schedule, after)), None))


def count_from_done(tx: Transaction, schedule: Schedule) -> None:
    """A reminder was marked done. A repeat that is counted from that moment gets its next start afresh."""
    if schedule.status is ScheduleStatus.ACTIVE and schedule.definition.timing.counts_from_done:
        schedule.next_at = None
        aim(tx, schedule, tx.now)


def point(schedule: Schedule, at: datetime | None) -> None:
    schedule.next_at = schedule.wake_at = at
    if at is None and not schedule.definition.outlasts_its_starts:
        schedule.status = ScheduleStatus.EXPIRED


def workdays_of(tx: Transaction, schedule: Schedule) -> Workdays:
    return tx.workspace(schedule.workspace).workdays(schedule.definition.country)


def workdays_for(tx: Transaction, definition: Definition) -> Workdays:
    """For one that may have no schedule yet."""
    return tx.workspace(definition.to.workspace).workdays(definition.country)


def first_starts(tx: Transaction, definition: Definition, most: int) -> list[datetime]:
    """Those that it would have if it began now."""
    timing = definition.timing
    return list(islice(timing.starts(tx.now, workdays_for(tx, definition)), min(most, timing.count or most)))


def _series_entries(tx: Transaction, schedule: Schedule, after: datetime) -> Iterator[Entry]:
    timing = schedule.definition.timing
    if not timing.recurring:
        for at in timing.starts(after):
            yield Entry(at, _reason(_override_of(schedule, at)), uses_count=True)
        return
    workdays = workdays_of(tx, schedule)
    for start in _starts(schedule, after, after, workdays):
        for at, name in lost_starts.between(timing, after, start, workdays):
            yield Entry(at, Reason(Why.DAY_OFF, name), uses_count=False)
        yield Entry(start, _reason(_override_of(schedule, start)), uses_count=True)
        after = start


def _is_entry_of_series(timing: Timing, at: datetime, workdays: Workdays) -> bool:
    return bool(
        timing.count_starts(at - TICK, at, workdays) or lost_starts.count(timing, at - TICK, at, workdays)
    )


def _moved_entries(schedule: Schedule, after: datetime) -> list[Entry]:
    """The start that each was moved from uses the count."""
    moved = overrides.moved_starts(schedule.overrides)
    to_come = (Entry(move.to, _reason(skip), uses_count=False) for move, skip in moved if move.to > after)
    return sorted(to_come, key=_moment)


def _one_for_each_moment(merged: Iterator[Entry]) -> Iterator[Entry]:
    """A start that is moved onto another runs once, even if that other is skipped."""
    for at, group in groupby(merged, key=_moment):
        same = list(group)
        reason = same[0].reason if all(entry.reason for entry in same) else None
        yield Entry(at, reason, any(entry.uses_count for entry in same))


def _moment(entry: Entry) -> datetime:
    return entry.at


def _runs_from(schedule: Schedule) -> datetime | None:
    """An active schedule's next start, or the end of a pause."""
    return schedule.next_at if schedule.status is ScheduleStatus.ACTIVE else schedule.wake_at


def _starts(schedule: Schedule, origin: datetime, after: datetime, workdays: Workdays) -> Iterator[datetime]:
    """The series as it goes on from `origin`, but only what comes after a moment that may be much later."""
    timing = schedule.definition.timing
    if not timing.recurring:
        return timing.starts(after)
    if timing.rolling:
        # It is expected to keep its pace from its next start, as if its runs took no time.
        if schedule.next_at and schedule.next_at > origin:
            timing = replace(timing, start=schedule.next_at)
        timing = timing.at_even_pace(origin)
    if timing.count is None:
        return timing.starts(after, workdays)
    left = timing.count - schedule.starts
    while left > 0 and origin < after:  # a year at a time, as the count may end long before
        left -= timing.count_starts(origin, min(origin + _YEAR, after), workdays)
        origin += _YEAR
    return islice(timing.starts(after, workdays), max(0, left))


def _running(tx: Transaction, schedule: Schedule, origin: datetime, after: datetime) -> Iterator[datetime]:
    unskipped = _unskipped(tx, schedule, origin, after)
    moved = [entry.at for entry in _moved_entries(schedule, after) if entry.reason is None]
    return (at for at, _ in groupby(heapq.merge(unskipped, moved))) if moved else unskipped


def _unskipped(tx: Transaction, schedule: Schedule, origin: datetime, after: datetime) -> Iterator[datetime]:
    workdays = workdays_of(tx, schedule)
    starts = _starts(schedule, origin, after, workdays)
    while start := next(starts, None):
        if skip := _override_of(schedule, start):
            starts = _starts(schedule, origin, skip.end - TICK, workdays)
        else:
            yield start


def _overridden(tx: Transaction, schedule: Schedule, origin: datetime, asked: Period) -> Iterator[datetime]:
    workdays = workdays_of(tx, schedule)
    for period in merged(one for one in schedule.overrides if one.overlaps(asked)):
        for start in _starts(schedule, origin, max(period.first, asked.first) - TICK, workdays):
            if start >= min(period.end, asked.end):
                break
            yield start


def _reason(override: Override | None) -> Reason | None:
    if override is None:
        return None
    if override.move:
        return Reason(Why.MOVED_AWAY)
    return Reason(Why.AWAY if override.absence else Why.SKIPPED_ON_REQUEST)


def _override_of(schedule: Schedule, at: datetime) -> Override | None:
    for override in schedule.overrides:
        if at in override:
            return override
    return None


def _moved_to(schedule: Schedule, at: datetime) -> datetime | None:
    override = _override_of(schedule, at)
    return override.move.to if override and override.move else None
