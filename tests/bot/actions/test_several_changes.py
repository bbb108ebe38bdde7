"""Cards that change several things: a mix of commands, an absence, a cleared day, another zone."""

from dataclasses import replace

import pytest

from bot.boundary import commands, encoding
from tests.chat.days import days, due
from tests.harness import ask, schedule


@pytest.fixture
def pills(bot, ann):
    return schedule(ann, "remind me every day at 11am to take my pills")


@pytest.fixture
def vet(bot, ann):
    return schedule(ann, "remind me tomorrow at 3pm to see the vet")


@pytest.fixture
def standup(bot, ann, ops):
    return schedule(ann, f"remind {ops.mention} every day at noon about the standup")


def together(*asked):
    return commands.ProposeTogether(commands=asked)


def approved(person, command):
    card = person.press(command)
    person.click(card, "Approve")
    return card.wait_for("Approved")


def test_commands_within_a_command_are_encoded_too():
    command = together(
        commands.Skip(which="a", periods=(days(5),)), commands.Undo(), commands.Propose(text="hi")
    )
    assert encoding.decode(*encoding.encode(command)) == command


def test_steering_several_shares_a_card_and_waits_for_it(bot, ann, pills, vet, standup):
    card = ann.press(
        together(commands.Skip(which=pills), commands.Remove(which=vet), commands.Pause(which=standup))
    )
    assert "Before: due tomorrow, Tue, Jan 5 at 3:00 PM\nAfter: deleted" in card.shown
    assert [due(bot, id) for id in (pills, vet, standup)] == [["04 11:00"], ["05 15:00"], ["04 12:00"]]
    ann.click(card, "Approve")
    assert [due(bot, id) for id in (pills, vet, standup)] == [["05 11:00"], [], []]


def test_a_card_that_only_deletes_says_so(bot, ann, pills, vet):
    ann.click(ann.press(together(commands.Remove(which=pills), commands.Remove(which=vet))), "Delete")
    assert bot.operate("list") == []


@pytest.mark.parametrize("is_typed", [False, True])
def test_one_approval_covers_several_cards(bot, ann, pills, vet, is_typed):
    new = commands.Propose(text="remind me on Friday at 9am to rebook")
    ann.press(together(commands.Remove(which=vet), new, commands.MoveStarts(which=pills, when="at 2")))
    if is_typed:
        ask(ann, "approve all")
    else:
        ann.click(ann.wait_for("Approve all"), "Approve all")
    assert [row["next"][0][8:16] for row in bot.operate("list")] == ["04T14:00", "08T09:00"]
    ann.press(commands.Undo())
    assert [row["next"][0][8:16] for row in bot.operate("list")] == ["04T11:00", "05T15:00"]


def test_what_cannot_be_done_is_named_and_the_rest_is_offered(bot, ann, pills, vet):
    card = ann.press(together(*(commands.Skip(which=id, periods=(days(6),)) for id in (pills, vet))))
    assert "Approve" in card.buttons
    assert ann.wait_for("“see the vet” has no start then")


def test_responses_and_runs_wait_for_approval_too(bot, ann, pills):
    bot.travel("2027-01-04 11:00")
    run = bot.runs(pills)[0]["id"]
    for command in (
        commands.Snooze(run=run),
        commands.Undo(),
        commands.Done(run=run),
        commands.RunNow(which=pills),
    ):
        before = bot.runs(pills)
        card = ann.press(together(command))
        assert bot.runs(pills) == before
        ann.click(card, "Approve")
        assert bot.runs(pills) != before


def test_clearing_a_day_leaves_what_is_for_others(bot, ann, pills, vet, standup):
    approved(ann, commands.ClearPeriods(periods=(days(5),)))
    assert due(bot, pills, 2) == ["04 11:00", "06 11:00"]
    assert bot.shown(vet)["status"] == "deleted"
    assert due(bot, standup, 2) == ["04 12:00", "05 12:00"]


@pytest.fixture
def add(bot, ann):
    def add(when):
        return bot.operate("add", when=when, task="stretch", owner=ann.id, to=ann.id, tz="America/New_York")[
            "id"
        ]

    return add


def test_a_clearing_covers_more_than_its_card_lists_but_nothing_newer(bot, ann, add):
    repeats = [add(f"every day at 11:{minute}am") for minute in range(10, 40)]
    unlisted = add("tomorrow at 3pm")
    card = ann.press(commands.ClearPeriods(periods=(days(5),)))
    assert "And more than 5 others that are due then." in card.shown
    newer = add("tomorrow at 4pm")
    ann.click(card, "Approve")
    assert {due(bot, id, 2)[1][:2] for id in repeats} == {"06"}
    assert bot.shown(unlisted)["status"] == "deleted"
    assert due(bot, newer) == ["05 16:00"]
    ann.click(card, "Undo")
    assert due(bot, unlisted) == ["05 15:00"]


def test_an_absence_covers_more_than_its_card_lists(bot, ann, add):
    repeats = [add(f"every day at 11:{minute}am") for minute in range(10, 40)]
    card = approved(ann, commands.GoAway(periods=(days(5),)))
    assert "Skipping more than 25 of yours." in card.shown
    assert {due(bot, id, 2)[1][:2] for id in repeats} == {"06"}


def test_being_away_skips_the_repeats_that_come_to_one_alone(bot, ann, bob, pills, vet, standup):
    hours = schedule(bob, f"remind {ann.mention} every day at 4pm to log hours")
    card = approved(ann, commands.GoAway(periods=(days(4, 6),)))
    assert "log hours" in card.shown
    assert [due(bot, id)[0] for id in (pills, hours, vet, standup)] == [
        "07 11:00",
        "07 16:00",
        "05 15:00",
        "04 12:00",
    ]
    ann.click(card, "Undo")
    assert due(bot, hours) == ["04 16:00"]


def test_coming_back_ends_only_the_skips_of_that_absence(bot, ann, pills):
    ann.press(commands.Skip(which=pills, periods=(days(6),)))
    approved(ann, commands.GoAway(periods=(days(4, 7),)))
    approved(ann, commands.GoAway(periods=(days(9),)))
    bot.travel("2027-01-05 08:00")
    assert "Welcome back" in ann.press(commands.ComeBack()).shown
    assert due(bot, pills, 4) == ["05 11:00", "07 11:00", "08 11:00", "10 11:00"]
    assert "no longer down as away Sat, Jan 9" in ann.press(commands.ComeBack()).shown
    assert "don't have you down" in ann.press(commands.ComeBack()).shown
    ann.press(commands.Undo())
    ann.press(commands.Undo())
    assert due(bot, pills, 2) == ["08 11:00", "10 11:00"]


def test_a_repeat_that_is_resumed_during_an_absence_stays_quiet(bot, ann, pills):
    ann.press(commands.Pause(which=pills))
    approved(ann, commands.GoAway(periods=(days(4, 6),)))
    assert "skips" in ann.press(commands.Resume(which=pills)).shown
    assert due(bot, pills) == ["07 11:00"]


def test_a_repeat_that_is_made_during_an_absence_says_that_it_comes(bot, ann):
    approved(ann, commands.GoAway(periods=(days(4, 6),)))
    id = schedule(ann, "remind me every day at 11am to use sunscreen")
    assert due(bot, id) == ["04 11:00"]
    ann.click(ann.wait_for("still comes then"), "Skip while I'm away")
    assert due(bot, id) == ["07 11:00"]


def test_reminders_keep_their_hours_and_skipped_days_in_another_zone(bot, ann, pills, vet, standup):
    ann.press(commands.Skip(which=pills, periods=(days(6),)))
    card = approved(ann, commands.ChangeZone(zone="Tokyo"))
    assert "After: due Tue, Jan 5 at 3:00 PM, Asia/Tokyo" in card.shown
    assert due(bot, pills, 2) == ["04 21:00", "06 21:00"]
    assert due(bot, vet) == ["05 01:00"]
    assert due(bot, standup) == ["04 12:00"]
    ann.press(commands.Undo())
    assert due(bot, pills, 3) == ["04 11:00", "05 11:00", "07 11:00"]


def test_a_new_zone_in_the_profile_is_asked_about_once(bot, ann, pills):
    ann.profile = replace(ann.profile, zone="Europe/Berlin")
    ask(ann, "list")
    ask(ann, "list")
    [offer] = [note for note in ann.seen if "Your time zone is now" in note.shown]
    card = ann.wait_for("Approve", after=ann.click(offer, "Move them to Europe/Berlin time"))
    ann.click(card, "Approve")
    assert bot.shown(pills)["tz"] == "Europe/Berlin"


def test_a_repeat_that_goes_to_a_channel_instead_is_no_longer_held_back(bot, ann, ops, pills):
    approved(ann, commands.GoAway(periods=(days(4, 6),)))
    bot.operate("edit", which=pills, to=ops.id)
    assert due(bot, pills) == ["04 11:00"]


def test_a_schedule_that_is_named_twice_is_changed_once(bot, ann, pills):
    asked = together(commands.Remove(which=pills), commands.Remove(which="pills"), commands.Skip(which=pills))
    assert approved(ann, asked).shown.count("After: deleted") == 1
