"""Backups that hold what they claim, and restores that repeat no work."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import create_engine, update

from bot.settings.environment import Settings
from scheduler.model.principals import LOCAL_PERSON, LOCAL_WORKSPACE
from scheduler.schedules import addresses
from scheduler.store import schema
from scheduler.store.database import Database
from scheduler.store.tables import Hook, Run, Schedule, UndoStep
from scheduler.timing import Cron, Once
from tests.harness import Bot, at, operate, soon
from tests.scheduler.stepped import SteppedScheduler
from tests.shell import Shell
from tests.waiting import until

HOUR = 3600


@pytest.fixture
def restore(each_migrated_url, request, tmp_path):
    """The manual's steps. Gives the address of the restored database."""

    def restore(file):
        if each_migrated_url.startswith("sqlite"):
            return f"sqlite:///{shutil.copy(file, tmp_path / f'{file}.db')}"
        url = request.getfixturevalue("postgres").new_database()
        subprocess.run(["pg_restore", "--no-owner", "--dbname", url, file], check=True)
        return url

    return restore


def back_up(url, file):
    with Shell(url) as shell:
        return shell.run("backup", file).stdout


def test_a_mistyped_path_is_never_made_into_a_database(tmp_path):
    url = f"sqlite:///{tmp_path}/typo/whenbot.db"
    with Shell(url) as shell:
        for args in (["backup", "copy"], ["export"], ["pause", "--everything"]):
            assert f"no Whenbot database at {url}" in shell.run(*args, ok=False).stderr
        assert shell.json("list") == []
        assert "On a new install" in shell.run("doctor", ok=False).stdout
    assert list(tmp_path.iterdir()) == []


def test_another_programs_database_is_named_without_its_password_and_left_alone(postgres):
    url = postgres.new_database()
    with Shell(url.replace("whenbot@", "whenbot:hunter2@") + "?password=hunter2") as shell:
        said = shell.run("backup", "copy", ok=False).stderr
    assert f"no Whenbot database at {url.replace('whenbot@', 'whenbot:***@')}." in said
    assert "hunter2" not in said
    with psycopg.connect(url) as connection:
        assert connection.execute("SELECT * FROM pg_tables WHERE schemaname = 'public'").fetchall() == []


def test_the_default_file_is_not_taken_for_the_database_in_use(each_migrated_url, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME")
    default, db = (
        Database(f"sqlite:///{tmp_path}/.local/share/whenbot/whenbot.db"),
        Database(each_migrated_url),
    )
    with Shell("") as unset, Shell(each_migrated_url) as shell:
        assert "is empty" in unset.run("backup", "copy", ok=False).stderr

        operate(default, "add", when="tomorrow", task="from the first trial")
        command = f"PYTHONPATH={shell.env['PYTHONPATH']} {sys.executable} -m bot backup {tmp_path}/copy"
        operate(db, "add", at=soon(0), kind="shell", task=command)
        worker = shell.start("worker")
        [run] = until(lambda: [one for one in operate(db, "history", revisions=False) if one["ended_at"]], 90)
        assert "not on the default" in run["output"]
        assert not Path("copy").exists()

        worker.kill()
        worker.wait()
        assert "with 1 schedule" in unset.run("backup", "copy").stdout


def test_a_failed_backup_leaves_no_file(each_migrated_url):
    db = Database(each_migrated_url)
    operate(db, "add", when="tomorrow", task="x")
    Path("backups").mkdir()
    with Shell(each_migrated_url) as shell:
        shell.largest_file = 8000
        done = shell.run("backup", "backups/copy", ok=False)
    assert done.stderr.startswith(f"No backup of {each_migrated_url} was made")
    assert list(Path("backups").iterdir()) == []


def test_an_interrupted_backup_leaves_no_file(postgres):
    url = postgres.migrated_database()
    Path("backups").mkdir()
    with Shell(url) as shell, Database(url).write() as tx:
        holder = tx.connection()
        holder.exec_driver_sql("LOCK TABLE spending")  # pg_dump waits for it
        backup = shell.start("backup", "backups/copy")
        until(lambda: holder.exec_driver_sql("SELECT 1 FROM pg_locks WHERE NOT granted").all(), timeout=60)
        backup.terminate()
        assert backup.wait(60) == 1
    assert list(Path("backups").iterdir()) == []


def test_a_damaged_database_gives_no_backup(shell, url, tmp_path):
    Database(url).close()
    with closing(sqlite3.connect(tmp_path / "whenbot.db")) as connection:
        [page] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'memory'").fetchone()
    with (tmp_path / "whenbot.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    assert "No backup" in shell.run("backup", "copy", ok=False).stderr
    assert not Path("copy").exists()


def test_a_restore_holds_work_and_asks_while_downtime_does_not(
    each_migrated_url, restore, slack, ann, tmp_path
):
    allowed = {"whenbot_allow_shell": True, "whenbot_admins": ann.id}
    db, ledger = Database(each_migrated_url), tmp_path / "ledger"

    def add(name, **when):
        fields = {"kind": "shell", "owner": ann.id, "task": f"echo {name} >> {ledger}"}
        return operate(db, "add", Settings(**allowed), **fields, **when)["id"]

    once, later = add("once", at=soon(HOUR)), add("later", at=soon(9 * HOUR))
    operate(db, "add", at=soon(HOUR), owner=ann.id, task="stretch")
    assert (
        back_up(each_migrated_url, "first") == f"Backed up {each_migrated_url}, with 3 schedules, to first.\n"
    )
    assert Path("first").stat().st_mode & 0o077 == 0
    if each_migrated_url.startswith("postgresql"):
        with psycopg.connect(each_migrated_url, autocommit=True) as connection:
            connection.execute("VACUUM (FULL, FREEZE)")
    afterwards = db.clock() + timedelta(hours=2)

    with Bot(slack, each_migrated_url, at=afterwards, **allowed) as bot:
        bot.wait_run(once, "completed")
        first = ann.wait_for("⏰ stretch")

    # Looking into a backup before the work falls due must not use up its mark.
    restored = restore("first")
    with Shell(restored) as shell:
        assert [row["status"] for row in shell.json("list")] == ["active"] * 3
    with Bot(slack, restored, at=afterwards, **allowed) as bot:
        assert bot.shown(once)["status"] == "paused"
        question = ann.wait_for("may have run since the backup")
        assert "late" in ann.wait_for("⏰ stretch", after=first).shown
        assert ledger.read_text() == "once\n"
        ann.click(question, "Run it now")
        bot.wait_run(once, "completed")
        back_up(restored, "second")
        bot.restart(at=timedelta(hours=8))
        bot.wait_run(later, "completed")
    assert ledger.read_text() == "once\nonce\nlater\n"

    with Bot(slack, restore("second"), at=afterwards + timedelta(hours=8), **allowed) as bot:
        assert bot.shown(later)["status"] == "paused"


def test_the_operator_sees_and_decides_on_each_kind_of_held_work(each_migrated_url, restore):
    scheduler = SteppedScheduler(each_migrated_url)
    scheduler.now = scheduler.awake_since = at("2020-01-06 10:00")
    work, eleven, noon = {"kind": "shell", "task": "true"}, at("2020-01-06 11:00"), at("2020-01-06 12:00")
    under_way = {status: scheduler.add(Once(eleven), **work) for status in ("pending", "retrying", "running")}
    due, resting = scheduler.add(Once(noon), **work), scheduler.add(Cron("0 12 * * *"), **work)
    counted = scheduler.add(Cron("0 12 * * *"), count=3, **work)
    unaffected = [
        scheduler.add(Cron("0 12 * * *"), missed="skip", **work),
        scheduler.add(Cron("0 12 * * *"), kind="watch", task="https://example.com"),
        scheduler.add(Cron("0 12 * * *"), kind="question"),
    ]
    operate(scheduler.db, "pause", which=resting, until="tomorrow")
    scheduler.tick(eleven)
    with scheduler.db.write() as tx:
        for status, id in under_way.items():
            tx.exec(update(Run).filter_by(schedule_id=id).values(status=status))
    back_up(each_migrated_url, "copy")

    url = restore("copy")
    restored = SteppedScheduler(url)
    with Shell(url) as shell:
        listed = {row["id"]: row for row in shell.json("list")}
        held = {id for id, row in listed.items() if "restored" in row["reason"]}
        assert held == {*under_way.values(), due, resting, counted}
        assert [listed[id]["status"] for id in unaffected] == ["active"] * 3
        for id in (due, counted, under_way["running"]):
            operate(restored.db, "resume", which=id)
        doctor = shell.run("doctor", ok=False).stdout  # this shell allows no commands
        assert "File exists" in shell.run("backup", "copy", ok=False).stderr
    assert f"{resting} is paused: The database was restored" in doctor
    assert f"{due} is paused" not in doctor
    assert restored.schedule(counted).status == "expired"

    restored.tick(at("2020-01-08 09:00"))
    started = {run.schedule_id for run in restored.rows(Run) if run.id in restored.enqueued}
    assert started - {*unaffected} == {due, under_way["running"]}


def test_a_restore_keeps_a_revoked_address_off_and_gives_out_no_undo_id_again(each_migrated_url, restore):
    def undo_step(db):
        with db.write() as tx:
            step = UndoStep(workspace=LOCAL_WORKSPACE, person=LOCAL_PERSON, at=tx.now, stored="{}")
            tx.add(step)
        return step.id

    db = Database(each_migrated_url)
    settings = Settings(whenbot_public_url="https://example.com")
    made = operate(db, "add", settings, webhook=True, task="CI called")
    back_up(each_migrated_url, "copy")
    lost = undo_step(db)
    with db.write() as tx:
        successor = addresses.make(tx, tx.get_one(Schedule, made["id"]))

    url = restore("copy")
    the_backup = str(Path("copy").absolute()) if url.startswith("sqlite") else restore("copy")
    with Shell(url) as shell:
        refused = shell.run("restore-addresses", "--from", the_backup, ok=False)
        doctor = shell.run("doctor", ok=False).stdout
        done = shell.run("restore-addresses", "--from", each_migrated_url)
    assert "See `whenbot restore-addresses --help`" in doctor
    assert "is a backup, so it cannot know" in refused.stderr
    assert "Secret addresses switched off" in refused.stderr
    assert done.stdout == "Switched on the address of 1 schedule.\n"
    with Database(url).read() as tx:
        assert tx.get_one(Hook, made["id"]).digest == addresses.digest_of(successor)
    assert undo_step(Database(url)) > lost


def test_a_backup_leaves_an_earlier_versions_database_as_it_is(each_url):
    engine = create_engine(each_url.replace("postgresql://", "postgresql+psycopg://"))
    with engine.begin() as connection:
        schema.migrate(connection, "0001")
    assert "with 0 schedules" in back_up(each_url, "copy")
    with engine.connect() as connection:
        assert schema.version(connection) == "0001"
    engine.dispose()
