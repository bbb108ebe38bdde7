"""Whoever asks or reminds a colleague hears what came of it."""

from datetime import timedelta

import pytest

from tests.bot.many.steps import THREE, approve
from tests.harness import ask


@pytest.fixture
def sent(bot, ann, bob):
    def sent(words="ask {bob} at 3pm can you cover Saturday?"):
        approve(ann, words.format(bob=bob.mention))
        bot.travel(THREE)
        return bob.dm.posts[-1]

    return sent


def test_the_question_names_the_asker_who_gets_the_answer(sent, ann, bob):
    assert "@Ann, who will see your answer" in sent().shown
    bob.wait_for("passed your answer on to @Ann", after=bob.say("yes, happily"))
    assert ann.dm.posts[-1].shown.startswith("can you cover Saturday?\n@Bob answered: yes, happily\n")


def test_what_the_asker_sees_follows_every_change(sent, ann, bob):
    question = sent()
    answer = bob.say("yes", thread=question)
    shown = ann.dm.posts[-1]
    bob.edit(answer, "maybe")
    assert "answered: maybe" in shown.shown
    assert "has changed their answer" in ann.dm.posts[-1].shown
    changed = bob.say("change my answer to no", thread=question)
    assert "answered: no" in shown.shown
    bob.say("undo")
    assert "answered: maybe" in shown.shown
    bob.delete(changed)
    bob.delete(answer)
    assert "has withdrawn" in shown.shown
    assert not any("maybe" in note.shown for note in ann.seen)
    bob.say("count me in", thread=question)
    assert "answered: count me in" in shown.shown


def test_an_undone_answer_is_withdrawn_and_the_question_is_open_again(sent, ann, bob):
    question = sent()
    bob.click(question, "Answer", "yes")
    shown = ann.dm.posts[-1]
    bob.say("undo")
    assert "has withdrawn" in shown.shown
    bob.click(question, "Answer", "no")
    assert "answered: no" in shown.shown


def test_the_askers_words_under_the_answer_are_no_reply(bot, sent, ann, bob):
    id = sent().whole_buttons[-1].command.which
    bob.say("yes")
    ann.say("great news", thread=ann.dm.posts[-1])
    assert [reply["text"] for reply in bot.runs(id)[0]["replies"]] == ["yes"]


@pytest.mark.parametrize(
    "words", ["Yes, until five", "sure, from 2 to 5", "only after 3pm", "No, but Sunday works"]
)
def test_an_answer_with_a_time_is_no_change_to_the_question(bot, sent, ann, bob, words):
    sent()
    bob.say(words)
    assert f"answered: {words}" in ann.dm.posts[-1].shown


def test_silence_is_reported_and_a_late_answer_still_arrives(bot, sent, ann, bob):
    question = sent()
    bot.travel(timedelta(hours=25))
    told = ann.dm.posts[-1]
    assert "@Bob has not answered in a day" in told.shown
    bot.travel(timedelta(days=30))
    assert ann.dm.posts[-1] is told
    bob.say("sorry, yes", thread=question)
    assert "answered: sorry, yes" in ann.dm.posts[-1].shown


def test_collected_replies_go_to_the_asker_alone(bot, sent, ann, bob):
    question = sent("ask {bob} at 3pm what did you ship?, collect replies for 1 hour")
    bob.say("the report", thread=question)
    bot.travel(timedelta(hours=2))
    summary = ann.dm.wait_for("@Bob: the report")
    bob.wait_for("updated what I sent @Ann", after=bob.say("the slides", thread=question))
    assert "@Bob: the slides" in summary.shown
    assert not any("Replies to" in note.shown for note in bob.seen)


def test_a_rotations_answer_reaches_the_asker(bot, chat, sent, ann, bob):
    cat = chat.add_user("Cat")
    sent(f"every day at 3pm ask {{bob}}, {cat.mention} in turn is the queue empty?")
    bob.say("it is empty")
    assert "@Bob answered: it is empty" in ann.dm.posts[-1].shown


def test_an_answer_to_a_snoozed_question_arrives_from_either_thread(bot, sent, ann, bob):
    question = sent()
    bob.say("snooze 10 minutes")
    bot.travel(timedelta(minutes=11))
    bob.say("yes", thread=question)
    assert "answered: yes" in ann.dm.posts[-1].shown


def test_the_asker_hears_once_that_it_is_done(bot, sent, ann, bob):
    reminder = sent("remind {bob} at 3pm to send the report")
    assert "@Ann, who is told when you mark it done" in reminder.shown
    count = len(ann.dm.posts)
    bob.click(reminder, "Snooze 20 min")
    bot.travel(timedelta(minutes=21))
    again = bob.dm.posts[-1]
    bob.click(again, "Done")
    [told] = ann.dm.posts[count:]
    assert "✓ @Bob marked this done" in told.shown
    bob.click(again, "Undo")
    assert "took that back" in told.shown
    bob.click(again, "Done")
    assert ann.dm.posts[count:] == [told]
    assert "✓ @Bob marked this done" in told.shown


def test_words_beside_done_reach_the_asker_only_if_they_are_passed_on(sent, ann, bob):
    sent("remind {bob} at 3pm to feed the cat")
    receipt = ask(bob, "done, he's out of milk")
    assert "out of milk" not in ann.dm.posts[-1].shown
    bob.click(receipt, "Pass it on")
    assert "out of milk" in ann.dm.posts[-1].shown


def test_nobody_is_told_about_ones_own_reminder(bot, ann):
    approve(ann, "remind me at 3pm to stretch")
    bot.travel(THREE)
    reminder = ann.dm.posts[-1]
    ann.click(reminder, "Done")
    assert ann.dm.posts[-1] is reminder


def test_after_a_handover_the_answer_goes_to_whom_the_post_named(bot, chat, sent, ann, bob):
    cat = chat.add_user("Cat")
    question = sent("ask {bob} every day at 3pm is the queue empty?")
    ann.say(f"hand the queue question over to {cat.mention}")
    cat.click(cat.dm.wait_for("Take over"), "Approve")
    bob.say("first answer", thread=question)
    bot.travel(timedelta(days=1))
    assert "@Cat, who will see your answer" in bob.dm.posts[-1].shown
    bob.say("second answer")
    assert [note.shown.splitlines()[1] for note in ann.seen if "answered" in note.shown] == [
        "@Bob answered: first answer"
    ]
    assert [note.shown.splitlines()[1] for note in cat.seen if "answered" in note.shown] == [
        "@Bob answered: second answer"
    ]


def test_an_asker_who_has_left_does_not_stop_the_answer(sent, ann, bob):
    question = sent()
    ann.deactivate()
    bob.wait_for("Thanks", after=bob.say("yes", thread=question))


@pytest.mark.parametrize(
    ("words", "fact"),
    [
        ("ask {bob} at 3pm can you cover?", "Answers\nsent to you by direct message"),
        ("ask {ops} at 3pm who can cover?", "Answers\nseen by everyone in #ops"),
        ("remind {bob} at 3pm to cover", "you are told when they mark it done"),
    ],
)
def test_the_card_says_who_hears(bot, ann, bob, ops, words, fact):
    ann.wait_for(fact, after=ann.say(words.format(bob=bob.mention, ops=ops.mention)))
