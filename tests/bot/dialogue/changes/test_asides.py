"""Reasons, second thoughts and reports of progress. It is Monday the 4th, at 10."""

import pytest

from tests.bot.dialogue.desk import MemoryShelf, once, repeat
from tests.bot.dialogue.outcomes import outcome
from tests.harness import ask, at, schedule

SHELF = MemoryShelf(
    gym=repeat("go to the gym", "0 18 * * 1,3,5"),
    run=repeat("long run", "0 8 * * 0"),
    bins=repeat("put the bins out", "0 19 * * 2"),
    rent=repeat("pay the rent", "0 9 1 * *"),
    vet=once("take the cat to the vet", "05 14:00"),
    dentist=once("dentist", "07 15:00"),
    bank=repeat("call the bank", "0 10 * * 1"),
    eat=repeat("eat something", "0 10 * * *"),
)


def meaning(event, words):
    return outcome(SHELF, event, words).removeprefix("card: ")


@pytest.mark.parametrize(
    ("event", "order", "wrapper"),
    [
        ("nothing", "move the vet to 4", "{}, i work until 3"),
        ("nothing", "move the vet to thursday", "the car is in the garage until wednesday so {}"),
        ("nothing", "move the dentist to friday", "{}, thursday is a mad one for us"),
        ("nothing", "move the vet to friday", "{}, ill be numb from the dentist on thursday"),
        ("nothing", "skip the gym on friday", "{} (the deadline moved from tuesday to thursday)"),
        ("nothing", "skip the gym on friday", "{} as i start the new job next week"),
        ("nothing", "skip the gym on friday", "the electrician is coming between 8 and 12 tomorrow. {}"),
        ("nothing", "change the bins to wednesdays", "{}, council moved collection to thursday morning"),
        ("shown rent", "make it the 28th every month", "{}, payday moved to the 27th"),
        ("reminder bank", "snooze 10", "{}, the shop shuts at 5"),
        ("reminder bank", "5 more min", "{} i get paid on friday"),
        ("reminder bank", "later", "just got off a 12 hour shift, {}"),
        ("reminder bank", "nudge me at 3", "the line is down until 2, {}"),
        ("reminder bank", "done", "{}, theyre posting a new card on friday"),
    ],
)
def test_a_reason_changes_nothing_in_a_whole_order(event, order, wrapper):
    assert meaning(event, wrapper.format(order)) == meaning(event, order)


@pytest.mark.parametrize(
    ("event", "words", "meant"),
    [
        ("nothing", "im in leeds on friday, skip the gym", "skip gym 08"),
        ("nothing", "im working late on wednesday so move the gym to 8", "move gym 06: 06 20:00"),
        ("nothing", "they can see him on friday so move the vet to 4", "edit vet: 08 16:00"),
        ("nothing", "skip the gym on wednesday, i cant do friday either", "skip gym 06..08"),
        ("nothing", "cant do the gym wednesday, got a dinner. thursday instead?", "move gym 06: 07 18:00"),
        ("shown gym", "friday wont work, im coming off nights. make it saturday", "move gym 08: 09 18:00"),
        ("nothing", "on night shift days move the gym to 7", "which_days"),
        ("nothing", "on wednesday and friday move the gym to 7", "move gym 06..08: 06 19:00"),
        ("nothing", "tomorrow wont work for the vet, make it friday", "edit vet: 08 14:00"),
        ("nothing", "skip the gym on school days", "which_days"),
        ("shown dentist", "sunday run wont work. make it monday same time", "move run 10: 11 08:00"),
        ("reminder bank", "3 wont work, 4", "snooze bank: 04 16:00"),
        ("reminder bank", "not now, i finish at 4", "snooze bank: 04 16:00"),
    ],
)
def test_a_reason_fills_in_what_the_order_leaves_open(event, words, meant):
    assert meaning(event, words) == meant


@pytest.mark.parametrize(
    ("event", "words", "meant"),
    [
        ("nothing", "pause the gym, wait no dont", "nothing_changed"),
        ("nothing", "skip the gym today actually never mind", "nothing_changed"),
        ("nothing", "move the vet to 5. no wait, keep it as it is", "nothing_changed"),
        ("nothing", "skip the bins tomorrow. actually no dont, theyre overflowing", "nothing_changed"),
        ("reminder bank", "snooze 10... hmm no forget it", "nothing_changed"),
        ("nothing", "delete the gym one. no wait just pause it", "card: pause gym"),
        ("nothing", "move friday's gym to 7, actually no just skip it", "card: skip gym 08"),
        ("nothing", "whats on tomorrow, actually never mind, skip the gym on friday", "card: skip gym 08"),
        ("nothing", "move the dentist to friday at 3 no wait make it 4", "edit dentist: 08 16:00"),
        ("nothing", "skip the gym on friday, never mind the cost", "skip gym 08"),
        ("nothing", "remind me at 5 to tell bob never mind", "new tell bob never mind: 04 17:00"),
    ],
)
def test_only_the_last_thought_counts(event, words, meant):
    assert outcome(SHELF, event, words) == meant


@pytest.mark.parametrize(
    ("event", "words", "meant"),
    [
        ("reminder eat", "ate at 5", "done eat"),
        ("reminder bank", "rang them at 9", "done bank"),
        ("reminder bank", "rang them at 11", "card: done bank"),
        ("reminder gym", "just got back, did 45 mins", "card: done gym"),
        ("reminder gym", "went at 7 this morning", "card: done gym"),
        ("reminder bank", "got it thx", "card: done bank"),
        ("reminder bank", "moved to 3", "snooze bank: 04 15:00"),
        ("reminder bank", "almost done", "doubt"),
    ],
)
def test_progress_is_told_in_their_own_words(event, words, meant):
    assert outcome(SHELF, event, words) == meant


@pytest.fixture
def reminded(bot, ann):
    schedule(ann, "remind me in 5 min to wash my scrubs")
    bot.live_until(at("2027-01-04 10:06"))


def test_unknown_words_under_a_reminder_may_mean_done(ann, reminded):
    assert "It's done" in ask(ann, "theyre in the machine").buttons


def test_a_time_corrects_an_offered_snooze(ann, reminded):
    ask(ann, "not tonight")
    assert "Snooze this until today, Mon, Jan 4 at 5:00 PM" in ask(ann, "at 5").shown


def test_a_bare_number_may_answer_an_open_question(bot, ann):
    schedule(ann, "every day at 10:01am ask me how many flashcards I did")
    schedule(ann, "remind me at 10:05am to stretch")
    bot.live_until(at("2027-01-04 10:06"))
    assert "Is that your answer" in ask(ann, "about 45").shown


@pytest.mark.parametrize(
    ("first", "words", "when"),
    [
        ("dentist thursday at 3pm", "remind me the morning of the dentist", "Thu, Jan 7 at 9:00 AM"),
        ("dentist thursday at 3pm", "remind me two nights before to floss", "Tue, Jan 5 at 6:00 PM"),
        ("dentist thursday at 2, remind me the night before", "also the morning of", "Thu, Jan 7 at 9:00 AM"),
    ],
)
def test_a_lead_is_a_part_of_a_day(bot, ann, first, words, when):
    schedule(ann, first)
    assert when in ask(ann, words).shown


@pytest.mark.parametrize(
    "words",
    [
        "flight friday at 6pm and train saturday at 9am, remind me 3 hours before the flight"
        " and 30 min before the train",
        "remind me 3 hours before my flight friday at 6pm and 30 minutes before my train saturday at 9am",
    ],
)
def test_each_lead_is_counted_from_its_own_event(words):
    times = [one.rpartition(": ")[2] for one in meaning("nothing", words).split(" + ")]
    assert times == ["08 15:00", "09 08:30"]


def test_two_leads_of_one_schedule_are_two_reminders():
    meant = "like dentist -60min + like dentist -1440min"
    assert meaning("shown dentist", "remind me an hour before and the day before") == meant
