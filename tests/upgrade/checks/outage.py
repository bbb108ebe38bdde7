"""What was owed when 0.1.0 stopped while Slack was failing."""

from tests.upgrade.thing import HALF_PAST, is_card


def posted_unrecorded(it):
    """The first post had arrived, but Slack's answer had not."""
    _posts_each_once(it)
    it.click("Done", "✓", on="lock the door")


def unposted(it):
    _posts_each_once(it)


def unposted_reply(it):
    assert it.approve(it.new("water the plants"))["cron"] == "0 9 * * 5"
    assert it.approve(it.new("buy milk"))["cron"] == "0 9 * * 4"
    yield HALF_PAST
    assert it.count("water the plants") == 1


def unanswered_words(it):
    # "In 2 hours" counts from when it was typed.
    assert it.approve(it.new(is_card))["next"][0].startswith("2038-01-04T13:0")
    yield HALF_PAST
    assert it.count("leave") == 1


def unanswered_click(it):
    it.old("water the plants").wait_for("Approved")
    assert it.say("list", "water the plants").shown.count("water the plants") == 1


def unanswered_slash(it):
    assert it.approve(it.new(is_card))["task"] == "water the plants"
    assert it.channel.posts == []


def _posts_each_once(it):
    for id in it.ids:
        it.bot.wait_run(id, "completed")
    first, second = it.person.dm.posts
    assert "⏰ lock the door" in first.shown
    assert "⏰ shut the window" in second.shown
