"""Running work while the database is away."""

import itertools
import threading
from concurrent.futures import wait
from pathlib import Path

import pytest
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from scheduler.store.database import Transaction
from scheduler.store.tables import Memory
from scheduler.tasks.work import background, job
from tests.loopback import Model, call
from tests.scheduler.working import WorkingScheduler
from tests.waiting import until

STEPS = """
- run: echo once >> ran; echo 42
  id: first
- acquire: deploy
- agent: note it
- release: deploy
- post: it was {{first.output}}
"""


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(job, "OUTAGE_PAUSE", 0.01)


def test_a_command_outlives_a_restart_and_its_result_is_kept(postgres, caplog):
    scheduler = WorkingScheduler(postgres.migrated_database())
    command = "echo once >> ran; until [ -e go ]; do sleep 0.02; done; echo the result"
    run_id = scheduler.start(scheduler.add_work(command, workdir="."))
    performing = background.start(lambda: scheduler.worker.perform(run_id))
    until(Path("ran").exists)
    postgres.stop()
    try:
        assert wait([performing], 2 * job.GLANCE).not_done
        Path("go").touch()
        until(lambda: "waits for the database" in caplog.text)
    finally:
        postgres.start()
    performing.result(15)
    assert scheduler.run(run_id).status == "completed"
    assert scheduler.messages() == ["the result"]
    assert Path("ran").read_text() == "once\n"


@pytest.mark.parametrize("moment", ["before_commit", "after_commit"])
def test_a_commit_that_is_lost_or_unanswered_neither_loses_nor_repeats(each_migrated_url, moment):
    commits = itertools.count()

    def fail_every_other(tx):
        # The run is taken on this thread, and performed on another.
        if threading.current_thread() is not threading.main_thread() and next(commits) % 2 == 0:
            raise OperationalError("COMMIT", None, ConnectionError("the connection was lost"))

    with Model() as model:
        tools = call("update_scheduled_task_state", content="seen") + call(
            "notify_scheduled_task_run", message="hi"
        )
        model.script = [tools, "Noted."]
        scheduler = WorkingScheduler(each_migrated_url, **model.settings)
        run_id = scheduler.start(scheduler.add_work(STEPS, "steps", workdir="."))
        event.listen(Transaction, moment, fail_every_other)
        try:
            scheduler.worker.perform(run_id)
        finally:
            event.remove(Transaction, moment, fail_every_other)
    assert scheduler.run(run_id).status == "completed"
    assert [text for text in scheduler.messages() if text] == ["hi", "it was 42", "All steps are done."]
    assert [document.text for document in scheduler.rows(Memory)] == ["seen"]
    assert model.results == ["Saved.", "Posted."]
    assert Path("ran").read_text() == "once\n"
