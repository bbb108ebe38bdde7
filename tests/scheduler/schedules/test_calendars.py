"""A calendar that changes in a workspace with more schedules than one short write can go through."""

from contextlib import closing
from datetime import time

import pytest
from sqlalchemy import event

from scheduler.model.statuses import RunStatus
from scheduler.schedules import calendars
from scheduler.store.tables import Schedule, Workspace
from scheduler.timing import Calendar, Days, Slot
from tests.harness import at, operate
from tests.scheduler.stepped import SteppedScheduler
from tests.waiting import until

LAST_BUSINESS_DAY = Calendar((Slot(Days(business=True, nth=(-1,)), (time(9),)),))
BUSINESS_DAYS = Calendar((Slot(Days(business=True), (time(9),)),))
THURSDAY, FRIDAY, SATURDAY = (at(f"2027-01-{day} 09:00") for day in (28, 29, 30))


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(calendars, "BATCH", 2)


@pytest.fixture
def clock(each_migrated_url):
    clock = SteppedScheduler(each_migrated_url)
    with closing(clock.db):
        yield clock


@pytest.fixture
def ids(clock):
    return [clock.add(LAST_BUSINESS_DAY) for _ in range(5)]


def ran(clock, id):
    return [run.due_at for run in clock.runs(id) if run.status is not RunStatus.SKIPPED]


def is_behind(clock):
    return any(workspace.calendar_changed_at for workspace in clock.rows(Workspace))


def test_the_change_itself_reads_no_schedule_and_each_later_write_only_a_few(clock, ids):
    loaded = []

    def count(*_):
        loaded.append(1)

    event.listen(Schedule, "load", count)
    try:
        operate(clock.db, "settings", day_off="January 29")
        assert loaded == []
        assert [len(loaded) for _ in calendars.catch_up(clock.db)] == [2, 4, 5]
    finally:
        event.remove(Schedule, "load", count)
    assert {clock.schedule(id).next_at for id in ids} == {THURSDAY}
    assert not is_behind(clock)


@pytest.mark.parametrize(
    ("change", "day"), [({"day_off": "January 29"}, THURSDAY), ({"day_worked": "January 30"}, SATURDAY)]
)
def test_each_start_falls_on_its_new_day_after_a_crash_half_way(clock, ids, change, day):
    operate(clock.db, "settings", **change)
    next(calendars.catch_up(clock.db))
    for moment in (THURSDAY, FRIDAY, SATURDAY):
        clock.tick(moment)
    list(calendars.catch_up(clock.db))
    clock.tick("2027-01-31 09:00")
    assert [ran(clock, id) for id in ids] == [[day]] * 5


def test_a_second_change_meanwhile_is_followed_too(clock, ids):
    operate(clock.db, "settings", day_off="January 29")
    steps = calendars.catch_up(clock.db)
    next(steps)
    operate(clock.db, "settings", day_off="January 28")
    list(steps)
    assert is_behind(clock)
    list(calendars.catch_up(clock.db))
    assert {clock.schedule(id).next_at for id in ids} == {at("2027-01-27 09:00")}


def test_what_was_made_or_fired_since_the_change_gets_no_earlier_start(clock, ids):
    counted = clock.add(BUSINESS_DAYS, count=3)
    operate(clock.db, "settings", day_worked="January 9")
    clock.tick("2027-01-05 09:00")
    clock.tick("2027-01-06 09:00")
    newer = clock.add(BUSINESS_DAYS)
    list(calendars.catch_up(clock.db))
    assert clock.schedule(counted).next_at == clock.schedule(newer).next_at == at("2027-01-07 09:00")
    assert clock.schedule(counted).starts == 2


def test_a_served_whenbot_follows_by_itself(bot, ann):
    when = "on the last business day of every month at 9am"
    ids = [
        bot.operate("add", when=when, tz="America/New_York", to=ann.id, task="pay")["id"] for _ in range(5)
    ]
    bot.operate("settings", day_off="January 29")
    until(lambda: all(bot.shown(id)["next"][0].startswith("2027-01-28") for id in ids))
