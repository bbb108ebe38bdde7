"""Skipping and moving some of a schedule's starts, and bringing them back. Callers check who may do what."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import takewhile

from scheduler.model import overrides
from scheduler.model.overrides import Move, Override, Overrides
from scheduler.model.periods import Period, day_of
from scheduler.model.principals import Principal
from scheduler.model.reasons import Change, ChangeKind, MovedStart, SkippedStarts
from scheduler.model.statuses import ScheduleStatus
from scheduler.schedules import occurrences, revisions, unposted
from scheduler.schedules.occurrences import TICK
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule

_HOUR = timedelta(hours=1)


def skip(
    tx: Transaction, schedule: Schedule, added: Override, by: Principal, confirmed: SkippedStarts
) -> None:
    put(tx, schedule, (*schedule.overrides, added))
    revisions.note(tx, schedule, by, Change(ChangeKind.SKIPPED, skipped=confirmed))


def move(tx: Transaction, schedule: Schedule, new_times: Mapping[datetime, datetime], by: Principal) -> None:
    """All at once, as one start may take the time that another leaves. A start may itself be a moved one."""
    kept, added = list(schedule.overrides), []
    for start, to in new_times.items():
        for earlier in schedule.overrides:
            if earlier.move and earlier.move.to == start:
                kept.remove(earlier)
                added.append(replace(earlier, move=Move(earlier.move.origin, to)))
        if not any(start in one for one in schedule.overrides) and _is_of_series(tx, schedule, start):
            room = room_of(tx, schedule, start)
            added.append(Override(room.first, room.end, Move(start, to)))
        told = MovedStart(Move(start, to), schedule.definition.timing.zone)
        revisions.note(tx, schedule, by, Change(ChangeKind.MOVED, moved=told))
    put(tx, schedule, (*kept, *added))


def bring_back(tx: Transaction, schedule: Schedule, kept: Overrides, by: Principal) -> None:
    put(tx, schedule, kept)
    revisions.note(tx, schedule, by, Change(ChangeKind.UNSKIPPED))


def put(tx: Transaction, schedule: Schedule, new: Overrides) -> None:
    """Replace the overrides. Those that the clock has passed are dropped, unless a start is still unposted."""
    old, passed = schedule.overrides, min(tx.now, schedule.next_at or tx.now)
    if overrides.ahead_of(new, passed) != new:
        passed = min([passed, *unposted.starts(tx, schedule)])
    schedule.overrides = overrides.ahead_of(new, passed)
    # The clock stops at a skipped start too, so only a move changes when it must look next.
    if _moves(old) == _moves(new) or schedule.definition.timing.rolling:
        return
    is_on_the_clock = schedule.status is ScheduleStatus.ACTIVE and schedule.next_at is not None
    if is_on_the_clock or unposted.owes_its_last(tx, schedule):
        schedule.status = ScheduleStatus.ACTIVE
        occurrences.aim(tx, schedule, min(tx.now, (schedule.next_at or tx.now) - TICK))


def skip_of(tx: Transaction, schedule: Schedule, period: Period, starts: Sequence[datetime]) -> Override:
    """The skip of a period that has these starts."""
    return Override(
        min(period.first, room_of(tx, schedule, starts[0]).first),
        max(period.end, room_of(tx, schedule, starts[-1]).end),
    )


def without(tx: Transaction, schedule: Schedule, periods: Iterable[Period]) -> Overrides:
    """The overrides that are left once the starts of some periods are brought back."""
    kept = schedule.overrides
    for period in periods:
        ahead = Period(max(period.first, tx.now), period.end)
        kept = tuple(one for one in kept if not (one.move and one.move.origin in ahead))
        kept = overrides.without_skips_in(kept, period)
    return kept


def room_of(tx: Transaction, schedule: Schedule, start: datetime) -> Period:
    """The part of its day that is nearer to a start than to any other, so that an override outlasts a new hour."""
    timing = schedule.definition.timing
    if timing.rolling or not timing.recurring:
        return Period(start, start + TICK)
    day = day_of(start, timing.zone)
    moved = (move.to for move in _moves(schedule.overrides))
    neighbours = [*_around(tx, schedule, start, day), *(at for at in moved if at in day)]
    halfway = [start + (at - start) / 2 for at in neighbours]
    return Period(
        max((at for at in halfway if at < start), default=day.first),
        min((at for at in halfway if at > start), default=day.end),
    )


def _around(tx: Transaction, schedule: Schedule, start: datetime, day: Period) -> list[datetime]:
    """Starts of the series on that day, with the nearest on each side among them."""
    timing, workdays = schedule.definition.timing, occurrences.workdays_of(tx, schedule)

    def earlier_from(first: datetime) -> list[datetime]:
        return list(takewhile(lambda at: at < start, timing.starts(first - TICK, workdays)))

    # A quick repeat has one within the hour, which spares walking through its whole day.
    earlier = earlier_from(max(day.first, start - _HOUR)) or earlier_from(day.first)
    following = next(timing.starts(start, workdays), day.end)
    return [*earlier, following] if following in day else earlier


def _is_of_series(tx: Transaction, schedule: Schedule, at: datetime) -> bool:
    return (
        next(schedule.definition.timing.starts(at - TICK, occurrences.workdays_of(tx, schedule)), None) == at
    )


def _moves(of: Overrides) -> set[Move]:
    return {one.move for one in of if one.move}
