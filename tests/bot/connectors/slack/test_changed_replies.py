"""The shapes in which Slack tells of a reply that is edited or deleted."""

from datetime import timedelta

import pytest
from sqlalchemy import update

from scheduler.store.tables import StoredReply
from tests.harness import ask
from tests.waiting import until


@pytest.fixture
def question(bot, ann):
    """Post a question, and give its schedule's id and its message."""

    def question(place, **more):
        now = bot.db.clock().isoformat()
        id = bot.operate("add", kind="question", task="Lunch?", at=now, to=place.id, owner=ann.id, **more)[
            "id"
        ]
        bot.wait_run(id, "waiting")
        until(lambda: bot.runs(id)[0]["delivery"] == "sent")
        return id, place.wait_for(id)

    return question


def kept(bot, id):
    return [reply["text"] for reply in bot.runs(id)[0]["replies"]]


def test_the_summary_has_what_stands_at_the_deadline(bot, slack, ann, bob, ops, question):
    id, asked = question(ops, collect="1h")
    outsider = slack.team.add_user("Outsider", external=True)
    soup, secret = ann.say("soup", thread=asked), bob.say("my secret", thread=asked)
    theirs = outsider.say("our secret", thread=asked)
    ann.edit(soup, "salad")
    bob.delete(secret)
    outsider.delete(theirs, deliver=False)
    theirs.events[0]["event"]["previous_message"] = []
    slack.redeliver(theirs)
    last = bob.say("pasta", thread=asked)
    until(lambda: sorted(kept(bot, id)) == ["pasta", "salad"])

    bot.travel(timedelta(hours=2))
    assert sorted(ops.wait_for("Replies to").shown.splitlines()[1:]) == ["@Ann: salad", "@Bob: pasta"]

    ann.say("too late", thread=asked)
    until(lambda: "too late" in kept(bot, id))
    bob.delete(last)
    until(lambda: kept(bot, id) == ["salad", "too late"])
    assert bot.runs(id)[0]["output"] == f"{ann.mention}: salad\n{ann.mention}: too late"


def test_a_change_that_overtakes_its_message(bot, slack, ann, ops, question):
    id, asked = question(ops, collect="1h")
    deleted, edited = (ann.say(words, thread=asked, deliver=False) for words in ("my secret", "soup"))
    late = deleted.events + edited.events
    ann.delete(deleted)
    late += ann.edit(edited, "salad", deliver=False).events
    ann.edit(edited, "pasta")
    for event in late:
        slack.delivery.events([event], retry_num=1)
    ann.say("and tea", thread=asked)
    until(lambda: "and tea" in kept(bot, id))
    assert kept(bot, id) == ["pasta", "and tea"]


def test_a_reply_stored_without_its_message_is_found_by_its_words(bot, ann, ops, question):
    id, asked = question(ops, collect="1h")
    said = ann.say("my secret", thread=asked)
    until(lambda: kept(bot, id))
    with bot.db.write() as tx:
        tx.exec(update(StoredReply).values(message_id=None))
    ann.delete(said)
    until(lambda: kept(bot, id) == [])


def test_a_deleted_thread_root_gets_no_answer(bot, slack, ann):
    root = ann.say("list")
    ann.wait_for(after=root)
    ask(ann, "help", thread=root)
    ann.delete(root, deliver=False)
    assert slack.redeliver(root).ok
    root.events[0]["event"] |= {"previous_message": [], "ts": slack.next_ts()}
    assert slack.redeliver(root).ok
    ask(ann, "remind me tomorrow to vote", "Approve")
    assert len(ann.dm.posts) == 3
