"""Skipping and moving single starts. It is Monday, January 4, at 10:00."""

from datetime import timedelta

import pytest

from bot.boundary import commands
from tests.chat.days import days, due, ran
from tests.harness import ask, at, schedule


@pytest.fixture
def review(bot, ann):
    return schedule(ann, "remind me every Tuesday and Thursday at 11am to review the budget")


def move(person, id, when, *periods):
    card = person.press(commands.MoveStarts(which=id, when=when, periods=periods))
    person.click(card, "Approve")
    return card.wait_for("Approved")


def edit(person, id, words):
    person.click(person.press(commands.Edit(which=id, text=words)), "Approve")


@pytest.mark.parametrize(
    ("day", "when", "expected"),
    [
        (7, "at 2", ["05 11:00", "07 14:00", "12 11:00", "14 11:00"]),
        (7, "on Friday", ["05 11:00", "08 11:00", "12 11:00", "14 11:00"]),
        (7, "1 hour earlier", ["05 11:00", "07 10:00", "12 11:00", "14 11:00"]),
        (7, "today at 4", ["04 16:00", "05 11:00", "12 11:00", "14 11:00"]),
        (12, "fri", ["05 11:00", "07 11:00", "14 11:00", "15 11:00"]),
        (12, "this Friday", ["05 11:00", "07 11:00", "08 11:00", "14 11:00"]),
        (5, "Thursday", ["07 11:00", "12 11:00", "14 11:00", "19 11:00"]),
    ],
)
def test_a_moved_start_keeps_what_is_not_said(bot, ann, review, day, when, expected):
    move(ann, review, when, days(day))
    assert due(bot, review, 4) == expected


def test_a_bare_hour_is_the_one_nearest_to_the_old_time(bot, ann):
    id = schedule(ann, "remind me every day at 5pm to stretch")
    move(ann, id, "at 9")
    move(ann, id, "at 9", days(5))
    assert due(bot, id, 3) == ["04 21:00", "05 21:00", "06 17:00"]


def test_nothing_moves_before_approval_and_the_card_can_be_corrected(bot, ann, review):
    card = ann.press(commands.MoveStarts(which=review, when="on Wednesday"))
    assert "Before\ntomorrow, Tue, Jan 5 at 11:00 AM\nAfter\nWed, Jan 6 at 11:00 AM" in card.shown
    assert due(bot, review, 1) == ["05 11:00"]
    ann.click(card, "Another time", typing="make it 3")
    ann.click(card, "Approve")
    assert due(bot, review, 2) == ["06 15:00", "07 11:00"]


@pytest.mark.parametrize(
    ("when", "said"),
    [("today at 9am", "passed"), ("at 11am", "already due"), ("blue", "can't read"), ("daily", "can't read")],
)
def test_a_move_that_cannot_be_made_is_refused(bot, ann, review, when, said):
    assert said in ann.press(commands.MoveStarts(which=review, when=when)).shown


def test_a_moved_start_runs_once_at_its_last_time_and_history_has_both(bot, ann, review):
    move(ann, review, "Wednesday")
    move(ann, review, "at 4", days(5))
    assert "Jan 5 at 11:00 AM moved to Wed, Jan 6 at 4:00 PM" in ask(ann, "list").shown
    assert "moved to Wed" in ann.press(commands.Show(which=review)).shown
    bot.restart()
    assert ran(bot, review, "05 11:00", "06 11:00", "06 16:00", "07 11:00") == [
        ("05 11:00", "skipped"),
        ("06 16:00", "completed"),
        ("07 11:00", "completed"),
    ]


def test_each_start_of_a_week_can_take_the_next_ones_place(bot, ann):
    id = schedule(ann, "remind me every weekday at 11am to stretch")
    move(ann, id, "a day later", days(4, 8))
    assert due(bot, id, 6) == ["05 11:00", "06 11:00", "07 11:00", "08 11:00", "09 11:00", "11 11:00"]


def test_a_move_keeps_the_count_and_the_turns(bot, ann, bob, ops):
    words = f"remind {ann.mention} and {bob.mention} in turn every day at 11am, 2 times, to tidy up"
    id = schedule(ann, words)
    move(ann, id, "on Friday", days(5))
    assert [status for _, status in ran(bot, id, "04 11:00", "05 11:00", "08 11:00", "09 11:00")] == [
        "completed",
        "skipped",
        "completed",
    ]
    assert bob.wait_for("⏰ tidy up").at >= at("2027-01-08 11:00")
    assert bot.shown(id)["status"] == "expired"


@pytest.mark.parametrize(("kind", "status"), [("question", "waiting"), ("steps", "completed")])
def test_questions_and_work_move_too(bot, ann, kind, status):
    id = bot.operate(
        "add", kind=kind, when="every day at 11am", tz="America/New_York", owner=ann.id, task="- post: hello"
    )["id"]
    move(ann, id, "at 2")
    assert ran(bot, id, "04 11:00", "04 14:00") == [("04 11:00", "skipped"), ("04 14:00", status)]


def test_a_one_time_reminder_is_simply_edited(bot, ann):
    id = schedule(ann, "remind me on Thursday at 3pm to see the vet")
    move(ann, id, "Friday")
    assert ran(bot, id, "07 15:00", "08 15:00") == [("08 15:00", "completed")]


def test_overrides_outlast_a_new_hour_and_a_pause(bot, ann, review):
    ann.press(commands.Skip(which=review))
    move(ann, review, "at 2", days(7))
    edit(ann, review, "at 9am")
    ann.press(commands.Pause(which=review))
    ann.press(commands.Resume(which=review))
    assert due(bot, review, 2) == ["07 14:00", "12 09:00"]


def test_a_list_and_the_card_of_a_change_know_what_is_skipped(bot, ann, review):
    ann.press(commands.Skip(which=review, periods=(days(5, 8),)))
    assert "skips from tomorrow, Tue, Jan 5 to Fri, Jan 8" in ask(ann, "list").shown
    assert "Next\nTue, Jan 12 at 9:00 AM" in ann.press(commands.Edit(which=review, text="at 9am")).shown


def test_skipping_one_of_a_days_starts_leaves_the_other(bot, ann):
    id = schedule(ann, "remind me every day at 11am and 5pm to stretch")
    ann.press(commands.Skip(which=id))
    assert due(bot, id, 2) == ["04 17:00", "05 11:00"]


def test_a_moved_start_can_be_skipped_and_a_start_moved_to_a_skipped_day(bot, ann, review):
    ann.press(commands.Skip(which=review, periods=(days(7),)))
    move(ann, review, "Thursday at 2", days(5))
    assert due(bot, review, 2) == ["07 14:00", "12 11:00"]
    ann.press(commands.Skip(which=review))
    assert due(bot, review, 1) == ["12 11:00"]


def test_bringing_one_day_back_leaves_the_other_overrides(bot, ann, review):
    ann.press(commands.Skip(which=review, periods=(days(4, 10),)))
    move(ann, review, "at 2", days(12))
    ann.press(commands.Unskip(which=review, periods=(days(7),)))
    assert due(bot, review, 2) == ["07 11:00", "12 14:00"]
    ann.press(commands.Unskip(which=review, periods=(days(12),)))
    assert due(bot, review, 2) == ["07 11:00", "12 11:00"]
    assert "No start" in ann.press(commands.Unskip(which=review, periods=(days(14),))).shown


def test_a_pause_can_end_at_a_moment(bot, ann, review):
    ann.press(commands.Pause(which=review, ends_at=at("2027-01-07 00:00")))
    assert due(bot, review, 1) == ["07 11:00"]
    past = commands.Pause(which=review, ends_at=bot.chat.now - timedelta(hours=1))
    assert "has passed" in ann.press(past).shown


@pytest.mark.parametrize(
    ("series", "when", "expected"),
    [
        ("every Tuesday and Thursday at 11am", "at 2", ["05 14:00", "07 14:00", "12 14:00"]),
        ("every Tuesday and Thursday at 11am", "Wednesday at 9", ["06 09:00", "07 09:00", "13 09:00"]),
        ("every day at 11am and 5pm", "at noon", ["04 12:00", "04 17:00", "05 12:00"]),
        ("on the 15th of every month at 9am", "the 20th", ["20 09:00"] * 3),
    ],
)
def test_a_move_can_become_a_change_of_the_series(bot, ann, series, when, expected):
    id = schedule(ann, f"remind me {series} to stretch")
    card = ann.press(commands.MoveStarts(which=id, when=when))
    ann.click(card, "Every time")
    ann.click(card, "Approve")
    assert due(bot, id, 3) == expected


@pytest.mark.parametrize(
    ("words", "periods", "expected"),
    [
        ("at 2pm", (), ["05 14:00", "07 11:00", "12 11:00"]),
        ("at 2pm", (days(7),), ["05 11:00", "07 14:00", "12 11:00"]),
        ("at 2pm", (days(4, 10),), ["05 14:00", "07 14:00", "12 11:00"]),
        ("Wednesday instead of Tuesday", (), ["06 11:00", "07 11:00", "12 11:00"]),
        ("Friday instead of Thursday", (days(8),), ["05 11:00", "08 11:00", "12 11:00"]),
        ("at 2pm on January 7", (), ["05 11:00", "07 14:00", "12 11:00"]),
        ("at 2pm from January 7", (days(5),), ["05 14:00", "07 11:00", "12 11:00"]),
    ],
)
def test_a_change_of_the_series_can_become_a_move(bot, ann, review, words, periods, expected):
    proposal = ann.press(commands.Edit(which=review, text=words)).button("Approve").command.proposal
    ann.press(commands.Rescope(proposal=proposal, periods=periods))
    ann.click(ann.wait_for("Move just"), "Approve")
    assert due(bot, review, 3) == expected
