"""What is asked about before a team reads it, and what a change to an answer points at."""

import pytest

from nlp.answers import asides, new_answers
from nlp.answers.asides import Aside
from tests.bot.teams.standups import FIRST, live

QUESTIONS = ["What have you done since last time?", "What will you do next?", "Is anything in your way?"]
SORTS = {
    Aside.PRIVATE: ["my dad passed away last night", "not for the channel: I hate this", "I'm off today"],
    Aside.STALLING: ["hang on", "one sec, in a meeting", "gotta run, I'll finish this later"],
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
