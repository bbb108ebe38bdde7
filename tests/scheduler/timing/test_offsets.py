import random
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta

import pytest

from scheduler.timing import Calendar, Days, Slot, Timing, describe
from scheduler.timing.offsets import Inexact, offset_by
from tests.scheduler.timing.samples import first, sample

MINUTES = (-10, -90, -720, -1440, -1450, -4320, -10_080, -43_200, 15, 600, 1440, 2880, 14_400)


def test_every_start_is_offset_or_none_is():
    exact = 0
    for seed in range(600):
        timing, now = sample(seed)
        timing, by = replace(timing, zone="UTC"), timedelta(minutes=random.Random(seed).choice(MINUTES))
        try:
            moved = offset_by(timing, by)
        except Inexact:
            continue
        exact += 1
        assert first(moved, now + by, 40) == [start + by for start in first(timing, now, 40)], seed
    assert exact > 350


def monthly(**days):
    return Timing("UTC", Calendar((Slot(Days(**days), (time(9),)),)))


@pytest.mark.parametrize(
    ("timing", "days", "words"),
    [
        (monthly(monthdays=(2,)), -3, "on the second to last day of every month"),
        (monthly(monthdays=(31,)), 1, "on the 1st of every month"),
        (monthly(monthdays=(1,), months=(1,)), -1, "every year on December 31"),
        (monthly(monthdays=(1,), months=(3,)), -1, "on the last day of every February"),
        (monthly(weekdays=(1,), nth=(2,)), -1, "every Monday the 7th, 8th, 9th, 10th, 11th, 12th and 13th"),
    ],
)
def test_across_the_edge_of_a_month(timing, days, words):
    moved = offset_by(timing, timedelta(days))
    assert describe(moved, datetime(2027, 1, 1, tzinfo=UTC)) == f"{words} at 9:00 AM"


def test_a_day_that_leap_years_move_is_refused():
    with pytest.raises(Inexact):
        offset_by(monthly(monthdays=(25,)), timedelta(5))
