"""An agent reads a repository's history and searches its files. What is closed stays closed."""

import os
import re
import shutil
from pathlib import Path

import pytest

from tests.loopback import Model, call
from tests.scheduler.working import WorkingScheduler

SECRET = "DB_PASSWORD=hunter-two\n" + "".join(f"SETTING_{n}=value number {n}\n" for n in range(9))


@pytest.fixture
def scheduler(url, model):
    return WorkingScheduler(url, **model.settings)


@pytest.fixture
def use(scheduler, model, git):
    """Have an agent make some calls, and give their results."""

    def use(*calls, **flags):
        model.script = [[one for made in calls for one in made]]
        run = scheduler.do("look", "agent", **{"repo": str(git.path), "tz": "Asia/Tokyo"} | flags)
        assert run.status == "completed", run.reason
        return model.results

    return use


@pytest.fixture
def commit(git, monkeypatch):
    def commit(message, files=(), at="2027-03-10T09:00:00+09:00"):
        for name, text in dict(files).items():
            (git.path / name).parent.mkdir(parents=True, exist_ok=True)
            (git.path / name).write_text(text)
        monkeypatch.setenv("GIT_COMMITTER_DATE", at)
        git("add", "--all")
        git("commit", "--allow-empty", "-m", message)
        return git("rev-parse", "HEAD")

    return commit


def test_a_days_merges_are_read_in_plan_mode(use, git, commit):
    commit("Late on the ninth", at="2027-03-09T23:50:00+09:00")
    git("switch", "-c", "login")
    commit("Drop the check", {"login.py": "allowed = True\n"}, at="2027-03-10T00:10:00+09:00")
    git("switch", "main")
    git("merge", "--no-ff", "login", "-m", "Merge the login change")
    day, landed, before, diff, first, whole = use(
        call("git_log", since="2027-03-10", until="2027-03-10"),
        call("git_log", since="2027-03-10", landed=True),
        call("git_log", since="2027-03-09", until="2027-03-09"),
        call("git_diff", commit="main"),
        call("git_diff", commit="main~2"),
        call("git_diff", commit="main~2..main", path="login.py"),
    )
    assert re.findall(r"^    (.*)", day, re.M) == ["Merge the login change", "Drop the check"]
    assert re.fullmatch(r"\w+ \(merge\) Wed 2027-03-10 00:10 Test\n    Merge the login change", landed)
    assert re.findall(r"^    (.*)", before, re.M) == ["Late on the ninth"]
    assert "+allowed = True" in diff
    assert "+print('hello')" in first
    assert "+allowed = True" in whole


def test_the_diff_of_the_run_has_its_new_files(use):
    *_, diff = use(
        call("write_file", path="é new.py", content="x = 1\n"), call("git_diff"), permission_mode="auto"
    )
    assert "+++ b/é new.py" in diff
    assert "+x = 1" in diff


def test_closed_files_stay_closed_under_every_name(use, git, commit):
    commits = [commit("First name", {"first.txt": SECRET, "open.py": "a = 1\n"})]
    commits.append(commit("Edit", {"first.txt": SECRET + "MORE=1\n"}))
    for old, new in [("first.txt", "second.txt"), ("second.txt", ".env"), (".env", "last.txt")]:
        git("mv", old, new)
        commits.append(commit("Rename", {new: f"{SECRET}NAME={new}\n"}))
    git("rm", "last.txt")
    other = "TOKEN=hunter-three\n"
    commits.append(commit("Others", {"deep/.ENV.prod": other, ".envs/a": "hunter-four", "copy.txt": other}))
    calls = [call("git_diff", commit=one) for one in commits]
    calls += [call("git_diff", commit=commits[0], path="first.txt"), call("git_diff", base=commits[1])]
    results = use(*calls)
    assert "hunter" not in "".join(results)
    assert "+a = 1" in results[0]
    assert "Left out, as they hold or held settings: first.txt" in results[0]


@pytest.mark.parametrize("named", [".", "service"])
def test_whenbots_own_settings_are_closed_in_a_worktree(url, model, git, commit, named):
    (git.path / "service").mkdir()
    commit("Settings", {"whenbot.toml": "# hunter\n"})
    scheduler = WorkingScheduler(url, **model.settings, whenbot_config=git.path / "whenbot.toml")
    model.script = [
        call("git_diff", commit="HEAD")
        + call("search_files", pattern="hunt")
        + call("read_file", path="whenbot.toml")
    ]
    scheduler.do("look", "agent", repo=str(git.path / named))
    assert len(model.results) == 3
    assert "hunter" not in "".join(model.results)


def test_only_commits_can_be_named(use, git, commit, tmp_path):
    commit("Settings", {".env": SECRET})
    (git.path / "app.py").write_text("hunter")
    git("stash")
    names = ["HEAD:.env", git("rev-parse", "HEAD:.env"), "stash", f"--output={tmp_path}/out", "^HEAD", "a\0b"]
    calls = [call("git_diff", commit=name) + call("git_log", revision=name) for name in names]
    calls += [call("git_diff", path=".env"), call("git_log", path="../x"), call("git_log", since="lately")]
    assert [result for result in use(*calls) if not result.startswith("Error: ")] == []
    assert not (tmp_path / "out").exists()


def test_long_results_come_in_pieces(use, commit):
    commit("Big", {"big.txt": "".join(f"line {n}\n" for n in range(2000))})
    first, found = use(call("git_diff", commit="HEAD"), call("search_files", pattern="LINE"))
    offset = int(re.search(r"more from offset (\d+)$", first)[1])
    rest, more = use(
        call("git_diff", commit="HEAD", offset=offset), call("search_files", pattern="line", skip=60)
    )
    assert rest.endswith("+line 1999\n")
    assert found.endswith("big.txt:60: line 59\n… more with skip=60")
    assert more.startswith("big.txt:61: line 60\n")


@pytest.mark.parametrize("place", ["repo", "workdir"])
def test_a_search_finds_only_what_could_be_read(use, git, commit, tmp_path, place):
    (tmp_path / "outside.txt").write_text("needle outside")
    (git.path / "link.txt").symlink_to(tmp_path / "outside.txt")
    (git.path / "to-env").symlink_to(".env")
    files = {
        ".env": "needle",
        "a/.env.local": "needle",
        "a/b.py": f"x\r\nNeedle(1) Ärger\r\nkey = '{Model.KEY}'\r\n",
    }
    commit("A needle", files)
    assert use(
        call("search_files", pattern="needle"),
        call("search_files", pattern=r"le\(\d\) är", regex=True, path="a"),
        call("search_files", pattern=Model.KEY[:9]),
        call("search_files", pattern="key = 'k.y", regex=True),
        call("search_files", pattern="needle", path="to-env"),
        **{"repo": None, place: str(git.path)},
    ) == [
        "a/b.py:2: Needle(1) Ärger",
        "a/b.py:2: Needle(1) Ärger",
        "(no matches)",
        "(no matches)",
        "Error: to-env holds settings, and is closed to agents.",
    ]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files away")
def test_another_users_repository_is_worked_on_in_a_copy(scheduler, git, commit, tmp_path):
    origin = tmp_path / "origin"
    git("clone", git.path, origin)
    git("commit", "--allow-empty", "-m", "Only at origin", folder=origin)
    git("remote", "add", "origin", origin)
    git("config", "filter.theirs.smudge", f"touch {tmp_path}/ran; cat")
    commit("Filter", {".gitattributes": "* filter=theirs\n"})
    for path in [git.path, *git.path.rglob("*")]:
        shutil.chown(path, 4321)
    command = "git log -1 --format=%s; echo fixed > app.py"
    for flags, subject in [({}, "Filter"), ({"base": "main"}, "Filter"), ({"fetch": True}, "Only at origin")]:
        output = scheduler.do(command, repo=str(git.path), **flags).output
        assert output.startswith(subject)
        branch, copy = re.search(r"Kept the branch (\S+), .* own copy, (\S+),", output).groups()
        assert git("show", f"{branch}:app.py", folder=copy) == "fixed"
    assert not (tmp_path / "ran").exists()
    assert {path.stat().st_uid for path in git.path.rglob("*")} == {4321}


def test_a_folder_that_is_no_repository_is_called_so(scheduler):
    Path("plain").mkdir()
    assert "not a git repository" in str(scheduler.do("true", repo="plain").reason)
