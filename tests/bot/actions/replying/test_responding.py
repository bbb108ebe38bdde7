"""What people do with a reminder or a question that has come."""

from datetime import timedelta

import pytest

from tests.harness import ask, schedule


@pytest.fixture
def weekly(bot, ann):
    return schedule(ann, "remind me every Tuesday at 10am to review the budget")


def test_snooze_leaves_the_series_alone(bot, ann, weekly):
    bot.travel("2027-01-05 10:00")
    reminder = ann.wait_for("⏰")
    ann.click(reminder, "Snooze 20 min")
    reminder.wait_for("Snoozed until")
    ask(ann, "snooze 1h", "11:00 AM", thread=reminder)
    for moment, count in (("2027-01-05 11:00:30", 2), ("2027-01-12 10:00", 3)):
        bot.travel(moment)
        bot.wait_run(weekly, "completed", count)
    assert sum("⏰" in message.shown for message in ann.dm.posts) == 3


def test_a_snooze_of_8h_is_a_length(bot, ann, weekly):
    bot.travel("2027-01-05 10:00")
    ask(ann, "snooze 8h", "6:00 PM", thread=ann.wait_for("⏰"))


def test_done_restarts_a_repeat_that_is_counted_from_it(bot, ann):
    id = schedule(ann, "remind me to water the ferns every 3 days after I'm done, starting Jan 5 at 10am")
    bot.travel("2027-01-05 10:00")
    reminder = ann.wait_for("⏰ water the ferns")
    bot.travel("2027-01-06 16:00")
    ask(ann, "done", "Done", thread=reminder)
    assert bot.shown(id)["next"][0].startswith("2027-01-09T16:00")


def test_until_done(bot, ann):
    id = schedule(ann, "remind me at 11am to sign the form, every 15 minutes until I say done")
    bot.travel("2027-01-04 11:00")
    ann.wait_for("⏰ sign the form")
    bot.travel(timedelta(minutes=15))
    again = ann.wait_for("again (1 of 10)")
    ask(ann, "done", "Done")
    assert bot.wait_run(id, "completed")["reason"] == "done"
    assert again.thread is None


def test_a_colleague_can_stop_a_reminder(bot, ann, bob):
    id = schedule(ann, f"remind {bob.mention} every day at 11am to log hours")
    bot.travel("2027-01-04 11:00")
    bob.click(bob.wait_for("⏰"), "Stop these")
    ann.wait_for("@Bob stopped")
    assert bot.shown(id)["status"] == "deleted"


def test_a_question_collects_replies_until_its_deadline(bot, ann, bob, ops):
    id = schedule(ann, f"ask {ops.mention} at 11am what is blocking you, collect replies until noon")
    bot.travel("2027-01-04 11:00")
    question = ops.wait_for("❓ what is blocking you")
    ask(ann, "CI {{crowd-all}}", "Noted", thread=question)
    ask(bob, "nothing", "Noted", thread=question)
    bot.travel("2027-01-04 12:00:05")
    summary = ops.wait_for("Replies to")
    assert "@Ann: CI" in summary.shown
    assert "@Bob: nothing" in summary.shown
    assert "crowd-all" not in summary.pings
    assert len(bot.wait_run(id, "completed")["replies"]) == 2


def test_a_channel_question_is_answered_without_a_mention(bot, ann, bob, ops):
    id = schedule(ann, f"ask {ops.mention} at 3pm who is on call")
    bot.travel("2027-01-04 15:00")
    bob.say("me", thread=ops.wait_for("who is on call"))
    assert bot.wait_run(id, "completed")["replies"][0]["by"] == bob.id


def test_done_ends_a_series_that_runs_until_it_is_done(bot, ann):
    series = schedule(ann, "remind me every day at 11 to file the taxes until it's done")
    nagging = schedule(ann, "remind me every day at 11 to take pills, every 15 minutes until I say done")
    bot.travel("2027-01-04 11:00")
    for task in ("file the taxes", "take pills"):
        ask(ann, "done", "Done", thread=ann.wait_for(f"⏰ {task}"))
    bot.travel(timedelta(days=1))
    bot.wait_run(nagging, "waiting")
    assert bot.shown(series)["status"] == "expired"
    assert len(bot.runs(series)) == 1
