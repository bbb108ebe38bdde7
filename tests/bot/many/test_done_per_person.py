"""In a channel, each person marks a reminder done for themselves."""

from datetime import timedelta

import pytest

from bot.boundary.directory import Extra
from tests.bot.many.steps import THREE, approve
from tests.chat.notation import mention

NAG = "at 3pm to sign the form, every 30 minutes until done"
SERIES = "every day at 3pm to sign the form until it's done"
HALF_AN_HOUR, DAY = timedelta(minutes=30), timedelta(days=1)


@pytest.fixture
def cat(chat, ops):
    cat = chat.add_user("Cat")
    ops.add(cat)
    return cat


@pytest.fixture
def posted(bot, ann, ops, cat):
    def posted(words, who="@channel"):
        approve(ann, f"remind {who} in {ops.mention} {words}")
        bot.travel(THREE)
        return ops.wait_for("⏰")

    return posted


def press(person, post, label="Done"):
    """Gives what only they are told."""
    return person.wait_for(lambda note: note.ephemeral, after=person.click(post, label))


def next_post(bot, ops, wait):
    count = len(ops.posts)
    bot.travel(wait)
    return ops.posts[-1] if len(ops.posts) > count else None


def test_the_post_keeps_its_buttons_and_shows_who_is_done(posted, ann, bob):
    post = posted("at 3pm to sign the form")
    buttons = post.buttons
    told = press(bob, post)
    press(bob, post)
    ann.say("done", thread=post)
    assert "✓ Done: Bob, Ann\n" in post.shown
    assert post.buttons == buttons
    bob.click(told, "Undo")
    assert "✓ Done: Ann\n" in post.shown


def test_a_nag_calls_only_those_who_are_left_and_ends_with_the_last(bot, posted, ann, bob, cat, ops):
    post = posted(NAG)
    assert next_post(bot, ops, HALF_AN_HOUR).pings == {"crowd-channel"}
    press(ann, post)
    again = next_post(bot, ops, HALF_AN_HOUR)
    assert again.shown.startswith("⏰ @Bob @Cat sign the form\n✓ Done: Ann\n")
    assert again.pings == {bob.id, cat.id}
    press(bob, again)
    press(cat, again)
    assert "✓ Everyone is done: Ann, Bob, Cat" in again.shown
    assert again.buttons == []
    assert next_post(bot, ops, HALF_AN_HOUR) is None


@pytest.mark.parametrize("snoozer", ["ann", "bob"])
def test_a_snooze_is_private_and_ends_nothing_for_others(bot, posted, ann, bob, cat, ops, snoozer):
    snoozer, other = (ann, bob) if snoozer == "ann" else (bob, ann)
    press(snoozer, posted(NAG), "Snooze 20 min")
    assert next_post(bot, ops, timedelta(minutes=21)) is None
    private = snoozer.dm.wait_for("⏰ sign the form")
    assert "is told" not in private.shown
    again = next_post(bot, ops, timedelta(minutes=10))
    assert again.pings == {other.id, cat.id}
    snoozer.click(private, "Done")
    assert f"✓ Done: {snoozer.name}\n" in again.shown
    assert next_post(bot, ops, HALF_AN_HOUR).pings == {other.id, cat.id}
    assert snoozer.dm.posts[-1] is private


def test_somebody_who_is_away_is_not_nagged(bot, posted, ann, bob, cat, ops):
    approve(cat, "I'm off today")
    post = posted(NAG)
    assert next_post(bot, ops, HALF_AN_HOUR).pings == {ann.id, bob.id}
    press(ann, post)
    press(bob, post)
    assert next_post(bot, ops, HALF_AN_HOUR) is None


@pytest.mark.parametrize("is_a_group", [False, True])
def test_only_those_who_were_named_and_are_in_the_channel_count(bot, chat, posted, bob, cat, ops, is_a_group):
    elsewhere = chat.add_user("Eve")
    who = f"{bob.mention}, {cat.mention} and {elsewhere.mention}"
    press(bob, posted(NAG, mention(chat.add_group(bob, cat, elsewhere)) if is_a_group else who))
    again = next_post(bot, ops, HALF_AN_HOUR)
    assert again.shown.startswith("⏰ @Cat sign the form\n")
    press(cat, again)
    assert "Everyone is done" in again.shown


def test_a_group_that_cannot_be_listed_is_called_as_a_whole(bot, chat, posted, bob, cat, ops):
    chat.withheld.add(Extra.GROUPS)
    group = chat.add_group(bob, cat)
    press(bob, posted(NAG, mention(group)))
    assert next_post(bot, ops, HALF_AN_HOUR).pings == {group}


@pytest.mark.parametrize(("words", "wait"), [(NAG, HALF_AN_HOUR), (SERIES, DAY)])
def test_done_for_everyone_is_attributed_and_can_be_undone(bot, posted, bob, ops, words, wait):
    post = posted(words)
    told = press(bob, post, "Done for everyone")
    assert "✓ Done for everyone by @Bob" in post.shown
    assert post.buttons == []
    bob.click(told, "Undo")
    assert "✓" not in post.shown
    press(bob, next_post(bot, ops, wait), "Done for everyone")
    assert next_post(bot, ops, wait) is None


@pytest.mark.parametrize(("words", "wait"), [(NAG, HALF_AN_HOUR), (SERIES, DAY)])
@pytest.mark.parametrize("undoers", [[0], [2], [0, 2], [2, 0]])
def test_anybodys_undo_brings_it_back_for_them(bot, posted, ann, bob, cat, ops, words, wait, undoers):
    post, people = posted(words), [ann, bob, cat]
    told = [press(person, post) for person in people]
    for index in undoers:
        people[index].click(told[index], "Undo")
    assert "Done" in post.buttons
    assert next_post(bot, ops, wait).pings == {people[index].id for index in undoers}


def test_a_series_goes_on_for_those_who_are_left_and_waits_for_somebody_away(bot, posted, ann, bob, cat, ops):
    press(ann, posted(SERIES))
    second = next_post(bot, ops, DAY)
    assert second.pings == {bob.id, cat.id}
    press(bob, second)
    approve(cat, "I'm off tomorrow")
    assert next_post(bot, ops, DAY) is None
    last = next_post(bot, ops, DAY)
    assert last.pings == {cat.id}
    assert "that was the last one" in press(cat, last).shown
    assert next_post(bot, ops, DAY) is None


def test_a_series_ends_when_the_last_straggler_leaves_the_channel(bot, posted, ann, bob, cat, ops):
    post = posted(SERIES)
    press(ann, post)
    press(bob, post)
    ops.remove(cat)
    assert next_post(bot, ops, DAY) is None
    assert bot.operate("list") == []


def test_a_plain_repeat_begins_afresh_each_time(bot, posted, ann, ops):
    press(ann, posted("every day at 3pm to stretch"))
    second = next_post(bot, ops, DAY)
    assert second.pings == {"crowd-channel"}
    assert "✓" not in second.shown


@pytest.mark.parametrize(
    "words", ["done for everyone", "Did it for all of us!", "whenbot: mark it done for the team"]
)
def test_done_for_everyone_can_be_typed(posted, bob, words):
    post = posted(NAG)
    bob.say(words, thread=post)
    assert "✓ Done for everyone by @Bob" in post.shown
