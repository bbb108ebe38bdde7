"""A schedule stops when its owner may no longer post where it goes."""

from datetime import timedelta

import pytest

from bot.boundary.directory import Posters
from tests.harness import approve, ask, schedule


@pytest.fixture
def guest(chat, ops):
    guest = chat.add_user("Guest", guest=True)
    ops.add(guest)
    return guest


def in_thread(person, channel, words):
    """Ask for something under a colleague's message, and give the card."""
    root = person.say("Plans", channel)
    return ask(person, f"{person.chat.mention} {words}", "Approve", thread=root)


def test_a_repeating_reminder_ends_with_its_owners_removal(bot, ops, guest):
    words = "remind me at 11am to vote, and nag me every 30 minutes until I say done"
    id = approve(guest, in_thread(guest, ops, words))
    bot.travel(timedelta(hours=1))
    ops.wait_for("⏰")
    ops.kick(guest)
    assert bot.runs(id)[0]["status"] == "cancelled"


def test_a_right_that_is_lost_with_no_event_is_noticed_before_posting(bot, chat, ann, bob, ops, guest):
    news = chat.add_channel("news", members=[ann])
    restricted = schedule(ann, f"remind {news.mention} every day at 11am to vote")
    removed = approve(guest, in_thread(guest, ops, "remind me every day at 11am to vote"))
    may_return = schedule(bob, f"remind {ops.mention} every day at 11am to eat")
    news.posters = Posters()
    ops.remove(guest)
    ops.kick(bob)
    bot.travel("2027-01-04 11:00")
    bot.wait_run(may_return, "completed")
    for id in (restricted, removed):
        bot.wait_run(id, "failed")
        assert bot.shown(id)["status"] == "paused"
    assert news.posts == []
