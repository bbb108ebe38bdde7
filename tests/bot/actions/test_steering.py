"""Pausing, skipping, running now and cancelling."""

import pytest

from tests.harness import ask, schedule


@pytest.fixture
def weekly(bot, ann):
    return schedule(ann, "remind me every Tuesday at 10am to review the budget")


def upcoming(bot, id):
    return bot.shown(id)["next"][0][:16]


def test_pause_and_resume(bot, ann, weekly):
    paused = ask(ann, "pause the budget reminder", "Paused")
    bot.travel("2027-01-06 10:00")
    ann.wait_for("Resumed", after=ann.click(paused, "Resume"))
    assert upcoming(bot, weekly) == "2027-01-12T10:00"
    assert bot.runs(weekly) == []


def test_pause_until_resumes_by_itself(bot, ann, weekly):
    assert "Feb 2" in ask(ann, f"pause {weekly} until February", "Paused until").shown
    bot.travel("2027-02-02 10:00")
    ann.wait_for("⏰ review the budget")
    assert len(bot.runs(weekly)) == 1


def test_skip_under_a_reminder(bot, ann, weekly):
    bot.travel("2027-01-05 10:00")
    reminder = ann.wait_for("⏰")
    assert "Jan 19" in ask(ann, "skip next week", "Skipping", thread=reminder).shown
    assert "Jan 26" in ask(ann, "skip the next one", "Skipping", thread=reminder).shown
    bot.travel("2027-01-26 10:00")
    bot.wait_run(weekly, "completed", count=2)
    assert [run["reason"] for run in bot.runs(weekly)] == ["", "skipped on request", "skipped on request", ""]
    assert "skipped on request" in ask(ann, "why didn't it run?", thread=reminder).shown


def test_run_now_while_paused(bot, ann, ops):
    id = schedule(ann, f"remind {ops.mention} every Friday to tidy up")
    ask(ann, f"pause {id}")
    ask(ann, "run the tidy up reminder now", "Running")
    assert "run by @Ann" in ops.wait_for("⏰ tidy up").shown
    run = bot.wait_run(id, "completed")
    assert (run["trigger"], run["by"], bot.shown(id)["status"]) == ("manual", ann.id, "paused")


def test_cancel_a_waiting_run(bot, ann):
    id = schedule(ann, "ask me every day at 5pm how it went")
    bot.travel("2027-01-04 17:00")
    ask(ann, "cancel this run", "Cancelled", thread=ann.wait_for("❓"))
    assert bot.runs(id)[0]["status"] == "cancelled"
    assert bot.shown(id)["status"] == "active"


@pytest.mark.parametrize(
    "words", ["pause my reminders next week", "skip all of my tasks next week", "mute everything next week"]
)
def test_my_reminders_are_all_of_ones_own_and_come_as_a_card(bot, ann, ops, words):
    own = [schedule(ann, f"remind me every Tuesday at 9am about {task}") for task in ("plants", "pills")]
    once = schedule(ann, "remind me on January 12 at 9am to vote")
    teams = schedule(ann, f"remind {ops.mention} every Tuesday at 9am about the standup")
    bot.travel("2027-01-06 10:00")
    bot.wait_run(teams, "completed")

    def next_days():
        return [bot.shown(id)["next"][0][:10] for id in (*own, once, teams)]

    card = ask(ann, words, "Approve")
    assert "plants" in card.shown
    assert "standup" not in card.shown
    assert next_days() == ["2027-01-12"] * 4
    ask(ann, "yes", "Skipping 2")
    assert next_days() == ["2027-01-19", "2027-01-19", "2027-01-12", "2027-01-12"]


def test_a_long_skip_is_confirmed_for_its_true_period(bot, ann):
    id = schedule(ann, "remind me every 5 minutes on business days to blink")
    assert "until Mon, Feb 1" in ask(ann, "skip for 4 weeks", "Skipping").shown
    assert bot.shown(id)["next"][0].startswith("2027-02-01")
    assert "no start then" in ask(ann, "skip February 6").shown
