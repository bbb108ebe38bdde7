"""Words about one person change nothing for a whole team."""

import pytest

from tests.bot.teams.standups import live
from tests.harness import ask, schedule


@pytest.mark.parametrize(
    "words",
    [
        "pause the standup for Cy",
        "Cy doesn't need to do the standup on Friday",
        "Cy can't make standup tomorrow",
    ],
)
def test_words_about_a_colleague_do_not_call_it_off(standup, ann, words):
    assert "that would be for everybody" in ask(ann, words).shown


def test_a_colleague_can_be_the_reason(standup, ann):
    assert "Skipping Fri" in ask(ann, "no standup on Friday, Cy is away").shown


@pytest.mark.parametrize("opening", ["should we", "Cy asked if we could"])
def test_what_is_no_order_gets_a_card(standup, ann, opening):
    assert "Approve" in ask(ann, f"{opening} skip the standup on Friday").buttons


def test_a_teams_reminder_is_not_paused_for_its_owner_alone(bot, ann, bob, ops):
    schedule(ann, f"remind everyone in {ops.mention} by DM every Friday at 3pm to fill in timesheets")
    assert "only for you, or for everybody" in ask(ann, "pause the timesheet reminder for me").shown


def test_a_handover_is_moved_without_naming_its_rotation(bot, ann, bob, cy):
    schedule(ann, f"set up an on-call rotation with {bob.mention} and {cy.mention} every Monday at 11")
    ask(ann, "list")
    assert "Tue" in ask(ann, "move the handover to Tuesday", "Approve").shown


def test_a_pause_for_one_person_of_a_rotation_passes_them_over(bot, ann, bob, cy):
    schedule(ann, f"set up an on-call rotation with {bob.mention} and {cy.mention} every Monday at 11")
    ann.click(ask(ann, "pause on-call for Cy until February"), "Pass them over")
    assert "Pass over @Cy" in ann.dm.posts[-1].shown


def test_a_complaint_of_the_hour_is_not_leaving(bot, standup, bob):
    live(bot, "05 09:30")
    assert "Leave it" in ask(bob, "stop messaging me so early").buttons


def test_being_back_does_not_call_off_an_absence_that_is_still_ahead(bot, ann):
    ann.click(ask(ann, "I'm on vacation Jan 11 to 15"), "Approve")
    assert "Approve" in ask(ann, "I'm back from lunch").buttons


def test_a_rotation_posts_what_its_card_was_called(bot, ann, bob):
    ask(ann, f"{bob.mention} and I take turns, bins every Tuesday at 7pm", "Approve")
    schedule(ann, "call it put the bins out")
    live(bot, "05 19:00")
    assert "⏰ put the bins out" in bob.dm.posts[-1].shown
