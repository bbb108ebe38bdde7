"""A restore never brings back an address that was revoked after the backup."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from scheduler.model.principals import OPERATOR
from scheduler.model.statuses import ScheduleStatus
from scheduler.runs import held_addresses, offboarding, restore
from scheduler.schedules import addresses, lifecycle
from scheduler.store.database import Database
from scheduler.store.tables import Schedule
from scheduler.timing import Cron, Timing
from tests.chat import Bot


@pytest.fixture
def bot(chat, migrated_file, tmp_path):
    url = f"sqlite:///{shutil.copy(migrated_file, tmp_path / 'whenbot.db')}"
    with closing(Database(url)) as db, Bot(chat, db, whenbot_public_url="http://127.0.0.1") as bot:
        yield bot


@pytest.fixture
def secret(ann, ops, line):
    ann.say("when CI calls, post it in #ops")
    ann.say("yes")
    return line.secret_of(ann)


@pytest.fixture
def go_back(bot, secret):
    """Takes a backup now. Calling it restores that, and gives the addresses of the database that it replaced."""
    with (
        closing(sqlite3.connect(":memory:")) as backup,
        closing(sqlite3.connect(bot.db.url.database)) as live,
    ):
        live.backup(backup)

        def go_back():
            with bot.db.write_alone() as tx:
                latest = held_addresses.latest_in(tx)
            backup.execute("DELETE FROM origin")
            backup.commit()
            backup.backup(live)
            restore.hold_work(bot.db, going_live=True)
            bot.restart()
            return latest

        yield go_back


def replace_address(ann):
    ann.say("replace the address for the CI one")
    ann.click(ann.wait_for("Replace it"), "Replace it")


def test_no_address_works_after_a_restore_until_its_owner_gets_a_new_one(ann, line, secret, go_back):
    go_back()
    assert line.call(secret) == "unknown"
    ann.click(ann.wait_for("switched off"), "New address")
    ann.click(ann.wait_for("Replace it"), "Replace it")
    assert line.call(line.secret_of(ann)) == "accepted"
    assert line.call(secret) == "unknown"


def test_the_replaced_database_gives_the_successor_and_not_the_revoked_one(bot, ann, line, secret, go_back):
    replace_address(ann)
    successor = line.secret_of(ann)
    latest = go_back()
    with bot.db.write_alone() as tx:
        assert held_addresses.follow(tx, latest) == 1
    assert line.call(successor) == "accepted"
    assert line.call(secret) == "unknown"


@pytest.mark.parametrize("ending", ["deleted", "owner left", "handed over", "webhook removed"])
def test_an_address_that_has_ended_stays_off(bot, ann, bob, line, secret, go_back, ending):
    [made] = bot.operate("list")
    with bot.db.write() as tx:
        schedule = tx.get_one(Schedule, made["id"])
        if ending == "deleted":
            lifecycle.end(tx, schedule, ScheduleStatus.DELETED, OPERATOR)
        elif ending == "owner left":
            offboarding.owner_left(tx, schedule.owner)
        elif ending == "handed over":
            lifecycle.hand_over(tx, schedule, OPERATOR)
            addresses.make(tx, schedule)
        else:
            daily = Timing("UTC", Cron("0 9 * * *"))
            lifecycle.redefine(tx, schedule, schedule.definition.but(trigger=None, timing=daily), OPERATOR)
    latest = go_back()
    with bot.db.write_alone() as tx:
        assert held_addresses.follow(tx, latest) == 0
        assert held_addresses.release(tx) == 0
        assert held_addresses.schedules_without_address(tx) == [made["id"]]


def test_the_operator_can_vouch_for_the_backup_but_not_for_what_was_replaced_since(
    bot, ann, line, secret, go_back
):
    go_back()
    with bot.db.write_alone() as tx:
        held_addresses.release(tx)
    assert line.call(secret) == "accepted"

    go_back()
    replace_address(ann)
    with bot.db.write_alone() as tx:
        held_addresses.release(tx)
    assert line.call(secret) == "unknown"
