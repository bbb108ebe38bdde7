"""What admins set for the whole workspace."""

import pytest

from tests.harness import ask, schedule


def test_the_workspace_calendar(bot, chat, ann):
    boss = chat.add_user("Boss", admin=True)
    id = schedule(ann, "remind me every working day at 9 to open up")
    assert "Only an admin" in ask(ann, "mark January 18 as a day off").shown
    ask(boss, "mark January 18 as a day off", "2027-01-18")
    ask(boss, "mark January 23 as a working day", "2027-01-23")
    bot.travel("2027-01-23 09:00")
    assert bot.wait_run(id, "completed")["due_at"].startswith("2027-01-23")
    assert "day off" in next(run["reason"] for run in bot.runs(id) if run["due_at"].startswith("2027-01-18"))


@pytest.fixture
def boss(chat, ops):
    boss = chat.add_user("Boss", admin=True)
    ops.add(boss)
    return boss


def test_pausing_everything_survives_a_restart_and_loses_nothing(bot, ann, boss):
    id = schedule(ann, "remind me at 11am to vote")
    assert "Only an admin" in ask(ann, "pause everything").shown
    ask(boss, "pause everything", "Approve")
    assert not bot.operate("settings")["paused"]
    ask(boss, "yes", "Everything is paused")
    bot.restart(at="2027-01-04 12:00")
    assert "paused everything" in ask(ann, f"why didn't {id} run?").shown
    assert "paused everything" in ask(ann, f"run {id}").shown
    assert bot.runs(id) == []
    ask(boss, "resume everything")
    assert "late" in ann.wait_for("⏰ vote").shown
