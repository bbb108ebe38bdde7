"""Words that come late apply to what stood when they were typed."""

import pytest

from tests.harness import ask, question, schedule, tasks


def arrives_late(chat, message, wanted=""):
    """Deliver a message that the service has held back, and give the answer."""
    person = message.user
    before = person.seen[-1]
    chat.redeliver(message)
    return person.wait_for(wanted, after=before)


def test_a_late_approval_is_for_the_card_that_stood(bot, chat, ann):
    first = ask(ann, "remind me tomorrow to vote", "Approve")
    held = ann.say("approve", deliver=False)
    ask(ann, "remind me on Friday to resign", "Approve")
    chat.redeliver(held)
    first.wait_for("Approved")
    assert tasks(bot) == ["vote"]


@pytest.mark.parametrize("meanwhile", ["Approve", "Reject", "make it 10"])
def test_a_late_approval_does_not_move_on_to_another_card(bot, chat, ann, meanwhile):
    ask(ann, "remind me on Friday to resign", "Approve")
    card = ask(ann, "remind me tomorrow to vote", "Approve")
    held = ann.say("approve", deliver=False)
    if meanwhile in card.buttons:
        ann.click(card, meanwhile)
    else:
        ask(ann, meanwhile, "10:00 AM")
    card.wait_for(lambda shown: "Approve" not in shown.buttons)
    arrives_late(chat, held)
    assert tasks(bot) == (["vote"] if meanwhile == "Approve" else [])


def test_an_approval_typed_before_any_card_approves_none(bot, chat, ann):
    held = ann.say("yes", deliver=False)
    ask(ann, "remind me on Friday to resign", "Approve")
    arrives_late(chat, held, "No proposal")
    assert tasks(bot) == []


def test_swapped_commands_end_as_they_were_typed(bot, chat, ann):
    id = schedule(ann, "remind me every day at 9 about the standup")
    for first, second, status in [
        ("pause the standup", "resume the standup", "active"),
        ("resume the standup", "pause the standup", "paused"),
    ]:
        held = ann.say(first, deliver=False)
        ask(ann, second)
        arrives_late(chat, held)
        assert bot.shown(id)["status"] == status, first


def test_late_words_do_not_follow_it_to_a_newer_subject(bot, chat, ann):
    plants, pills = (schedule(ann, f"remind me every Friday about {task}") for task in ("plants", "pills"))
    ask(ann, "show plants")
    held = ann.say("pause it", deliver=False)
    ask(ann, "show pills")
    arrives_late(chat, held, "Paused")
    assert [bot.shown(id)["status"] for id in (plants, pills)] == ["paused", "active"]

    bot.operate("run", which=plants)
    reminder = ann.wait_for("⏰ plants")
    held = ann.say("done", deliver=False)
    bot.operate("run", which=pills)
    newer = ann.wait_for("⏰ pills")
    bot.wait_run(pills, "completed")
    chat.redeliver(held)
    reminder.wait_for("✓ Done")
    assert "Done" in newer.buttons


def test_a_late_answer_is_for_the_question_that_stood(bot, chat, ann):
    first, _ = question(bot, ann, "how the launch went")
    second = bot.operate("add", kind="question", when="every Friday", owner=ann.id, task="who is away")["id"]
    held = ann.say("very well", deliver=False)
    bot.operate("run", which=second)
    ann.wait_for("❓ who is away")
    arrives_late(chat, held, "kept your answer")
    assert bot.runs(first)[0]["output"] == "very well"
    assert bot.runs(second)[0]["status"] == "waiting"


def test_a_yes_typed_before_a_question_of_work_does_not_answer_it(bot, chat, ann):
    steps = "- ask: Tidy up?\n- ask: Drop the tables?"
    id = bot.operate("add", kind="steps", when="every Friday", owner=ann.id, task=steps)["id"]
    bot.operate("run", which=id)
    asked = ann.wait_for("Tidy up?")
    held = ann.say("yes", thread=asked, deliver=False)
    ann.say("yes!", thread=asked)
    ann.wait_for("❓ Drop the tables?")
    arrives_late(chat, held, "before my last question")
    assert bot.runs(id)[0]["status"] == "waiting"
