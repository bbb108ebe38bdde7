"""What a run made in its worktree is kept, however the run ends."""

import re
from datetime import timedelta
from pathlib import Path

import pytest

from tests.loopback import call
from tests.waiting import until

COMMIT = "git add . && git -c user.name=Test -c user.email=test@example.com commit -qm"
FIX = call("write_file", path="app.py", content="fixed")


def branches(text):
    return re.findall(r"Kept the branch (\S+),", text)


@pytest.fixture
def work(start, git):
    return lambda task="fix it", **options: start(task, repo=str(git.path), permission_mode="auto", **options)


@pytest.fixture
def kept(git):
    """A file as it is on the one branch that a result names."""

    def kept(result, path="app.py"):
        [branch] = branches(result)
        return git("show", f"{branch}:{path}")

    return kept


def test_uncommitted_changes_are_kept_on_success_and_failure(bot, work, kept, model, git, ops):
    (git.path / ".git/info/exclude").write_text("*.local\n")
    for reported, status in [("I fixed it", "completed"), ((400, "invalid"), "failed")]:
        model.script = [FIX + call("write_file", path="new/settings.local", content="new"), reported]
        result = bot.wait_run(work(), status)["output"]
        assert kept(result) == "fixed"
        assert kept(result, "new/settings.local") == "new"
        assert ops.wait_for(branches(result)[0])
    assert git("status", "--porcelain") == ""
    assert len(git("worktree", "list").splitlines()) == 1


def test_changes_are_kept_on_a_timeout_and_a_cancel(bot, work, kept, ops, tmp_path):
    command = f"echo fixed > app.py; touch {tmp_path}/began; sleep 60"
    id = work(command, kind="shell")
    until(Path("began").exists)
    bot.operate("cancel", which=id)
    assert kept(ops.wait_for("Kept the branch").shown) == "fixed"
    assert kept(bot.runs(id)[0]["output"]) == "fixed"
    assert kept(bot.wait_run(work(command, kind="shell", timeout="1s"), "failed")["output"]) == "fixed"


def test_changes_are_kept_when_the_days_budget_ends_the_run(bot, work, kept, model):
    bot.restart(whenbot_schedule_tokens=100)
    model.script = [FIX]
    assert kept(bot.wait_run(work(), "skipped")["output"]) == "fixed"


def test_the_sweep_keeps_the_changes_of_a_run_that_nobody_answered(bot, work, kept, model, ops):
    model.script = [FIX + call("request_user_input", question="Commit?")]
    id = work()
    question = ops.wait_for("Commit?")
    bot.travel(timedelta(days=8))
    bot.wait_run(id, "failed")
    # Every run that stops to wait sets off a sweep.
    work("- ask: Ready?", kind="steps")
    assert kept(ops.wait_for("Kept the branch", thread=question).shown) == "fixed"


def test_commits_are_kept_wherever_the_run_made_them(bot, work, kept, git):
    git("branch", "release")
    fix = f"echo fixed > app.py && {COMMIT} Fix"
    for command in [
        f"git checkout -q --detach && {fix}",
        f"git checkout -q --detach && {fix} && git checkout -q -",
        f"git checkout -qb mine && {fix}",
        "git checkout -q release && echo fixed > app.py",
    ]:
        assert kept(bot.wait_run(work(command, kind="shell"), "completed")["output"]) == "fixed"
    assert git("rev-parse", "release") == git("rev-parse", "main")
    apart = f"{fix} && git checkout -q --detach HEAD~ && echo other > app.py"
    result = bot.wait_run(work(apart, kind="shell"), "completed")["output"]
    assert [git("show", f"{branch}:app.py") for branch in branches(result)] == ["fixed", "other"]


def test_what_git_cannot_keep_is_left_in_place(bot, work, ops):
    for obstacle in [
        'touch "$(git rev-parse --git-dir)/index.lock"',
        f"git init -q inner && cd inner && touch a && {COMMIT} Inner",
    ]:
        result = bot.wait_run(work(f"echo fixed > app.py && {obstacle}", kind="shell"), "completed")["output"]
        folder = re.search(r"still in (\S+),", result)[1]
        assert Path(folder, "app.py").read_text() == "fixed\n"


def test_the_result_names_ignored_files_that_were_removed(bot, work, git):
    (git.path / ".git/info/exclude").write_text("build/\n")
    result = bot.wait_run(work("mkdir build && touch build/app", kind="shell"), "completed")["output"]
    assert "Removed what git ignores: build/" in result
    assert git("branch", "--list", "whenbot/*") == ""
