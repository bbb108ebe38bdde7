"""A word that a message shares with a schedule, or with an order, does not make it a change."""

import pytest

from bot.boundary import commands
from bot.dialogue.table.focus import Focus
from scheduler.model.definition import Kind
from tests.bot.dialogue import desk
from tests.bot.dialogue.desk import MemoryShelf, once, repeat
from tests.bot.dialogue.outcomes import outcome
from tests.harness import at, schedule

SHELF = MemoryShelf(
    call=repeat("call Dad", "0 19 * * *"),
    groceries=once("drop groceries at Dad's", "09 11:00"),
    milk=once("buy milk", "05 17:30"),
    flight=once("check in for the flight to London", "06 21:30"),
    piano=repeat("drive Emma to piano", "0 16 * * 4"),
    hours=repeat("how many hours I billed", "0 18 * * 1-5", kind=Kind.QUESTION),
)


@pytest.mark.parametrize(
    ("event", "words", "expected"),
    [
        ("nothing", "Dad's follow-up is Feb 17 at 9:15", "new Dad's follow-up: Feb 17 09:15"),
        ("nothing", "I'll be in London from Friday to next Tuesday", "away 08..12"),
        ("nothing", "we're at Dad's from Friday to Sunday", "away 08..10"),
        ("nothing", "Emma's lesson is Friday at 6", "move piano 07: 08 18:00"),
        ("nothing", "call Dad only once a week", "edit call: every Monday at 7:00 PM"),
        ("approved milk", "soccer at Riverside park saturday 10am", "new soccer at Riverside park: 09 10:00"),
        ("approved milk", "kindly shift to 6", "edit milk: 05 18:00"),
        ("reminder milk", "I'm on London time now", "zone Europe/London"),
        ("question hours", "landed! I'm on London time now", "zone Europe/London"),
        ("reminder call", "don't ask about my hours, back on the 13th", "pause hours until 13"),
        ("card every Sunday at 3pm refill the pill box", "ok but not this Sunday, I'm in London", "doubt"),
        ("which call groceries", "none of those", "nothing_changed"),
        ("which call groceries", "neither of them", "nothing_changed"),
        ("which call groceries", "cancel", "nothing_changed"),
        ("which call groceries", "both of them", "remove call + remove groceries"),
    ],
)
def test_what_the_words_come_to(event, words, expected):
    assert outcome(SHELF, event, words) == expected


@pytest.mark.parametrize(
    ("event", "words"),
    [
        ("nothing", "Emma's recital is Friday at 6"),
        ("nothing", "Emma has a playdate Saturday 2 to 4"),
        ("nothing", "Dad is in hospital from Friday to Sunday"),
        ("approved milk", "oil change thursday at 9"),
        ("approved milk", "engagement shoot tomorrow 2-4 in Prospect Park"),
    ],
)
def test_a_new_reminder_is_among_the_meanings_that_are_offered(event, words):
    doubt = desk.decision(SHELF, desk.focus_after(SHELF, event), words)
    assert commands.Propose(text=words) in doubt.meanings


NEAR_NAMESAKES = MemoryShelf(
    pills=repeat("take my pills", "0 8 * * *"),
    walk=repeat("walk the dog", "0 19 * * *"),
    feed=repeat("feed the cat", "0 7,19 * * *"),
    bill=once("pay the water bill", "12 09:00"),
    coffee=once("coffee with Priya", "06 10:00"),
    standup=repeat("team standup", "30 9 * * 1-5"),
    piano=repeat("drive Emma to piano", "0 16 * * 4"),
    hens=repeat("shut the hens in", "0 17 * * *"),
    coop=repeat("clean the hen coop", "0 11 * * 6"),
)


@pytest.mark.parametrize(
    ("words", "thing", "key"),
    [
        ("skip the pill box this Sunday", "pill box", "pills"),
        ("cancel the dog grooming", "dog grooming", "walk"),
        ("the dog vaccination is moved to Friday at 2", "dog vaccination", "walk"),
        ("I paid the gas bill", "gas bill", "bill"),
        ("no team lunch on Friday", "team lunch", "standup"),
        ("Emma's recital moved to Friday at 6", "Emma's recital", "piano"),
        ("skip Jack's piano on Thursday", "Jack's piano", "piano"),
        ("move the gas bill to the 14th", "gas bill", "bill"),
        ("move coffee with Tom to 11", "coffee with Tom", "coffee"),
        ("cancel lunch with Priya", "lunch with Priya", "coffee"),
    ],
)
def test_a_schedule_with_a_part_of_the_name_is_only_offered(words, thing, key):
    doubt = desk.decision(NEAR_NAMESAKES, Focus(), words)
    assert doubt.other_thing == thing
    assert doubt.meanings[-1].which == NEAR_NAMESAKES.ids[key]


@pytest.mark.parametrize(
    ("event", "words", "expected"),
    [
        ("nothing", "skip the damn pills tomorrow", "card: skip pills 05"),
        ("nothing", "skip the piano lesson on Thursday", "card: skip piano 07"),
        ("nothing", "move the bill payment to the 14th", "edit bill: 14 09:00"),
        ("nothing", "skip the daily standup tomorrow", "skip standup 05"),
        ("nothing", "skip the evening walk on Friday", "skip walk 08"),
        ("nothing", "stop the evening dog walks", "remove walk"),
        ("nothing", "stop the evening cat feeds", "edit feed: every day at 7:00 AM"),
        ("nothing", "stop the evening yoga", "show none"),
        ("nothing", "skip the hens on Saturday, Jo has them", "which coop hens"),
        ("reminder pills", "washed the pill box", "doubt"),
        ("approved coffee", "mom's is at 11 not 10", "doubt"),
        ("approved coffee", "the meeting is at 11 not 10", "edit coffee: 06 11:00"),
        ("approved coffee", "night shift Friday 10pm", "doubt"),
    ],
)
def test_the_words_around_a_name_say_which_is_meant(event, words, expected):
    assert outcome(NEAR_NAMESAKES, event, words) == expected


def test_the_question_says_what_was_not_found_and_one_press_does_it(bot, ann):
    schedule(ann, "remind me every day at 8am to take my pills")
    ann.say("skip the pill box on Sunday")
    assert "I found nothing called “pill box”. Do you mean “take my pills”?" in ann.seen[-1].shown
    ann.click(ann.seen[-1], "Skip it")
    assert any("Skipping" in note.shown for note in ann.seen)


@pytest.mark.parametrize(("newest", "ticked"), [("the prescription", "newest"), ("call Lee", "earlier")])
def test_the_verb_of_an_earlier_reminder_ticks_off_the_newest_if_that_is_the_same_errand(newest, ticked):
    shelf = MemoryShelf(newest=once(newest, "04 09:55"), earlier=once("pick up the prescription", "04 08:00"))
    decision = desk.decision(shelf, desk.focus_after(shelf, "reminder newest earlier"), "got it, picked up")
    assert decision == commands.Done(run=shelf.ids[ticked])


def test_a_request_with_its_own_task_changes_nothing_that_its_reason_names():
    words = "doc put Dad on a blood thinner, 8am and 8pm for 10 days starting tomorrow. remind me to text him each time"
    assert outcome(SHELF, "nothing", words).startswith("new text him")


@pytest.mark.parametrize(
    "words",
    ["wait, I do still want to call dad on Sunday", "keep Sunday's call with dad", "Sunday is on after all"],
)
def test_a_skipped_start_can_be_wanted_after_all(bot, ann, words):
    schedule(ann, "remind me every day at 7pm to call Dad")
    ann.say("skip calling dad on Sunday")
    ann.say(words)
    assert "Bring this back Sun, Jan 10?" in ann.seen[-1].shown


def test_ones_own_zone_is_no_answer_to_ones_own_question(bot, ann):
    schedule(ann, "ask me every day at 6pm how many hours I billed")
    bot.live_until(at("2027-01-04 18:05"))
    ann.say("my timezone is London")
    assert "Your time zone is" in ann.seen[-1].shown


def test_a_reminder_in_case_one_forgets_says_what_it_is_about(bot, ann):
    ann.say("Priya owes me £800, due in 30 days. remind me if I forget")
    assert "Priya owes me £800" in ann.seen[-1].shown
