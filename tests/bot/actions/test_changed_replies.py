"""Replies that are edited or deleted."""

import pytest

from tests.harness import ask


@pytest.fixture
def question(bot, ann):
    """Post a question, and give its schedule's id and its message."""

    def question(place, **more):
        now = bot.db.clock().isoformat()
        id = bot.operate("add", kind="question", task="Lunch?", at=now, to=place.id, owner=ann.id, **more)[
            "id"
        ]
        bot.wait_run(id, "waiting")
        assert bot.runs(id)[0]["delivery"] == "sent"
        return id, place.wait_for(id)

    return question


def kept(bot, id):
    return [reply["text"] for reply in bot.runs(id)[0]["replies"]]


def test_a_direct_answer_leaves_the_history_and_the_output(bot, ann, question):
    id, _ = question(ann)
    said = ann.say("soup")
    bot.wait_run(id, "completed")
    ann.edit(said, "reply rate first")
    assert bot.runs(id)[0]["output"] == "reply rate first"
    ann.delete(said)
    assert kept(bot, id) == []
    assert "rate" not in ask(ann, f"history {id}", "History").shown


def test_a_reply_to_work_leaves_the_history(bot, ann, ops):
    now = bot.db.clock().isoformat()
    id = bot.operate("add", kind="steps", task="- ask: Which?", at=now, to=ops.id, owner=ann.id)["id"]
    bot.wait_run(id, "waiting")
    said = ann.say("my secret", thread=ops.wait_for("Which?"))
    bot.wait_run(id, "completed")
    ann.delete(said)
    assert kept(bot, id) == []
    assert "my secret" not in bot.runs(id)[0]["output"]
