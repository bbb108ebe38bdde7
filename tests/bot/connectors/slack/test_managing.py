"""Each action, by sentence, button and command."""

import json
from datetime import timedelta

import pytest

from tests.harness import approve, ask, schedule, slash


@pytest.fixture
def weekly(bot, ann):
    return schedule(ann, "remind me every Tuesday at 10am to review the budget")


def upcoming(bot, id):
    return bot.shown(id)["next"][0][:16]


def test_pause_and_resume(bot, ann, weekly):
    paused = ask(ann, "pause the budget reminder", "Paused")
    bot.travel("2027-01-06 10:00")
    ann.wait_for("Resumed", after=ann.click(paused, "Resume"))
    assert upcoming(bot, weekly) == "2027-01-12T10:00" and bot.runs(weekly) == []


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


def test_until_done(bot, ann):
    id = schedule(ann, "remind me at 11am to sign the form, every 15 minutes until I say done")
    bot.travel("2027-01-04 11:00")
    ann.wait_for("⏰ sign the form")
    bot.travel(timedelta(minutes=15))
    again = ann.wait_for("again (1 of 10)")
    ask(ann, "done", "Done")
    assert bot.wait_run(id, "completed")["reason"] == "done" and again.thread_ts is None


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
    assert bot.runs(id)[0]["status"] == "cancelled" and bot.shown(id)["status"] == "active"


def test_edit_in_words_and_the_timeline(bot, ann, weekly):
    card = ask(ann, "move the budget reminder to Thursday at 2pm", "Approve")
    assert upcoming(bot, weekly) == "2027-01-05T10:00"
    assert approve(ann, card) == weekly and upcoming(bot, weekly) == "2027-01-07T14:00"
    approve(ann, ask(ann, f"rename {weekly} to Money", "Approve"))
    bot.travel("2027-01-07 14:00")
    bot.wait_run(weekly, "completed")
    shown = ask(ann, "history of money").shown
    places = [
        shown.index(part) for part in ("completed", "changed name by @Ann", "changed timing", "created")
    ]
    assert places == sorted(places)


def test_a_correction_that_is_not_about_time_leaves_the_timing_alone(bot, ann, ops):
    for words in ("every 90 minutes", "every other Tuesday at 3pm, 5 times", "2 hours after each run"):
        id = schedule(ann, f"remind me {words} to drink")
        before = bot.shown(id)
        bot.travel(timedelta(minutes=7))
        approve(ann, ask(ann, f"move {id} to {ops.mention}", "Approve"))
        assert (bot.shown(id)["timing"], bot.shown(id)["next"]) == (before["timing"], before["next"])


def test_a_stale_edit_is_refused(bot, ann, weekly):
    card = ask(ann, f"edit {weekly} make it 11", "Approve")
    bot.operate("edit", which=weekly, task="something else")
    ann.wait_for("has changed since", after=ann.click(card, "Approve"))


def test_several_matches_get_a_choice(bot, ann, weekly):
    other = schedule(ann, "remind me every Friday to send the budget")
    ann.wait_for("Paused", after=ann.click(ask(ann, "pause budget", "Which one"), f"Pause {other}"))
    assert [bot.shown(id)["status"] for id in (weekly, other)] == ["active", "paused"]
    assert other in ask(ann, "list paused").shown
    assert weekly in ask(ann, "show the Tuesday reminder").shown


@pytest.mark.parametrize(
    "text", ["delete old logs every Friday at 5pm", "run the budget tests tomorrow at 9"]
)
def test_a_task_that_starts_like_a_command_is_a_task(bot, ann, weekly, text):
    assert "Approve" in ask(ann, text).buttons


def test_copy_as_json(bot, ann, weekly):
    shown = ask(ann, f"copy {weekly} as json").shown
    assert json.loads(shown[shown.index("{") : shown.rindex("}") + 1])["task"] == "review the budget"


def test_a_list_is_paged(bot, ann):
    for number in range(12):
        bot.operate("add", when=f"in {number + 1} days", to=ann.id, task=f"task {number}")
    page = ask(ann, "list")
    assert "task 9" in page.shown and "task 10" not in page.shown
    ann.click(page, "Next")
    assert "Previous" in page.wait_for("task 11").buttons


@pytest.mark.parametrize(
    "text",
    [
        'add --cron "0 9 * * 1-5" --tz Europe/Berlin -- Sam\'s stand-up -- daily',
        "add —cron “0 9 * * 1-5” —tz Europe/Berlin — Sam's stand-up -- daily",
        "add --tz=Europe/Berlin --when every weekday at 9 -- Sam's stand-up -- daily",
    ],
)
def test_add_with_flags(bot, ann, text):
    shown = bot.shown(approve(ann, slash(ann, text, "Approve")))
    assert (shown["cron"], shown["tz"], shown["task"]) == (
        "0 9 * * 1-5",
        "Europe/Berlin",
        "Sam's stand-up -- daily",
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("add -- x", "exactly one way"),
        ("add --cron 61 * * * * -- x", "minute"),
        ("add --at yesterday -- x", "RFC 3339"),
        ("add --when tomorrow --tz Mars/Base -- x", "Mars/Base"),
        ("add --wen tomorrow -- x", "--wen"),
        ("add --when tomorrow", "task is missing"),
        ("30s check the build", "once a minute"),
    ],
)
def test_bad_commands_name_the_cause(bot, ann, text, cause):
    assert cause in slash(ann, text).shown


def test_the_commands_by_id(bot, ann, weekly):
    for words, wanted in [("list", weekly), (f"show {weekly}", "Status"), (f"pause {weekly}", "Paused")]:
        slash(ann, words, wanted)
    for words, wanted in [(f"resume {weekly}", "Resumed"), (f"history {weekly} --limit 1", "resumed")]:
        slash(ann, words, wanted)
    confirm = slash(ann, f"remove {weekly}", "Delete this?")
    ann.click(confirm, "Delete")
    confirm.wait_for("Deleted")


@pytest.mark.parametrize(
    ("text", "summary"), [("5m check the deploy", "5 minutes"), ("check the deploy", "10 minutes")]
)
def test_a_slash_repeat_also_runs_on_approval(bot, ann, text, summary):
    id = approve(ann, slash(ann, text, "also runs once"))
    assert bot.wait_run(id, "completed")["trigger"] == "manual" and summary in bot.shown(id)["summary"]


def test_a_sentence_never_runs_on_approval(bot, ann):
    assert bot.runs(approve(ann, slash(ann, "remind me every 20 minutes to blink"))) == []
    assert "Approve" not in slash(ann, "remind me to blink").buttons


def test_a_colleague_can_stop_a_reminder(bot, ann, bob):
    id = schedule(ann, f"remind {bob.mention} every day at 11am to log hours")
    bot.travel("2027-01-04 11:00")
    bob.click(bob.wait_for("⏰"), "Stop these")
    ann.wait_for("@Bob stopped")
    assert bot.shown(id)["status"] == "deleted"


def test_a_rotation(bot, ann, bob, ops):
    text = f"{bot.slack.team.mention} every Monday remind {ann.mention}, {bob.mention} in turn to take notes"
    schedule(ann, text, channel=ops)
    last = None
    for day, person in ((11, ann), (18, bob), (25, ann)):
        bot.travel(f"2027-01-{day} 09:00")
        last = ops.wait_for("⏰", after=last)
        assert last.pings == {person.id}


def test_a_question_collects_replies_until_its_deadline(bot, ann, bob, ops):
    id = schedule(ann, f"ask {ops.mention} at 11am what is blocking you, collect replies until noon")
    bot.travel("2027-01-04 11:00")
    question = ops.wait_for("❓ what is blocking you")
    ask(ann, "CI <!channel>", "Noted", thread=question)
    ask(bob, "nothing", "Noted", thread=question)
    bot.travel("2027-01-04 12:00:05")
    summary = ops.wait_for("Replies to")
    assert "@Ann: CI" in summary.shown and "@Bob: nothing" in summary.shown and "channel" not in summary.pings
    assert len(bot.wait_run(id, "completed")["replies"]) == 2


def test_the_workspace_calendar(bot, slack, ann):
    boss = slack.team.add_user("Boss", admin=True)
    id = schedule(ann, "remind me every working day at 9 to open up")
    assert "Only an admin" in ask(ann, "mark January 18 as a day off").shown
    ask(boss, "mark January 18 as a day off", "2027-01-18")
    ask(boss, "mark January 23 as a working day", "2027-01-23")
    bot.travel("2027-01-23 09:00")
    assert bot.wait_run(id, "completed")["due_at"].startswith("2027-01-23")
    assert "day off" in next(run["reason"] for run in bot.runs(id) if run["due_at"].startswith("2027-01-18"))
