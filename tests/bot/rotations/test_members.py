"""What a rotation is to those who are in it, however many they are."""

import pytest

from scheduler.model.rotations.turns import MAX_IN_TURN
from tests.harness import approve, ask, schedule


@pytest.mark.parametrize("words", ["list", "what's on next week"])
def test_a_member_sees_it_among_their_own(on_call, bob, words):
    assert "on-call" in ask(bob, words).shown


@pytest.mark.parametrize("words", ["list", "what's on next week"])
def test_a_member_who_is_not_in_its_channel_does_not(on_call, bob, ops, words):
    ops.members.remove(bob)
    assert "on-call" not in ask(bob, words).shown


def test_a_bystander_in_its_channel_does_not(on_call, dee, ops):
    ops.add(dee)
    assert "on-call" not in ask(dee, "list").shown


def crowded(chat, ann, size):
    people = [chat.add_user(f"P{number:03}") for number in range(size - 1)]
    channel = chat.add_channel("all", members=[ann, *people])
    return people, f"set up a rota for everyone in {channel.mention} to take notes every Monday at 9"


def test_a_large_one_is_named_in_brief_and_only_the_next_hear_that_they_move_up(bot, chat, ann):
    people, request = crowded(chat, ann, MAX_IN_TURN)
    schedule(ann, request)
    assert "and 475 others" in ask(ann, "whose turn is it?").shown
    approve(ann, ask(ann, f"take {people[0].mention} off the rota"))
    assert len([person for person in people if person.dm.notes]) == 25


def test_one_that_is_too_large_is_refused(bot, chat, ann):
    assert "500" in ask(ann, crowded(chat, ann, MAX_IN_TURN + 1)[1]).shown


@pytest.mark.parametrize("name", ["Bob", "Will"])
def test_a_name_that_two_share_or_that_is_a_word_is_not_guessed_at(bot, chat, ann, bob, name):
    schedule(ann, f"rotate triage between me, {bob.mention} and {chat.add_user(name).mention} every Monday")
    assert "Approve" not in ask(ann, f"swap my turn with {name} next week").shown
