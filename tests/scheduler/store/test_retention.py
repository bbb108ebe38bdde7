from datetime import timedelta

from scheduler.model.principals import OPERATOR
from scheduler.schedules import memory
from scheduler.store import retention
from scheduler.store.tables import Memory, Revision
from scheduler.timing import Cron
from tests.scheduler.stepped import SteppedScheduler


def test_old_revisions_of_memory_go_and_the_others_stay(each_migrated_url):
    scheduler = SteppedScheduler(each_migrated_url)
    schedule = scheduler.schedule(scheduler.add(Cron("0 11 * * *"), kind="agent"))
    for day in range(8):
        scheduler.now += timedelta(days=1)
        with scheduler.db.write() as tx:
            memory.write(
                tx, schedule, schedule.place, "notes", f"day {day}", append=day % 2 == 0, by=OPERATOR
            )
    retention.sweep(scheduler.db, timedelta(days=1, hours=1))
    assert sorted(row.kind for row in scheduler.rows(Revision)) == [
        "created",
        "memory_added",
        "memory_rewritten",
    ]
    assert [row.text for row in scheduler.rows(Memory)] == ["day 7"]
