"""Snoozing a question, and taking an answer back."""

from bot.boundary.commands import Answer, Snooze
from tests.harness import question


def asked(bot, owner, to, **values):
    now = bot.db.clock().isoformat()
    values = {"kind": "question", "task": "Lunch?"} | values
    id = bot.operate("add", at=now, to=to.id, owner=owner.id, **values)["id"]
    return id, bot.wait_run(id, "waiting")["id"]


def test_a_snoozed_question_is_asked_again_as_a_run_of_its_own(bot, ann):
    id, first = asked(bot, ann, ann)
    assert "Snoozed until" in ann.press(Snooze(run=first, text="2pm")).shown
    moved = ann.press(Snooze(run=first, text="3pm"))
    assert [run["status"] for run in bot.runs(id)] == ["pending", "completed"]
    bot.travel("2027-01-04 15:00")
    ann.wait_for("Lunch?", after=moved)
    ann.say("soup")
    again = bot.runs(id)[0]
    assert again["due_at"].startswith("2027-01-04T20:00")
    assert again["output"] == "soup"
    assert "no longer waits" in ann.press(Snooze(run=first)).shown
    assert "no longer waits" in ann.press(Snooze(run=again["id"])).shown


def test_a_channels_question_is_asked_again_in_the_channel(bot, ann, bob, ops):
    id, first = asked(bot, ann, ops)
    snoozed = bob.press(Snooze(run=first, text="3pm"))
    bot.travel("2027-01-04 15:00")
    bob.say("soup", thread=ops.wait_for("Lunch?", after=snoozed))
    assert bot.runs(id)[0]["output"] == "soup"


def test_an_answer_after_all_ends_the_snooze(bot, ann):
    id, first = asked(bot, ann, ann)
    ann.press(Snooze(run=first, text="3pm"))
    ann.press(Answer(run=first, text="soup"))
    assert [(run["status"], run["output"]) for run in bot.runs(id)] == [
        ("cancelled", ""),
        ("completed", "soup"),
    ]


def test_work_and_collected_replies_cannot_be_snoozed(bot, ann, ops):
    for values in ({"collect": "1h"}, {"kind": "steps", "task": "- ask: Which?"}):
        id, run = asked(bot, ann, ops, **values)
        ann.press(Snooze(run=run))
        assert [run["status"] for run in bot.runs(id)] == ["waiting"]


def test_an_answer_takes_the_place_of_the_first(bot, ann):
    id, _ = question(bot, ann, "Lunch?")
    said = ann.say("soup")
    for run, text in ((bot.runs(id)[0]["id"], "salad"), (id, "rice"), ("", "pasta")):
        ann.press(Answer(run=run, text=text, replaces=True))
        assert bot.runs(id)[0]["output"] == text
    ann.edit(said, "stew")
    assert [reply["text"] for reply in bot.runs(id)[0]["replies"]] == ["pasta"]


def test_only_the_persons_own_reply_is_replaced(bot, ann, bob, ops):
    id, run = asked(bot, ann, ops, collect="1h")
    ann.press(Answer(run=run, text="soup"))
    bob.press(Answer(run=run, text="rice", replaces=True))
    ann.press(Answer(run=run, text="salad", replaces=True))
    bot.travel("2027-01-04 11:30")
    bob.press(Answer(run=run, text="pasta", replaces=True))
    assert [line.split(": ")[1] for line in bot.runs(id)[0]["output"].splitlines()] == ["salad", "pasta"]


def test_work_keeps_the_answer_that_it_acted_on(bot, ann):
    id, run = asked(bot, ann, ann, kind="steps", task="- ask: Which?\n- ask: Sure?")
    ann.press(Answer(run=run, text="red"))
    assert "no longer waits" in ann.press(Answer(run=run, text="blue", replaces=True)).shown
    assert [reply["text"] for reply in bot.runs(id)[0]["replies"]] == ["red"]
