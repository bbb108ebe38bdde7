"""On PostgreSQL a write holds up only those that need the same rows."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from scheduler.cluster import heartbeat
from scheduler.model.principals import WHENBOT
from scheduler.schedules import lifecycle
from scheduler.store.tables import Schedule
from scheduler.timing import Cron
from tests.harness import Bot, ask, soon
from tests.scheduler.stepped import SteppedScheduler
from tests.waiting import until


@pytest.fixture
def bot(postgres, slack, monkeypatch):
    monkeypatch.setattr("scheduler.cluster.heartbeat.BEAT", 0.05)
    with Bot(slack, postgres.migrated_database()) as bot:
        yield bot


def beats(db):
    with db.read() as tx:
        return sum(node.beats for node in heartbeat.alive(tx))


def test_a_long_write_holds_up_only_its_own_schedule(bot, ann, bob):
    with bot.db.write() as tx:
        held, free = (
            bot.operate("add", at=soon(3600), to=one.id, task="stretch")["id"] for one in (ann, bob)
        )
        tx.get_one(Schedule, held)
        bot.travel(timedelta(hours=1))
        bot.wait_run(free, "completed")
        ask(bob, "remind me tomorrow at 9 to vote", "Approve")
        assert ann.dm.posts == []
    ann.wait_for("stretch")


def test_beats_and_acknowledgements_go_on_while_one_write_has_everything(bot, ann):
    with bot.db.write() as tx:
        tx.lock_everything()
        before = beats(bot.db)
        assert ann.say("list").ack.ok
        until(lambda: beats(bot.db) > before + 2)
    ann.wait_for("Nothing is scheduled")


def test_two_clocks_and_a_meddler_record_each_start_once(postgres):
    url = postgres.migrated_database()
    one, other = SteppedScheduler(url), SteppedScheduler(url)
    ids = [one.add(Cron("* * * * *")) for _ in range(20)]

    def meddle():
        for id in ids:
            with one.db.write() as tx:
                schedule = tx.get_one(Schedule, id)
                lifecycle.redefine(
                    tx, schedule, schedule.definition.model_copy(update={"name": "x"}), WHENBOT
                )

    with ThreadPoolExecutor(3) as pool:
        for minute in range(1, 4):
            moment = f"2027-01-04 10:0{minute}"
            for job in [pool.submit(one.tick, moment), pool.submit(other.tick, moment), pool.submit(meddle)]:
                job.result()
    assert [[run.due_at.minute for run in one.runs(id)] for id in ids] == [[1, 2, 3]] * 20
