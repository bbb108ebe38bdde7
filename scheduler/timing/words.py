"""A timing in words. The phrase grammar reads each of these back as the same timing."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import islice, pairwise
from zoneinfo import ZoneInfo

from .crontab import as_slot
from .rules import MONDAY_TO_FRIDAY, Calendar, Cron, Days, Interval, Once, Slot, runs_all_day
from .timing import Timing
from .wall_clock import instant
from .workdays import PLAIN_WEEK, Workdays

DAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTH_NAMES = (
    *("", "January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
END_OF_DAY = time(23, 59, 59)
# The commonest cron lines, which would otherwise be worded from up to 1,440 times of day.
_ALL_DAY = {"* * * * *": 1, "0 * * * *": 60} | {f"*/{n} * * * *": n for n in (2, 5, 10, 15, 20, 30)}
_POSITIONS = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth", -1: "last"}


def describe(timing: Timing, now: datetime, workdays: Workdays = PLAIN_WEEK) -> str:
    zone, rule = ZoneInfo(timing.zone), timing.rule
    today = now.astimezone(zone).date()
    if isinstance(rule, Once):
        return _moment(rule.at.astimezone(zone), today)
    if few := _few_moments(timing, now):
        return _list(_moment(moment.astimezone(zone), today) for moment in few)
    start = timing.start if timing.start and timing.start > now else None
    if isinstance(rule, Interval):
        # "Every 2 days" would be read as calendar days, so elapsed time is given in hours at most.
        words = say_length(rule.seconds, 86400) if rule.rolling else _pace(rule.seconds)
        if rule.rolling:
            words += " after each run"
        elif timing.start:
            start = next(Timing(timing.zone, rule, timing.start).starts(now), None)
        elif _on_the_clock(rule.seconds):
            words += " from now"
    elif isinstance(rule, Cron) and (minutes := _ALL_DAY.get(rule.line)):
        words = _pace(minutes * 60)
    elif isinstance(rule, Cron):
        slot = as_slot(rule)
        words = _slot(slot) if slot else f"on the cron line {rule.line}"
    else:
        words = " and ".join(_slot(slot, len(rule.slots) == 1) for slot in rule.slots)
        if timing.until and timing.until - now < timedelta(365):
            words = words.replace(" of every year", "")
        if any(slot.days.every > 1 for slot in rule.slots):
            # The words alone do not say which weeks count.
            plain = Calendar(
                tuple(
                    replace(s, days=replace(s.days, business=False, nth=()))
                    if s.days.business and s.days.unit != "business day"
                    else s
                    for s in rule.slots
                )
            )
            if first := next(
                Timing(timing.zone, plain, timing.start, country=timing.country).starts(now, workdays), None
            ):
                midnight = instant(first.astimezone(zone).date(), time(), zone)
                start = max(midnight, start or midnight)
    if start:
        local = start.astimezone(zone)
        whole_day = start == instant(local.date(), time(), zone) and not isinstance(rule, Interval)
        words += f", starting {say_date(local.date(), today) if whole_day else _moment(local, today)}"
    if timing.until:
        local = timing.until.astimezone(zone)
        whole_day = local.time() == END_OF_DAY
        words += f", until {say_date(local.date(), today) if whole_day else _moment(local, today)}"
    if timing.count:
        words += f", {timing.count} time{'s' * (timing.count > 1)}"
    return words + _exclusions(timing, today)


def say_time(moment: datetime, zone: str, now: datetime) -> str:
    local = moment.astimezone(ZoneInfo(zone))
    return _moment(local.replace(second=0, fold=0), now.astimezone(local.tzinfo).date())


def say_date(day: date, today: date) -> str:
    year = f", {day.year}" if day.year != today.year else ""
    return f"{DAY_NAMES[day.weekday()][:3]}, {MONTH_NAMES[day.month][:3]} {day.day}{year}"


def say_clock(at: time) -> str:
    seconds = f":{at.second:02}" if at.second else ""
    return f"{at.hour % 12 or 12}:{at.minute:02}{seconds} {'AM' if at.hour < 12 else 'PM'}"


def say_length(seconds: int, largest: int = 3600) -> str:
    units = ((86400, "day"), (3600, "hour"), (60, "minute"), (1, "second"))
    size, unit = next((size, unit) for size, unit in units if size <= largest and seconds % size == 0)
    return f"{seconds // size} {unit}{'s' * (seconds != size)}"


def ordinal(n: int) -> str:
    return f"{n}{'th' if n % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(n % 10, 'th')}"


def _few_moments(timing: Timing, now: datetime) -> list[datetime]:
    """The starts of a calendar that is open only for two or three, which are clearer as a list."""
    if not (isinstance(timing.rule, Calendar) and timing.start and timing.until) or timing.count:
        return []
    if timing.skip_holidays or any(slot.days.business for slot in timing.rule.slots):
        return []
    moments = list(islice(timing.starts(now), 4))
    return moments if 1 < len(moments) < 4 and moments[-1] - now < timedelta(360) else []


def _moment(local: datetime, today: date) -> str:
    second_time = " (the second time)" if local.fold else ""
    return f"{say_date(local.date(), today)} at {say_clock(local.time())}{second_time}"


def _on_the_clock(seconds: int) -> bool:
    """Whether the bare words would be read as times of day and not as elapsed time."""
    return 3600 % seconds == 0 or (seconds % 3600 == 0 and 86400 % seconds == 0)


def _list(items: Iterable[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last


def _position(n: int, spelled: bool = True) -> str:
    if n < -1:
        return f"{_position(-n)} to last"
    return _POSITIONS[n] if n in _POSITIONS and (spelled or n < 0) else ordinal(n)


def _slot(slot: Slot, alone: bool = True) -> str:
    times, days = slot.times, _days(slot.days)
    if slot.days == Days() and len(times) > 3 and not _step(times):
        # Hours that run over midnight start after the longest gap.
        first = max(range(len(times)), key=lambda n: (_seconds(times[n]) - _seconds(times[n - 1])) % 86400)
        times = rotated if _step(rotated := times[first:] + times[:first]) else times
    step = _step(times)
    if not step:
        return f"{days} at {_list(map(say_clock, times))}"
    pace = _pace(step)
    if step * len(times) != 86400 or (times[0].hour and step > 3600) or not _on_the_clock(step):
        pace += f" from {say_clock(times[0])} to {say_clock(times[-1])}"
    elif times[0] != time():
        pace += f" at :{times[0].minute:02}"
    return pace if alone and slot.days == Days() else f"{pace} {days}"


def _pace(seconds: int) -> str:
    return "every " + say_length(seconds).removeprefix("1 ")


def _seconds(at: time) -> int:
    return at.hour * 3600 + at.minute * 60 + at.second


def _step(times: Sequence[time]) -> int | None:
    """The time between each and the next, if there are several and it is always the same."""
    if (len(times) < 4 and not runs_all_day(times)) or times[0].second:
        return None
    steps = {(b - a) % 86400 for a, b in pairwise(map(_seconds, times))}
    return steps.pop() if len(steps) == 1 else None


def _weekdays(days: Days) -> str:
    if days.business:
        return "business day"
    if days.weekdays == MONDAY_TO_FRIDAY:
        return "weekday"
    if len(days.weekdays) > 3 and days.weekdays[-1] - days.weekdays[0] == len(days.weekdays) - 1:
        return f"{DAY_NAMES[days.weekdays[0]]} to {DAY_NAMES[days.weekdays[-1]]}"
    return _list(DAY_NAMES[day] for day in days.weekdays)


def _days(days: Days) -> str:
    every = f"every other {days.unit}" if days.every == 2 else f"every {days.every} {days.unit}s"
    months = _list(MONTH_NAMES[month] for month in days.months) if days.months else ""
    if days.nth or (days.monthdays and not days.weekdays and not days.business):
        if len(days.months) == len(days.monthdays) == 1 and days.monthdays[0] > 0:
            return f"{every if days.every > 1 else 'every year'} on {months} {days.monthdays[0]}"
        which = _list(_position(n, bool(days.nth)) for n in days.nth or days.monthdays)
        noun = f" {_weekdays(days)}" if days.nth else " day" if days.monthdays[-1] < 0 else ""
        if days.every > 1:
            return f"{every} on the {which}{noun}{months and ' of ' + months}"
        return f"on the {which}{noun} of every {months or 'month'}"
    words = _weekdays(days) if days.weekdays or days.business else "day"
    if days.monthdays:
        words += f" the {_list(map(ordinal, days.monthdays))}"
    if days.every == 1:
        words = f"every {words}"
    elif days.every == 2 and days.unit == "week" and len(days.weekdays) == 1:
        words = f"every other {words}"
    else:
        words = (
            every
            if words in ("day", days.unit)
            else f"{every} on {words}{'s' * words.endswith(('weekday', ' day'))}"
        )
    if days.business and days.weekdays:
        words += f" on {_weekdays(replace(days, business=False))}"
    return f"{words} in {months} of every year" if months else words


def _exclusions(timing: Timing, today: date) -> str:
    left_out = [_excluded(days) for days in timing.skip]
    for first, last in timing.skip_dates:
        if last >= today:
            span = [say_date(day, today)[5:] for day in sorted({max(first, today), last})]
            left_out.append(" to ".join(span))
    if timing.skip_holidays:
        left_out.append(f"{timing.country or ''} holidays".strip())
    words = f", except {_list(left_out)}" if left_out else ""
    return (
        f"{words}, with {timing.country} holidays" if timing.country and not timing.skip_holidays else words
    )


def _excluded(days: Days) -> str:
    words = _days(days)
    if days == Days(months=days.months):
        return words.removeprefix("every day ").removesuffix(" of every year")
    return words.removeprefix("on ")
