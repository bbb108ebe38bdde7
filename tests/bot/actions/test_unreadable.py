"""A schedule whose stored definition is damaged is refused in a sentence, and keeps no other from working."""

import pytest

from scheduler.store.tables import Schedule
from tests.harness import ask, schedule


@pytest.fixture
def damaged(bot, ann):
    id = schedule(ann, "remind me every day at 9am to stretch")
    with bot.db.write() as tx:
        tx.get_one(Schedule, id).stored = "{"
    return id


def test_no_action_breaks_on_it(ann, damaged):
    actions = ["show", "skip", "run", "cancel", "history of", "why", "copy", "edit", "adopt", "memory of"]
    for action in [*actions, "pause", *actions, "resume", "delete"]:
        assert "went wrong" not in ask(ann, f"{action} {damaged}").shown, action


def test_it_cannot_be_resumed(bot, ann, damaged):
    ask(ann, f"pause {damaged}", "Paused")
    assert "unreadable" in ask(ann, f"resume {damaged}").shown
    with pytest.raises(AssertionError, match="unreadable"):
        bot.operate("resume", which=damaged)


def test_the_others_are_resumed_without_it(bot, ann, damaged):
    whole = schedule(ann, "remind me every day at 5pm to rest")
    for words in ("pause all my reminders", "yes", "resume all my reminders", "yes"):
        ask(ann, words)
    assert bot.shown(whole)["status"] == "active"
    assert [row["id"] for row in bot.operate("list", paused=True)] == [damaged]
