"""A run's own git worktree and branch. The operator's checkout is never touched."""

import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from scheduler import runs
from scheduler.db import Database
from scheduler.errors import Failure, PassingFailure
from scheduler.tables import Run
from scheduler.work import process
from scheduler.work.job import Job, Scope
from scheduler.work.setup import Setup


def git(folder: Path | str, *args: str) -> str:
    # No hooks: a file that an agent wrote must not become a command.
    command = ["git", "-C", str(folder), "-c", "core.hooksPath=/dev/null", *args]
    env = process.environment("SSH_AUTH_SOCK") | {"GIT_TERMINAL_PROMPT": "0"}
    try:
        done = subprocess.run(
            command, env=env, stdin=subprocess.DEVNULL, capture_output=True, timeout=300, check=False
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failure(f"git could not run ({type(error).__name__}).") from None
    if done.returncode:
        cause = (done.stderr or done.stdout).decode(errors="replace").strip()[:300]
        raise (PassingFailure if "fetch" in args else Failure)(f"git failed: {cause}")
    return done.stdout.decode(errors="replace").strip()


def prepare(job: Job) -> None:
    work, repo = job.work, job.work.repo
    if not repo:
        return
    job.folder = job.setup.worktrees / job.run.id
    if "checkout" not in job.state:
        base = work.base or "HEAD"
        if work.fetch:
            git(repo, "fetch", "--quiet", "origin")
            base = f"origin/{work.base or git(repo, 'symbolic-ref', '--short', 'HEAD')}"
        branch = work.branch or f"whenbot/{job.schedule.id}"
        if not work.branch or git(repo, "branch", "--list", branch):
            branch = f"{branch}-{job.run.id[:6]}"
        try:
            start = git(repo, "rev-parse", "--verify", f"{base}^{{commit}}")
        except Failure:
            raise Failure(
                f"{repo} has no {base} to start from. Edit the schedule with another --base."
            ) from None
        job.state["checkout"] = {"repo": repo, "branch": branch, "start": start}
        job.save()
    checkout = job.state["checkout"]
    if not job.folder.exists():
        job.setup.worktrees.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not git(repo, "branch", "--list", checkout["branch"]):
            git(repo, "branch", "--no-track", checkout["branch"], checkout["start"])
        git(repo, "worktree", "add", "--force", "--quiet", str(job.folder), checkout["branch"])


def put_away(job: Job) -> str:
    """Remove the worktree. Returns a sentence if a branch is kept."""
    job.check()
    return _remove(job.setup.worktrees / job.run.id, job.state["checkout"]) if "checkout" in job.state else ""


def sweep(db: Database, setup: Setup) -> None:
    """For runs that ended while nothing was executing them."""
    for folder in setup.worktrees.glob("*"):
        with db.read() as tx:
            run = tx.get(Run, folder.name)
        if run and run.status not in runs.UNFINISHED and run.state:
            _remove(folder, run.state["checkout"])


def _remove(folder: Path, checkout: Scope) -> str:
    repo, branch = checkout["repo"], checkout["branch"]
    with suppress(Failure):
        git(repo, "worktree", "remove", "--force", str(folder))
    shutil.rmtree(folder, ignore_errors=True)
    with suppress(Failure):
        if commits := int(git(repo, "rev-list", "--count", f"{checkout['start']}..{branch}", "--")):
            return f"Kept the branch {branch}, with {commits} commit{'s' * (commits > 1)}."
        git(repo, "branch", "-D", branch)
    return ""
