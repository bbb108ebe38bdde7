"""Who may see and do what."""

import pytest

from bot.boundary.directory import Posters
from tests.harness import approve, ask, schedule, slash


@pytest.fixture
def boss(chat, ops):
    boss = chat.add_user("Boss", admin=True)
    ops.add(boss)
    return boss


def test_a_private_schedule_is_invisible(bot, ann, bob, boss, ops):
    anns = [schedule(ann, f"remind me every Friday about the {task}") for task in ("review", "divorce")]
    bobs = schedule(bob, "remind me every Friday about the review")
    ask(bob, "pause review", "Paused")
    assert [bot.shown(id)["status"] for id in (anns[0], bobs)] == ["active", "paused"]
    for other in (bob, boss):
        for verb in ("pause", "show", "history", "run", "delete", "edit", "adopt", "export"):
            for real, made_up in (("divorce", "unicorns"), (anns[1], "z9zzzzzz")):
                nothing = ask(other, f"{verb} {made_up}").shown
                assert ask(other, f"{verb} {real}").shown == nothing.replace(made_up, real)
        assert "divorce" not in ask(other, "list all").shown + ask(other, "history").shown
    listed = ask(ann, f"{bot.chat.mention} list", "divorce", channel=ops)
    assert listed.ephemeral
    assert ops.posts == []


@pytest.mark.parametrize("is_real", [True, False])
def test_a_question_of_which_is_meant_shows_no_private_schedule(bot, ann, bob, is_real):
    id = schedule(ann, "remind me every Friday about the divorce") if is_real else "z9zzzzzz"
    schedule(bob, "remind me every Thursday at 2 to do the review")
    reply = ask(bob, f"whether before just review April 5 to 9, {id} both", "What do you mean?")
    assert "divorce" not in reply.shown


def test_a_channels_schedule_is_seen_by_members_and_changed_by_owner_or_admin(bot, chat, ann, bob, boss, ops):
    id = schedule(ann, f"remind {ops.mention} every Friday to tidy up")
    assert id in slash(bob, "list here", channel=ops).shown
    assert "Delete" not in ask(bob, f"show {id}", "tidy up").buttons
    assert "Only its owner or an admin" in ask(bob, f"pause {id}").shown
    assert "can't find" in ask(chat.add_user("Eve"), f"show {id}").shown
    ask(boss, f"pause {id}", "Paused")


def test_a_destination_is_checked_before_approval(bot, chat, ann, bob):
    unjoined = chat.add_channel("unjoined", members=[ann], private=True, bot=False)
    card = ask(ann, f"remind {unjoined.mention} tomorrow to vote", "Invite me")
    assert "Approve" not in card.buttons
    unjoined.invite_bot()
    ann.click(card, "Try again")
    card.wait_for("Approve")
    unjoined.remove(ann)
    ann.wait_for("can't post", after=ann.click(card, "Approve"))
    public = chat.add_channel("public", members=[bob])
    assert "not in" in ask(ann, f"remind {public.mention} tomorrow to vote").shown
    assert bot.operate("list") == []


def test_leaving_a_private_channel_pauses_what_one_posts_there(bot, chat, ann):
    secret = chat.add_channel("secret", members=[ann], private=True)
    id = schedule(ann, f"remind {secret.mention} every Friday to vote")
    secret.kick(ann)
    ann.wait_for("I paused")
    assert "can't post" in ask(ann, f"resume {id}").shown
    assert "already paused" in ask(ann, f"pause {id} until 10:30am").shown
    assert "Approve" not in ask(ann, f"edit {id} --to terminal").buttons


def test_guests_schedule_only_for_themselves(bot, chat, ann, ops):
    guest = chat.add_user("Guest", guest=True)
    ops.add(guest)
    schedule(guest, "remind me tomorrow to vote")
    for target in (ops.mention, ann.mention):
        assert "only for themselves" in ask(guest, f"remind {target} tomorrow to vote").shown


def test_a_handover_waits_for_the_new_owner(bot, ann, bob):
    id = schedule(ann, "remind me every Friday to water the plants")
    ask(ann, f"hand over {id} to {bob.mention}", "I've asked")
    card = bob.wait_for("Take over")
    assert bot.shown(id)["owner"] == ann.id
    approve(bob, card)
    assert (bot.shown(id)["owner"], bot.shown(id)["to"]) == (bob.id, bob.id)
    assert "can't find" in ask(ann, f"show {id}").shown


def test_a_deactivated_owners_channel_reminder_goes_on_and_can_be_adopted(bot, ann, bob, boss, ops):
    shared = schedule(ann, f"remind {ops.mention} every day at 11am to stand up")
    private = schedule(ann, "remind me every day to sit down")
    ann.deactivate()
    assert [bot.shown(id)["status"] for id in (shared, private)] == ["active", "paused"]
    assert "Its owner has left" in slash(bob, "list", channel=ops).shown
    approve(boss, ask(boss, f"adopt {shared}", "Take over"))
    assert (bot.shown(shared)["owner"], bot.shown(shared)["reason"]) == (boss.id, "")


def test_limits(bot, ann):
    bot.restart(whenbot_schedules_per_person=1, whenbot_requests_per_minute=8)
    schedule(ann, "remind me tomorrow to eat")
    ann.wait_for("limit of 1", after=ann.click(ask(ann, "remind me tomorrow to sleep"), "Approve"))
    for _ in range(17):
        ann.say("list")
    ann.wait_for("too many requests")


def test_a_restricted_channel_takes_schedules_only_from_its_posters(bot, chat, ann, bob, boss, ops):
    ops.posters = Posters(groups=(chat.add_group(ann),))
    for person, wanted in ((ann, "Approve"), (boss, "Approve"), (bob, "You can't post")):
        ask(person, f"remind {ops.mention} tomorrow to vote", wanted)
