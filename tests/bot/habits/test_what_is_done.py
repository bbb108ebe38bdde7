"""Which reminders a "done" is about, and what a snoozed one still answers to."""

import pytest

from tests.harness import ask, at, schedule


def until(bot, when):
    bot.live_until(at(f"2027-01-{when}"))


def agree(person, words, label="Approve"):
    person.click(ask(person, words), label)


def times_posted(person, words):
    return sum("⏰" in note.shown and words in note.shown for note in person.seen)


@pytest.fixture
def evening(bot, ann):
    """Two have just come, after one that is snoozed."""
    schedule(ann, "remind me at 10:30 to buy dog food")
    schedule(ann, "remind me at 11 to take the trash out")
    schedule(ann, "remind me every day at 11am to give Noah his antibiotics")
    until(bot, "04 10:35")
    ask(ann, "snooze until wednesday at 4pm")
    until(bot, "04 11:05")


@pytest.mark.parametrize("words", ["both done", "done with both", "all done", "trash and antibiotics done"])
def test_several_that_are_done_leave_out_the_snoozed_one(ann, evening, words):
    card = ask(ann, words).shown
    assert "Mark these 2 done?" in card
    assert "dog food" not in card


def test_those_of_a_list_are_the_ones_that_were_listed(bot, ann):
    schedule(ann, "remind me every day at 11am to stretch")
    until(bot, "06 11:05")
    ask(ann, "done")
    ask(ann, "what's still open")
    card = ask(ann, "mark all of those done")
    assert "It came Mon, Jan 4 at 11:00 AM" in card.shown
    ann.click(card, "Approve")
    assert "No reminder that has come is waiting" in ask(ann, "what's still open").shown


def test_done_after_other_talk_is_about_what_has_come(ann, evening):
    schedule(ann, "remind me at 3 to eat")
    answer = ask(ann, "I did give it, mark it done").shown
    assert "antibiotics" in answer
    assert "✓ Done" in answer


@pytest.mark.parametrize("words", ["Halden paid!", "ugh, tired"])
def test_other_news_is_no_done(ann, evening, words):
    assert "What do you mean?" in ask(ann, words).shown


@pytest.fixture
def snoozed(bot, ann):
    """Its post is too old to be in view."""
    id = schedule(ann, "remind me at 11 to take the pasta off")
    until(bot, "04 11:02")
    ask(ann, "snooze until friday at 4pm")
    until(bot, "06 12:00")
    return id


@pytest.mark.parametrize(
    ("words", "new_time"),
    [
        ("push the pasta one back a day", "Sat, Jan 9 at 4:00 PM"),
        ("move pasta to thursday", "Thu, Jan 7 at 4:00 PM"),
    ],
)
def test_a_snoozed_one_moves_from_the_time_of_its_snooze(ann, snoozed, words, new_time):
    assert new_time in ask(ann, words).shown


def test_a_snoozed_one_that_is_edited_comes_only_at_its_new_time(bot, ann, snoozed):
    agree(ann, f"edit {snoozed} --at '2027-01-07 09:00'")
    before = times_posted(ann, "pasta")
    until(bot, "09 12:00")
    assert times_posted(ann, "pasta") == before + 1


def test_a_snoozed_one_that_is_deleted_does_not_come(bot, ann, snoozed):
    agree(ann, "delete the pasta one", "Delete")
    before = times_posted(ann, "pasta")
    until(bot, "09 12:00")
    assert times_posted(ann, "pasta") == before


@pytest.mark.parametrize(
    "words", ["was on hold 40 mins and gave up. try tomorrow at 9", "hold this until tomorrow at 9"]
)
def test_another_try_is_a_snooze(bot, ann, words):
    schedule(ann, "remind me at 11 to call the insurance company")
    until(bot, "04 11:45")
    assert "Snoozed until tomorrow, Tue, Jan 5 at 9:00 AM" in ask(ann, words).shown


@pytest.mark.parametrize(
    "words", ["list", "when is the pasta one", "delete the pasta one", "why didn't the pasta one run"]
)
def test_a_snoozed_one_is_never_called_expired(ann, snoozed, words):
    answer = ask(ann, words).shown
    assert "snoozed until Fri, Jan 8 at 4:00 PM" in answer
    assert "expired" not in answer


def test_one_that_is_over_is_found_with_what_became_of_it(bot, ann):
    schedule(ann, "remind me at 11 to buy dog food")
    until(bot, "04 11:10")
    ask(ann, "done")
    until(bot, "08 12:00")
    assert "marked done Mon, Jan 4 at 11:10 AM" in ask(ann, "where did the dog food reminder go?").shown


def test_an_order_after_a_why_is_carried_out(bot, ann):
    schedule(ann, "remind me every day at 8 to give Noah his antibiotics")
    ask(ann, "pause the antibiotics")
    answer = ask(ann, "wait why are the antibiotics paused?? turn them back on").shown
    assert "Resume" in answer
    assert "paused since" not in answer


def test_what_is_left_of_several_items_gets_a_reminder_of_its_own(bot, ann):
    schedule(ann, "remind me at 11 to buy milk and dog food")
    until(bot, "04 11:10")
    ann.say("got everything except dog food, remind me about that wednesday")
    ann.click(ann.wait_for("Approve all"), "Approve all")
    until(bot, "06 12:00")
    assert times_posted(ann, "buy dog food") == 1
    assert times_posted(ann, "milk") == 1


def test_cancel_is_for_the_card_that_is_left_of_a_message(bot, ann):
    schedule(ann, "remind me at 11 to order flowers")
    until(bot, "04 11:05")
    ann.say("ordered! remind me to call mom saturday at noon, and every year on her birthday jan 9")
    ann.click(ann.wait_for("Mark this done?"), "Approve")
    assert "Delete" not in ask(ann, "cancel").shown


def test_a_common_word_names_a_schedule_at_the_end_of_a_compound(bot, ann):
    schedule(ann, "remind me every day at 7am to walk Biscuit")
    schedule(ann, "remind me friday at 5 to buy dog food")
    assert "walk Biscuit" in ask(ann, "pause the dog walks").shown


def test_what_is_done_of_a_repeat_may_end_it(bot, ann):
    schedule(ann, "remind me every saturday at 11 to get the car inspected")
    ask(ann, "what's on the week of the 18th")
    assert "End the series" in ask(ann, "car's done, passed!").buttons


def test_deleting_all_takes_a_snoozed_one_too(ann, snoozed):
    assert "You have 1 schedule" in ask(ann, "delete all my reminders").shown
