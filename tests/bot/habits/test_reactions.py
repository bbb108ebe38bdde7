"""A check mark as Done and as Approve, on any service."""

from datetime import timedelta

import pytest
from sqlmodel import select

from scheduler.store.tables import StoredRequest
from tests.harness import ask, schedule, tasks


def due(bot, person, request, **where):
    id = schedule(person, request, **where)
    bot.travel(timedelta(hours=1))
    return id, person.wait_for("⏰")


@pytest.mark.parametrize("emoji", ["✅", "✔️", "☑️"])
def test_a_check_mark_is_done(bot, ann, emoji):
    id, reminder = due(bot, ann, "remind me in 1 hour to stretch, nag me until done")
    ann.react(reminder, emoji)
    assert "✓ Done" in reminder.shown
    assert bot.runs(id)[0]["status"] == "completed"
    assert ann.dm.posts[-1] is reminder


def test_another_emoji_means_nothing(bot, ann):
    _, reminder = due(bot, ann, "remind me in 1 hour to stretch")
    ann.react(reminder, "👀")
    assert "Done" in reminder.buttons


def test_a_check_mark_approves_ones_own_card_in_a_thread_once(bot, chat, ann, ops):
    card = ask(ann, f"{chat.mention} remind us tomorrow to vote", channel=ops)
    ann.react(card)
    ann.react(card, "✔️")
    assert "Approved" in card.shown
    assert tasks(bot) == ["vote"]


def test_somebody_elses_check_mark_does_nothing_and_gets_no_answer(bot, chat, ann, bob, ops):
    card = ask(ann, f"{chat.mention} remind us tomorrow to vote", channel=ops)
    sent = len(chat.sent)
    bob.react(card)
    assert tasks(bot) == []
    assert len(chat.sent) == sent


@pytest.mark.parametrize("is_outsider", [True, False])
def test_whoever_could_not_press_done_does_nothing(bot, chat, ann, ops, is_outsider):
    _, reminder = due(bot, ann, f"remind {ops.mention} in 1 hour to vote")
    stranger = chat.add_user("Cy", external=is_outsider)
    if is_outsider:
        ops.add(stranger)
    sent = len(chat.sent)
    stranger.react(reminder)
    assert len(chat.sent) == sent


def test_a_card_that_was_corrected_approves_nothing(bot, ann):
    card = ask(ann, "remind me tomorrow at 9 to vote")
    ask(ann, "make it 10")
    ann.react(card)
    assert tasks(bot) == []


def test_a_late_check_mark_does_not_approve_what_the_card_became(bot, chat, ann):
    said = ann.say("remind me tomorrow at 9 to vote")
    card = ann.wait_for("Approve")
    reaction = ann.react(card, deliver=False)
    ann.edit(said, "remind me tomorrow at 9 to resign")
    chat.tell(reaction)
    assert tasks(bot) == []
    ann.react(card)
    assert tasks(bot) == ["resign"]


def test_an_expired_card_says_so(bot, ann):
    card = ask(ann, "remind me every day at 9 to vote")
    bot.travel(timedelta(days=8))
    ann.react(card)
    assert "expired" in card.shown
    assert tasks(bot) == []


def test_a_reaction_among_colleagues_is_not_stored(bot, ann, bob, ops):
    bob.react(ann.say("lunch?", ops, deliver=False))
    with bot.db.read() as tx:
        assert tx.exec(select(StoredRequest)).all() == []
