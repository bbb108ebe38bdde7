"""How many statements a request costs. Each is a round trip to a PostgreSQL that may be far away."""

import threading
from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import event
from sqlmodel import select

from bot.conversation import stages
from bot.exchange import lines
from bot.proposals import approval
from scheduler.clock import calls
from scheduler.model.principals import OPERATOR
from scheduler.model.statuses import ScheduleStatus
from scheduler.schedules import making
from scheduler.store.database import Database
from scheduler.store.tables import Availability, Hook, Schedule
from scheduler.tasks.hooks import availability
from tests.chat import Bot
from tests.chat.notation import WORKSPACE, PorchNotation
from tests.harness import ask, schedule
from tests.loopback import Site
from tests.scheduler.working import WorkingScheduler


class Meter:
    """Counts what the answering of a request sends, with BEGIN and COMMIT, and nothing of the courier's."""

    def __init__(self, db):
        self._answer, self._thread, self._count = stages.answer, None, 0
        event.listen(db.engine, "before_cursor_execute", self._sent)
        event.listen(db.engine, "commit", self._sent)

    def answer(self, *args):
        self._thread = threading.current_thread()
        try:
            return self._answer(*args)
        finally:
            self._thread = None

    def of(self, act, *args):
        self._count = 0
        act(*args)
        return self._count

    def of_call(self, function, *args):
        """For what no request does."""
        self._thread = threading.current_thread()
        try:
            return self.of(function, *args)
        finally:
            self._thread = None

    def _sent(self, *_):
        if threading.current_thread() is self._thread:
            self._count += 1


@pytest.fixture
def bot(chat, each_migrated_url):
    with (
        closing(Database(each_migrated_url)) as db,
        Bot(chat, db, whenbot_public_url="http://127.0.0.1") as bot,
    ):
        yield bot


@pytest.fixture
def meter(bot, monkeypatch):
    meter = Meter(bot.db)
    monkeypatch.setattr(stages, "answer", meter.answer)
    return meter


def test_everyday_requests_take_few_round_trips(bot, ann, meter):
    costs = {"first card": meter.of(ann.say, "remind me at 9 tomorrow to call the bank")}
    costs["approve"] = meter.of(ann.click, ann.wait_for("Approve"), "Approve")
    # None of the counts grows with the number of recent posts.
    for task in ("stretch", "water the ferns", "feed the cat"):
        schedule(ann, f"remind me every day at 10am to {task}")
    bot.live_until(bot.chat.now + timedelta(days=1, hours=6))
    costs["done"] = meter.of(ann.click, ann.wait_for("⏰ call the bank"), "Done")
    reminder = ann.wait_for("⏰ stretch")
    costs["snooze"] = meter.of(ann.click, reminder, reminder.buttons[1])
    costs["list"] = meter.of(ann.say, "list")
    costs["agenda"] = meter.of(ann.say, "what's on this week")
    costs["card amid reminders"] = meter.of(ann.say, "remind me at 9 tomorrow to call the vet")
    assert costs == {
        "first card": 12,
        "approve": 18,
        "done": 15,
        "snooze": 16,
        "list": 13,
        "agenda": 17,
        "card amid reminders": 13,
    }


@pytest.mark.parametrize("each_migrated_url", ["postgresql"], indirect=True)
def test_pausing_many_takes_no_more_round_trips_than_pausing_two(ann, meter):
    costs = []
    for more in (2, 8):
        ann.say("\n".join(f"remind me every day at 9am to do part {more}{number}" for number in range(more)))
        ann.say("approve all")
        costs.append(meter.of(ann.click, ask(ann, "pause all my reminders", "Approve"), "Approve"))
    assert costs[0] == costs[1]


def add_one_of_each_kind(bot, ann, bob):
    hers, both = {"owner": ann.id, "to": ann.id}, f"{ann.id},{bob.id}"
    daily = hers | {"when": "every day at 9am"}
    bot.operate("add", task="stretch", **daily)
    bot.operate("add", task="on call", in_turn=both, when="every day at 9am", owner=ann.id)
    bot.operate("add", task="https://example.com/", kind="watch", **daily)
    bot.operate("add", task="the backup job", silence="1h", **hers)


@pytest.mark.parametrize("each_migrated_url", ["postgresql"], indirect=True)
def test_looking_and_going_away_take_no_more_round_trips_with_more_schedules(bot, ann, bob, meter):
    sentences = ["list", "what's on tomorrow?", "I'm away next week", "yes", "undo"]
    ann.say("list")  # a first request costs more
    costs = []
    for _ in range(2):
        add_one_of_each_kind(bot, ann, bob)
        costs.append({words: meter.of(ann.say, words) for words in sentences})
        assert "Undid your time away" in ann.dm.posts[-1].shown
    assert [words for words in sentences if costs[1][words] > costs[0][words]] == []


@pytest.mark.parametrize("each_migrated_url", ["postgresql"], indirect=True)
def test_exporting_importing_and_deleting_take_no_more_round_trips_with_more_schedules(bot, ann, bob, meter):
    add_one_of_each_kind(bot, ann, bob)
    costs = []
    for _ in range(2):
        with bot.db.write() as tx:
            rows = tx.exec(select(Schedule).filter_by(status=ScheduleStatus.ACTIVE)).all()
            copies = [making.New(row.workspace, row.owner, row.definition) for row in rows]
            notations = {WORKSPACE.service: PorchNotation()}
            exporting = meter.of_call(lines.exported_for_a_move, tx, rows, notations)
            importing = meter.of_call(making.create, tx, copies * 2, OPERATOR)
            # One statement updates only rows in which the same columns change.
            timed = [row for row in rows if row.next_at]
            costs.append((exporting, importing, meter.of_call(approval.delete_each, tx, timed, OPERATOR)))
    assert costs[0] == costs[1]


@pytest.mark.parametrize("flags", [{}, {"condition": "down"}], ids=["changes", "outage"])
def test_a_check_with_no_news_takes_few_round_trips(each_migrated_url, flags):
    scheduler, statements = WorkingScheduler(each_migrated_url), []
    with Site() as site, closing(scheduler.db):
        site.pages["/"] = "<p>Kettle</p>"
        watch = scheduler.add_work(site.url, "watch", **flags)
        scheduler.worker.perform(scheduler.start(watch))
        scheduler.tick(scheduler.schedule(watch).next_at)
        [second] = scheduler.enqueued
        event.listen(scheduler.db.engine, "before_cursor_execute", lambda *sent: statements.append(sent[2]))
        event.listen(scheduler.db.engine, "commit", lambda _: statements.append("COMMIT"))
        scheduler.worker.perform(second)
        # One query looks at the leases of all jobs, a few times a second.
        own = [one for one in statements if not one.startswith("SELECT run.lease")]
        assert scheduler.run(second).status == "completed"
    assert len(own) == 15


def test_telling_of_many_silences_takes_no_more_round_trips_than_of_one(bot, ann, meter):
    costs = []
    for count in (1, 4):
        for number in range(count):
            bot.operate("add", task=f"job {count}{number}", silence="1h", owner=ann.id, to=ann.id)
        with bot.db.write() as tx:
            for hook in tx.exec(select(Hook)):
                hook.made_at = tx.now
            tx.get_one(Availability, availability.beat(tx, None)).until = tx.now + timedelta(hours=2)
        bot.travel(timedelta(hours=2))
        costs.append(meter.of_call(calls.tell_of_silences, bot.db))
    bot.travel(timedelta())
    assert sum("has never checked in" in post.shown for post in ann.dm.posts) == 5
    assert costs[0] == costs[1]
