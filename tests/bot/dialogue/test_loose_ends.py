"""Replies to what Whenbot has left open: a doubt, an older card, a reminder that has come."""

import pytest

from tests.harness import at, schedule


@pytest.fixture
def hours(bot, ann):
    schedule(ann, "ask me every day at 6pm how many hours I billed")
    bot.live_until(at("2027-01-04 18:05"))


@pytest.fixture
def doubted(ann, hours):
    schedule(ann, "remind me at 9pm to eat")
    ann.say("6 hours today")


@pytest.mark.parametrize("words", ["yes", "that's my answer"])
def test_a_yes_keeps_the_words_that_were_in_doubt_as_the_answer(ann, doubted, words):
    ann.say(words)
    ann.say("show my answers")
    assert "6 hours today" in ann.seen[-1].shown


@pytest.mark.parametrize("words", ["no", "something else"])
def test_a_no_is_not_kept_as_the_answer(ann, doubted, words):
    ann.say(words)
    ann.say("show my answers")
    assert "no answers" in ann.seen[-1].shown


@pytest.mark.parametrize("words", ["how many hours did I bill this week?", "what did I bill today?"])
def test_ones_own_question_put_back_shows_ones_answers(ann, hours, words):
    ann.say("5.5, mostly retouching")
    ann.say(words)
    assert "5.5, mostly retouching" in ann.seen[-1].shown


def test_an_older_card_is_approved_by_its_words(bot, ann):
    ann.say("every Sunday at 3pm refill the pill box")
    schedule(ann, "remind me at 5pm to eat")
    ann.say("approve the pill box one")
    ann.say("list")
    assert "refill the pill box" in ann.seen[-1].shown


def test_a_snooze_until_after_an_hour_ends_at_that_hour(bot, ann):
    schedule(ann, "remind me at 11am to pick up the prescription")
    bot.live_until(at("2027-01-04 11:05"))
    ann.say("try tomorrow after 2")
    assert "Tue, Jan 5 at 2:00 PM" in ann.seen[-1].shown


def test_a_range_of_numbers_in_a_list_is_no_time(bot, ann):
    ann.say("tomorrow at 4 remind me to pack: passport, 70-200, batteries")
    assert "pack: passport, 70-200, batteries" in ann.seen[-1].shown


@pytest.mark.parametrize(
    ("words", "is_told"), [("done, he's fine but out of milk", True), ("all done", False)]
)
def test_a_colleague_is_told_that_their_note_goes_no_further(bot, ann, bob, words, is_told):
    schedule(ann, f"remind {bob.mention} at 11am to drop the groceries")
    bot.live_until(at("2027-01-04 11:05"))
    bob.say(words)
    assert ("not passed on" in bob.seen[-1].shown) is is_told


@pytest.mark.parametrize("day", ["last day", "last working day"])
def test_a_start_at_the_months_end_can_move_to_a_date_every_time(bot, ann, day):
    schedule(ann, f"remind me on the {day} of every month to invoice Brightline")
    schedule(ann, "remind me at 5pm to eat")
    ann.say("move the Brightline invoice to the 15th")
    ann.click(ann.seen[-1], "Every time")
    assert "the 15th of every month" in ann.seen[-1].shown


@pytest.mark.parametrize("words", ["tell me when {} changes", "can you keep an eye on {}"])
def test_a_request_for_a_watch_is_not_kept_as_the_answer(ann, hours, words):
    ann.say(words.format("http://127.0.0.1:1/pricing"))
    assert "Schedule it" in ann.seen[-1].buttons


def test_an_answer_may_have_a_link(ann, hours):
    ann.say("six, on changes to http://127.0.0.1:1/pricing")
    assert "kept your answer" in ann.seen[-1].shown
