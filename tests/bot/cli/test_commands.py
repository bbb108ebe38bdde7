import asyncio
import json
import os
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from bot.dialogue.flags.commands import app
from bot.views import reasons
from scheduler.model.errors import Refusal
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import RunStatus
from scheduler.store.database import Database
from scheduler.store.tables import Run
from tests.harness import MONDAY, Bot, approve, at, operate, slash
from tests.shell import Shell
from tests.waiting import until


@pytest.fixture
def db(url):
    with closing(Database(url)) as db:
        yield db


def test_add_list_edit_and_remove(shell):
    id = shell.run(
        "add", "--cron", "0 9 * * 1-5", "--tz", "Europe/Berlin", "--to", "C0123", "--", "stand", "up"
    ).stdout.strip()
    assert len(id) == 8
    listed = shell.run("list").stdout
    for part in (id, "stand up", "every weekday"):
        assert part in listed
    assert shell.json("edit", id, "--when", "every Monday at 10", "--", "sit down")["tz"] == "Europe/Berlin"
    assert shell.json("pause", "sit")["status"] == "paused"
    assert shell.json("run", id)["trigger"] == "manual"
    assert [entry["type"] for entry in shell.json("history", id)] == ["run"]
    assert len(shell.json("history", id, "--revisions")) == 4
    shell.run("remove", id)
    assert shell.json("list") == []
    assert shell.json("list", "--all")[0]["status"] == "deleted"
    assert "can't find" in shell.run("show", "z9zzzzzz", ok=False).stderr


@pytest.mark.parametrize(
    ("when", "summary"),
    [
        ("7am", "every weekday at 7:00 AM"),
        ("at 18:30", "every weekday at 6:30 PM"),
        ("every day at 7am", "every day at 7:00 AM"),
    ],
)
def test_a_time_of_day_alone_keeps_the_days_of_a_repeat(db, when, summary):
    id = operate(db, "add", cron="30 6 * * 1-5", task="sync")["id"]
    assert operate(db, "edit", which=id, when=when)["summary"] == summary


def test_an_exact_name_is_preferred_to_other_matches(db):
    named = operate(db, "add", cron="0 3 * * *", name="DB dump", task="dump it")["id"]
    operate(db, "add", cron="0 4 * * *", task="check the DB dump")
    assert operate(db, "pause", which="db dump")["id"] == named


def test_history_can_show_only_what_failed(db):
    id = operate(db, "add", cron="0 3 * * *", task="sync")["id"]
    failed = operate(db, "run", which=id)["id"]
    with db.write() as tx:
        tx.get_one(Run, failed).status = RunStatus.FAILED
    operate(db, "run", which=operate(db, "add", cron="0 4 * * *", task="other")["id"])
    assert [run["id"] for run in operate(db, "history", failed=True)] == [failed]


def test_an_exported_line_with_a_second_time_is_told_of_its_timing(shell, tmp_path):
    shell.run("add", "--cron", "0 4 * * *", "--", "sync")
    line = json.loads(shell.run("export").stdout.splitlines()[-1]) | {"when": "every day at 5am"}
    (tmp_path / "edited").write_text(json.dumps(line))
    assert "Take “timing” out" in shell.run("import", str(tmp_path / "edited"), "--update", ok=False).stderr


@pytest.mark.parametrize("cause", ["exit status 3", "exit status 3."])
def test_the_reason_for_a_pause_ends_in_one_stop(cause):
    reason = Reason(Why.KEEPS_FAILING, count=5, cause=Reason(Why.AS_RECORDED, detail=cause))
    assert reasons.worded(reason) == "It failed 5 times in a row, last with: exit status 3."


def test_slips_get_the_next_step(shell):
    added = shell.run("add", "--cron", "0 4 * * *", "--", "./cleanup.sh")
    assert "--kind shell" in added.stderr
    assert "When: every day at 5:00 AM" in shell.run("edit", added.stdout.strip(), "--when", "5am").stdout
    assert "whenbot resume --everything" in shell.run("pause", "--everything").stdout
    assert "pg_restore" in shell.run("restore", "copy", ok=False).stderr


def test_the_agenda_as_a_table_and_as_json(shell):
    shell.run("add", "--cron", "*/30 9-16 * * *", "--to", "C0123", "--", "stretch")
    heading, row = shell.run("agenda", "tomorrow").stdout.splitlines()
    assert heading.split() == ["DAY", "TIME", "TASK", "TO", "ID"]
    assert row.startswith("Tomorrow, ")
    assert "  every 30 minutes, 9:00 AM to 4:30 PM  stretch  C0123" in row
    entries = shell.json("agenda", "next", "month")
    assert len(entries) >= 28
    assert {(entry["title"], entry["starts"], entry["last_at"][11:16]) for entry in entries} == {
        ("stretch", 16, "16:30")
    }


def test_the_agenda_looks_ahead_and_back_in_each_database(each_migrated_url):
    now = MONDAY
    db = Database(each_migrated_url, lambda: now)
    id = operate(db, "add", when="every day at 11am", to="C0123", task="stretch")["id"]
    operate(db, "run", which=id)
    assert [entry["at"] for entry in operate(db, "agenda", during="Thursday")] == [
        "2027-01-07T11:00:00-05:00"
    ]
    now, monday = at("2027-01-05 10:00"), {"first": at("2027-01-04"), "end": at("2027-01-05")}
    assert [entry["at"] for entry in operate(db, "agenda", periods=[monday])] == ["2027-01-04T10:00:00-05:00"]
    db.close()


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--at", "2020-01-01T00:00:00Z", "x"], "has passed"),
        (["--cron", "0 0 30 2 *", "x"], "0 0 30 2 *"),
        (["--when", "4/5", "x"], "April 5"),
        (["--when", "tomorrow", "--to", "#ops", "x"], "Slack id"),
        (["--when", "tomorrow", "--kind", "poem", "x"], "kind"),
        (["--when", "tomorrow", "x" * 4001], "4000"),
    ],
)
def test_bad_input_names_the_cause(shell, args, cause):
    assert cause in shell.run("add", *args, ok=False).stderr


def test_export_and_import_round_trip(shell, tmp_path):
    lines = [
        {
            "when": "every other Tuesday at 3pm, 5 times",
            "tz": "Asia/Kolkata",
            "task": "भुगतान\u2028\nnow",
            "missed": "skip",
        },
        {
            "cron": "0 9 * * 1-5",
            "to": "C0123",
            "owner": "U0123",
            "kind": "question",
            "task": "plans?",
            "at": None,
        },
        {"when": "every 90 minutes", "task": "drink", "nag": "15m"},
        {
            "cron": "0 9 * * *",
            "task": "moved",
            "skips": [[f"2099-01-0{day}T09:00:00+00:00" for day in "1314"]],
        },
    ]
    shell.load(lines)
    shell.run("pause", "drink", "--until", "in 3 days")
    shell.run("skip", "plans")
    exported = shell.run("export").stdout
    assert "2099-01-04T09:00:00+00:00" in exported
    with Shell(f"sqlite:///{tmp_path}/other.db") as other:
        other.run("import", "-", input=exported)
        assert "4 were already here" in other.run("import", "-", input=exported).stdout
        assert sorted(other.run("export").stdout.split("\n")) == sorted(exported.split("\n"))


def test_an_import_is_all_or_nothing(shell):
    good = json.dumps({"when": "tomorrow", "task": "café"}, ensure_ascii=False)
    for bad, cause in [
        ("{", "not JSON"),
        ('{"when": "tomorrow", "tsk": "x"}', "tsk"),
        ('{"task": "x"}', "exactly one"),
    ]:
        said = shell.run("import", "-", input=f"{good}\n\n{bad}\n", ok=False).stderr
        assert "Line 3" in said
        assert cause in said
    assert shell.json("list") == []
    Path("windows.jsonl").write_bytes(f"\ufeff{good} \r\n\r\n{good}".encode())
    shell.run("import", "windows.jsonl")
    assert [row["task"] for row in shell.json("list")] == ["café", "café"]


def typed(db, *words):
    """What the command line does with these arguments, without starting a process."""
    flagged = app(list(words), standalone_mode=False)
    return operate(db, flagged.action, **flagged.values)


def test_a_commands_arguments_keep_their_quoting(each_migrated_url):
    db, add = Database(each_migrated_url), ["add", "--when", "tomorrow"]
    made = typed(db, *add, "--kind", "shell", "--", "rm", "-f", "my file.txt")
    assert made["task"] == "rm -f 'my file.txt'"
    awkward = ["printf", "", "it's", "$HOME", "*", "a;b", "two\nlines", "--"]
    assert shlex.split(typed(db, "edit", made["id"], "--", *awkward)["task"]) == awkward
    assert typed(db, "edit", made["id"], "--", "ls *.txt | wc -l")["task"] == "ls *.txt | wc -l"
    assert typed(db, "edit", made["id"], "--kind", "reminder", "--", "Sam's", "tea")["task"] == "Sam's tea"
    assert typed(db, "edit", made["id"], "--kind", "shell", "--", "ls", "a b")["task"] == "ls 'a b'"
    assert typed(db, *add, "--", "call", "Sam's mum")["task"] == "call Sam's mum"


def test_a_command_in_chat_is_kept_as_typed(slack, url, ann):
    with Bot(slack, url, whenbot_allow_shell=True, whenbot_admins=ann.id) as bot:
        add, command = "add --when tomorrow --kind shell", "cat 'my  file.txt' | wc"
        id = approve(ann, slash(ann, f"{add} -- {command}", "Approve"))
        assert bot.shown(id)["task"] == command
        assert "whole command after --" in slash(ann, f"{add} {command}").shown


def test_text_that_cannot_be_stored_is_refused_with_its_cause(each_migrated_url):
    id = operate(Database(each_migrated_url), "add", when="tomorrow", kind="shell", task="true")["id"]
    with Shell(each_migrated_url) as shell:
        for args in (["memory", id, "--set"], ["answer", id], ["show"], ["worker", "--host"]):
            assert "not valid UTF-8" in shell.run(*args, os.fsdecode(b"caf\xe9"), ok=False).stderr
        for fields, cause in [
            ({"memory": {"notes": "half \ud83d"}}, "“memory” is not valid UTF-8"),
            ({"workspace": "a\0b", "to": "C0123"}, "“workspace” holds a NUL"),
        ]:
            line = json.dumps({"when": "tomorrow", "kind": "shell", "task": "true"} | fields)
            assert f"Line 1: {cause}" in shell.run("import", "-", input=line, ok=False).stderr


def test_a_file_that_cannot_be_attached_is_named(url):
    db, add = Database(url), ["add", "--when", "tomorrow", "--kind", "agent"]
    Path("other").mkdir()
    for name, content in {"nul": b"a\0b", "latin": b"caf\xe9", "notes": b"a", "other/notes": b"b"}.items():
        Path(name).write_bytes(content)
    for options, cause in [
        (["--attach", "nul"], "nul holds a NUL"),
        (["--attach", "latin"], "latin is not one"),
        (["--attach", "notes", "--attach", "other/notes"], "same name"),
    ]:
        with pytest.raises(Refusal, match=cause):
            typed(db, *add, *options, "--", "read it")


def refuse_writes(url, table):
    """A fault that comes once the database is open, in the words that a full disk gets."""
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            fail = "SELECT RAISE(FAIL, 'disk is full')"
            connection.execute(f"CREATE TRIGGER no_room BEFORE INSERT ON {table} BEGIN {fail}; END")
        return
    with psycopg.connect(url) as connection:
        fail = "BEGIN RAISE disk_full USING MESSAGE = 'disk is full'; END"
        connection.execute(f"CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $${fail}$$")
        connection.execute(f"CREATE TRIGGER no_room BEFORE INSERT ON {table} EXECUTE FUNCTION fail()")


def test_the_chat_names_bad_text_and_a_failing_database_and_goes_on(each_migrated_url):
    refuse_writes(each_migrated_url, "proposal")
    with Shell(each_migrated_url) as shell:
        lines = b"remind me tomorrow caf\xe9\nremind me tomorrow a\0b\nremind me tomorrow to vote\nlist\n"
        chat = shell.start()
        chat.stdin.write(os.fsdecode(lines))
        chat.stdin.close()
        chat.wait(60)
        said = chat.output()
    for answer in ("not valid UTF-8", "NUL character", "failed: disk is full", "Nothing is scheduled"):
        assert answer in said


def test_an_assistant_is_told_of_bad_text_and_a_failing_database(shell, url):
    refuse_writes(url, "proposal")

    async def propose(*requests):
        async with shell.mcp() as client:
            results = [await client.call_tool("propose_schedule", {"request": one}) for one in requests]
        return [result.content[0].text for result in results]

    bad, unsaved = asyncio.run(propose("remind me tomorrow to v\0te", "remind me tomorrow to vote"))
    assert "NUL character" in bad
    assert f"{url} failed: disk is full" in unsaved


def test_a_full_disk_and_a_damaged_file_are_named(shell, url, tmp_path):
    db = Database(url)
    operate(db, "add", when="tomorrow", task="x")
    # The log has outgrown this limit, and stays while the database is open here.
    shell.largest_file = 40_000
    full = shell.run("add", "--when", "tomorrow", "y", ok=False)
    shell.largest_file = None
    assert full.stderr == f"The database {url} failed: disk I/O error. Check that the disk is not full.\n"
    assert full.returncode == 1

    with db.engine.connect() as connection:
        page = connection.exec_driver_sql(
            "SELECT rootpage FROM sqlite_master WHERE name = 'schedule'"
        ).scalar()
    db.close()
    with (tmp_path / "whenbot.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    assert "malformed" in shell.run("list", ok=False).stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
def test_an_export_to_a_full_disk_fails(shell, url):
    operate(Database(url), "add", when="tomorrow", task="x")
    with Path("/dev/full").open("w") as output:
        # A new interpreter, which tries once more to write as it ends.
        command = [sys.executable, "-m", "bot", "export"]
        done = subprocess.run(command, env=shell.env, stdout=output, stderr=subprocess.PIPE, text=True)
    assert done.stderr == "Cannot use a file or the output: No space left on device.\n"
    assert done.returncode == 1


def test_postgresql_going_away_in_the_middle_of_a_command(postgres):
    url = postgres.migrated_database()
    db = Database(url)
    with Shell(f"{url}?password=hunter2") as shell, psycopg.connect(url, autocommit=True) as admin:
        with db.write() as holder:
            holder.connection().exec_driver_sql("LOCK TABLE schedule")
            adding = shell.start("add", "--when", "tomorrow", "x")
            end = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
            until(lambda: admin.execute(f"{end} AND datname = current_database()").fetchall(), timeout=60)
        assert adding.wait(60) == 1
        assert adding.output().startswith(f"The database {url} failed: terminating connection")


def test_parse(shell):
    asked = {
        "text": "remind me every weekday at 9 to review PR#42",
        "now": "2027-03-10T14:20",
        "tz": "America/New_York",
    }
    lines = shell.run("parse", "--json", "--count", "2", input=f"{json.dumps(asked)}\nnonsense\n").stdout
    read, refused = map(json.loads, lines.splitlines())
    assert read["task"] == "review PR#42"
    assert read["cron"] == "0 9 * * 1-5"
    assert refused["status"] == "ask"
    assert read["next"] == ["2027-03-11T09:00:00-05:00", "2027-03-12T09:00:00-05:00"]
    assert "every weekday" in shell.run("parse", asked["text"]).stdout


@pytest.mark.parametrize("args", [["--help"], ["parse", "remind me at 9 tomorrow to call Sam"]])
def test_parse_and_help_load_nothing_heavy(shell, args):
    command = [sys.executable, "-X", "importtime", "-m", "bot", *args]
    loaded = subprocess.run(command, env=shell.env, capture_output=True, text=True, check=True).stderr
    assert not [
        name for name in ("sqlalchemy", "dbos", "openai", "slack_sdk", "dateparser") if name in loaded
    ]


def test_what_names_several_schedules_or_leaves_some_paused_says_so(shell):
    ids = [shell.json("add", "--cron", "@daily", "--", f"backup {what}")["id"] for what in ("mail", "wiki")]
    assert f"{ids[1]}  backup wiki" in shell.run("pause", "backup", ok=False).stderr
    assert "takes one id" in shell.run("pause", *ids, ok=False).stderr
    shell.run("pause", ids[0])
    assert "Still paused: 1 schedule." in shell.run("resume", "--everything").stderr
