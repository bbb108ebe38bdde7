"""A stored schedule's starts: its timing, less what was used of the count and holidays, with its overrides."""

import heapq
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from scheduler.model import overrides
from scheduler.model.overrides import Override
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import ScheduleStatus
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule
from scheduler.timing import Interval, Workdays

TICK = timedelta(microseconds=1)
# A long skip of a quick repeat is not worth walking through to show a date.
_WALKED = 50_000


class Entry(NamedTuple):
    at: datetime
    reason: Reason | None  # why it will not run, so that history can give it
    uses_count: bool


class HeldBack(NamedTuple):
    """A start that will not run at its time."""

    at: datetime
    moved_to: datetime | None  # None if it is skipped


def entries(tx: Transaction, schedule: Schedule, after: datetime) -> Iterator[Entry]:
    """Each start after a moment, whether it will run or not."""
    series, moved = _series_entries(tx, schedule, after), _moved_entries(schedule, after)
    return _one_for_each_moment(heapq.merge(series, moved, key=_moment)) if moved else series


def upcoming(tx: Transaction, schedule: Schedule, count: int) -> list[datetime]:
    """The next starts that will run."""
    since = _runs_from(schedule)
    if since is None:
        return []
    return list(islice(_running(tx, schedule, since - TICK), count))


def between(tx: Transaction, schedule: Schedule, first: datetime, end: datetime, most: int) -> list[datetime]:
    """The starts in a period that will run."""
    after = _walk_from(schedule, first)
    if after is None:
        return []
    if _rolls_on_evenly(schedule):
        after = max(after, first - TICK)
    ahead = takewhile(lambda at: at < end, _running(tx, schedule, after))
    return list(islice((at for at in ahead if at >= first), most))


def held_back(
    tx: Transaction, schedule: Schedule, first: datetime, end: datetime, most: int
) -> list[HeldBack]:
    """The starts ahead in a period that are skipped or moved away."""
    touching = [one for one in schedule.overrides if one.first < end and first < one.end]
    if not touching:
        return []
    first, end = max(first, min(one.first for one in touching)), min(end, max(one.end for one in touching))
    after = _walk_from(schedule, first)
    if after is None:
        return []
    walked = takewhile(lambda entry: entry.at < end, islice(entries(tx, schedule, after), _WALKED))
    held = (at for at, reason, _ in walked if at >= first and reason and reason.code is not Why.DAY_OFF)
    return [HeldBack(at, _moved_to(schedule, at)) for at in islice(held, most)]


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
    if at is None:
        schedule.status = ScheduleStatus.EXPIRED


def workdays_of(tx: Transaction, schedule: Schedule) -> Workdays:
    return tx.workspace(schedule.workspace).workdays(schedule.definition.country)


def _series_entries(tx: Transaction, schedule: Schedule, after: datetime) -> Iterator[Entry]:
    timing = schedule.definition.timing
    if not timing.recurring:
        for at in timing.starts(after):
            yield Entry(at, _reason(_override_of(schedule, at)), uses_count=True)
        return
    workdays = workdays_of(tx, schedule)
    for start in _starts(schedule, after, workdays):
        for at, name in timing.days_off(after, start, workdays):
            yield Entry(at, Reason(Why.DAY_OFF, name), uses_count=False)
        yield Entry(start, _reason(_override_of(schedule, start)), uses_count=True)
        after = start


def _moved_entries(schedule: Schedule, after: datetime) -> list[Entry]:
    """The start that each was moved from uses the count."""
    moved = overrides.moved_starts(schedule.overrides)
    ahead = (Entry(move.to, _reason(skip), uses_count=False) for move, skip in moved if move.to > after)
    return sorted(ahead, key=_moment)


def _one_for_each_moment(merged: Iterator[Entry]) -> Iterator[Entry]:
    """A start that is moved onto another runs once, even if that other is skipped."""
    for at, group in groupby(merged, key=_moment):
        same = list(group)
        reason = same[0].reason if all(entry.reason for entry in same) else None
        yield Entry(at, reason, any(entry.uses_count for entry in same))


def _moment(entry: Entry) -> datetime:
    return entry.at


def _walk_from(schedule: Schedule, first: datetime) -> datetime | None:
    """The latest moment after which to look for the starts from `first` on. None if it does not run."""
    since = _runs_from(schedule)
    if since is None:
        return None
    return (max(since, first) if _can_jump(schedule) else since) - TICK


def _running(tx: Transaction, schedule: Schedule, after: datetime) -> Iterator[datetime]:
    moved = [entry.at for entry in _moved_entries(schedule, after) if entry.reason is None]
    return (at for at, _ in groupby(heapq.merge(_unskipped(tx, schedule, after), moved)))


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
    workdays = workdays_of(tx, schedule)
    starts = _expected_starts(schedule, after, workdays)
    for _ in range(_WALKED):
        start = next(starts, None)
        if start is None:
            return
        skip = _override_of(schedule, start)
        if skip is None:
            yield start
        elif _can_jump(schedule) or _rolls_on_evenly(schedule):
            starts = _expected_starts(schedule, skip.end - TICK, workdays)


def _expected_starts(schedule: Schedule, after: datetime, workdays: Workdays) -> Iterator[datetime]:
    """A rolling interval is expected to keep its pace from its next start, as if its runs took no time."""
    timing = schedule.definition.timing
    if isinstance(timing.rule, Interval) and _rolls_on_evenly(schedule):
        even = replace(timing, rule=Interval(timing.rule.seconds), start=schedule.next_at)
        return even.starts(after, workdays)
    return _starts(schedule, after, workdays)


def _rolls_on_evenly(schedule: Schedule) -> bool:
    timing = schedule.definition.timing
    return timing.rolling and timing.count is None and schedule.next_at is not None


def _can_jump(schedule: Schedule) -> bool:
    """A count and a rolling interval are known only by walking from the next start."""
    timing = schedule.definition.timing
    return timing.count is None and not timing.rolling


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
