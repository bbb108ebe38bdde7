"""@here, @channel and user groups as those whom a channel's post is for."""

import pytest

from tests.bot.many.steps import THREE, approve
from tests.chat.notation import mention

HERE = mention("crowd-here")


@pytest.mark.parametrize(
    "words",
    [
        "remind {crowd} at 3pm to order lunch",
        "remind {crowd} in {ops} at 3pm to order lunch",
        "in {ops}, remind {crowd} at 3pm to order lunch",
        "remind {ops} {crowd} at 3pm to order lunch",
        "remind {ops} at 3pm {crowd} order lunch",
    ],
)
@pytest.mark.parametrize("is_a_group", [False, True])
def test_one_post_pings_the_crowd_and_its_card_does_not(bot, chat, ann, bob, ops, words, is_a_group):
    crowd = chat.add_group(ann, bob) if is_a_group else "crowd-here"
    card = approve(ann, "whenbot: " + words.format(crowd=mention(crowd), ops=ops.mention), ops)
    assert "#ops, notifying @" in card.shown
    assert card.pings == set()
    bot.travel(THREE)
    [post] = [note for note in ops.posts if "⏰" in note.shown]
    assert post.pings == {crowd}
    assert post.shown.splitlines()[0] == f"⏰ @{crowd.removeprefix('crowd-')} order lunch"


def test_a_question_pings_too_and_plain_words_in_a_slash_command_count(bot, ann, ops):
    ann.click(ann.wait_for(after=ann.command("/schedule", "ask @channel at 3pm who is in?", ops)), "Approve")
    bot.travel(THREE)
    assert ops.wait_for("❓ @channel").pings == {"crowd-channel"}


@pytest.mark.parametrize(
    "change",
    [
        "change the text to order pizza",
        "change the text of the lunch reminder to pizza",
        "make it 2pm",
        "post it in {other}",
    ],
)
def test_the_ping_outlasts_a_change(bot, chat, ann, ops, change):
    other = chat.add_channel("other", [ann])
    approve(ann, f"remind {HERE} in {ops.mention} at 3pm to order lunch")
    approve(ann, change.format(other=other.mention))
    bot.travel(THREE)
    assert ann.wait_for("⏰").pings == {"crowd-here"}


@pytest.mark.parametrize(
    ("change", "pings"),
    [("don't ping anyone", set()), (f"without {HERE}", set()), ("@channel instead", {"crowd-channel"})],
)
def test_the_ping_can_be_dropped_or_swapped(bot, ann, ops, change, pings):
    ann.say(f"remind {HERE} in {ops.mention} at 3pm to order lunch")
    approve(ann, change)
    bot.travel(THREE)
    assert ops.wait_for("⏰").pings == pings


@pytest.mark.parametrize(
    ("who", "answer", "pings"),
    [
        (HERE, "{ops}", {"crowd-here"}),
        ("@here", "ops", {"crowd-here"}),
        ("the team", "in {ops}", set()),
        ("all of us", "{ops}", set()),
        ("everyone", "#ops", set()),
        ("us", "the ops channel", set()),
    ],
)
def test_a_direct_message_asks_which_channel(bot, ann, ops, who, answer, pings):
    ann.wait_for("Which channel", after=ann.say(f"remind {who} today at 3pm to order lunch"))
    approve(ann, answer.format(ops=ops.mention))
    bot.travel(THREE)
    assert ops.wait_for("⏰").pings == pings


def test_it_can_be_for_me_after_all(bot, ann):
    question = ann.wait_for("Which channel", after=ann.say(f"remind {HERE} at 3pm to order lunch"))
    ann.click(ann.wait_for("Approve", after=ann.click(question, "Just me")), "Approve")
    bot.travel(THREE)
    assert ann.dm.wait_for("⏰ order lunch").pings == set()


def test_the_crowd_is_kept_while_the_task_is_asked_for(bot, ann, ops):
    ann.say(f"remind {HERE} in {ops.mention} at 3pm")
    assert "notifying @here" in approve(ann, "order lunch").shown


def test_here_leaves_the_thread_in_which_it_would_ping_nobody(bot, ann, ops):
    asked = ann.say(f"whenbot: remind {HERE} at 3pm to order lunch", thread=ann.say("lunch?", ops))
    ann.click(ann.wait_for("Approve", after=asked), "Approve")
    bot.travel(THREE)
    assert ops.wait_for("⏰").thread is None


def test_guests_and_strangers_to_the_channel_cannot_ping_it(bot, chat, ops):
    guest, stranger = chat.add_user("Gus", guest=True), chat.add_user("Sue")
    guest.wait_for("Guests can", after=guest.say(f"whenbot: remind {HERE} at 3pm to order lunch", ops))
    refusal = stranger.wait_for(after=stranger.say(f"remind {HERE} in {ops.mention} at 3pm to order lunch"))
    assert "Approve" not in refusal.buttons


def test_the_ping_is_in_the_json(bot, ann, ops):
    approve(ann, f"remind {HERE} in {ops.mention} at 3pm to order lunch")
    [listed] = bot.operate("list")
    assert listed["pings"] == [HERE]
    assert listed["task"] == "order lunch"
