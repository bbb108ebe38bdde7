import os
from pathlib import Path

import pytest

from scheduler.store.database import Database
from tests.harness import approve, ask, operate, soon
from tests.shell import Shell
from tests.waiting import until


def alive(pid_file):
    try:
        return Path(f"/proc/{Path(pid_file).read_text().strip()}/stat").read_text().split()[2] != "Z"
    except FileNotFoundError:
        return False


def test_the_exact_command_is_approved_and_an_edit_needs_approval_again(bot, ann):
    card = ask(ann, "every day at 2am run `echo a*b && echo '<!here>' >&2`")
    assert "shell command" in card.shown
    id = approve(ann, card)
    assert bot.shown(id)["task"] == "echo a*b && echo '<!here>' >&2"
    assert "echo other" in ask(ann, f"edit {id} -- echo other", "Approve").shown
    bot.travel("2027-01-05 02:00")
    assert bot.wait_run(id, "completed")["output"] == "a*b\n<!here>"
    assert all(not message.pings for message in ann.dm.posts)


def test_who_may_run_commands_is_checked_twice(bot, start, ann, bob):
    assert "Approve" not in ask(bob, "every day at 2am run `touch ran`", "WHENBOT_ADMINS").buttons
    id = start("touch ran", kind="shell", at=None, when="tomorrow", workdir=".")
    card = ask(ann, "every day at 2am run `touch ran`")
    bot.restart(whenbot_allow_shell=False)
    ann.wait_for("WHENBOT_ALLOW_SHELL", after=ann.click(card, "Approve"))
    bot.operate("run", which=id)
    assert "WHENBOT_ALLOW_SHELL" in bot.wait_run(id, "failed")["reason"]
    assert not Path("ran").exists()


def test_the_exit_status_is_the_outcome_and_output_is_capped(bot, start, ops):
    run = bot.wait_run(start("seq 1000000; exit 3", kind="shell"), "failed")
    assert run["reason"] == "exit status 3"
    assert len(run["output"]) < 9000
    assert run["retries"] == 0
    assert run["output"].startswith("1\n2\n")
    assert run["output"].endswith("1000000")
    ops.wait_for("1\n2\n", thread=ops.wait_for("exit status 3"))


@pytest.mark.skipif(not Path("/proc").exists(), reason="reads /proc")
@pytest.mark.parametrize("how", ["timeout", "cancel"])
def test_the_whole_process_group_is_ended(bot, start, how):
    id = start(
        "sleep 60 & echo $! > child; wait",
        kind="shell",
        workdir=".",
        timeout="1s" if how == "timeout" else None,
    )
    until(lambda: Path("child").exists() and Path("child").read_text())
    if how == "cancel":
        bot.operate("cancel", which=id)
    bot.wait_run(id, "failed" if how == "timeout" else "cancelled")
    until(lambda: not alive("child"))


def test_a_command_gets_no_secrets_and_is_not_rerun_after_a_crash(each_migrated_url, slack, ops):
    with Shell(each_migrated_url) as shell:
        db, process = Database(each_migrated_url), shell.serve(slack, OPENAI_API_KEY="sk-not-for-children")
        command = "env > seen; echo x >> count; echo $$ > child; sleep 60"
        id = operate(db, "add", at=soon(0), kind="shell", to=ops.id, workdir=os.curdir, task=command)["id"]
        until(lambda: Path("child").exists() and Path("child").read_text())
        process.kill()
        process.wait()
        until(lambda: not alive("child"))
        shell.serve(slack)
        ops.wait_for("outcome unknown")
        assert operate(db, "history", which=id)[0]["status"] != "running"
        assert Path("count").read_text() == "x\n"
    assert not [name for name in ("SLACK", "OPENAI", "WHENBOT") if name in Path("seen").read_text()]


def test_work_for_a_host_waits_for_that_host(each_migrated_url, slack, ops):
    with Shell(each_migrated_url) as shell:
        db = Database(each_migrated_url)
        shell.serve(slack)
        id = operate(db, "add", at=soon(0), kind="shell", to=ops.id, host="build-1", task="echo as $LOGNAME")[
            "id"
        ]
        operate(db, "add", at=soon(0), kind="shell", to=ops.id, task="echo later work for any host")
        ops.wait_for("later work for any host")
        listed = shell.run("list", "--all").stdout
        assert "build-1" in listed
        assert "unavailable" in listed
        assert operate(db, "history", which=id, revisions=False)[0]["status"] in ("pending", "retrying")
        shell.start("worker", "--host", "build-1", LOGNAME="builder")
        ops.wait_for("as builder", timeout=30)
        assert operate(db, "show", which=id)["problem"] == ""
