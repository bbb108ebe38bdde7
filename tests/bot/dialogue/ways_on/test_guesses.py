"""Words that ask for no change get no card for one."""

import pytest

from tests.harness import at, schedule


@pytest.fixture(autouse=True)
def pills(bot, ann):
    schedule(ann, "remind me every day at 11am to take my pills")
    schedule(ann, "remind me on Friday at 2pm about the dentist")
    bot.live_until(at("2027-01-04 11:05"))


@pytest.mark.parametrize("words", ["the dentist", "the dentist reminder is wrong"])
def test_a_name_alone_proposes_no_deletion(ann, words):
    ann.say(words)
    assert ann.seen[-1].buttons == ["Change it", "Delete it", "Show it"]


def test_a_name_alone_proposes_no_skip(ann):
    schedule(ann, "remind me every Monday at 6pm to go to the gym")
    ann.say("pause the gym")
    ann.say("list")
    ann.say("gym")
    assert "Show it" in ann.seen[-1].buttons


@pytest.mark.parametrize("words", ["test", "I'm driving", "3pm"])
def test_a_reminder_that_is_done_takes_no_stray_words_for_a_response(ann, words):
    ann.say("done")
    ann.say(words)
    assert not {"Approve", "Undo"} & set(ann.seen[-1].buttons)


def test_a_reminder_that_is_done_can_still_be_asked_for_again(ann):
    ann.say("done")
    ann.say("actually remind me again at 3pm")
    assert "3:00 PM" in ann.seen[-1].shown


def test_a_question_is_no_response_to_a_reminder(ann):
    ann.say("can you be less chatty")
    assert "Approve" not in ann.seen[-1].buttons


@pytest.mark.parametrize(
    "words", ["does the pills one run on holidays", "will the pills reminder come tomorrow"]
)
def test_a_question_about_a_schedule_proposes_no_change(ann, words):
    ann.say(words)
    assert not {"Approve", "Undo"} & set(ann.seen[-1].buttons)


@pytest.mark.parametrize("words", ["that wasn't right", "wrong reminder"])
def test_an_objection_is_not_merely_noted(ann, words):
    ann.say("done")
    ann.say(words)
    assert ann.seen[-1].buttons
