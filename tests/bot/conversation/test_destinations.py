"""Where a reminder goes, and whom it names."""

from tests.harness import ask, schedule


def test_destinations(bot, ann, bob, ops):
    me = bot.chat.mention
    root = bob.say("the deploy is slow", ops)
    schedule(ann, f"{me} remind me at 3pm about alpha", channel=ops)
    schedule(ann, f"{me} remind us at 3pm about beta", channel=ops)
    schedule(ann, f"{me} remind me at 3pm about gamma", thread=root)
    schedule(ann, f"remind {ops.mention} at 3pm about delta")
    schedule(ann, f"remind {bob.mention} at 3pm about epsilon")
    bot.travel("2027-01-04 14:59")
    ask(bob, "help")
    bot.travel("2027-01-04 15:00")
    ann.dm.wait_for("⏰ alpha")
    ops.wait_for("⏰ beta", thread=None)
    assert ops.wait_for("⏰ @Ann gamma", thread=root).pings == {ann.id}
    ops.wait_for("⏰ delta", thread=None)
    assert "from @Ann" in bob.dm.wait_for("⏰ epsilon").shown
    assert not [message for message in bob.dm.posts if "alpha" in message.shown]


def test_a_rotation(bot, ann, bob, ops):
    text = f"{bot.chat.mention} every Monday remind {ann.mention}, {bob.mention} in turn to take notes"
    schedule(ann, text, channel=ops)
    last = None
    for day, person in ((11, ann), (18, bob), (25, ann)):
        bot.travel(f"2027-01-{day} 09:00")
        last = ops.wait_for("⏰", after=last)
        assert last.pings == {person.id}
