"""Words that the table can make nothing of still get a way on."""

import pytest

from bot.boundary import commands
from tests.harness import at, schedule

pytestmark = pytest.mark.usefixtures("bot")


@pytest.fixture
def two_cards(ann):
    ann.say("remind me tomorrow at 11am about the dentist")
    first = ann.seen[-1]
    ann.say("remind me on Friday at 5pm to run")
    return first, ann.seen[-1]


@pytest.mark.parametrize("words", ["a purple elephant", "cancel the gazette subscription"])
def test_words_that_are_not_understood_can_be_made_a_reminder(ann, words):
    ann.say(words)
    assert ann.seen[-1].button("Make it a reminder").command == commands.Propose(text=words)


def test_a_question_that_is_not_understood_offers_the_list_and_help(ann):
    ann.say("do I have any duplicates")
    assert ann.seen[-1].buttons == ["List all", "Help"]


def test_the_open_cards_are_shown_again(ann, two_cards):
    ann.say("what's waiting for approval?")
    assert [str(note.content.title) for note in ann.seen[-2:]] == ["the dentist", "run"]


def test_cards_that_are_shown_again_in_a_channel_are_private(bot, ann, bob, ops, two_cards):
    ann.command("/schedule", "what's waiting for approval?", channel=ops)
    assert not bob.seen


def test_neither_redraws_both_cards(ann, two_cards):
    ann.say("neither")
    assert ["Rejected" in card.shown for card in two_cards] == [True, True]


def test_approving_a_rejected_request_proposes_it_again(ann, two_cards):
    ann.click(two_cards[0], "Reject")
    ann.say("approve the dentist reminder")
    assert "the dentist\nSchedule this reminder?" in ann.seen[-1].shown


@pytest.mark.parametrize("words", ["I live in Chicago", "I'm based in Chicago", "I'm in Chicago this week"])
def test_where_somebody_is_offers_to_move_their_reminders(ann, words):
    ann.say(words)
    assert ann.seen[-1].whole_buttons[0].command == commands.ChangeZone(zone="America/Chicago")


@pytest.mark.parametrize(
    "words", ["what does Bob have tomorrow?", "what's Bob got on Friday", "what's on Bob's plate this week"]
)
def test_of_a_colleagues_agenda_one_sees_only_what_one_sends_them(ann, bob, words):
    schedule(ann, "remind me tomorrow at 9am to stretch")
    schedule(bob, "remind me tomorrow at 9am to resign")
    schedule(ann, f"remind {bob.mention} tomorrow at 9am to send the invoice")
    ann.say(words)
    assert [str(item.text) for item in ann.seen[-1].content.items] == ["send the invoice"]


@pytest.mark.parametrize("words", ["show January 5's agenda", "show me this channel's reminders"])
def test_a_day_or_a_channel_is_no_colleague(ann, words):
    ann.say(words)
    assert "somebody else" not in ann.seen[-1].shown


@pytest.mark.parametrize(("words", "day"), [("back Wednesday", 6), ("I'll be back on Monday", 11)])
def test_a_day_of_return_ends_the_absence_then(bot, ann, words, day):
    id = schedule(ann, "remind me every day at 8am to stretch")
    ann.say("I'm off until Friday")
    ann.say("ok")
    bot.live_until(at("2027-01-05 09:00"))
    ann.say(words)
    ann.say("ok")
    ann.say(f"show {id}")
    assert f"Jan {day} at 8:00 AM" in str(dict(ann.seen[-1].content.facts)["Next"]).splitlines()[0]


@pytest.mark.parametrize("words", ["add to the run: bring gels", "run: also bring gels"])
def test_words_after_a_colon_are_added_to_the_task(ann, words):
    schedule(ann, "remind me on Friday at 5pm to run")
    ann.say(words)
    assert "run and bring gels" in ann.seen[-1].shown


@pytest.mark.parametrize("words", ["start today", "first one today"])
@pytest.mark.parametrize("is_approved", [True, False])
def test_a_new_repeat_gets_another_first_day(ann, words, is_approved):
    ann.say("remind me every Monday at 6pm to run starting next week")
    if is_approved:
        ann.say("ok")
    ann.say(words)
    assert "Jan 4 at 6:00 PM" in ann.seen[-1].shown


def test_a_second_thought_that_opens_with_a_pause_keeps_the_task(ann):
    ann.say("remind me at 3pm, or no, 4pm to call Jo")
    assert "call Jo" in ann.seen[-1].shown
