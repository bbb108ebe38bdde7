"""A Slack that is slow to answer, and a channel with very many members."""

from contextlib import ExitStack, contextmanager

import pytest

from bot.connectors.slack import directory
from bot.connectors.slack.incoming import surfaces
from tests.harness import approve, ask, schedule
from tests.waiting import until

LOOK_UPS = ("users.info", "conversations.info")


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    """Each request looks its sender up, and no test sits out a wait that it knows will be in vain."""
    monkeypatch.setattr(directory, "REMEMBER_PEOPLE", -1)
    monkeypatch.setattr(surfaces, "_ACK_PATIENCE", 0.05)


@contextmanager
def unanswered(slack, *methods):
    """Each call takes effect, but Slack's answer to it does not come until the end."""
    with ExitStack() as holds:
        for method in methods:
            holds.enter_context(slack.hold(method))
        yield


def test_the_form_opens_and_submits_while_slack_keeps_whenbot_waiting(bot, slack, ann, ops):
    with unanswered(slack, "users.info", "views.open"):
        assert ann.command("/schedule", "new").ok
        ann.wait_modal("One moment")
    ann.wait_modal("Instructions")
    with unanswered(slack, "views.update"):
        assert ann.fill({"Timing": "Daily"}).ok
        ann.wait_modal(lambda view: "At" in view.values)
    with unanswered(slack, *LOOK_UPS):
        assert ann.submit({"Instructions": "stand up", "At": "teatime-ish", "Destination": ops}) == {}
        ann.wait_modal("One moment")
    assert ann.wait_modal(lambda view: "One moment" not in view.shown).buttons == []
    ann.close_modal()
    assert ann.modal.values["Instructions"] == "stand up"
    with unanswered(slack, *LOOK_UPS):
        assert ann.submit({"At": "9am"}) == {}
    assert bot.shown(approve(ann, ann.wait_modal("Approve")))["to"] == ops.id


def test_a_refusal_takes_the_place_of_the_placeholder(bot, slack, ann, bob, ops):
    card = ask(ann, f"{slack.team.mention} remind us every weekday at 9 to vote", channel=ops)
    with unanswered(slack, "users.info"):
        assert bob.click(card, "Edit").ok
        bob.wait_modal("One moment")
    bob.wait_modal("Only the person")


def test_a_form_says_so_when_slack_fails(bot, slack, ann):
    ann.command("/schedule", "new")
    ann.wait_modal("Instructions")
    slack.fail("users.info", 503)
    with unanswered(slack, "users.info"):
        errors = ann.submit({"Instructions": "stand up", "When": "tomorrow"})
    until(lambda: "Slack" in f"{errors} {ann.modal.shown}")


def test_no_other_acknowledgement_waits_for_slack(bot, slack, ann, bob, ops):
    secret = slack.team.add_channel("secret", members=[ann, bob], private=True)
    id = schedule(ann, f"remind {secret.mention} every day at 9 to vote")
    question = ask(ann, "remind me to call Sam")
    with unanswered(slack, "views.open"):
        assert ann.shortcut("remind_about", bob.say("lunch?", ops)).ok
        ann.wait_modal("When should I remind you?")
    ann.close_modal()
    with unanswered(slack, "views.open"):
        assert ann.click(question, "Answer").ok
        ann.wait_modal()
    with unanswered(slack, *LOOK_UPS):
        secret.kick(ann)
        assert slack.acks[-1].ok
    until(lambda: bot.shown(id)["status"] == "paused")


@pytest.fixture
def everyone(slack, ann, ops):
    crowd = [slack.team.add_user(f"person{number}") for number in range(4500)]
    return slack.team.add_channel("everyone", members=[*crowd, ann])


def calls_about_members(slack):
    return len(slack.calls_to("conversations.members")) + len(slack.calls_to("users.conversations"))


def test_membership_of_a_large_channel_takes_two_calls(bot, slack, ann, bob, everyone):
    request = f"remind {everyone.mention} every day at 9 to vote"
    ask(ann, request, "Approve")
    assert calls_about_members(slack) == 2
    assert "Approve" not in ask(bob, request).buttons
    assert calls_about_members(slack) == 4
    slack.fail("users.conversations", "user_not_found")
    ask(ann, request, "Approve")
