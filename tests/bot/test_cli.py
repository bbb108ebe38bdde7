import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness import Shell


def test_add_list_edit_and_remove(shell):
    id = shell.run(
        "add", "--cron", "0 9 * * 1-5", "--tz", "Europe/Berlin", "--to", "C0123", "--", "stand", "up"
    ).stdout.strip()
    assert len(id) == 8 and all(
        part in shell.run("list").stdout for part in (id, "stand up", "every weekday")
    )
    assert shell.json("edit", id, "--when", "every Monday at 10", "--", "sit down")["tz"] == "Europe/Berlin"
    assert shell.json("pause", "sit")["status"] == "paused"
    assert shell.json("run", id)["trigger"] == "manual"
    assert [entry["type"] for entry in shell.json("history", id)] == ["run"]
    assert len(shell.json("history", id, "--revisions")) == 4
    shell.run("remove", id)
    assert shell.json("list") == [] and shell.json("list", "--all")[0]["status"] == "deleted"
    assert "can't find" in shell.run("show", "z9zzzzzz", ok=False).stderr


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
    ]
    shell.load(lines)
    shell.run("pause", "drink", "--until", "in 3 days")
    shell.run("skip", "plans")
    exported = shell.run("export").stdout
    with Shell(f"sqlite:///{tmp_path}/other.db") as other:
        other.run("import", "-", input=exported)
        assert "3 were already here" in other.run("import", "-", input=exported).stdout
        assert sorted(other.run("export").stdout.split("\n")) == sorted(exported.split("\n"))


def test_an_import_is_all_or_nothing(shell):
    good = json.dumps({"when": "tomorrow", "task": "café"}, ensure_ascii=False)
    for bad, cause in [
        ("{", "not JSON"),
        ('{"when": "tomorrow", "tsk": "x"}', "tsk"),
        ('{"task": "x"}', "exactly one"),
    ]:
        said = shell.run("import", "-", input=f"{good}\n\n{bad}\n", ok=False).stderr
        assert "Line 3" in said and cause in said
    assert shell.json("list") == []
    Path("windows.jsonl").write_bytes(f"\ufeff{good} \r\n\r\n{good}".encode())
    shell.run("import", "windows.jsonl")
    assert [row["task"] for row in shell.json("list")] == ["café", "café"]


def test_parse(shell):
    asked = {
        "text": "remind me every weekday at 9 to review PR#42",
        "now": "2027-03-10T14:20",
        "tz": "America/New_York",
    }
    lines = shell.run("parse", "--json", "--count", "2", input=f"{json.dumps(asked)}\nnonsense\n").stdout
    read, refused = map(json.loads, lines.splitlines())
    assert (read["task"], read["cron"], refused["status"]) == ("review PR#42", "0 9 * * 1-5", "ask")
    assert read["next"] == ["2027-03-11T09:00:00-05:00", "2027-03-12T09:00:00-05:00"]
    assert "every weekday" in shell.run("parse", asked["text"]).stdout


@pytest.mark.parametrize("args", [["--help"], ["parse", "remind me at 9 tomorrow to call Sam"]])
def test_parse_and_help_load_nothing_heavy(shell, args):
    command = [sys.executable, "-X", "importtime", "-m", "bot", *args]
    loaded = subprocess.run(command, env=shell.env, capture_output=True, text=True, check=True).stderr
    assert not [
        name for name in ("sqlalchemy", "dbos", "openai", "slack_sdk", "dateparser") if name in loaded
    ]
