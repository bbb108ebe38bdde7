"""A repeat whose every start is a fixed time before or after a start of another."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from .crontab import as_slot
from .rules import MONDAY_TO_FRIDAY, Calendar, Cron, Days, Interval, Once, OnDemand, Rule, Slot, month_length
from .series import joined
from .timing import Timing
from .wall_clock import instant

_ALL_MONTHS = tuple(range(1, 13))
# Between them, these have a leap year before, in and after a year.
_SAMPLE_YEARS = (2002, 2003, 2004, 2005)
_LONGEST = timedelta(days=365)
_SECOND = timedelta(seconds=1)


class Inexact(Exception):
    """No rule has exactly the starts that are wanted."""


class _Landing(NamedTuple):
    """Where a day of a month ends up."""

    months_later: int
    monthday: int


def offset_by(timing: Timing, by: timedelta) -> Timing:
    """Times of day move on the wall clock, as the rule itself follows that. Raises Inexact."""
    if timing.rolling or isinstance(timing.rule, OnDemand) or abs(by) > _LONGEST:
        raise Inexact
    if timing.earlier:
        return _offset_series(timing, by)
    zone = ZoneInfo(timing.zone)
    if isinstance(timing.rule, Once):
        return Timing(timing.zone, Once(_on_the_wall(timing.rule.at, by, zone)))
    if isinstance(timing.rule, Interval):
        if timing.start is None:
            raise Inexact
        moved = replace(timing, start=timing.start + by, until=timing.until + by if timing.until else None)
        return _with_exclusions_moved(moved, {by.days, -(-by).days})
    rule, days_later = _offset_rule(timing.rule, by)
    moved = replace(
        timing,
        rule=rule,
        start=_on_the_wall(timing.start, by, zone) if timing.start else None,
        until=_on_the_wall(timing.until, by, zone) if timing.until else None,
    )
    return _with_exclusions_moved(_with_whole_days(moved, zone), days_later)


def _offset_series(timing: Timing, by: timedelta) -> Timing:
    """Each change comes as much sooner or later, or at the next midnight if nothing starts in between."""
    first, *changes = timing.parts
    parts = [offset_by(first, by)]
    for change in changes:
        assert change.start
        part, zone = offset_by(change, by), ZoneInfo(change.zone)
        if not isinstance(part.rule, Interval):
            since = _on_the_wall(change.start, by, zone)
            midnight = _on_the_wall(change.start, timedelta(round(by / timedelta(1))), zone)
            early, late = sorted((since, midnight))
            rules = (parts[-1], Timing(part.zone, part.rule))
            if all(next(one.starts(early - _SECOND), late) >= late for one in rules):
                since = midnight
            part = replace(part, start=since, until=max(part.until, since) if part.until else None)
        parts.append(part)
    return joined(parts, timing.count)


def _on_the_wall(moment: datetime, by: timedelta, zone: ZoneInfo) -> datetime:
    wall = moment.astimezone(zone) + by
    return instant(wall.date(), wall.time(), zone)


def _with_whole_days(timing: Timing, zone: ZoneInfo) -> Timing:
    """Bounds at the edge of a day are easier to read, where they let the same starts through."""
    unbounded = Timing(timing.zone, timing.rule)
    if timing.start and (first := next(unbounded.starts(timing.start - _SECOND), None)):
        midnight = instant(first.astimezone(zone).date(), time(), zone)
        is_in_bounds = timing.until is None or midnight <= timing.until
        if is_in_bounds and next(unbounded.starts(midnight - _SECOND)) == first:
            timing = replace(timing, start=midnight)
    if timing.until and (beyond := next(unbounded.starts(timing.until), None)):
        day = min(timing.until.astimezone(zone).date() + timedelta(1), beyond.astimezone(zone).date())
        end = instant(day, time(), zone) - _SECOND
        if next(unbounded.starts(end)) == beyond and (timing.start is None or timing.start <= end):
            timing = replace(timing, until=end)
    return timing


def _offset_rule(rule: Cron | Calendar, by: timedelta) -> tuple[Rule, set[int]]:
    """The rule, and by how many days its starts have moved."""
    if isinstance(rule, Calendar):
        slots = rule.slots
    elif only_slot := as_slot(rule):
        slots = (only_slot,)
    else:
        raise Inexact
    times_on: dict[Days, list[time]] = defaultdict(list)
    all_days_later = set()
    for slot in slots:
        for days_later, times in _offset_times(slot.times, by).items():
            all_days_later.add(days_later)
            for days in _offset_days(slot.days, days_later):
                times_on[days] += times
    return Calendar(tuple(Slot(days, tuple(times)) for days, times in times_on.items())), all_days_later


def _offset_times(times: tuple[time, ...], by: timedelta) -> dict[int, list[time]]:
    """By the number of days that each has moved."""
    any_day = date(2000, 1, 1)
    by_days_later = defaultdict(list)
    for at in times:
        moved = datetime.combine(any_day, at) + by
        by_days_later[(moved.date() - any_day).days].append(moved.time())
    return by_days_later


def _with_exclusions_moved(timing: Timing, days_later: set[int]) -> Timing:
    """Exclusions are whole days, so all starts must have moved by the same number of days."""
    by_workdays = timing.skip_holidays or timing.on_day_off
    if days_later == {0} or not (timing.skip or timing.skip_dates or by_workdays):
        return timing
    if len(days_later) > 1 or by_workdays:
        raise Inexact
    [later] = days_later
    by = timedelta(later)
    return replace(
        timing,
        skip=tuple(moved for days in timing.skip for moved in _offset_days(days, later)),
        skip_dates=tuple((first + by, last + by) for first, last in timing.skip_dates),
    )


def _offset_days(days: Days, later: int) -> list[Days]:
    if later == 0 or days == Days():
        return [days]
    if days.holiday:
        return [replace(days, days_later=days.days_later + later)]
    if days.business or days.unit == "business day":
        raise Inexact
    if days.nth or days.monthdays:
        return list(_offset_in_months(_by_monthdays(days), later))
    if days.months or (days.every > 1 and days.unit in ("month", "year")):
        raise Inexact
    if days.anchor and days.unit == "week":
        return list(_offset_in_weeks(days, days.anchor, later))
    anchor = days.anchor + timedelta(later) if days.anchor else None
    return [replace(days, weekdays=_offset_weekdays(days, later), anchor=anchor)]


def _offset_weekdays(days: Days, later: int) -> tuple[int, ...]:
    return tuple((weekday + later) % 7 for weekday in days.weekdays)


def _offset_in_weeks(days: Days, anchor: date, later: int) -> Iterator[Days]:
    """The day before every other Monday is in the weeks between."""
    by_weeks_later = defaultdict(list)
    for weekday in days.weekdays or range(7):
        weeks_later, moved = divmod(weekday + later, 7)
        by_weeks_later[weeks_later].append(moved)
    for weeks_later, weekdays in by_weeks_later.items():
        yield replace(days, weekdays=tuple(weekdays), anchor=anchor + timedelta(weeks=weeks_later))


def _by_monthdays(days: Days) -> Days:
    """The second Tuesday is the Tuesday among the 8th to the 14th."""
    if not days.nth:
        return days
    if days.monthdays or days.weekdays == MONDAY_TO_FRIDAY or max(map(abs, days.nth)) > 4:
        raise Inexact
    monthdays: list[int] = []
    for position in days.nth:
        first = 7 * position - 6 if position > 0 else 7 * position
        monthdays += range(first, first + 7)
    return replace(days, nth=(), monthdays=tuple(monthdays))


def _offset_in_months(days: Days, later: int) -> Iterator[Days]:
    if days.every > 1 and days.unit not in ("month", "year"):
        raise Inexact
    months_of: dict[tuple[int, date | None], list[int]] = defaultdict(list)
    for monthday in days.monthdays:
        for month, landing in _landings(days, monthday, later).items():
            years_later, index = divmod(month - 1 + landing.months_later, 12)
            steps_later = landing.months_later if days.unit == "month" else 12 * years_later
            months_of[landing.monthday, _months_later(days.anchor, steps_later)].append(index + 1)
    monthdays_of: dict[tuple[tuple[int, ...], date | None], list[int]] = defaultdict(list)
    for (monthday, anchor), landed_in in months_of.items():
        monthdays_of[tuple(sorted(set(landed_in))), anchor].append(monthday)
    for (months, anchor), monthdays in monthdays_of.items():
        yield replace(
            days,
            weekdays=_offset_weekdays(days, later),
            monthdays=tuple(monthdays),
            months=() if months == _ALL_MONTHS else months,
            anchor=anchor,
        )


def _landings(days: Days, monthday: int, later: int) -> dict[int, _Landing]:
    """For each month. One that suits every month is preferred, and then one that counts from the 1st."""
    possible = {
        month: _possible_landings(days, month, monthday, later) for month in days.months or _ALL_MONTHS
    }
    if not all(possible.values()):
        raise Inexact
    shared = set.intersection(*possible.values())
    return {month: max(shared or own, key=lambda one: one.monthday) for month, own in possible.items()}


def _possible_landings(days: Days, month: int, monthday: int, later: int) -> set[_Landing]:
    """Those that are right in every year."""
    in_each_year = []
    for year in _SAMPLE_YEARS:
        length = month_length(year, month)
        number = days.day_number(monthday, length)
        if not 1 <= number <= length:
            raise Inexact
        moved = date(year, month, number) + timedelta(later)
        months_later = (moved.year - year) * 12 + moved.month - month
        from_the_end = moved.day - month_length(moved.year, moved.month) - 1
        in_each_year.append({_Landing(months_later, moved.day), _Landing(months_later, from_the_end)})
    return set.intersection(*in_each_year)


def _months_later(anchor: date | None, months: int) -> date | None:
    if anchor is None or months == 0:
        return anchor
    year, index = divmod(anchor.year * 12 + anchor.month - 1 + months, 12)
    return date(year, index + 1, 1)
