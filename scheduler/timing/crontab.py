"""Calendars as cron lines and back, where both say the same thing."""

from collections.abc import Sequence

from .rules import Calendar, Cron, Days, Slot, month_length, runs_all_day
from .timing import Timing


def cron_line(timing: Timing) -> str | None:
    """The crontab line with the same starts. Cron has no way to say a bound or an exclusion."""
    if (
        timing.start
        or timing.until
        or timing.count
        or timing.skip
        or timing.skip_dates
        or timing.skip_holidays
    ):
        return None
    if isinstance(timing.rule, Cron):
        return timing.rule.line
    if not isinstance(timing.rule, Calendar) or len(timing.rule.slots) > 1:
        return None
    days, times = timing.rule.slots[0].days, timing.rule.slots[0].times
    hours, minutes = sorted({at.hour for at in times}), sorted({at.minute for at in times})
    if len(hours) * len(minutes) != len(times) or any(at.second for at in times):
        return None
    if days.business or days.nth or days.every > 1 or (days.weekdays and days.monthdays):
        return None
    if days.monthdays and (days.monthdays[-1] < 0 or moves_in_short_months(days)):
        return None
    paced = runs_all_day(times)
    # A star also tells cron to follow the clock through a change, which happens in the small hours.
    starred = len(minutes) > 1 and (paced or 3 < hours[0] <= hours[-1] < 22)
    return " ".join(
        (
            _field(minutes, 60 if starred else 0),
            _field(hours, 24 if paced else 0),
            _field(days.monthdays),
            _field(days.months),
            _field(sorted((day + 1) % 7 for day in days.weekdays)),
        )
    )


def moves_in_short_months(days: Days) -> bool:
    latest = max(days.monthdays, default=0)
    return latest > 28 and days.clamps and any(month_length(2001, m) < latest for m in days.months or (2,))


def as_slot(cron: Cron) -> Slot | None:
    """The line as days and times, unless it leans on cron's own quirks."""
    fields = cron.fields
    weekdays = {(day - 1) % 7 for day in fields.weekdays if isinstance(day, int)}
    if any(not isinstance(day, int) for day in fields.weekdays) or min(fields.days) < 0:
        return None
    some_weekdays, some_days = len(weekdays) < 7, len(fields.days) < 31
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


def _field(values: Sequence[int], whole: int = 0) -> str:
    if not values or len(values) == whole:
        return "*"
    if whole and whole % len(values) == 0 and list(values) == list(range(0, whole, whole // len(values))):
        return f"*/{whole // len(values)}"
    if len(values) > 2 and values[-1] - values[0] == len(values) - 1:
        return f"{values[0]}-{values[-1]}"
    return ",".join(map(str, values))
