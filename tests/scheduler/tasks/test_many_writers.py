"""What judges by a count or by the absence of rows, from many threads at once on PostgreSQL."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from scheduler.model.errors import Refusal
from scheduler.model.principals import OPERATOR
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import RunStatus
from scheduler.runs import queues
from scheduler.schedules import memory
from scheduler.store.tables import Memory, Run, Spending
from tests.loopback import Model
from tests.scheduler.stepped import WORKSPACE
from tests.scheduler.working import WorkingScheduler

THREADS = 8


@pytest.fixture
def scheduler(postgres):
    scheduler = WorkingScheduler(postgres.migrated_database())
    yield scheduler
    scheduler.db.close()


def at_once(act, each):
    start = threading.Barrier(len(each))

    def act_on_the_signal(one):
        start.wait()
        return act(one)

    with ThreadPoolExecutor(len(each)) as threads:
        return list(threads.map(act_on_the_signal, each))


def join(db, run_id, name):
    with db.write() as tx:
        run = tx.get_one(Run, run_id)
        holds = queues.acquire(tx, WORKSPACE, name, run_id)
        run.reason = None if holds else Reason(Why.IN_NAMED_QUEUE, name)
        run.wake_at = None
    return holds


def leave(db, run_id):
    with db.write() as tx:
        queues.release(tx, tx.get_one(Run, run_id).id)


def test_a_queue_has_one_holder(scheduler):
    runs = [scheduler.start(scheduler.add_work("true")) for _ in range(THREADS)]
    for name in "abcde":
        assert at_once(lambda run_id: join(scheduler.db, run_id, name), runs).count(True) == 1


def test_whoever_joins_as_the_holder_leaves_gets_the_queue_or_is_woken(scheduler):
    db, (holder, other) = scheduler.db, (scheduler.start(scheduler.add_work("true")) for _ in range(2))
    for _ in range(15):
        assert join(db, holder, "deploy")
        _, holds = at_once(lambda act: act(), [lambda: leave(db, holder), lambda: join(db, other, "deploy")])
        assert holds or scheduler.run(other).wake_at
        leave(db, other)


def test_memory_loses_no_note_and_keeps_to_its_limit(scheduler, monkeypatch):
    monkeypatch.setattr(memory, "MAX_DOCUMENTS", 3)
    schedule = scheduler.schedule(scheduler.add_work("true"))

    def append(name):
        with suppress(Refusal), scheduler.db.write() as tx:
            memory.write(tx, schedule, schedule.place, name, "note", append=True, by=OPERATOR)

    at_once(append, ["notes"] * THREADS)
    assert [row.text.count("note") for row in scheduler.rows(Memory)] == [THREADS]
    at_once(append, [f"other {number}" for number in range(THREADS)])
    assert len(scheduler.rows(Memory)) == 3


def test_no_token_goes_uncounted(postgres):
    with Model() as model:
        scheduler = WorkingScheduler(postgres.migrated_database(), **model.settings)
        id, runs = scheduler.add_work("look", "agent"), []
        together = threading.Barrier(THREADS)
        model.otherwise = lambda _: f"Number {together.wait(15)}."
        for _ in range(THREADS):
            runs.append(scheduler.start(id))
            with scheduler.db.write() as tx:
                tx.get_one(Run, runs[-1]).status = RunStatus.WAITING  # so that the next is no overlap
        with scheduler.db.write() as tx:
            for run_id in runs:
                tx.get_one(Run, run_id).status = RunStatus.PENDING
        at_once(scheduler.worker.perform, runs)
    assert [row.tokens for row in scheduler.rows(Spending)] == [100 * THREADS]
    scheduler.db.close()
