import random
from dataclasses import replace
from datetime import UTC, timedelta

import pytest
from sqlalchemy import event, update

from bot.views.reasons import worded
from scheduler.clock import firing, starts
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import RunStatus
from scheduler.runs import endings
from scheduler.schedules import lifecycle
from scheduler.store.tables import Run, Schedule
from scheduler.timing import Cron, Interval, Once
from tests.harness import MONDAY, at
from tests.scheduler.stepped import OWNER

WORK = {"kind": "shell", "task": "true"}


def statuses(scheduler, id):
    return [run.status for run in scheduler.runs(id)]


def end(scheduler, run_id, status):
    with scheduler.db.write() as tx:
        endings.finish(tx, tx.get_one(Run, run_id), RunStatus(status), Reason(Why.FAILED, "because"))


def test_a_start_fires_once_even_if_the_clock_steps_back(scheduler):
    id = scheduler.add(Cron("0 11 * * *"))
    for moment in ("10:59:59", "11:00", "11:00", "10:30", "11:00:01"):
        scheduler.tick(f"2027-01-04 {moment}")
    assert len(scheduler.runs(id)) == len(scheduler.messages()) == 1


def test_a_one_off_fires_in_its_own_year(scheduler):
    id = scheduler.add(Once(at("2028-08-20 09:00")))
    scheduler.tick("2027-08-20 09:00")
    assert scheduler.runs(id) == []
    scheduler.tick("2028-08-20 09:00")
    assert len(scheduler.runs(id)) == 1
    assert scheduler.schedule(id).status == "expired"


@pytest.mark.parametrize(
    ("line", "zone", "first", "last", "expected"),
    [
        ("0 9 * * *", "America/New_York", "03-13", "03-15", ["03-13 14:00", "03-14 13:00"]),
        ("0 9 * * *", "Europe/Berlin", "03-27", "03-29", ["03-27 08:00", "03-28 07:00"]),
        ("15 2 * * *", "America/New_York", "03-14", "03-15", ["03-14 07:00"]),
        ("15 1 * * *", "America/New_York", "11-07", "11-08", ["11-07 05:15"]),
    ],
)
def test_clock_changes(scheduler, line, zone, first, last, expected):
    scheduler.now = at(f"2027-{first}")
    id = scheduler.add(Cron(line), zone)
    scheduler.run_until(f"2027-{last}")
    assert [f"{run.due_at.astimezone(UTC):%m-%d %H:%M}" for run in scheduler.runs(id)] == expected


@pytest.mark.parametrize(
    ("policy", "status"), [("late", "running"), ("retry", "running"), ("skip", "skipped")]
)
def test_missed_starts(scheduler, policy, status):
    id = scheduler.add(Cron("0 9 * * *"), missed=policy)
    scheduler.tick("2027-01-07 09:02")
    *older, last = scheduler.runs(id)
    assert [worded(run.reason)[:6] for run in older] == ["missed", "missed"]
    assert last.status == status
    assert last.late == (status != "skipped")
    assert len(scheduler.messages()) == int(status != "skipped")
    assert scheduler.schedule(id).next_at == at("2027-01-08 09:00")


def test_a_start_due_just_before_a_restart_is_late(scheduler):
    id = scheduler.add(Cron("0 11 * * *"))
    scheduler.awake_since = at("2027-01-04 11:00:05")
    scheduler.tick(scheduler.awake_since)
    assert scheduler.runs(id)[0].late


def test_a_long_sleep_costs_few_rows_and_accounts_for_every_start(scheduler):
    id = scheduler.add(Cron("* * * * *"))
    scheduler.tick(MONDAY + timedelta(days=7))
    oldest, *named = scheduler.runs(id)
    assert len(named) == 101
    assert f"{7 * 1440 - 101:,} earlier starts" in worded(oldest.reason)


def test_many_that_catch_up_together_name_fewer_of_their_misses(scheduler, monkeypatch):
    monkeypatch.setattr(firing, "NAMED_IN_A_BATCH", 30)
    monkeypatch.setattr(firing, "SECONDS", 60)
    ids = [scheduler.add(Cron("* * * * *")) for _ in range(3)]
    scheduler.tick(MONDAY + timedelta(days=7))
    for id in ids:
        oldest, *named = scheduler.runs(id)
        assert (oldest.reason.count, len(named)) == (7 * 1440 - 11, 11)


def test_a_mixed_batch_takes_few_statements(scheduler, monkeypatch):
    monkeypatch.setattr(firing, "SECONDS", 60)
    for _ in range(5):
        scheduler.add(Once(at("2027-01-04 11:00")))
        scheduler.add(Cron("0 11 * * *"), count=3)
        scheduler.add(Cron("0 11 * * *"), **WORK)
    scheduler.now, statements = at("2027-01-04 11:00"), []
    event.listen(scheduler.db.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    with scheduler.db.write() as tx:
        assert firing.fire(tx, "slack", MONDAY) == 15
    assert len(statements) <= 8, statements
    assert len(scheduler.rows(Run)) == 15


def test_catching_up_in_pieces_still_runs_once(scheduler, monkeypatch):
    monkeypatch.setattr(firing, "STARTS_AT_A_TIME", 10)
    id = scheduler.add(Cron("* * * * *"))
    scheduler.tick(MONDAY + timedelta(minutes=35))
    assert statuses(scheduler, id) == ["skipped"] * 34 + ["running"]


def test_a_clock_that_ran_a_year_ahead_and_came_back(scheduler):
    id = scheduler.add(Cron("0 11 * * *"))
    scheduler.tick("2028-01-04 12:00")
    scheduler.now = MONDAY
    with scheduler.db.write() as tx:
        firing.rewind(tx)
    scheduler.run_until("2027-01-06")
    assert [run.due_at for run in scheduler.runs(id)] == [
        at(f"{day} 11:00") for day in ("2027-01-04", "2027-01-05", "2028-01-04")
    ]


def test_a_count_ends_the_schedule(scheduler):
    id = scheduler.add(Interval(5400), count=3)
    scheduler.run_until("2027-02-01")
    assert [run.due_at - MONDAY for run in scheduler.runs(id)] == [
        timedelta(minutes=90 * n) for n in (1, 2, 3)
    ]
    assert scheduler.schedule(id).status == "expired"


def test_rolling_work_counts_from_the_end_of_its_run(scheduler):
    id = scheduler.add(Interval(7200, rolling=True), **WORK)
    scheduler.tick("2027-01-04 12:00")
    scheduler.tick("2027-01-04 17:00")
    end(scheduler, scheduler.enqueued[0], "completed")
    assert len(scheduler.runs(id)) == 1
    assert scheduler.schedule(id).next_at == at("2027-01-04 19:00")


def test_a_rolling_reminder_misses_nothing(scheduler):
    id = scheduler.add(Interval(7200, rolling=True))
    scheduler.tick("2027-01-06 12:30")
    assert len(scheduler.runs(id)) == 1
    assert scheduler.schedule(id).next_at == at("2027-01-06 14:30")


def test_overlap_skips_by_default_and_run_now_obeys(scheduler):
    id = scheduler.add(Cron("* * * * *"), **WORK)
    scheduler.run_until("2027-01-04 10:02")
    with scheduler.db.write() as tx:
        starts.run_now(tx, tx.get_one(Schedule, id), OWNER)
    assert sorted(statuses(scheduler, id)) == ["pending", "skipped", "skipped"]
    assert len(scheduler.enqueued) == 1


def test_an_overlap_is_not_decided_ahead_of_time(scheduler):
    id = scheduler.add(Cron("* * * * *"), **WORK)
    scheduler.run_until("2027-01-04 10:01")
    scheduler.tick("2027-01-04 10:01:45", lead=timedelta(seconds=30))
    end(scheduler, scheduler.enqueued[0], "completed")
    scheduler.tick("2027-01-04 10:02")
    assert statuses(scheduler, id) == ["completed", "pending"]


def test_overlap_queues_exactly_one(scheduler):
    id = scheduler.add(Cron("* * * * *"), overlap="queue", **WORK)
    scheduler.run_until("2027-01-04 10:03")
    assert statuses(scheduler, id) == ["pending", "pending", "skipped"]
    assert len(scheduler.enqueued) == 1
    end(scheduler, scheduler.enqueued[0], "completed")
    scheduler.tick(scheduler.now)
    assert scheduler.enqueued == [run.id for run in scheduler.runs(id)[:2]]


@pytest.mark.parametrize("frees", [True, False])
def test_a_missed_start_is_retried_with_backoff(scheduler, frees):
    id = scheduler.add(Cron("0 11 * * *"), missed="retry", **WORK)
    scheduler.tick("2027-01-04 11:00")
    scheduler.tick("2027-01-05 12:00")
    assert scheduler.runs(id)[1].status == "retrying"
    assert scheduler.runs(id)[1].trigger == "retry"
    if frees:
        end(scheduler, scheduler.enqueued[0], "completed")
    for minutes in (1, 3, 9):
        scheduler.tick(f"2027-01-05 12:0{minutes}")
    assert len(scheduler.enqueued) == 1 + frees
    assert (statuses(scheduler, id)[1] == "skipped") != frees


def test_five_failures_in_a_row_pause_and_tell_once(scheduler):
    id = scheduler.add(Cron("* * * * *"), **WORK)
    for minute, status in enumerate(["failed"] * 4 + ["completed"] + ["failed"] * 5, 1):
        assert scheduler.schedule(id).status == "active"
        scheduler.tick(MONDAY + timedelta(minutes=minute))
        end(scheduler, scheduler.enqueued[-1], status)
    [notice] = scheduler.messages()
    assert scheduler.schedule(id).status == "paused"
    assert "5 times in a row" in notice


def test_one_bad_row_blocks_nothing(scheduler):
    ids = [scheduler.add(Once(at("2027-01-04 11:00"))) for _ in range(50)]
    with scheduler.db.write() as tx:
        for id, junk in zip(
            ids[:3], ["{", "null", '{"task":"x","to":"C1","timing":{"zone":"Mars"}}'], strict=True
        ):
            tx.exec(update(Schedule).filter_by(id=id).values(stored=junk))
    scheduler.tick("2027-01-04 12:00")
    assert [len(scheduler.runs(id)) for id in ids] == [0] * 3 + [1] * 47
    assert sum("cannot read" in message for message in scheduler.messages()) == 3


def test_a_one_off_that_passed_during_a_pause_is_not_lost(scheduler):
    id = scheduler.add(Once(at("2027-01-04 11:00")))
    with scheduler.db.write() as tx:
        lifecycle.pause(tx, tx.get_one(Schedule, id), OWNER, until=at("2027-01-06"))
    scheduler.tick("2027-01-06")
    assert scheduler.runs(id)[0].late


def test_editing_a_one_off_that_has_run_does_not_run_it_again(scheduler):
    id = scheduler.add(Once(at("2027-01-04 11:00")))
    scheduler.tick("2027-01-04 11:00")
    with scheduler.db.write() as tx:
        schedule = tx.get_one(Schedule, id)
        lifecycle.redefine(
            tx,
            schedule,
            schedule.definition.but(timing=replace(schedule.definition.timing, zone="UTC")),
            OWNER,
        )
    scheduler.tick("2027-01-04 12:00")
    assert len(scheduler.runs(id)) == 1
    assert scheduler.schedule(id).status == "expired"


@pytest.mark.parametrize("seed", range(3))
def test_every_start_is_accounted_for_whenever_the_clock_looks(scheduler, seed):
    chance = random.Random(seed)
    paces = {
        scheduler.add(Interval(pace), missed=chance.choice(["late", "skip"])): pace
        for pace in (1800, 4321, 86400)
    }
    for _ in range(40):
        scheduler.tick(scheduler.now + timedelta(seconds=chance.choice([1, 60, 3600, 50_000, -600])))
    scheduler.tick(scheduler.now + timedelta(hours=2))
    for id, pace in paces.items():
        due = range(pace, int((scheduler.now - MONDAY).total_seconds()) + 1, pace)
        assert [run.due_at for run in scheduler.runs(id)] == [
            MONDAY + timedelta(seconds=offset) for offset in due
        ]
