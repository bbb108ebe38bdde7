"""What a request costs does not grow with the number of starts that it covers."""

from datetime import timedelta

import pytest

from bot.boundary.commands import ChangeSettings
from scheduler.timing import Timing
from tests.harness import ask, schedule

# A skip is confirmed by walking up to 1,000 starts, and a day on which the clocks change is walked whole.
MOST_WALKED = 3000
REPEATS = [
    "every minute except US holidays",
    "every minute on business days",
    "every minute, 900000 times",
]


@pytest.fixture
def ann(chat):
    return chat.add_user("Ann", admin=True)


@pytest.fixture
def walked(monkeypatch):
    """Every start that any timing has given."""
    given, starts = [], Timing.starts

    def counting(*args):
        for at in starts(*args):
            given.append(at)
            yield at

    monkeypatch.setattr(Timing, "starts", counting)
    return given


@pytest.fixture
def cheaply(walked):
    def cheaply(act, *args):
        walked.clear()
        result = act(*args)
        assert len(walked) < MOST_WALKED, args
        return result

    return cheaply


@pytest.mark.parametrize("repeat", REPEATS)
@pytest.mark.parametrize("stop", ["skip stretch for 5 months", "pause stretch until June 4"])
def test_a_quick_repeat_that_is_stopped_for_months(bot, ann, cheaply, repeat, stop):
    ask(ann, "set our holidays to US", "US")
    schedule(ann, f"remind me {repeat} to stretch")
    for words, wanted in [
        (stop, "Jun"),
        ("list", "stretch"),
        ("show stretch", "Jun"),
        ("what's on next month?", "Nothing"),
        ("what's on in July?", "stretch"),
    ]:
        cheaply(ask, ann, words, wanted)
    cheaply(bot.live_until, bot.chat.now + timedelta(minutes=3))
    cheaply(bot.travel, timedelta(days=100))
    cheaply(ask, ann, "resume stretch", "Resumed")
    cheaply(ann.click, cheaply(ask, ann, "I'm away for 3 months", "stretch"), "Approve")
    cheaply(ask, ann, "I'm back", "stretch")
    assert not [note for note in ann.seen if "⏰" in note.shown]


def test_months_of_missed_starts_are_counted_and_not_walked(bot, ann, cheaply):
    id = schedule(ann, "remind me every minute except US holidays to stretch")
    cheaply(bot.restart, timedelta(days=50))
    assert len([note for note in ann.seen if "⏰" in note.shown]) == 1
    runs = bot.runs(id)
    assert f"{50 * 1440 - 101:,} earlier starts" in runs[-1]["reason"]
    assert len(runs) == 102


def test_a_long_break_is_not_walked_each_minute(bot, ann, cheaply):
    schedule(ann, "remind me every minute except holidays to stretch")
    cheaply(ann.press, ChangeSettings(day_off="from January 5 to June 30"))
    bot.restart("2027-01-05 09:00")
    cheaply(bot.live_until, bot.chat.now + timedelta(minutes=3))
    cheaply(ask, ann, "list", "Jul 1")


def test_a_skip_by_number_is_counted_in_full_or_refused(bot, ann, cheaply):
    schedule(ann, "remind me every minute to stretch")
    cheaply(ask, ann, "skip stretch 500000 times", "say until when")
    cheaply(ask, ann, "skip stretch the next 500000 times", "say until when")
    cheaply(ask, ann, "skip stretch the next 120 times", "12:00 PM")
