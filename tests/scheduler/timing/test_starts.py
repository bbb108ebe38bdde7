import time as clock
from datetime import UTC, date, datetime, time, timedelta
from itertools import islice, pairwise, takewhile
from zoneinfo import ZoneInfo

import pytest
from cronsim import CronSim

from scheduler.timing import (
    Calendar,
    Cron,
    Days,
    Interval,
    Once,
    Slot,
    Timing,
    Workdays,
    cron_line,
    lost_starts,
)
from tests.scheduler.timing.samples import CRON_LINES, ZONES, day, first, sample

NEW_YORK = "America/New_York"
at = datetime.fromisoformat
MONDAY = at("2027-01-04T10:00-05:00")


def calendar(days, *times):
    return Calendar((Slot(days, times or (time(9),)),))


def local(moments, zone=NEW_YORK):
    return [moment.astimezone(ZoneInfo(zone)).isoformat(timespec="minutes")[5:] for moment in moments]


def clock_changes(zone):
    hours = (datetime(2027, 1, 1, tzinfo=UTC) + timedelta(hours=n) for n in range(0, 8760, 6))
    tz = ZoneInfo(zone)
    return [a for a, b in pairwise(hours) if a.astimezone(tz).utcoffset() != b.astimezone(tz).utcoffset()]


@pytest.mark.parametrize(
    ("line", "after", "expected"),
    [
        ("15 2 * * *", "2027-03-13T12:00-05:00", ["03-14T03:00-04:00", "03-15T02:15-04:00"]),
        ("15 1 * * *", "2027-11-06T12:00-04:00", ["11-07T01:15-04:00", "11-08T01:15-05:00"]),
        ("30 1 * * *", "2027-11-07T01:10-05:00", ["11-08T01:30-05:00", "11-09T01:30-05:00"]),
        ("0 9 * * *", "2027-03-13T08:00-05:00", ["03-13T09:00-05:00", "03-14T09:00-04:00"]),
        ("*/30 * * * *", "2027-11-07T01:20-04:00", ["11-07T01:30-04:00", "11-07T01:00-05:00"]),
    ],
)
def test_clock_changes(line, after, expected):
    cron = Cron(line)
    for rule in (cron, calendar(Days(), *cron.times)):
        assert local(first(Timing(NEW_YORK, rule), at(after), 2)) == expected


@pytest.mark.parametrize("zone", ZONES)
def test_through_each_change_fixed_times_run_once_a_day_and_paces_hold(zone):
    for change in clock_changes(zone):
        after = change - timedelta(2)
        for hour in range(24):
            starts = first(Timing(zone, calendar(Days(), time(hour, 15))), after, 5)
            assert all(timedelta(hours=23) <= b - a <= timedelta(hours=25) for a, b in pairwise(starts))
        for rule in (Cron("*/15 * * * *"), calendar(Days(), *Cron("*/15 * * * *").times), Interval(900)):
            starts = first(Timing(zone, rule), after.astimezone(ZoneInfo(zone)), 400)
            assert {b - a for a, b in pairwise(starts)} == {timedelta(minutes=15)}


@pytest.mark.parametrize("line", CRON_LINES)
@pytest.mark.parametrize("zone", [NEW_YORK, "Europe/Berlin"])
def test_cron_agrees_with_cronsim(zone, line):
    for change in clock_changes(zone):
        after = (change - timedelta(1)).astimezone(ZoneInfo(zone))
        expected = [moment.astimezone(UTC) for moment in islice(CronSim(line, after), 20)]
        assert first(Timing(zone, Cron(line)), after, 20) == expected


def test_starts_ascend_keep_to_bounds_and_do_not_depend_on_where_one_looks_from():
    for seed in range(300):
        timing, now = sample(seed)
        timing = timing.anchored(now)
        starts = first(timing, now)
        assert all(a < b for a, b in pairwise([now, *starts])), seed
        assert all(start.tzinfo is UTC for start in starts), seed
        if timing.start:
            assert all(start >= timing.start for start in starts), seed
        if timing.until:
            assert all(start <= timing.until for start in starts), seed
        if len(starts) > 3:
            assert first(timing, starts[2], len(starts) - 3) == starts[3:], seed
        if line := cron_line(timing):
            assert first(Timing(timing.zone, Cron(line)), now) == starts, seed


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        (Days(monthdays=(31,)), ["01-31", "02-28", "03-31"]),
        (Days(weekdays=(4,), nth=(-1,)), ["01-29", "02-26", "03-26"]),
        (Days(weekdays=(0, 1, 2, 3, 4), nth=(-1,)), ["01-29", "02-26", "03-31"]),
        (Days(weekdays=(4,), monthdays=(13,)), ["08-13", "10-13", "04-13"]),
        (Days(weekdays=(1,), every=2, unit="week", anchor=day("2020-01-07")), ["01-12", "01-26", "02-09"]),
        (Days(monthdays=(29,), months=(2,)), ["02-29"] * 3),
    ],
)
def test_active_days(days, expected):
    assert [text[:5] for text in local(first(Timing(NEW_YORK, calendar(days)), MONDAY, 3))] == expected


def test_an_interval_counts_from_approval_and_a_rolling_one_from_the_last_run():
    approved, asked = MONDAY + timedelta(minutes=5), MONDAY + timedelta(minutes=20)
    assert local(first(Timing(NEW_YORK, Interval(5400)).anchored(approved), asked, 1)) == [
        "01-04T11:35-05:00"
    ]
    assert local(first(Timing(NEW_YORK, Interval(5400, rolling=True)).anchored(approved), asked, 1)) == [
        "01-04T11:50-05:00"
    ]


def test_an_interval_approved_too_late_never_starts():
    timing = Timing(NEW_YORK, Interval(5400), until=MONDAY + timedelta(hours=1))
    assert first(timing.anchored(MONDAY), MONDAY) == []


def test_once_in_a_repeated_hour():
    second = datetime(2027, 11, 7, 1, 15, fold=1, tzinfo=ZoneInfo(NEW_YORK))
    assert local(first(Timing(NEW_YORK, Once(second)), second.replace(minute=45, fold=0))) == [
        "11-07T01:15-05:00"
    ]


def test_days_off_and_days_worked():
    workdays = Workdays(off=frozenset({day("2027-01-18")}), worked=frozenset({day("2027-01-23")}))
    timing, after, before = (
        Timing(NEW_YORK, calendar(Days(business=True))),
        MONDAY + timedelta(11),
        MONDAY + timedelta(20),
    )
    starts = takewhile(before.__gt__, timing.starts(after, workdays))
    assert [start.day for start in starts] == [19, 20, 21, 22, 23]
    assert list(lost_starts.between(timing, after, before, workdays)) == [
        (at("2027-01-18T09:00-05:00"), "a day off")
    ]


def test_a_country_in_the_timing_wins_over_the_workspace():
    timing = Timing("Europe/Berlin", Cron("0 9 * * *"), skip_holidays=True, country="DE-BY")
    assert [
        why for _, why in lost_starts.between(timing, MONDAY, MONDAY + timedelta(20), Workdays("US"))
    ] == ["Epiphany"]


@pytest.mark.parametrize(
    "timing",
    [
        Timing(NEW_YORK, calendar(Days(monthdays=(30,), months=(2,)))),
        Timing(NEW_YORK, Cron("* * * * *"), skip=(Days(),)),
        Timing(NEW_YORK, Interval(60), skip=(Days(),)),
    ],
)
def test_a_timing_that_never_fires_ends_quickly(timing):
    began = clock.process_time()
    assert first(timing, MONDAY) == []
    assert clock.process_time() - began < 0.2


def test_age_costs_nothing():
    began = clock.process_time()
    for rule in (Interval(60), Cron("* * * * *"), calendar(Days(every=3, anchor=day("1971-01-01")))):
        assert first(Timing(NEW_YORK, rule, start=at("1971-01-01T00:00Z")), MONDAY)
    assert clock.process_time() - began < 0.05


def test_every_third_business_day_does_not_count_holidays():
    days = Days(business=True, every=3, unit="business day", anchor=date(2027, 12, 21))
    timing = Timing("UTC", Calendar((Slot(days, (time(9),)),)))
    starts = Timing.from_json(timing.to_json()).starts(datetime(2027, 12, 21, tzinfo=UTC), Workdays("US"))
    # December 24 and 31 are the observed holidays.
    assert [f"{next(starts):%m-%d}" for _ in range(4)] == ["12-21", "12-27", "12-30", "01-05"]
