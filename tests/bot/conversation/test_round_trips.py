"""How many statements a request costs. Each is a round trip to a PostgreSQL that may be far away."""

import threading
from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import event

from bot.conversation import stages
from scheduler.store.database import Database
from tests.chat import Bot
from tests.harness import ask, schedule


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

    def _sent(self, *_):
        if threading.current_thread() is self._thread:
            self._count += 1


@pytest.fixture
def bot(chat, each_migrated_url):
    with closing(Database(each_migrated_url)) as db, Bot(chat, db) as bot:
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
