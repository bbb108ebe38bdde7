"""Approvals and answers reach only what they were said to, as it stood when they were typed."""

from datetime import timedelta

import pytest

from tests.harness import approve, ask, schedule


def arrives_late(slack, message, wanted=""):
    """Deliver a message that Slack has held back, and give the answer."""
    person = message.user
    before = person.seen[-1]
    slack.redeliver(message)
    return person.wait_for(wanted, after=before)


def question(bot, ann, text):
    id = schedule(ann, f"ask me every Friday {text}")
    bot.operate("run", which=id)
    return id, ann.wait_for(f"❓ {text}")


def tasks(bot):
    return sorted(row["task"] for row in bot.operate("list"))


def test_words_in_a_thread_reach_only_its_run_and_whole(bot, ann):
    other, _ = question(bot, ann, "how the launch went")
    for number, words in enumerate(
        [
            "answer: yes",
            "reply rate was 40%",
            "Answer is 42",
            f"answer {other} yes",
            "stop the launch run",
            "snooze button is broken",
            "run --fast fixed it",
        ]
    ):
        id, asked = question(bot, ann, f"what number {number} is")
        bot.operate("run", which=other)
        ann.wait_for("❓ how the launch", after=asked)
        ask(ann, words, thread=asked)
        assert bot.runs(id)[0]["output"] == words
    assert {run["status"] for run in bot.runs(other)} == {"waiting"}


def test_an_answer_outside_threads(bot, ann):
    first, _ = question(bot, ann, "how the mailing went")
    ask(ann, "reply rate was good")
    assert bot.runs(first)[0]["output"] == "reply rate was good"

    second, _ = question(bot, ann, "what I shipped")
    third, _ = question(bot, ann, "what I broke")
    assert "Several are waiting" in ask(ann, "answer nothing").shown
    card = ask(ann, "remind me tomorrow to vote")
    ask(ann, "answer: the login page", thread=card)
    ask(ann, f"answer {second} the login page", "kept your answer")
    assert bot.runs(third)[0]["status"] == "waiting"


def test_a_late_approval_is_for_the_card_that_stood(bot, slack, ann):
    first = ask(ann, "remind me tomorrow to vote", "Approve")
    held = ann.say("approve", deliver=False)
    ask(ann, "remind me on Friday to resign", "Approve")
    slack.redeliver(held)
    first.wait_for("Approved")
    assert tasks(bot) == ["vote"]


@pytest.mark.parametrize("meanwhile", ["Approve", "Reject", "make it 10"])
def test_a_late_approval_does_not_move_on_to_another_card(bot, slack, ann, meanwhile):
    ask(ann, "remind me on Friday to resign", "Approve")
    card = ask(ann, "remind me tomorrow to vote", "Approve")
    held = ann.say("approve", deliver=False)
    if meanwhile in card.buttons:
        ann.click(card, meanwhile)
    else:
        ask(ann, meanwhile, "10:00 AM")
    card.wait_for(lambda shown: not shown.buttons)
    arrives_late(slack, held)
    assert tasks(bot) == (["vote"] if meanwhile == "Approve" else [])


def test_an_approval_typed_before_any_card_approves_none(bot, slack, ann):
    held = ann.say("yes", deliver=False)
    ask(ann, "remind me on Friday to resign", "Approve")
    arrives_late(slack, held, "No proposal")
    assert tasks(bot) == []


def test_swapped_commands_end_as_they_were_typed(bot, slack, ann):
    id = schedule(ann, "remind me every day at 9 about the standup")
    for first, second, status in [
        ("pause the standup", "resume the standup", "active"),
        ("pause all my reminders", "resume the standup", "active"),
        ("pause the standup", "resume all", "active"),
        ("resume the standup", "pause the standup", "paused"),
    ]:
        held = ann.say(first, deliver=False)
        ask(ann, second)
        arrives_late(slack, held)
        assert bot.shown(id)["status"] == status, first


def test_late_words_do_not_follow_it_to_a_newer_subject(bot, slack, ann):
    plants, pills = (schedule(ann, f"remind me every Friday about {task}") for task in ("plants", "pills"))
    ask(ann, "show plants")
    held = ann.say("pause it", deliver=False)
    ask(ann, "show pills")
    arrives_late(slack, held, "Which one")
    assert bot.shown(pills)["status"] == "active"

    bot.operate("run", which=plants)
    reminder = ann.wait_for("⏰ plants")
    held = ann.say("done", deliver=False)
    bot.operate("run", which=pills)
    newer = ann.wait_for("⏰ pills")
    bot.wait_run(pills, "completed")
    slack.redeliver(held)
    reminder.wait_for("✓ Done")
    assert "Done" in newer.buttons


def test_a_late_answer_is_for_the_question_that_stood(bot, slack, ann):
    first, _ = question(bot, ann, "how the launch went")
    second = bot.operate("add", kind="question", when="every Friday", owner=ann.id, task="who is away")["id"]
    held = ann.say("very well", deliver=False)
    bot.operate("run", which=second)
    ann.wait_for("❓ who is away")
    arrives_late(slack, held, "kept your answer")
    assert bot.runs(first)[0]["output"] == "very well"
    assert bot.runs(second)[0]["status"] == "waiting"


def test_a_yes_typed_before_a_question_of_work_does_not_answer_it(bot, slack, ann):
    steps = "- ask: Tidy up?\n- ask: Drop the tables?"
    id = bot.operate("add", kind="steps", when="every Friday", owner=ann.id, task=steps)["id"]
    bot.operate("run", which=id)
    asked = ann.wait_for("Tidy up?")
    held = ann.say("yes", thread=asked, deliver=False)
    ann.say("yes!", thread=asked)
    ann.wait_for("❓ Drop the tables?")
    arrives_late(slack, held, "before my last question")
    assert bot.runs(id)[0]["status"] == "waiting"


def test_approve_all_covers_only_what_was_shown_together(bot, ann):
    ann.wait_for("Approve", after=ann.command("/schedule", "remind me on Friday to resign"))
    ann.wait_for("vote", after=ann.command("/schedule", "remind me tomorrow to vote"))
    ask(ann, "approve all", "Approved 1 of 1")
    assert tasks(bot) == ["vote"]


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


def test_credentials_in_an_address_are_masked_wherever_it_shows(bot, ann, bob, ops):
    address = "http://user:hunter2@status.example.com/all?page=2&token=abc123"
    card = ask(ann, f"{bot.slack.team.mention} every Friday tell us when {address} changes", channel=ops)
    id = approve(ann, card)
    for words in ("list here", f"show {id}", f"copy {id} as JSON", f"why {id}", f"history of {id}"):
        ask(bob, f"{bot.slack.team.mention} {words}", channel=ops)
    ask(ann, f"delete {id}", "status.example.com/all?page=2")
    posted = [call.args for call in bot.slack.calls]
    everything = str([posted, bot.operate("list"), bot.operate("history", which=id)])
    assert "hunter2" not in everything
    assert "abc123" not in everything
