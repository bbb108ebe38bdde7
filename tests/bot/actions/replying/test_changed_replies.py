"""Replies that are edited or deleted."""

from tests.harness import ask


def kept(bot, id):
    return [reply["text"] for reply in bot.runs(id)[0]["replies"]]


def test_a_direct_answer_leaves_the_history_and_the_output(bot, ann):
    now = bot.db.clock().isoformat()
    id = bot.operate("add", kind="question", task="Lunch?", at=now, to=ann.id, owner=ann.id)["id"]
    assert bot.wait_run(id, "waiting")["delivery"] == "sent"
    ann.wait_for(id)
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
