"""A channel's summary follows the replies to its question, also after the deadline."""

from datetime import timedelta

import pytest

from tests.bot.many.steps import THREE, approve

PAST_THE_DEADLINE = timedelta(hours=2)


@pytest.fixture
def question(bot, ann, ops):
    approve(ann, f"ask {ops.mention} at 3pm what is blocking you, collect replies for 1 hour")
    bot.travel(THREE)
    return ops.wait_for("❓")


def lines(summary):
    return summary.shown.splitlines()[1:]


def test_late_replies_edits_and_deletions_reach_the_summary(bot, ann, bob, ops, question):
    early = ann.say("the build", thread=question)
    bot.travel(PAST_THE_DEADLINE)
    summary = ops.wait_for("Replies to")
    assert bob.wait_for("updated it with your reply", after=bob.say("reviews", thread=question)).ephemeral
    assert lines(summary) == ["@Ann: the build", "@Bob: reviews"]
    ann.wait_for("updated the summary", after=ann.edit(early, "nothing").event)
    assert lines(summary) == ["@Ann: nothing", "@Bob: reviews"]
    ann.wait_for("out of the summary", after=ann.delete(early).event)
    assert lines(summary) == ["@Bob: reviews"]
    bob.say("undo")
    assert lines(summary) == ["Nobody replied."]
    bob.click(question, "Answer", "the VPN")
    assert lines(summary) == ["@Bob: the VPN"]


def test_undoing_a_reply_after_the_deadline_takes_it_out(bot, ann, ops, question):
    ann.say("the build", thread=question)
    bot.travel(PAST_THE_DEADLINE)
    ann.say("undo")
    assert lines(ops.wait_for("Replies to")) == ["Nobody replied."]


def test_talk_under_the_summary_stays_out_of_it(bot, ann, ops, question):
    bot.travel(PAST_THE_DEADLINE)
    summary = ops.wait_for("Replies to")
    ann.say("quiet day then", thread=summary)
    assert lines(summary) == ["Nobody replied."]


def test_a_mention_shows_as_a_name_and_pings_nobody(bot, ann, bob, ops, question):
    ann.say(f"waiting for {bob.mention}", thread=question)
    bot.travel(PAST_THE_DEADLINE)
    summary = ops.wait_for("Replies to")
    assert lines(summary) == ["@Ann: waiting for @Bob"]
    assert summary.pings == {ann.id}


def test_a_long_summary_grows_and_shrinks_by_whole_posts(bot, ann, bob, ops, question):
    ann.say("word " * 700, thread=question)
    bot.travel(PAST_THE_DEADLINE)
    summary = ops.wait_for("Replies to")
    late = bob.say("more " * 700, thread=question)
    rest = ops.wait_for("@Bob: more", thread=summary)
    bob.delete(late)
    assert "more" not in rest.shown
