"""Counting by days agrees with walking through the starts."""

import random
from datetime import UTC, datetime, time, timedelta
from itertools import takewhile
from zoneinfo import ZoneInfo

import pytest

from scheduler.timing import Calendar, Cron, Days, Slot, Timing, lost_starts
from scheduler.timing.workdays import PLAIN_WEEK
from tests.scheduler.timing import samples


def walked(timing, after, through, workdays=PLAIN_WEEK):
    return list(takewhile(lambda at: at <= through, timing.starts(after, workdays)))


def test_counts_of_random_timings():
    for seed in range(300):
        (timing, now), rng = samples.with_holidays(seed), random.Random(seed)
        workdays = samples.workdays(rng, now)
        ahead = walked(timing, now, now + samples.span_for(timing), workdays)
        # Often exactly on a start, where a bound is most easily wrong.
        for through in (
            now + rng.random() * samples.span_for(timing),
            *rng.sample(ahead, min(2, len(ahead))),
        ):
            assert timing.count_starts(now, through, workdays) == sum(at <= through for at in ahead), seed


def test_lost_starts_of_random_timings():
    found = 0
    for seed in range(300):
        timing, now = samples.with_holidays(seed)
        if timing.on_day_off or not timing.skip_holidays:
            continue
        workdays, through = samples.workdays(random.Random(seed), now), now + samples.span_for(timing)
        usual = walked(timing, now, through)
        lost = [at for at in usual if workdays.holiday(at.astimezone(ZoneInfo(timing.zone)).date())]
        named = lost_starts.between(timing, now, through + timedelta(microseconds=1), workdays)
        assert [at for at, _ in named] == lost, seed
        assert lost_starts.count(timing, now, through, workdays) == len(lost), seed
        found += len(lost)
    assert found > 1000


@pytest.mark.parametrize("zone", samples.ZONES)
def test_counts_across_the_clock_changes_of_a_year(zone):
    at_night = Calendar((Slot(Days(), (time(0), time(1, 30), time(2, 30), time(23, 30))),))
    after, through = datetime(2027, 1, 1, tzinfo=UTC), datetime(2028, 1, 1, tzinfo=UTC)
    for rule in (at_night, Cron("30 * * * *")):
        timing = Timing(zone, rule, until=through - timedelta(days=3))
        assert timing.count_starts(after, through) == len(walked(timing, after, through))
