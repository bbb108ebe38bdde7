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


@pytest.mark.parametrize("words", ["I ran out of pills", "lost them", "ordered more pills"])
def test_other_news_of_its_thing_marks_no_reminder_done(ann, words):
    ann.say(words)
    assert "It's done" in ann.seen[-1].buttons


def test_such_news_marks_it_done_if_it_is_the_task(bot, ann):
    schedule(ann, "remind me at 11:30am to order more toner")
    bot.live_until(at("2027-01-04 11:31"))
    ann.say("ordered more toner")
    assert "Undo" in ann.seen[-1].buttons


def test_a_wish_for_a_recap_is_not_taken_for_a_task(ann):
    ann.say("weekly review please")
    assert [button for button in ann.seen[-1].buttons if button != "Schedule it"] == ["Look back"]


def test_their_own_agenda_does_not_pass_for_a_colleagues(ann):
    ann.say("anything for Lee on Friday?")
    assert "somebody else's agenda" in ann.seen[-1].shown


def test_what_was_misunderstood_can_be_undone(ann):
    ann.say("pause the pills")
    ann.say("that's not what I meant")
    ann.click(ann.seen[-1], "Undo")
    assert "Undid" in ann.seen[-1].shown


def test_a_day_that_is_taken_back_is_left_out(ann):
    ann.say("remind me thursday, or actually friday, to chase the quote")
    assert "Fri, Jan 8" in ann.seen[-1].shown


@pytest.mark.parametrize(
    "words", ["remind me every hour to drink, I work 9 to 5", "I work 9 to 5, remind me every hour to drink"]
)
def test_hours_beside_a_pace_are_offered(ann, words):
    ann.say(words)
    assert "Yes, 9 to 5" in ann.seen[-1].buttons


@pytest.mark.parametrize(("added", "is_text"), [("Lee", False), ('"Lee"', True), ("recycling", True)])
def test_a_name_is_not_added_to_the_text_of_a_chore(ann, added, is_text):
    schedule(ann, "remind me every Tuesday at 7pm to put the bins out")
    ann.say(f"add {added} to the bins reminder")
    assert ("Approve" in ann.seen[-1].buttons) == is_text
