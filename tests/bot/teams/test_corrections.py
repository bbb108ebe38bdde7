"""Changing what has been answered, and a summary's hour while its round is open."""

import pytest

from tests.bot.teams.standups import FIRST, SECOND, answer, live, summaries
from tests.harness import ask, schedule


@pytest.fixture
def answered(bot, standup, bob):
    live(bot, "05 09:30")
    answer(bob, "the importer", "legal")


def test_an_answer_is_changed_by_what_it_is_about(answered, bob):
    ask(bob, "change my blocker to the VPN", "Thanks.")
    assert f"the importer\n{SECOND}\nthe VPN" in ask(bob, "show my standup answers").shown


def test_a_later_remark_is_offered_for_the_question_that_it_touches(answered, bob):
    bob.click(ask(bob, "yesterday I also fixed the build"), "Add to answer 1")
    shown = ask(bob, "show my standup answers").shown
    assert f"{FIRST}\nthe importer\nyesterday I also fixed the build" in shown


def test_an_answer_is_changed_under_the_summary(bot, chat, answered, bob, ops):
    live(bot, "05 12:00")
    [summary] = summaries(ops)
    bob.say(f"{chat.mention} change my blocker to the VPN", thread=summary)
    assert f"{SECOND}\nthe VPN" in summary.shown


def test_a_correction_is_not_filed_under_the_next_question(bot, standup, bob):
    live(bot, "05 09:30")
    ask(bob, "the importer", SECOND)
    bob.click(ask(bob, "sorry, I meant the exporter"), "Redo my last answer")
    assert FIRST in bob.dm.posts[-1].shown


def test_a_summary_moved_to_an_hour_that_has_passed_comes_an_hour_later(bot, answered, ann, ops):
    live(bot, "05 11:10")
    schedule(ann, "move the standup summary to 11am")
    live(bot, "05 12:05")
    assert not summaries(ops)
    live(bot, "05 12:15")
    assert summaries(ops)


def test_an_answer_to_ones_own_question_is_restated(bot, ann):
    id = schedule(ann, "every day at 9:30pm ask me how many flashcards I did")
    live(bot, "05 14:00")
    ask(ann, "20", "kept your answer")
    ann.click(ask(ann, "yesterdays flashcards was 45 btw"), "Change my answer to “45”")
    assert "45" in ask(ann, f"history {id}").shown
