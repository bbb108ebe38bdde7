"""Swapping, covering and reordering: what the card shows, who may do it, who is told, and undoing it."""

import json

import pytest

from tests.harness import approve, ask, at, schedule, slash

AS_MADE = ["Ann", "Bob", "Cy", "Ann"]


@pytest.fixture
def worded(bob, cy, dee):
    return lambda words: words.format(bob=bob.mention, cy=cy.mention, dee=dee.mention)


@pytest.mark.parametrize(
    ("words", "after"),
    [
        ("swap {bob} and {cy}", "Ann Cy Bob Ann"),
        ("swap my turn on February 1 with {bob}", "Ann Ann Cy Bob"),
        ("swap Bob and cy on call", "Ann Cy Bob Ann"),
        ("{bob} is trading with {cy} this time", "Ann Cy Bob Ann"),
        ("skip me all next week", "Bob Cy Ann Bob"),
        ("swap me and {bob} for good", "Bob Ann Cy Bob"),
        ("give my turn to {dee}", "Dee Bob Cy Ann"),
        ("{cy} covers for me from January 10 to February 5", "Cy Bob Cy Cy"),
        ("put {cy} on call next week", "Cy Bob Cy Ann"),
        ("Cy will do Bob's week", "Ann Cy Cy Ann"),
        ("skip {bob}'s turn", "Ann Cy Ann Bob"),
        ("add {dee} to the rotation", "Ann Bob Cy Dee"),
        ("add {dee} to on call after me", "Ann Dee Bob Cy"),
        ("take {bob} off the rotation", "Ann Cy Ann Cy"),
        ("replace {bob} with {dee} in the rota", "Ann Dee Cy Ann"),
        ("change the order to {cy}, {bob}, me", "Cy Bob Ann Cy"),
        ("put {cy} first", "Cy Ann Bob Cy"),
    ],
)
def test_a_change_waits_for_approval_and_can_be_undone(on_call, ann, turns, worded, words, after):
    card = ask(ann, worded(words), "Before")
    assert turns(on_call) == AS_MADE
    approve(ann, card)
    assert turns(on_call) == after.split()
    ask(ann, "undo", "Undid the change of turns")
    assert turns(on_call) == AS_MADE


def test_the_posts_follow_a_members_swap_and_the_other_is_told(bot, on_call, bob, cy, ops):
    card = ask(bob, f"can I swap with {cy.mention}?")
    assert "After\nMon, Jan 18 at 9:00 AM · @Cy\nMon, Jan 25 at 9:00 AM · you" in card.shown
    approve(bob, card)
    assert "Now yours\nMon, Jan 18" in cy.wait_for("@Bob changed the turns").shown
    bot.live_until(at("2027-01-18 10:00"))
    assert "in place of Bob" in ops.notes[-1].shown
    assert ops.notes[-1].pings == {cy.id}


def test_a_member_can_undo_their_swap_until_half_of_it_is_served(bot, on_call, ann, bob, cy, turns):
    approve(bob, ask(bob, f"swap my turn with {cy.mention}"))
    ask(bob, "undo", "Undid")
    assert "No longer yours\nMon, Jan 18" in cy.seen[-1].shown
    bot.live_until(at("2027-01-11 08:50"))
    approve(bob, ask(bob, f"swap my turn with {ann.mention}"))
    bot.live_until(at("2027-01-11 09:05"))
    assert "Undid" not in ask(bob, "undo").shown
    assert turns(on_call) == ["Bob", "Ann", "Cy", "Ann"]


@pytest.mark.parametrize(
    "words",
    [
        "add {dee} to the rotation",
        "take {bob} off the rotation",
        "give {bob}'s turn to {dee}",
        "put me first in the rota",
    ],
)
def test_a_member_changes_only_their_own_turns(on_call, cy, worded, words):
    assert "Only the rotation's owner or an admin" in ask(cy, worded(words)).shown


def test_a_member_may_leave_and_an_admin_may_change_anything(chat, on_call, ann, bob, cy, turns):
    approve(cy, ask(cy, "take me off the on-call rotation"))
    assert "@Cy" in ann.seen[-1].shown
    admin = chat.add_user("Root", admin=True)
    approve(admin, ask(admin, f"put {bob.mention} first in the on-call rotation"))
    assert turns(on_call) == ["Bob", "Ann", "Bob", "Ann"]


@pytest.mark.parametrize("words", ["add {dee} to the rotation", "take me off the rotation"])
def test_whoever_is_next_stays_next(bot, on_call, ann, worded, words):
    bot.live_until(at("2027-01-12 10:00"))
    approve(ann, ask(ann, worded(words)))
    assert "The next turn is @Bob's." in ask(ann, "who's next?").shown


def test_the_rest_of_a_turn_can_be_taken_over(bot, on_call, ann, bob, cy):
    bot.live_until(at("2027-01-13 10:00"))
    approve(ann, ask(ann, f"{cy.mention} covers for me this week"))
    bot.live_until(at("2027-01-18 08:00"))
    assert "It is @Cy's turn now, in place of @Ann" in ask(bob, "who is on call?").shown


def test_a_card_whose_turns_have_changed_since_does_nothing(on_call, ann, bob, cy, dee, turns):
    card = ask(bob, f"swap my turn with {cy.mention}")
    approve(ann, ask(ann, f"give {cy.mention}'s turn to {dee.mention}"))
    bob.wait_for("The turns have changed since", after=bob.click(card, "Approve"))
    assert turns(on_call) == ["Ann", "Bob", "Dee", "Ann"]


@pytest.mark.parametrize(
    "change",
    [
        "change on call to {cy}, {bob} in turn",
        "edit ID --in-turn {cy} {bob}",
        "edit ID: {cy} and {bob} in turn",
    ],
)
def test_another_order_from_a_direct_message_leaves_it_in_its_channel(
    bot, on_call, ann, bob, cy, ops, worded, change
):
    approve(ann, ask(ann, worded(change).replace("ID", on_call)))
    assert bot.shown(on_call)["to"] == ops.id
    assert bot.shown(on_call)["people"] == [cy.id, bob.id]


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ("say water the plants instead", "water the plants"),
        ('no, make it say "cancel the 3pm" instead', "cancel the 3pm"),
        ("say 10:30 instead", "feeding the fish"),
        ("say weekdays only instead", "feeding the fish"),
    ],
)
def test_its_card_can_be_given_other_words(bot, ann, bob, cy, words, title):
    ask(ann, f"{bob.mention} and {cy.mention} take turns feeding the fish every day at 9")
    shown = bot.shown(approve(ann, ask(ann, words)))
    assert shown["task"] == title
    assert shown["people"] == [bob.id, cy.id]


def test_asking_who_is_on_a_call_changes_no_time(on_call, ann):
    assert "Approve" not in ask(ann, "who is on the call at 3?").shown


def test_of_several_rotations_it_asks_which(on_call, ann, bob, cy):
    schedule(ann, f"{bob.mention} and {cy.mention} take turns doing the dishes every Friday")
    ask(ann, "list")
    assert "Which one do you mean?" in ask(ann, f"swap {bob.mention} and {cy.mention}").shown
    assert "Fri, Jan 8" in ask(ann, f"swap {bob.mention} and {cy.mention} on the dishes").shown


def test_somebody_outside_a_private_channel_gets_no_turn_in_it(chat, bot, ann, bob, dee):
    secret = chat.add_channel("secret", members=[ann, bob], private=True)
    schedule(ann, f"rotate the audit between me and {bob.mention} every Monday in {secret.mention}")
    assert "not in the rotation's channel" in ask(bob, f"give my turn to {dee.mention}").shown


def test_flags_give_a_card_in_a_chat(on_call, bob, cy, turns):
    approve(bob, slash(bob, f"swap {on_call} --person me --with {cy.mention}", "Approve"))
    assert turns(on_call) == ["Ann", "Cy", "Bob", "Ann"]


def test_the_command_line_changes_turns_at_once_and_an_export_keeps_them(shell, tmp_path):
    id = shell.json(
        "add", "--when", "every Monday at 9", "--to", "C1", "--in-turn", "U1,U2,U3", "--", "on call"
    )["id"]
    shell.run("rotation", id, "--add", "U4", "--remove", "U1")
    shell.run("swap", "on", "call", "--person", "U2", "--with", "U4")
    [before] = shell.json("cover", id, "--person", "U3", "--by", "U9")
    assert [turn["person"] for turn in before["turns"]] == ["U4", "U9", "U2"]
    other = {"WHENBOT_DATABASE_URL": f"sqlite:///{tmp_path / 'other.db'}"}
    shell.run("import", "-", input=shell.run("export").stdout, **other)
    assert json.loads(shell.run("turns", "--json", **other).stdout) == [before]


def test_days_before_the_first_turn_cannot_be_covered(on_call, ann):
    assert "no turn on those days" in ask(ann, "put me on call this week").shown


@pytest.mark.parametrize(
    "words",
    ["change the on-call to every two weeks", "make the on-call two weeks each", "switch to 2-week shifts"],
)
def test_turns_are_given_another_length(on_call, ann, words):
    assert "every other Monday at 9:00 AM" in ask(ann, words, "Change this").shown


def test_a_member_is_asked_about_by_first_name(on_call, ann):
    assert "Order:" in ask(ann, "who's after Bob?").shown


def test_a_second_rotation_can_name_its_people_without_mentions(on_call, ann, bob, cy):
    card = ask(ann, "add a code review rotation: Cy, Bob, changes every day at 9", "Schedule this")
    assert "@Cy, @Bob" in card.shown


def test_this_one_is_the_turn_under_way(bot, on_call, ann):
    bot.live_until(at("2027-01-11 10:00"))
    approve(ann, ask(ann, "can Cy take this one?", "Before"))
    assert "@Cy's turn now" in ask(ann, "who is on call?").shown


@pytest.mark.parametrize(
    ("words", "heading"),
    [
        ("I can't do triage on Wednesday, can Bob take it?", "Have @Bob cover for you"),
        ("take Bob off triage, he's moving to another project", "Take @Bob off this rotation?"),
    ],
)
def test_first_names_and_a_rotations_own_name_are_enough(bot, ann, bob, ops, words, heading):
    schedule(
        ann, f"{ann.mention} and {bob.mention} take turns on triage every Wednesday at 10 in {ops.mention}"
    )
    assert heading in ask(ann, words).shown
