"""A parent's reminders share names and words, and are answered between other things."""

import pytest

from bot.boundary import commands
from bot.dialogue.table.situation import commands_in
from tests.bot.dialogue.changes.test_a_busy_week import agree, posted
from tests.bot.dialogue.desk import MemoryShelf, decision, focus_after, once, repeat
from tests.harness import ask, at

SHELF = MemoryShelf(
    medicine=repeat("give Leo his medicine", "0 8,20 * * *"),
    dentist=once("Mia has the dentist", "06 15:00"),
    towel=repeat("pack her towel", "0 17 * * 1"),
    money=once("trip money", "05 07:00"),
)
DENTIST = "Mia has the dentist Wednesday at 4, remind me an hour before"


def decided(event, words):
    return decision(SHELF, focus_after(SHELF, event), words)


@pytest.mark.parametrize("words", ["Leo's staying home today", "Leo is off sick today"])
def test_somebodys_absence_skips_nothing_at_once(words):
    assert not isinstance(decided("nothing", words), commands.Skip)


def test_an_order_still_skips_at_once():
    assert isinstance(decided("nothing", "skip the medicine today"), commands.Skip)


@pytest.mark.parametrize(
    ("event", "words"),
    [
        ("shown money", "rename it to pay Mia's dentist"),
        ("shown money", "it should say towel money"),
        ("nothing", "change the trip one to say pack a towel and the money"),
    ],
)
def test_new_words_name_no_schedule(event, words):
    assert [one.which for one in commands_in(decided(event, words))] == [SHELF.ids["money"]]


@pytest.mark.parametrize(
    "words",
    [
        "Mia has a cough, give her the syrup at 8pm",
        "about the dentist: fill in the insurance form tomorrow at 9",
    ],
)
def test_an_errand_after_a_story_is_offered_as_new(words):
    assert isinstance(commands_in(decided("nothing", words))[0], commands.Propose)


@pytest.fixture
def offered_snooze(bot, ann):
    agree(ann, "remind me at 10:30 to email the school")
    agree(ann, "remind me at noon to buy a card")
    bot.live_until(at("2027-01-04 12:05"))
    return ask(ann, "can't get out, stuck with Leo. tomorrow same time")


def test_the_same_time_is_the_reminders_own(offered_snooze):
    assert "Jan 5 at 12:00 PM" in offered_snooze.shown


def test_done_does_not_approve_a_snooze(ann, offered_snooze):
    assert "Mark this done?" in ask(ann, "done").shown


def test_done_is_about_what_was_looked_up_since_the_card(ann, offered_snooze):
    ask(ann, "did I email the school?")
    assert "email the school" in ask(ann, "done that").shown


def test_a_text_gets_the_events_latest_time(bot, ann):
    agree(ann, DENTIST)
    agree(ann, "the dentist rang, it's now 4:30")
    agree(ann, "the dentist moved to friday at 11")
    assert posted(bot, ann, "Mia has the dentist on Fri, Jan 8 at 11:00 AM", "09") == ["Fri 08 10:00"]


def test_another_event_of_the_same_person_moves_nothing(bot, ann):
    agree(ann, DENTIST)
    assert "Schedule it" in ask(ann, "Mia's football is Saturday at 10").buttons


def test_a_renamed_reminder_comes_with_its_new_words(bot, ann):
    agree(ann, "remind me at noon to call the plumber")
    agree(ann, "rename it to boiler guy")
    assert posted(bot, ann, "boiler guy", "05") == ["Mon 04 12:00"]


def test_a_renamed_rotation_keeps_its_task(bot, ann, bob):
    agree(ann, f"every Monday at 9am remind {ann.mention} and {bob.mention} in turn to do the bins")
    agree(ann, "rename it to Bin rota")
    [rotation] = bot.operate("list")
    assert (rotation["name"], rotation["task"]) == ("Bin rota", "do the bins")


def test_a_question_about_a_snoozes_time_says_what_it_is_for(bot, ann):
    agree(ann, "remind me at noon to call the plumber")
    bot.live_until(at("2027-01-04 12:05"))
    assert "To snooze it" in ask(ann, "got him, he's coming Thursday between 8 and 10").shown


def test_a_snoozed_reminder_can_be_reworded(bot, ann):
    agree(ann, "remind me at noon to call the plumber")
    bot.live_until(at("2027-01-04 12:05"))
    ask(ann, "snooze until Thursday 8am")
    agree(ann, "rename it to plumber arriving")
    assert posted(bot, ann, "plumber arriving", "08")[-1] == "Thu 07 08:00"
