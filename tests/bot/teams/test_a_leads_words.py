"""Words of a team's lead that are easily taken for something larger, or for something about themselves."""

import pytest

from nlp.utterances.finding.names import Names
from nlp.utterances.meanings import Act
from nlp.utterances.reader import understand
from tests.bot.teams.standups import answer, asked, live
from tests.harness import approve, ask, schedule


@pytest.mark.parametrize(
    "words",
    [
        "no standup on Friday for {bob}",
        "skip {bob} in Friday's standup",
        "excuse {bob} from the standup tomorrow",
        "{bob} is skipping standup on Friday",
        "{bob} is out sick until Thursday",
        "{bob} is on vacation next week",
        "{bob}'s off tomorrow",
        "mark {bob} as away tomorrow",
    ],
)
def test_a_colleagues_absence_is_neither_the_speakers_nor_everybodys(standup, ann, bob, words):
    assert "I changed nothing" in ask(ann, words.format(bob=bob.mention)).shown


def test_a_colleagues_absence_can_be_the_reason_for_a_skip(standup, ann, bob):
    assert "Skipping Fri" in ask(ann, f"no standup on Friday, {bob.mention} is away").shown


@pytest.mark.parametrize(
    "words", ["pause the nightly backup", "delete the weekly report", "skip the daily digest"]
)
def test_an_unknown_name_with_its_rhythm_is_not_the_last_schedule(standup, ann, words):
    assert "Nothing matches" in ask(ann, words).shown


@pytest.mark.parametrize(
    "words",
    [
        "skip holidays",
        "skip public holidays for the standup",
        "no standup on public holidays",
        "don't run the standup on bank holidays",
    ],
)
def test_holidays_are_left_out_for_good(standup, ann, words):
    assert "holidays" in ask(ann, words, "Change this stand-up?").shown.partition("After")[2]


def test_an_order_not_to_run_it_does_not_run_it(standup, ann, bob):
    ask(ann, "don't run the standup")
    assert asked(bob) == []


@pytest.mark.parametrize(
    "words",
    [
        "give the standup to {bob}",
        "transfer the standup to {bob}",
        "{bob} should own the standup from now on",
        "make {bob} the owner of the standup",
        "change the owner of the standup to {bob}",
    ],
)
def test_handing_it_over_keeps_its_team(standup, ann, bob, words):
    assert "take this over" in ask(ann, words.format(bob=bob.mention)).shown


@pytest.mark.parametrize(
    "words", ["give the standup notes to {bob} tomorrow at 9", "pass the report to {bob} on Friday"]
)
def test_giving_somebody_a_thing_hands_nothing_over(standup, ann, bob, words):
    ask(ann, words.format(bob=bob.mention))
    assert bob.dm.posts == []


def test_a_member_who_may_not_change_it_learns_what_they_can_do(standup, bob):
    assert "For yourself" in ask(bob, "move the standup to 10am").shown


def test_an_afterthought_with_a_word_of_the_questions_can_be_added(bot, standup, bob):
    live(bot, "05 09:30")
    answer(bob, "the importer")
    assert "Add to answer 2" in ask(bob, "actually the finish is blocked, need access to staging").buttons


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("every Friday at 3pm ask the team what went well this week and what didn't", "Which channel"),
        ("I'm in Germany, skip my public holidays", "DE"),
    ],
)
def test_first_requests(bot, ann, words, shown):
    assert shown in ask(ann, words).shown


def test_a_teams_reminder_can_be_called_a_reminder(bot, ann, cy, ops):
    schedule(
        ann, f"every Wednesday at 11 remind everyone in {ops.mention} individually to update their tickets"
    )
    assert (
        "each person's time zone" in ask(ann, "make the tickets reminder use everyone's own time zone").shown
    )


def test_a_countrys_holidays_are_left_out_for_good(standup, ann):
    assert "except US holidays" in ask(ann, "skip US holidays for the standup", "Change this stand-up?").shown


def test_a_skipped_day_is_put_back(standup, ann):
    ask(ann, "no standup on March 22", "Skipping")
    ask(ann, "put the March 22 standup back")
    assert "Standup" in ask(ann, "what's on March 22?").shown


def test_resuming_leaves_a_later_skip(standup, ann):
    ask(ann, "no standup on Jan 18", "Skipping")
    ask(ann, "pause the standup for the rest of the week", "Skipping")
    assert "skips Mon, Jan 18" in ask(ann, "resume the standup", "next: tomorrow").shown


def test_a_member_is_taken_off_by_first_name_whatever_the_reason(standup, ann, bob):
    card = ask(ann, "take Bob off the standup, he's a contractor", "Change this stand-up?")
    assert "After\nyou and @Cy," in card.shown


def test_a_leaver_is_taken_out_of_each_team_and_rotation(standup, ann, bob, cy):
    schedule(ann, f"set up an on-call rotation with {bob.mention} and {cy.mention} every Monday at 9")
    ann.say("Bob has left the company, remove him from everything")
    assert "off this rotation?" in ann.wait_for("off this rotation?").shown
    assert "Approve" in ann.wait_for("Change this stand-up?").buttons


def test_the_summary_is_moved_in_the_words_of_its_card(standup, ann):
    card = ask(ann, "post the standup summary an hour after the last person is asked")
    assert "1 hour after the last person is asked" in card.shown


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("can we change the standup questions to: what is new today? Any blockers?", "1. What is new today?"),
        ("the summary comes too early, post it at 1pm", "at 1:00 PM"),
    ],
)
def test_a_change_among_other_words(standup, ann, words, shown):
    assert shown in ask(ann, words, "Change this stand-up?").shown


def test_the_team_can_be_introduced_first(bot, ann, bob):
    words = f"I lead a small team: me and {bob.mention}. Can you run a standup for us every weekday at 9:30?"
    assert "you and @Bob" in ask(ann, words).shown


@pytest.mark.parametrize("words", ["start today", "starting today"])
def test_a_start_that_changes_nothing_keeps_the_card(bot, ann, words):
    ask(ann, "remind me every Monday at 9am to file")
    assert "every Monday at 9:00 AM" in ask(ann, words).shown


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("send the summary to me instead of {ops}", "seen only by you"),
        ("the summary comes too late for Bob. can you post it at 1pm?", "1:00 PM"),
        ("add a question about morale", "Anything to share about morale?"),
        ("add a question about how they feel", "How do you feel?"),
    ],
)
def test_a_change_with_words_to_spare(standup, ann, ops, words, shown):
    assert shown in ask(ann, words.format(ops=ops.mention), "Change this stand-up?").shown


def test_any_with_a_word_of_a_question_shows_its_answers(bot, standup, ann, bob):
    approve(ann, ask(ann, "change the second question to Any escalations?", "Change this stand-up?"))
    live(bot, "05 09:30")
    ask(bob, "the importer", "Any escalations?")
    ask(bob, "Globex", "Thanks.")
    live(bot, "05 18:00")
    assert "Globex" in ask(ann, "any escalations this week?").shown


def test_sending_one_to_somebody_else_is_no_skip(bot, ann, bob):
    approve(ann, ask(ann, f"remind {bob.mention} every Tuesday at 2pm to send the escalation report"))
    reply = ask(ann, "Bob's out, so send tomorrow's escalation report reminder to Cy instead")
    assert "What do you mean?" in reply.shown


def test_can_this_wait_is_no_order_to_cancel():
    assert understand("can this wait till 11", Names(())).whole.act is Act.MOVE
