"""Nobody posts or alerts through Whenbot where they could not do so themselves."""

import pytest

from tests.harness import approve, ask, schedule
from tests.waiting import until


@pytest.fixture
def guest(slack, ops):
    guest = slack.team.add_user("Guest", guest=True)
    ops.add(guest)
    return guest


def in_thread(person, channel, words):
    """Ask for something under a colleague's message, and give the card."""
    root = person.say("Plans", channel)
    return ask(person, f"{person.team.mention} {words}", "Approve", thread=root)


def test_who_is_where_is_asked_of_slack(bot, slack, ann, bob):
    unjoined = slack.team.add_channel("unjoined", members=[ann], private=True, bot=False)
    ask(ann, f"remind {unjoined.mention} tomorrow to vote", "/invite")
    bobs = slack.team.add_channel("bobs", members=[bob])
    ask(ann, f"remind {bobs.mention} tomorrow to vote", "not in")
    assert "Approve" not in ask(ann, "remind #nowhere tomorrow to vote", "#nowhere").buttons
    boss = slack.team.add_user("Boss", admin=True)
    ask(boss, "pause everything", "Approve")
    ask(boss, "yes", "Everything is paused")


def test_posting_restrictions(bot, slack, ann, bob, ops):
    hers, his = slack.team.add_group(ann), slack.team.add_group(bob)
    cases = [
        ({"type": ["ra"]}, "Approve"),
        ({"type": []}, "Approve"),
        ({"type": ["regular"]}, "Approve"),
        ({"type": ["admin"], "user": [ann.id]}, "Approve"),
        ({"type": ["admin"], "subteam": [his, hers]}, "Approve"),
        ({"type": ["admin"], "subteam": [his]}, "You can't post"),
        ({"user": [bob.id]}, "You can't post"),
    ]
    for limit, wanted in cases:
        ops.properties = {"posting_restricted_to": limit}
        ask(ann, f"remind {ops.mention} tomorrow to vote", wanted)
    in_thread(ann, ops, "remind me tomorrow to vote")


def test_an_installation_that_cannot_see_user_groups_says_so(bot, slack, ann, ops):
    slack.manifest.scopes = [scope for scope in slack.manifest.scopes if scope != "usergroups:read"]
    schedule(ann, f"remind {ops.mention} tomorrow to vote")
    ops.properties = {"posting_restricted_to": {"subteam": [slack.team.add_group(ann)]}}
    ask(ann, f"remind {ops.mention} tomorrow to eat", "usergroups:read")
    assert "missing_scope" in slack.violations.pop()


def test_a_guest_alerts_no_crowd_and_stops_when_removed(bot, slack, ops, guest):
    crowds = f"<!channel> <!here> <!subteam^{slack.team.add_group()}|@crew>"
    card = in_thread(guest, ops, f"remind me every day at 11am to tell {crowds} hello")
    assert "Notifies" not in card.shown
    id = approve(guest, card)
    bot.travel("2027-01-04 11:00")
    posted = ops.wait_for("⏰")
    assert posted.pings == {guest.id}
    assert "@channel @here @crew" in posted.shown
    ops.kick(guest)
    until(lambda: bot.shown(id)["status"] == "paused")


def test_what_was_stored_before_its_owner_was_a_guest_alerts_no_crowd(bot, slack, ann, ops):
    id = approve(ann, in_thread(ann, ops, "remind me every day at 11am to tell <!channel> hello"))
    bot.operate("run", which=id)
    first = ops.wait_for("⏰")
    assert "channel" in first.pings
    ann.guest = True
    slack.team.emit({"type": "user_change", "user": ann.payload()})
    bot.operate("run", which=id)
    assert ops.wait_for("⏰", after=first).pings == {ann.id}


def test_a_deactivated_persons_own_thread_reminder_stops(bot, ops, guest):
    id = approve(guest, in_thread(guest, ops, "remind me every day at 11am to vote"))
    guest.deactivate()
    assert bot.shown(id)["status"] == "paused"


def test_a_grid_colleague_is_no_outsider_and_no_admin(bot, slack, ann):
    colleague = slack.team.add_colleague("Colleague", admin=True)
    schedule(colleague, "remind me tomorrow to vote")
    schedule(ann, f"remind {colleague.mention} tomorrow to eat")
    ask(colleague, "pause everything", "Only an admin")
    stranger = slack.team.add_user("Stranger", external=True)
    stranger.enterprise_id = "E0ELSEWHERE"
    ask(stranger, "remind me tomorrow to vote", "organisation")


def test_outsiders_cannot_schedule_or_approve(bot, slack, ann, ops):
    outsider = slack.team.add_user("Outsider", external=True)
    ask(outsider, f"{slack.team.mention} remind us tomorrow to pay", "organisation", channel=ops)
    card = ask(ann, f"{slack.team.mention} remind us tomorrow to vote", channel=ops)
    outsider.wait_for("organisation", after=outsider.click(card, "Approve"))
    assert bot.operate("list") == []
