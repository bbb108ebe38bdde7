"""Which of a member's words are an answer, and which are something else."""

import pytest

from tests.bot.teams.standups import FIRST, SECOND, answer, live, summaries
from tests.harness import ask


@pytest.mark.parametrize(
    "words",
    [
        "remove {bob} from the standup",
        "move the standup summary to 1pm",
        "add a question to the standup: Any news?",
        "Run a retro for {bob} on Friday at 3",
    ],
)
def test_its_owner_can_make_and_change_teams_while_asked(bot, standup, ann, bob, words):
    live(bot, "05 09:30")
    assert "Approve" in ask(ann, words.format(bob=bob.mention)).buttons


@pytest.mark.parametrize(
    "words",
    [
        "add {bob} to the design doc",
        "ran the retro with {bob}",
        "retro with {bob} at 3",
        "standup with {bob}, then reviews",
        "ask {bob} about the deploy",
        "post the summary of the incident",
        "send the report to {bob}",
        "answer the questions from legal",
        "leave at 5",
        "answer c",
        "planning",
    ],
)
def test_its_owners_answers_are_still_answers(bot, standup, ann, bob, words):
    live(bot, "05 09:30")
    assert SECOND in ask(ann, words.format(bob=bob.mention)).shown


@pytest.mark.parametrize(
    "words",
    [
        "join the standup at 9:30 tomorrow",
        "join standup in 10 minutes",
        "submit my report on Friday",
        "send the updates on Friday",
    ],
)
def test_an_errand_is_not_about_the_team(bot, standup, bob, words):
    live(bot, "05 09:30")
    answer(bob, "the importer")
    reply = ask(bob, words)
    assert {"Approve", "Schedule it"} & set(reply.buttons), reply


def test_an_afterthought_can_be_added(bot, standup, bob, ops):
    live(bot, "05 09:30")
    answer(bob, "the importer")
    bob.click(ask(bob, "oh and the build is red"), "Add to answer 2")
    live(bot, "05 12:00")
    assert "nothing\noh and the build is red" in summaries(ops)[0].shown


def test_an_answer_to_a_cancelled_run_is_told_so(bot, standup, bob):
    live(bot, "05 09:30")
    bot.operate("cancel", which=standup)
    assert "called off" in ask(bob, "the importer").shown


def test_a_message_without_words_leaves_the_question_open(bot, standup, bob):
    live(bot, "05 09:30")
    bob.wait_for(FIRST)
    assert "only keep words" in ask(bob, "").shown
    assert SECOND in ask(bob, "the importer").shown


def test_a_member_can_name_a_later_time_but_not_move_it_for_good(bot, standup, bob):
    live(bot, "05 09:30")
    assert "Snoozed until today, Tue, Jan 5 at 11:00 AM" in ask(bob, "can you ask me at 11").shown
    live(bot, "05 11:00")
    assert "Only its owner" in ask(bob, "ask me at 8 instead").shown


def test_news_of_a_colleague_changes_nothing(bot, standup, ann):
    for words in ("Bob is off tomorrow", "sam's out sick today", "my manager is on vacation next week"):
        assert "I changed nothing" in ask(ann, words).shown


def test_an_aside_is_asked_about_before_the_team_reads_it(bot, standup, ann, bob):
    live(bot, "05 09:30")
    assert "My answer" in ask(ann, "Cy is out today too").buttons
    assert "My answer" in ask(bob, "can I do my standup at 10 instead? I have the school run").buttons


def test_a_question_about_past_answers_is_no_answer(bot, standup, bob):
    live(bot, "05 09:30")
    assert "no answers to show" in ask(bob, "what did Cy say yesterday?").shown


def test_a_numbered_list_is_shared_out_only_if_they_say_so(bot, standup, bob, ops):
    live(bot, "05 09:30")
    bob.click(ask(bob, "1. the importer 2. legal"), "One for each question")
    bob.wait_for("Thanks.")
    live(bot, "05 12:00")
    assert f"{FIRST}\nthe importer\n{SECOND}\nlegal" in summaries(ops)[0].shown


def answers_of(person):
    return ask(person, "show my standup answers").shown


@pytest.mark.parametrize(
    "words", ["oh and the build", "also fixed the build", "add to my first answer: the build"]
)
def test_an_afterthought_goes_with_the_answer_before_it(bot, standup, bob, words):
    live(bot, "05 09:30")
    ask(bob, "the importer", SECOND)
    assert SECOND in ask(bob, words).shown
    ask(bob, "nothing", "Thanks.")
    assert f"the build\n{SECOND}" in answers_of(bob)


def test_one_line_for_each_question(bot, standup, bob):
    live(bot, "05 09:30")
    assert "One for each question" in ask(bob, "the importer\nlegal").buttons
    ask(bob, "the importer\nnone", "Thanks.")
    assert f"{SECOND}\nnone" in answers_of(bob)


def test_a_list_is_one_answer(bot, standup, bob):
    live(bot, "05 09:30")
    assert SECOND in ask(bob, "- the importer\n- the build").shown


def test_a_confirmed_answer_does_not_replace_another(bot, standup, bob):
    live(bot, "05 11:00")
    for held in [ask(bob, "the importer"), ask(bob, "the build")]:
        bob.click(held, "My answer")
    assert "the importer\nthe build" in answers_of(bob)


def test_a_look_is_answered_while_an_old_question_is_open(bot, standup, ann, ops):
    live(bot, "05 11:00")
    assert "Schedules" in ask(ann, f"what's scheduled for {ops.mention}?").shown


def test_a_question_of_when_is_not_passed_on(bot, standup, bob):
    live(bot, "05 09:30")
    assert "I have not passed it on" in ask(bob, "when am I on call?").shown


def test_an_answer_is_disowned_by_its_word(bot, standup, bob):
    live(bot, "05 09:30")
    ask(bob, "yes", SECOND)
    assert FIRST in ask(bob, "oops, that yes wasn't my answer").shown


def test_several_requests_are_no_answer(bot, standup, bob):
    live(bot, "05 09:30")
    ask(bob, "remind me at 3pm to call\nremind me at 4pm to write", "Schedule")
    assert "to call" not in answers_of(bob)
