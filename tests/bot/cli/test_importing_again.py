import json
from pathlib import Path

import pytest

from tests.shell import Shell

BACKUP, REPORT, SWEEP = "0 2 * * * backup --all", "0 9 * * 1 report weekly", "@hourly sweep /tmp"


def load(shell, lines, *flags, file="jobs"):
    """Strings make a crontab, and dicts JSON Lines."""
    is_crontab = all(isinstance(line, str) for line in lines)
    Path(file).write_text("\n".join(lines if is_crontab else map(json.dumps, lines)))
    return shell.run("import", file, *(["--crontab"] if is_crontab else []), *flags).stdout


def tasks(shell):
    return {row["id"]: (row["cron"], row["task"]) for row in shell.json("list")}


def test_an_update_follows_edits_and_removals_and_keeps_the_ids(each_migrated_url):
    shell = Shell(each_migrated_url)
    backup, report, _ = json.loads(load(shell, [BACKUP, REPORT, SWEEP], "--json"))
    before = tasks(shell)
    edited = ["0 9 * * 1 report weekly --pdf", "30 3 * * * backup --all"]
    assert f"Line 2 differs from {backup}: time." in load(shell, edited)
    assert "Would change 2. Would delete 1." in load(shell, edited, "--update", "--dry-run")
    assert tasks(shell) == before
    load(shell, edited, "--update")
    assert tasks(shell) == {
        backup: ("30 3 * * *", "backup --all"),
        report: ("0 9 * * 1", "report weekly --pdf"),
    }


def test_a_line_that_is_there_twice_runs_twice_and_no_more(shell):
    load(shell, [BACKUP, BACKUP])
    assert "Imported 0 schedules. 2 were already here." in load(shell, [BACKUP, BACKUP], file="copy")


def test_an_update_deletes_nothing_of_another_file_or_beside_a_mistake(shell):
    load(shell, [BACKUP, REPORT])
    load(shell, [SWEEP], "--update", file="other")
    assert "Mend line 2" in load(shell, [BACKUP, "0 99 * * 1 report weekly"], "--update")
    shell.run("import", "--crontab", "-", "--update", input="@daily one")
    shell.run("import", "--crontab", "-", "--update", input="@weekly another")
    assert len(tasks(shell)) == 5


def test_a_file_is_known_at_a_new_path(shell):
    load(shell, [BACKUP, REPORT])
    Path("jobs").unlink()
    assert "Imported 0 schedules. Changed 1." in load(
        shell, [BACKUP, f"{REPORT} -v"], "--update", file="moved"
    )
    assert "Deleted 1." in load(shell, [BACKUP], "--update", file="moved")


def test_a_fresh_checkout_takes_over_while_the_old_one_is_still_there(shell):
    load(shell, [BACKUP, REPORT])
    Path("new").mkdir()
    assert "Changed 1." in load(shell, [BACKUP, f"{REPORT} -v"], "--update", file="new/jobs")
    assert "Deleted 1." in load(shell, [f"{REPORT} -v"], "--update", file="new/jobs")


def test_a_moved_crontab_whose_every_line_has_changed_doubles_nothing(shell):
    lines = [f"{BACKUP} >/dev/null 2>&1", REPORT]
    load(shell, lines, "--to", "C0123")
    Path("jobs").unlink()
    assert "Imported 0 schedules." in load(shell, lines, file="moved")
    assert "Changed 2." in load(shell, ["PATH=/opt/bin", *lines], "--update", "--to", "C0123", file="moved")
    assert "Imported 2 schedules." in load(shell, lines, "--host", "web2", file="web2")


def test_an_update_spares_a_line_that_another_file_has_too(shell):
    load(shell, [BACKUP, REPORT])
    load(shell, [BACKUP, SWEEP], "--update", file="other")
    load(shell, [SWEEP], "--update", file="other")
    assert len(tasks(shell)) == 3


@pytest.mark.parametrize("lines", [[SWEEP, "0 2 * * * backup --logs"], ["STAGE=test", SWEEP, BACKUP]])
def test_an_update_asks_before_it_replaces_a_job_of_another_file(shell, lines):
    load(shell, [SWEEP, BACKUP])
    before = tasks(shell)
    Path("other").write_text("\n".join(lines))
    assert "add --source" in shell.run("import", "--crontab", "other", "--update", ok=False).stderr
    assert tasks(shell) == before
    source = Path("jobs").resolve()
    assert "Imported 0 schedules. Changed" in load(shell, lines, "--update", "--source", source, file="other")


def test_an_update_moves_jobs_from_the_terminal_to_slack(shell):
    load(shell, [BACKUP])
    load(shell, [BACKUP], "--update", "--to", "C0123")
    assert [row["to"] for row in shell.json("list")] == ["C0123"]


def test_new_words_leave_the_times_as_they_were_read(shell):
    lines = [
        {"when": "in 3 hours", "task": "call Sam"},
        {"when": "every 90 minutes", "task": "drink", "name": "Water"},
    ]
    load(shell, lines)
    before = {row["id"]: row["timing"] for row in shell.json("list")}
    assert "Changed 2." in load(
        shell, [lines[0] | {"task": "call Sam back"}, lines[1] | {"task": "tea"}], "--update"
    )
    assert {row["id"]: row["timing"] for row in shell.json("list")} == before


def test_an_update_undoes_an_edit_made_since_but_not_a_pause(shell):
    lines = [{"cron": "0 9 * * *", "task": "stretch", "status": "active"}]
    [id] = json.loads(load(shell, lines, "--json"))
    shell.run("edit", id, "--cron", "0 10 * * *")
    shell.run("pause", id)
    load(shell, lines, "--update")
    [row] = shell.json("list")
    assert (row["cron"], row["status"]) == ("0 9 * * *", "paused")


def test_an_edited_export_changes_its_schedules(shell):
    id = shell.run("add", "--on-demand", "--kind", "shell", "--env", "A=b", "--", "make").stdout.strip()
    line = json.loads(shell.run("export").stdout)
    assert "1 was already here" in load(shell, [line])
    load(shell, [line | {"task": "make all", "status": "paused"}], "--update")
    [row] = shell.json("list")
    assert (row["id"], row["task"], row["status"], row["summary"]) == (id, "make all", "paused", "on demand")


def test_a_deleted_schedule_comes_back_once(shell):
    lines = [{"id": "a2bcdefg", "cron": "0 9 * * *", "task": "stretch"}]
    load(shell, lines)
    shell.run("remove", "a2bcdefg")
    load(shell, lines)
    load(shell, lines)
    assert len(tasks(shell)) == 1


def test_a_crontab_finds_its_jobs_in_a_new_database(shell, tmp_path):
    load(shell, [BACKUP, REPORT])
    other = Shell(f"sqlite:///{tmp_path}/other.db")
    other.run("import", "-", input=shell.run("export").stdout)
    assert "2 were already here" in load(other, [BACKUP, REPORT])


def test_an_export_carries_the_calendar_absences_and_saved_pages(each_migrated_url):
    shell, away = Shell(each_migrated_url), ["2099-01-05T00:00:00Z", "2099-01-09T00:00:00Z"]
    whose = {"workspace": "slack", "person": "U0123"}
    around = [
        {"type": "calendar", "workspace": "slack", "zone": "Europe/Berlin", "days_off": ["2099-01-02"]},
        {"type": "person", **whose, "country": "DE"},
        {"type": "absence", **whose, "id": "a2bcdefg", "start": away[0], "end": away[1]},
    ]
    pages = {"https://example.com/": {"text": "Sold out", "checksum": "abc"}}
    watch = {"kind": "watch", "task": "https://example.com/", "cron": "0 * * * *", "pages": pages}
    skipping = {"skips": [away], "absences": {"0": "a2bcdefg"}}
    load(shell, [*around, watch | skipping])
    *exported, line = map(json.loads, shell.run("export").stdout.splitlines())
    assert exported == around
    assert line["pages"] == pages
    assert line["absences"] == skipping["absences"]
    assert line["timing"]["zone"] == "Europe/Berlin"
    assert "differs from the calendar here" in load(shell, [around[0] | {"zone": "UTC"}], file="other")


def test_a_job_that_is_moved_to_a_date_that_never_comes_stops_running(shell):
    load(shell, [BACKUP, REPORT])
    assert "Deleted 1." in load(shell, [BACKUP, "0 9 31 2 * report weekly"], "--update")


def test_a_line_of_json_can_be_commented_out(shell):
    line = json.dumps({"when": "every day at 9", "task": "stretch"})
    shell.run("import", "-", input=f"# mornings\n{line}\n  # {line}\n")
    assert len(tasks(shell)) == 1


def test_a_dry_run_says_when_a_check_in_is_overdue(shell):
    line = json.dumps({"silence": "25h", "task": "the backup job"})
    done = shell.run("import", "-", "--dry-run", input=line, WHENBOT_PUBLIC_URL="http://127.0.0.1:1")
    assert "after 25 hours without a check-in" in done.stdout


def test_an_export_names_the_schedules_whose_runs_it_leaves_out(shell):
    busy, idle = json.loads(load(shell, [BACKUP, REPORT], "--json"))
    shell.run("run", busy)
    said = shell.run("export").stderr
    assert busy in said
    assert idle not in said


def test_an_update_that_forgets_where_to_post_changes_nothing(shell):
    load(shell, [BACKUP], "--to", "C0123")
    before = tasks(shell)
    assert "Add --to C0123" in shell.run("import", "--crontab", "jobs", "--update", ok=False).stderr
    assert tasks(shell) == before
    assert "a new id and no history" in load(shell, [BACKUP], "--update", "--to", "terminal")


def test_an_update_deletes_nothing_if_none_of_the_earlier_lines_is_left(shell):
    load(shell, [BACKUP, REPORT])
    assert "none of its earlier lines" in load(shell, [SWEEP], "--update")
    assert len(tasks(shell)) == 3


def test_an_export_carries_why_a_schedule_is_paused_and_that_a_job_is_overdue(shell, tmp_path):
    failing = {"code": "keeps_failing", "count": 5, "cause": {"code": "failed", "detail": "exit status 1"}}
    heard = {"last_call": "2020-01-04T09:00:00-05:00", "silent_since": "2020-01-05T10:00:00-05:00"}
    shell.load(
        [
            {
                "cron": "@daily",
                "kind": "shell",
                "task": "false",
                "status": "paused",
                "paused_because": failing,
            },
            {"silence": "25h", "task": "the backup job", "address_hash": "0" * 64, **heard},
        ]
    )
    with Shell(f"sqlite:///{tmp_path}/moved.db") as moved:
        moved.run("import", "-", input=shell.run("export").stdout)
        by_kind = {row["kind"]: row for row in moved.json("list")}
    assert "exit status 1" in by_kind["shell"]["reason"]
    assert by_kind["reminder"]["silent"]
    assert by_kind["reminder"]["last_call"] == heard["last_call"]


def exported(shell):
    return list(map(json.loads, shell.run("export").stdout.splitlines()))


@pytest.mark.parametrize("edit", [{}, {"name": "Nightly"}])
def test_a_crontab_keeps_its_jobs_when_an_export_is_imported_over_them(shell, edit):
    backup, _ = json.loads(load(shell, [BACKUP, REPORT], "--json"))
    lines = [line | edit for line in exported(shell)]
    load(
        shell,
        [{key: line[key] for key in line.keys() - {"imported_from"}} for line in lines],
        "--update",
        file="export",
    )
    load(shell, ["30 3 * * * backup --all"], "--update")
    assert tasks(shell) == {backup: ("30 3 * * *", "backup --all")}


def test_a_crontab_changes_and_deletes_its_jobs_after_a_move(shell, tmp_path):
    backup, _ = json.loads(load(shell, [BACKUP, REPORT], "--json"))
    with Shell(f"sqlite:///{tmp_path}/moved.db") as moved:
        load(moved, exported(shell), file="export")
        load(moved, ["30 3 * * * backup --all"], "--update")
        assert tasks(moved) == {backup: ("30 3 * * *", "backup --all")}


def test_a_copy_of_an_exported_job_is_not_the_crontabs_to_delete(shell):
    load(shell, [BACKUP])
    [line] = exported(shell)
    load(shell, [line, line | {"id": None, "task": "sweep"}], file="export")
    load(shell, [BACKUP], "--update")
    assert len(tasks(shell)) == 2


@pytest.mark.parametrize(
    ("progress", "first"),
    [
        ({"status": "paused"}, []),
        ({"status": "paused", "resumes": "2099-01-05T00:00:00Z"}, ["2099-01-05T09:00:00+00:00"]),
        ({"skips": [["2020-01-01T00:00:00Z", "2099-01-07T00:00:00Z"]]}, ["2099-01-07T09:00:00+00:00"]),
    ],
)
def test_a_dry_run_shows_no_start_that_is_paused_or_skipped(shell, progress, first):
    def foreseen(line):
        [record] = json.loads(load(shell, [line], "--update", "--dry-run", "--json"))
        return record["action"], record["next"][:1]

    line = {"cron": "0 9 * * *", "tz": "UTC", "task": "stretch", **progress}
    assert foreseen(line) == ("add", first)
    load(shell, [line])
    assert foreseen(line) == ("same", first)
    assert foreseen(line | {"task": "stretch well"}) == ("change", first)
