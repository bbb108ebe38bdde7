"""Calendars as cron lines and back, where both say the same thing."""

from collections.abc import Sequence

from .rules import Calendar, Cron, Days, Slot, month_length, runs_all_day
from .timing import Timing

_COMMON_YEAR = 2001  # any year whose February has 28 days
_FEBRUARY = 2


def cron_line(timing: Timing) -> str | None:
    """The crontab line with the same starts. Cron has no way to say a bound or an exclusion."""
    if timing.start or timing.until or timing.count:
        return None
    if timing.skip or timing.skip_dates or timing.skip_holidays or timing.on_day_off:
        return None
    if isinstance(timing.rule, Cron):
        return timing.rule.line
    if isinstance(timing.rule, Calendar) and len(timing.rule.slots) == 1:
        return _line_of(timing.rule.slots[0])
    return None


def _line_of(slot: Slot) -> str | None:
    days, times = slot.days, slot.times
    hours = sorted({at.hour for at in times})
    minutes = sorted({at.minute for at in times})
    # Cron runs at each of its minutes in each of its hours.
    if len(hours) * len(minutes) != len(times) or any(at.second for at in times):
        return None
    if days.holiday or days.business or days.nth or days.every > 1 or (days.weekdays and days.monthdays):
        return None
    if days.monthdays and (days.monthdays[-1] < 0 or moves_in_short_months(days)):
        return None
    paced = runs_all_day(times)
    # A star also tells cron to follow the clock through a change, which happens in the small hours.
    may_star_minutes = len(minutes) > 1 and (paced or 3 < hours[0] <= hours[-1] < 22)
    return " ".join(
        (
            _starred_field(minutes, 60) if may_star_minutes else _field(minutes),
            _starred_field(hours, 24) if paced else _field(hours),
            _field(days.monthdays),
            _field(days.months),
            _field(sorted((day + 1) % 7 for day in days.weekdays)),  # cron's Sunday is 0
        )
    )


def moves_in_short_months(days: Days) -> bool:
    """Whether one of its months lacks one of its days, so that it runs on that month's last day."""
    latest = max(days.monthdays, default=0)
    if latest <= 28 or not days.clamps:
        return False
    months = days.months or (_FEBRUARY,)
    return any(month_length(_COMMON_YEAR, month) < latest for month in months)


def as_slot(cron: Cron) -> Slot | None:
    """The line as days and times, unless it leans on cron's own quirks."""
    fields = cron.fields
    # cronsim gives "5#2" as a pair, and "L" as a negative day.
    if any(not isinstance(day, int) for day in fields.weekdays) or min(fields.days) < 0:
        return None
    weekdays = {(day - 1) % 7 for day in fields.weekdays if isinstance(day, int)}
    some_weekdays = len(weekdays) < 7
    some_days = len(fields.days) < 31
    if (some_weekdays or some_days) and not fields.day_and:
        return None
    days = Days(
        weekdays=tuple(weekdays) if some_weekdays else (),
        monthdays=tuple(fields.days) if some_days else (),
        months=tuple(fields.months) if len(fields.months) < 12 else (),
    )
    if moves_in_short_months(days) or (some_weekdays and some_days):
        return None
    return Slot(days, cron.times)


def _starred_field(values: Sequence[int], size: int) -> str:
    """A field as "*" or "*/15", if its values are spread evenly over all `size` that there are."""
    if len(values) == size:
        return "*"
    step, remainder = divmod(size, len(values))
    if not remainder and list(values) == list(range(0, size, step)):
        return f"*/{step}"
    return _field(values)


def _field(values: Sequence[int]) -> str:
    if not values:
        return "*"
    if len(values) > 2 and values[-1] - values[0] == len(values) - 1:
        return f"{values[0]}-{values[-1]}"
    return ",".join(map(str, values))
