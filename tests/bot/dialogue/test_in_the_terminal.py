"""The terminal chat holds a conversation as any other does. Its clock is the real one."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest

from scheduler.store.database import Database
from tests.harness import operate


@pytest.fixture
def db(url, migrated_file):
    shutil.copy(migrated_file, url.removeprefix("sqlite:///"))
    db = Database(url)
    yield db
    db.close()


def add(db, task, when):
    return operate(db, "add", task=task, when=when)["id"]


def test_which_one_and_undo(shell, db):
    bank, mum = add(db, "call the bank", "every day at 9am"), add(db, "call Mum", "every day at 7pm")

    def statuses():
        return {row["id"]: row["status"] for row in operate(db, "list")}

    shell.run(input="pause the call reminder\nthe bank one\n")
    assert statuses() == {bank: "paused", mum: "active"}
    shell.run(input="undo\npause the call reminder\nthe 7pm one\n")
    assert statuses() == {bank: "active", mum: "paused"}


def test_an_agenda_goes_on_to_the_next_day(shell, db):
    first = datetime.now(UTC).date() + timedelta(days=10)
    for days, task in enumerate(["see the vet", "pay the rent", "mow the lawn"]):
        add(db, task, f"{first + timedelta(days)} at noon")
    said = shell.run(input=f"what's on {first:%B} {first.day}?\nand the day after?\n").stdout
    assert said.index("see the vet") < said.index("pay the rent")
    assert "mow the lawn" not in said


def test_a_told_zone_is_answered_with_where_to_set_it(shell, db):
    assert "WHENBOT_TIMEZONE" in shell.run(input="my time zone is Kathmandu\n").stdout


@pytest.mark.parametrize("words", ["cancel", "no"])
def test_calling_off_a_which_one_leaves_an_older_card_open(shell, db, words):
    add(db, "call the bank", "every day at 9am")
    add(db, "call Mum", "every day at 7pm")
    lines = ["remind me tomorrow at noon to order toner", "delete the call reminder", words, "approve"]
    shell.run(input="\n".join(lines) + "\n")
    assert {row["task"] for row in operate(db, "list")} == {"call the bank", "call Mum", "order toner"}
