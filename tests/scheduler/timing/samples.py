"""Seeded random timings, over zones with awkward clock changes."""

import random
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

from scheduler.timing import Calendar, Cron, Days, Interval, Once, Slot, Timing, Workdays, series

ZONES = (
    "America/New_York",
    "Europe/Berlin",
    "Australia/Lord_Howe",  # changes by half an hour
    "America/Santiago",  # changes at midnight
    "America/Nuuk",  # skips from 23:00 into the next day
    "Asia/Kolkata",
    "UTC",
)
CRON_LINES = (
    "*/15 * * * *",
    "0 9 * * 1-5",
    "30 2 * * *",
    "0 */2 * * *",
    "0 0 31 * *",
    "5 4 1,15 * 0",
    "0 8 * 6 5#2",
)


def first(timing, after, count=8):
    return list(islice(timing.starts(after), count))


def some(rng, values, most):
    return tuple(rng.sample(list(values), rng.randint(1, most)))


def days(rng, today):
    step = {"every": rng.randint(2, 5), "anchor": today + timedelta(rng.randint(-400, 20))}
    return rng.choice(
        [
            Days(),
            Days(weekdays=some(rng, range(7), 6)),
            Days(monthdays=some(rng, [*range(1, 32), -1, -2], 3)),
            Days(weekdays=some(rng, range(7), 1), nth=some(rng, (1, 2, 3, 4, -1), 2)),
            Days(business=True),
            Days(business=True, nth=some(rng, (1, 3, 10, -1), 1)),
            Days(monthdays=some(rng, range(1, 29), 1), months=some(rng, range(1, 13), 3)),
            Days(weekdays=some(rng, range(7), 2), months=some(rng, range(1, 13), 2)),
            Days(**step),
            Days(weekdays=some(rng, range(7), 3), unit="week", **step),
            Days(monthdays=some(rng, range(1, 32), 2), unit="month", **step),
        ]
    )


def times(rng):
    if rng.random() < 0.2:
        opening, step = rng.choice((0, 540)), rng.choice((30, 45, 60, 120))
        return tuple(time(*divmod(n, 60)) for n in range(opening, 1021 if opening else 1440, step))
    return tuple(
        time(rng.choice((0, 1, 2, 9, 12, 17, 23)), rng.choice((0, 15, 30))) for _ in range(rng.randint(1, 3))
    )


def sample(seed):
    """A timing, and a moment to look at it from."""
    rng = random.Random(seed)
    zone = rng.choice(ZONES)
    now = datetime(2027, 1, 1, tzinfo=UTC) + timedelta(minutes=rng.randrange(525_600))
    today = now.astimezone(ZoneInfo(zone)).date()
    if rng.random() < 0.1:
        return Timing(zone, Once(now + timedelta(seconds=rng.randrange(1, 10**8)))), now
    one, two = (Slot(days(rng, today), times(rng)) for _ in range(2))
    rule = rng.choice(
        [
            Cron(rng.choice(CRON_LINES)),
            Interval(rng.choice((60, 1800, 2700, 5400, 86400, 172_800)), rolling=rng.random() < 0.3),
            *[Calendar((one,))] * 4,
            Calendar((one, two) if one.days.every == two.days.every == 1 else (one,)),
        ]
    )
    later = datetime.combine(today + timedelta(rng.randint(2, 40)), time(), ZoneInfo(zone))
    options = {
        "start": later,
        "until": later + timedelta(900, -1),
        "count": rng.randint(1, 9),
        "skip": (Days(monthdays=(13,)),),
        "skip_dates": ((later.date(), later.date() + timedelta(rng.randint(0, 5))),),
    }
    return Timing(zone, rule, **{name: value for name, value in options.items() if rng.random() < 0.15}), now


def with_holidays(seed):
    """As `sample`, but often leaving out days off or moving off them, and sometimes changing on a date."""
    (timing, now), rng = sample(seed), random.Random(-seed - 1)
    if not timing.recurring:
        return timing, now
    timing = timing.anchored(now)
    if not timing.rolling and not timing.start and not timing.until and rng.random() < 0.3:
        change = now + timedelta(hours=rng.randrange(1, 60))
        later = Timing(timing.zone, rng.choice([Cron("*/20 * * * *"), Interval(3000)]), start=change)
        parts = (replace(timing, count=None, skip_holidays=True), replace(later, skip_holidays=True))
        return series.joined(parts, timing.count), now
    if not isinstance(timing.rule, Interval) and rng.random() < 0.2:
        return replace(timing, on_day_off=rng.choice(("before", "after", "nearest"))), now
    return replace(timing, skip_holidays=rng.random() < 0.6), now


def workdays(rng, now):
    soon = [now.date() + timedelta(days) for days in range(12)]
    return Workdays("US", frozenset(rng.sample(soon, 3)), frozenset(rng.sample(soon, 1)))


def span_for(timing):
    """As far as a test can afford to walk."""
    return timedelta(days=2 if isinstance(timing.rule, Interval) and timing.rule.seconds == 60 else 20)


def day(text):
    return date.fromisoformat(text)
