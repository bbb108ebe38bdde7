import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, update

from scheduler.model.errors import Refusal
from scheduler.model.teams import Member
from scheduler.store import retention, schema
from scheduler.store.database import OUTAGE, Database, Missing
from scheduler.store.schema import VERSION_TABLE
from scheduler.store.tables import Delivery, Membership, Revision, Roster, Run, Schedule
from scheduler.timing import Cron, Once
from tests.harness import at
from tests.scheduler.stepped import OWNER, WORKSPACE, SteppedScheduler
from tests.shell import Shell


def test_the_migrations_give_the_tables(each_url):
    with Database(each_url).engine.connect() as connection:
        assert (
            compare_metadata(
                MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE}),
                Schedule.metadata,
            )
            == []
        )


def test_processes_that_start_together_migrate_safely(each_url):
    with Shell(each_url) as shell, ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: shell.run("add", "--when", "tomorrow", "x"), range(4)))
        assert len(shell.json("list")) == 4


def test_the_file_is_private_and_a_newer_one_is_refused(new_url):
    path = Path(Database(new_url).url.database)
    assert path.stat().st_mode & 0o077 == 0
    with sqlite3.connect(path) as connection:
        connection.execute("UPDATE whenbot_version SET version_num = '9999'")
    with pytest.raises(Refusal, match="newer Whenbot"):
        Database(new_url)


def test_another_program_may_keep_its_own_alembic_version(each_url):
    engine = create_engine(each_url.replace("postgresql:", "postgresql+psycopg:"))
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)")
        connection.exec_driver_sql("INSERT INTO alembic_version VALUES ('f3a9c1')")
    with pytest.raises(Missing):
        Database(each_url, create=False)
    scheduler = SteppedScheduler(each_url)
    assert scheduler.schedule(scheduler.add(Cron("0 11 * * *"))).next_at == at("2027-01-04 11:00")
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [("f3a9c1",)]


def test_retention_keeps_what_is_live_or_waiting(each_migrated_url):
    scheduler = SteppedScheduler(each_migrated_url)
    once, daily = scheduler.add(Once(at("2027-01-04 11:00"))), scheduler.add(Cron("0 11 * * *"))
    waiting = scheduler.add(Once(at("2027-01-04 11:00")), kind="question")
    scheduler.tick("2027-01-04 11:00")
    with scheduler.db.write() as tx:
        tx.exec(update(Delivery).values(status="sent", settled_at=tx.now))
        tx.exec(update(Run).filter_by(status="running").values(status="completed", ended_at=tx.now))
    scheduler.now += timedelta(days=11)
    retention.sweep(scheduler.db, timedelta(days=10))
    assert {row.id for row in scheduler.rows(Schedule)} == {daily, waiting}
    assert once not in {row.schedule_id for row in scheduler.rows(Revision)}
    assert [run.schedule_id for run in scheduler.rows(Run)] == [waiting]
    assert len(scheduler.rows(Delivery)) == 1


def test_nothing_is_written_to_a_file_that_has_been_deleted(tmp_path):
    db = Database(f"sqlite:///{tmp_path}/lost.db")
    for file in tmp_path.glob("lost.db*"):
        file.unlink()
    with pytest.raises(OUTAGE, match="deleted, moved or replaced"), db.write():
        pass
    db.close()
    with pytest.raises(OUTAGE, match="deleted, moved or replaced"), db.read() as tx:
        tx.get(Schedule, "k3x9m2qa")
    assert not (tmp_path / "lost.db").exists()


def test_reminders_from_before_the_column_still_await_their_thread(new_url):
    awaiting = json.dumps({"task": {"kind": "reminder", "awaited": {"thread": "17.5"}}})
    with create_engine(new_url).begin() as connection:
        schema.migrate(connection, to="0020")
        connection.exec_driver_sql(
            "INSERT INTO schedule (id, definition_json, workspace_key, owner_key, place_key, words, venue, status,"
            " starts, turn, created_at, changed_at)"
            " VALUES (?, ?, ?, 'operator', 'local', '', 'slack', 'active', 0, 0, '2027-01-04', '2027-01-04')",
            [("whole", awaiting, WORKSPACE.key), ("damaged", awaiting[:-1], WORKSPACE.key)],
        )
    threads = {row.id: row.awaited_thread for row in SteppedScheduler(new_url).rows(Schedule)}
    assert threads == {"whole": "17.5", "damaged": None}


def test_rosters_from_before_memberships_still_say_who_is_in_a_team(new_url):
    members = json.dumps([{"person": OWNER.key, "zone": "Europe/Berlin"}])
    with create_engine(new_url).begin() as connection:
        schema.migrate(connection, to="0019")
        connection.exec_driver_sql(
            "INSERT INTO roster (schedule_id, workspace_key, venue, is_for_team, members_json, size)"
            " VALUES (?, ?, 'slack', ?, ?, 1)",
            [("team", WORKSPACE.key, True, members), ("channel", WORKSPACE.key, False, members)],
        )
    scheduler = SteppedScheduler(new_url)
    assert [(row.schedule_id, row.person) for row in scheduler.rows(Membership)] == [("team", OWNER)]
    assert {row.one_of_each_zone for row in scheduler.rows(Roster)} == {
        (Member(OWNER, zone="Europe/Berlin"),)
    }
