"""Nothing is scheduled until the person who asked approves it."""

from datetime import timedelta

from tests.harness import approve, ask


def test_only_the_requester_decides_and_only_once(bot, ann, bob, ops):
    card = ask(ann, f"{bot.chat.mention} remind us tomorrow to vote", channel=ops)
    stale = card.content
    bob.wait_for("Only the person who asked", after=bob.click(card, "Approve"))
    assert bot.operate("list") == []
    assert "Approve" in card.buttons
    id = approve(ann, card)
    for label in ("Approve", "Reject"):
        card.content = stale
        ann.click(card, label)
        assert id in card.wait_for("Approved").shown
    assert [row["id"] for row in bot.operate("list")] == [id]


def test_reject(bot, ann):
    card = ask(ann, "remind me tomorrow to vote")
    ann.click(card, "Reject")
    assert card.wait_for("Rejected").buttons == []
    assert bot.operate("list") == []


def test_a_proposal_survives_a_restart_and_expires(bot, ann):
    first, second = (ask(ann, f"remind me every day at 9 to {task}") for task in ("eat", "sleep"))
    bot.restart()
    approve(ann, first)
    bot.travel(timedelta(days=8))
    ann.click(second, "Approve")
    second.wait_for("expired")
    assert [row["task"] for row in bot.operate("list")] == ["eat"]


def test_a_time_that_passed_while_the_proposal_waited(bot, ann):
    first, second = (ask(ann, f"remind me in 5 minutes to {task}") for task in ("eat", "sleep"))
    bot.travel(timedelta(hours=1))
    for card in (first, second):
        ann.click(card, "Approve")
        card.wait_for("That time has passed")
    ann.click(first, "Send it now")
    ann.wait_for("⏰ eat")
    assert second.button("Pick another time").asks == "When instead?"
    ann.click(second, "Pick another time", typing="tomorrow at 8am")
    assert bot.shown(approve(ann, second.wait_for("Approve")))["next"] == ["2027-01-05T08:00:00-05:00"]
