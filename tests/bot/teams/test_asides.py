"""What is asked about before a team reads it, and what a change to an answer points at."""

import pytest

import nlp
from nlp.answers import asides, new_answers, wishes
from nlp.answers.asides import Aside
from tests.bot.teams.standups import FIRST, SECOND, live
from tests.harness import ask, at

QUESTIONS = ["What have you done since last time?", "What will you do next?", "Is anything in your way?"]
SORTS = {
    Aside.PRIVATE: ["my dad passed away last night", "not for the channel: I hate this", "I'm off today"],
    Aside.STALLING: ["hang on", "one sec, in a meeting", "gotta run, I'll finish this later", "running late"],
    Aside.CORRECTION: ["*exporter", "wait that's wrong", "sorry, I meant the exporter"],
    Aside.TALK: ["good morning!", "does my manager read this", "are you a bot?", "I already answered this"],
    None: [
        "fixed the bug where you can't log out",
        "can someone review my PR?",
        "need access, @sam can you help?",
        "the health check for the hospital client",
        "wait for the vendor",
        "nothing, thanks",
        "ugh, fought with the build all day",
    ],
}


@pytest.mark.parametrize(("words", "sort"), [(words, sort) for sort, some in SORTS.items() for words in some])
def test_the_sort_of_aside(words, sort):
    assert asides.sort_of(words) is sort


@pytest.mark.parametrize(
    ("words", "question"),
    [
        ("change my blocker to legal", 2),
        ("change what I'm doing today to triage", 1),
        ("the answer to question 3 should be none", 2),
        ("change my answer to the second question to triage", 1),
        ("for the first one, add that I fixed the build", 0),
        ("change my next meeting to 3pm", None),
        ("change the retry limit to 5", None),
    ],
)
def test_which_answer_a_change_is_for(words, question):
    change = new_answers.change_in(words, QUESTIONS)
    assert (change and change.question) == question


@pytest.mark.parametrize(
    ("words", "question", "is_an_aside"),
    [
        ("my landlord wants me out", 0, True),
        ("it's 6am here", 0, True),
        ("I finished the comparison", 0, False),
        ("I'll pick up the export bug", 1, False),
        ("support rota all day", 0, False),
        ("my laptop is too slow", 2, False),
    ],
)
def test_words_only_of_the_speaker_are_no_report_of_work(words, question, is_an_aside):
    assert (asides.sort_of(words, QUESTIONS[question]) is Aside.TALK) == is_an_aside


def test_an_aside_in_the_questions_thread_is_held_too(bot, standup, bob):
    live(bot, "05 09:30")
    bob.say("my son is in hospital, please don't share that", thread=bob.wait_for(FIRST))
    assert "I have not passed it on" in bob.dm.posts[-1].shown


@pytest.mark.parametrize(
    ("words", "when"),
    [
        ("can this wait till 11", "at 11"),
        ("could it wait until 10:30?", "10:30"),
        ("in a customer call, ask me again in an hour", "in an hour"),
        ("running late, will fill this in after 11", "at 11"),
        ("stuck on a train so I'll answer at noon", "at noon"),
        ("the importer, will finish at 11", None),
        ("I'll answer Acme's ticket at 11", None),
        ("will fill in the survey tomorrow", None),
    ],
)
def test_the_time_for_which_a_question_is_put_off(words, when):
    context = nlp.Context(at("2027-01-05 09:35"), "America/New_York")
    assert wishes.asked_for_in_passing(words, context) == when


def test_a_wish_to_be_asked_later_is_no_answer_and_keeps_its_time(bot, standup, bob):
    live(bot, "05 09:30")
    bob.wait_for(FIRST)
    bob.click(ask(bob, "with a customer, can this wait till 11?", "I have not passed it on"), "Snooze it")
    assert "11:00" in bob.wait_for("Snoozed until").shown


def test_an_answer_that_is_disowned_is_taken_back(bot, standup, bob):
    live(bot, "05 09:30")
    ask(bob, "the importer", SECOND)
    assert FIRST in ask(bob, "no that wasn't my answer").shown
