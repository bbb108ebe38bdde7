"""Hurrying a run, calling it off, and taking back what was said or pressed."""

import pytest

from tests.bot.teams.standups import FIRST, SECOND, answer, answer_late, asked, live, summaries
from tests.harness import ask, schedule


def told(person, words):
    return [post for post in person.dm.posts if words in post.shown]


@pytest.mark.parametrize(
    "words",
    [
        "post the summary now",
        "post the standup summary now",
        "can you send out the summary early?",
        "just post the summary",
        "publish the summary of the standup right now",
        "wrap up the standup now",
        "sum it up now",
        "close the standup early",
        "don't wait for the others, post the summary",
        "share today's recap now please",
    ],
)
def test_its_owner_can_have_the_summary_at_once(bot, standup, ann, bob, ops, words):
    live(bot, "05 09:30")
    answer(bob, "the importer")
    ask(ann, words, "posting the summary now")
    assert "the importer" in summaries(ops)[0].shown


def test_an_early_summary_comes_once_and_takes_later_answers(bot, standup, ann, bob, ops):
    live(bot, "05 09:30")
    ask(ann, "post the summary now")
    ask(ann, "post the summary now", "posted already")
    answer_late(bob, "the importer")
    live(bot, "05 13:00")
    [summary] = summaries(ops)
    assert "the importer" in summary.shown


@pytest.mark.parametrize(
    "words", ["post the standup summary now", "nudge whoever hasn't answered the standup"]
)
def test_a_member_cannot_hurry_it(bot, standup, bob, ops, words):
    live(bot, "05 09:30")
    ask(bob, words, "Only its owner")
    assert summaries(ops) == []


@pytest.mark.parametrize(
    "words",
    [
        "nudge them",
        "remind everyone who hasn't answered the standup",
        "ping the people who haven't answered",
        "chase the stragglers",
        "can you poke whoever is still missing?",
        "remind those who have not replied yet",
    ],
)
def test_a_nudge_is_only_for_those_who_have_not_answered(bot, standup, ann, bob, cy, words):
    live(bot, "05 09:30")
    answer_late(cy, "the importer")
    ask(ann, words, "nudging 1 person")
    assert [len(told(person, "still time")) for person in (ann, bob, cy)] == [0, 1, 0]


@pytest.mark.parametrize("words", ["cancel today's standup", "pause the standup"])
def test_those_who_were_asked_are_told_once_that_it_is_off(bot, standup, ann, bob, cy, words):
    live(bot, "05 08:00")
    ask(ann, words)
    live(bot, "05 13:00")
    assert [len(told(person, "called off")) for person in (ann, bob, cy)] == [0, 0, 1]


def test_they_are_told_when_it_is_on_after_all(bot, standup, ann, cy, ops):
    live(bot, "05 08:00")
    ask(ann, "cancel today's standup")
    ask(ann, "undo")
    assert len(told(cy, "on after all")) == 1
    answer_late(cy, "the importer")
    live(bot, "05 12:00")
    assert "the importer" in summaries(ops)[0].shown


def test_they_are_told_of_a_cancelled_run(bot, standup, bob):
    live(bot, "05 09:30")
    bot.operate("cancel", which=standup)
    assert len(told(bob, "called off")) == 1


@pytest.mark.parametrize(
    "words",
    ["oops that wasn't my standup answer", "sorry, wrong window", "ignore that", "didn't mean to send that"],
)
def test_an_answer_can_be_disowned(bot, standup, bob, words):
    live(bot, "05 09:30")
    ask(bob, "pizza in the kitchen", SECOND)
    assert FIRST in ask(bob, words).shown


def test_words_for_a_card_that_a_question_has_come_after_are_asked_about(bot, standup, bob):
    live(bot, "05 09:29")
    ask(bob, "remind me on Friday at 9 to pay the rent", "Approve")
    live(bot, "05 09:30")
    assert "My answer" in ask(bob, "it should be on Thursday, the bank is shut").buttons


def test_an_order_about_another_schedule_is_not_posted_as_an_answer(bot, standup, bob):
    schedule(bob, "remind me every day at 3pm to look at the health dashboard")
    live(bot, "05 09:30")
    assert SECOND not in ask(bob, "pause the health check for a day").shown


def test_one_message_with_headings_answers_each_question_and_can_be_edited(bot, standup, bob, ops):
    live(bot, "05 09:30")
    said = bob.say("Finished: the importer\n- and its tests\nIn my way: nothing")
    bob.wait_for("Thanks.", after=said)
    bob.edit(said, "Finished: the exporter\nIn my way: legal")
    live(bot, "05 12:00")
    assert f"{FIRST}\nFinished: the exporter\n{SECOND}\nIn my way: legal" in summaries(ops)[0].shown


@pytest.mark.parametrize(
    "words", ["what did bob say in the standup yesterday?", "show me yesterday's standup"]
)
def test_past_answers_are_found_as_people_ask(bot, standup, ann, bob, words):
    live(bot, "05 09:30")
    answer(bob, "the importer")
    live(bot, "06 08:00")
    assert "the importer" in ask(ann, words).shown


def test_a_new_standup_does_not_ask_those_whose_morning_is_long_past(bot, ann, bob, cy, ops):
    schedule(ann, f"Run a standup for {ops.mention} every weekday at 10:30 in their own time zones: {FIRST}")
    live(bot, "04 11:00")
    assert [len(asked(person)) for person in (bob, cy)] == [1, 0]


@pytest.fixture
def reminded(bot, ann, bob, cy, ops):
    schedule(
        ann, f"every Tuesday at 11am remind everyone in {ops.mention} individually to update their tickets"
    )
    live(bot, "05 11:00")
    post = bob.wait_for("update their tickets")
    bob.click(post, "Done")
    return post


def test_done_has_an_undo_button(reminded, ann, bob):
    bob.click(reminded, "Undo")
    assert "Done" in reminded.buttons
    assert "0 of 3" in told(ann, "marked it done")[0].shown


@pytest.mark.parametrize(
    "words", ["undo", "oops, not done yet", "I haven't done it yet", "clicked done by mistake"]
)
def test_done_can_be_taken_back_in_words(reminded, ann, bob, words):
    ask(bob, words, "not marked done")
    assert "0 of 3" in told(ann, "marked it done")[0].shown


def test_whoever_takes_done_back_is_reminded_until_done_again(bot, ann, bob, cy, ops):
    schedule(
        ann,
        f"every day at 11am remind everyone in {ops.mention} individually to sign the form until they are done",
    )
    live(bot, "04 11:00")
    post = bob.wait_for("sign the form")
    bob.click(post, "Done")
    bob.click(post, "Undo")
    live(bot, "05 11:00")
    assert len(told(bob, "sign the form")) == 2


def test_undoing_a_deletion_tells_them_too(bot, standup, ann, cy):
    live(bot, "05 08:00")
    ann.click(ask(ann, "delete the standup"), "Delete")
    ask(ann, "undo")
    assert len(told(cy, "on after all")) == 1


def test_there_is_no_summary_before_its_own_start(bot, standup, ann, ops):
    live(bot, "05 08:00")
    ask(ann, "post the summary now", "only in other time zones")
    assert summaries(ops) == []
