"""Words about a schedule that is deleted or finished."""

import pytest

from bot.boundary import commands
from tests.harness import at, schedule


@pytest.fixture
def iron(bot, ann):
    """It was deleted two days ago, which is too long for an undo. Another has just come."""
    id = schedule(ann, "remind me every day at 8am to take my iron tablet")
    schedule(ann, "remind me every day at 9am to stretch")
    ann.say("delete the iron reminder")
    ann.say("yes")
    bot.live_until(at("2027-01-06 11:00"))
    return id


@pytest.mark.parametrize(
    "words",
    [
        "restore the iron tablet reminder",
        "bring back the iron one",
        "undelete iron",
        "I deleted the iron reminder by accident",
    ],
)
def test_a_deleted_schedule_is_restored_by_its_name(bot, ann, iron, words):
    ann.say(words)
    ann.click(ann.seen[-1], "Approve")
    assert bot.shown(iron)["status"] == "active"


@pytest.mark.parametrize(
    "words", ["where did my iron reminder go", "what happened to my iron reminder?", "what did I delete?"]
)
def test_a_question_about_a_deleted_schedule_offers_to_restore_it(ann, iron, words):
    ann.say(words)
    assert ann.seen[-1].button("Restore").command == commands.Restore(which=iron)


def test_a_restored_schedule_makes_up_for_no_start(bot, ann, iron):
    ann.click(ann.press(commands.Restore(which=iron)), "Approve")
    bot.live_until(at("2027-01-07 08:30"))
    assert len(bot.runs(iron)) == 1


def test_a_restoration_can_be_undone(bot, ann, iron):
    ann.click(ann.press(commands.Restore(which=iron)), "Approve")
    ann.say("undo")
    assert bot.shown(iron)["status"] == "deleted"


def test_a_new_request_may_have_the_words_of_a_deleted_schedule(ann, iron):
    ann.say("remind me at 5pm to buy iron tablets")
    assert "Schedule this reminder?" in ann.seen[-1].shown


def test_a_schedule_is_restored_by_its_name_just_after_its_deletion(bot, ann):
    schedule(ann, "remind me every day at 8am to take my iron tablet")
    ann.say("delete the iron reminder")
    ann.say("yes")
    ann.say("restore the iron reminder")
    assert "Restore this reminder?" in ann.seen[-1].shown


def test_a_deleted_reminder_whose_time_has_passed_asks_for_another(bot, ann):
    id = schedule(ann, "remind me at 5pm to call the plumber")
    ann.say("delete it")
    ann.say("yes")
    bot.live_until(at("2027-01-06 11:00"))
    assert "Pick another time" in ann.press(commands.Restore(which=id)).buttons


def test_what_its_recipient_has_stopped_is_not_restored(bot, ann, bob):
    id = schedule(ann, f"remind {bob.mention} every day at 9am to file his hours")
    bob.press(commands.Stop(which=id))
    assert "that you deleted yourself" in ann.press(commands.Restore(which=id)).shown


def test_nobody_learns_of_a_colleagues_deleted_schedule(bob, iron):
    bob.say("restore the iron reminder")
    assert "tablet" not in bob.seen[-1].shown


def test_a_finished_reminder_can_be_set_again(bot, ann):
    schedule(ann, "remind me at 5pm to call the plumber")
    bot.live_until(at("2027-01-06 11:00"))
    ann.say("do the plumber reminder again")
    ann.click(ann.seen[-1], "Set it again", typing="Friday at 3pm")
    assert "Fri, Jan 8 at 3:00 PM" in ann.seen[-1].shown
