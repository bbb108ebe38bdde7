"""Timings that change on a date."""

import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import takewhile

import pytest

from scheduler.timing import Cron, Timing, TimingError, Workdays, cron_line, describe, lost_starts, series
from scheduler.timing.offsets import Inexact, offset_by
from tests.scheduler.timing.samples import first, sample

NOW = datetime(2027, 1, 1, tzinfo=UTC)


def pairs(count):
    """An old timing, a new one that starts later, and the present."""
    for seed in range(count):
        (old, now), (new, _) = sample(seed), sample(seed + count)
        if old.recurring and new.recurring and not (old.rolling or new.rolling):
            soon = first(old.anchored(now), now, 6)
            start = random.Random(seed).choice(soon) + timedelta(minutes=seed % 3)
            new = replace(new, zone=old.zone, start=start, until=None, count=None)
            if not series.same_pattern(old, new):
                yield replace(old.anchored(now), count=None), new, now


def test_the_old_starts_stay_and_the_new_ones_follow():
    for old, new, now in pairs(300):
        timing = series.joined([old, new], None)
        wanted = [start for start in first(old, now) if start < new.start] + first(new, now, 12)
        assert first(timing, now, 12) == wanted[:12]
        for index in range(8):
            assert first(timing, wanted[index], 2) == wanted[index + 1 : index + 3]


def test_it_is_stored_whole_and_is_described_as_the_new_timing_once_that_holds():
    for old, new, now in pairs(200):
        timing = series.joined([old, new], None)
        assert Timing.from_json(timing.to_json()) == timing
        assert cron_line(timing) is None
        assert describe(timing, new.start) == describe(new, new.start)
        assert describe(timing, now) != describe(new, now)


def test_a_count_can_become_an_end():
    for old, new, now in pairs(200):
        timing = series.joined([old, new], 5)
        assert first(series.without_count(timing, now, Workdays()), now) == first(timing, now, 5)


def test_an_offset_follows_every_start():
    by = timedelta(minutes=-90)
    for old, new, now in pairs(300):
        timing = series.joined([replace(old, zone="UTC"), replace(new, zone="UTC")], None)
        try:
            moved = offset_by(timing, by)
        except Inexact:
            continue
        assert first(moved, now + by, 12) == [start + by for start in first(timing, now, 12)]


def test_each_part_has_its_own_holidays():
    old = Timing("UTC", Cron("0 9 * * 1"), skip_holidays=True)
    timing = series.joined([old, Timing("UTC", Cron("0 8 * * 1"), start=NOW.replace(month=2))], None)
    march, workdays = NOW.replace(month=3), Workdays("US")
    starts = takewhile(lambda start: start < march, timing.starts(NOW, workdays))
    assert [start.day for start in starts] == [4, 11, 25, 1, 8, 15, 22]
    assert [lost.at.day for lost in lost_starts.between(timing, NOW, march, workdays)] == [18]
    assert timing.goes_by_workdays


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ('"earlier":[{"zone":"UTC","interval":90}]', "needs a start"),
        ('"earlier":[{"zone":"UTC","rolling":90}]', "counted from the last run"),
        ('"earlier":[{"zone":"UTC","once":"2027-01-01T09:00Z"}]', "Only a repeat"),
        ('"earlier":[{"zone":"UTC","interval":90,"earlier":[]}]', "no field “earlier”"),
        ('"earlier":5', "“earlier” cannot be"),
    ],
)
def test_a_bad_series_is_refused_with_the_cause(rest, cause):
    with pytest.raises(TimingError, match=cause):
        Timing.from_json(f'{{"zone":"UTC","interval":60,{rest}}}')
