"""A run's own git worktree and branch. The operator's checkout is never touched."""

import shutil
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from scheduler.model.errors import Failure, PassingFailure
from scheduler.model.notices import EndedEarly
from scheduler.model.secrets import masking
from scheduler.model.statuses import UNFINISHED_RUNS
from scheduler.model.text import clip
from scheduler.model.work.work_state import Checkout, WorkState
from scheduler.store import outbox
from scheduler.store.database import Database
from scheduler.store.tables import Run, Schedule
from scheduler.tasks.git import own_copy
from scheduler.tasks.git.command import AUTHOR, git
from scheduler.tasks.start import Start
from scheduler.tasks.work.job import Job
from scheduler.tasks.work.setup import Setup

_SUBMODULE_MODE = "160000"
_SWEEPING = threading.Lock()


@dataclass(frozen=True)
class _Kept:
    said: str  # for the result; empty if the run made nothing
    in_git: bool = True  # false if the worktree has the only copy


def prepare(job: Job) -> None:
    if not job.options.repo:
        return
    job.folder = job.setup.worktrees / job.run.id
    if job.state.checkout is None:
        job.state.checkout = _new_checkout(job)
        job.save()
    checkout = job.state.checkout
    if not job.folder.exists():
        job.setup.worktrees.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not git(checkout.repo, "branch", "--list", checkout.branch):
            git(checkout.repo, "branch", "--no-track", checkout.branch, checkout.start)
        git(checkout.repo, "worktree", "add", "--force", "--quiet", str(job.folder), checkout.branch, job=job)


def _new_checkout(job: Job) -> Checkout:
    options, repo = job.options, job.options.repo
    base = options.base or "HEAD"
    if is_copy := own_copy.is_needed(repo):
        repo = own_copy.updated(job)
    elif options.fetch:
        git(repo, "fetch", "--quiet", "origin", job=job, fails_with=PassingFailure)
    if options.fetch:
        followed = options.base or own_copy.look(options.repo, "symbolic-ref", "--short", "HEAD")
        base = f"origin/{followed}"
    branch = options.branch or f"whenbot/{job.schedule.id}"
    if not options.branch or git(repo, "for-each-ref", f"refs/heads/{branch}", f"refs/remotes/{branch}"):
        branch = f"{branch}-{job.run.id[:6]}"
    revision = own_copy.HEAD if is_copy and base == "HEAD" else base
    try:
        start = git(repo, "rev-parse", "--verify", f"{revision}^{{commit}}")
    except Failure:
        raise Failure(
            f"{options.repo} has no {base} to start from. Edit the schedule with another --base."
        ) from None
    return Checkout(repo=repo, branch=branch, start=start, is_copy=is_copy)


def folder_of(job: Job) -> Path:
    """The run's folder, for running git in."""
    assert job.folder
    assert job.state.checkout
    _check_link(job.folder, job.state.checkout)
    return job.folder


def _check_link(folder: Path, checkout: Checkout) -> None:
    """A command may have changed it. Git would then obey the settings of a repository of the command's making."""
    theirs, ours = (
        Path(place, git(place, "rev-parse", "--git-common-dir")).resolve()
        for place in (folder, checkout.repo)
    )
    if theirs != ours:
        raise Failure("it is no longer a worktree.")


def note_written(job: Job, file: Path) -> None:
    if job.state.checkout:
        job.state.checkout.written.append(str(file))


def put_away(job: Job) -> str:
    """Keep the run's work on its branch, and remove the worktree. Returns what the result must say of it."""
    folder, checkout = job.setup.worktrees / job.run.id, job.state.checkout
    if checkout is None:
        job.stop_if_node_stops()  # the write that follows checks the lease
        return ""
    job.stop_if_over()
    kept = _keep(folder, checkout)
    checkout.is_told = True  # saved with the result
    if kept.in_git:
        _remove(folder, checkout)
    else:
        checkout.is_left = True
    return kept.said


def sweep(db: Database, setup: Setup) -> None:
    """For runs that ended while nothing was executing them."""
    with _SWEEPING:
        for folder in setup.worktrees.glob("*"):
            with db.read() as tx:
                run = tx.get(Run, folder.name)
            if run is None or run.status in UNFINISHED_RUNS:
                continue
            try:
                state = run.load_state()
            except ValueError:
                continue  # its branch is unknown, so its files stay where they are
            if state is None or state.checkout is None or state.checkout.is_left:
                continue
            kept = _keep(folder, state.checkout)
            state.checkout.is_left, state.checkout.is_told = not kept.in_git, True
            if kept.said:
                _tell(db, run.id, state, kept)
            if kept.in_git:
                _remove(folder, state.checkout)


def _tell(db: Database, run_id: str, state: WorkState, kept: _Kept) -> None:
    with db.write() as tx:
        run = tx.get_one(Run, run_id)
        schedule = tx.get_one(Schedule, run.schedule_id)
        before = run.load_state()  # another process may have swept it meanwhile
        run.save_state(state)
        if before and before.checkout and before.checkout.is_told:
            return
        run.output = f"{run.output}\n{kept.said}".strip()
        if schedule.is_readable and run.audience == schedule.place:
            start = Start.of(schedule, run)
            notice = EndedEarly(text=kept.said, signature=start.signature(tx))
            outbox.send(tx, [start.post(notice, follows=state.has_posted)])


def _keep(folder: Path, checkout: Checkout) -> _Kept:
    repo, branch, start = checkout.repo, checkout.branch, checkout.start
    try:
        branches, ignored = [branch], ""
        if folder.exists():
            for tip in _tips(folder, checkout):
                branches.append(_put_on_branch(repo, branch, tip))
            ignored = git(folder, "ls-files", "--others", "--ignored", "--exclude-standard", "--directory")
        said = [_describe(repo, name, start) for name in dict.fromkeys(branches)]
    except Failure as failure:
        if not folder.exists():
            return _Kept("")
        cause = clip(masking.readable(str(failure)), 200)
        return _Kept(
            f"The run's files are still in {folder}, as they could not be committed: {cause}", in_git=False
        )
    if checkout.is_copy and any(said):
        said.append(f"It is in Whenbot's own copy, {repo}, as Whenbot may not work in the original.")
    if ignored:
        said.append(f"Removed what git ignores: {clip(', '.join(ignored.splitlines()), 200)}")
    return _Kept(masking.readable(" ".join(filter(None, said))))


def _tips(folder: Path, checkout: Checkout) -> list[str]:
    """The last commit of each line of work, with the newest first, wherever the run took its HEAD."""
    _check_link(folder, checkout)
    head, tips = git(folder, "rev-parse", "HEAD"), []
    if commit := _commit_the_rest(folder, checkout):
        tips.append(commit)
    elif not git(folder, "for-each-ref", "--count=1", "--contains", head):
        tips.append(head)
    # The log of HEAD runs backwards. Between two checkouts, its first entry is where that work ended.
    is_end = True
    for entry in git(folder, "log", "--walk-reflogs", "--format=%H %gs", "HEAD", "--").splitlines():
        commit, _, action = entry.partition(" ")
        is_checkout = action.startswith("checkout:")
        if is_end and not is_checkout:
            tips.append(commit)
        is_end = is_checkout
    return tips


def _commit_the_rest(folder: Path, checkout: Checkout) -> str | None:
    """A commit of what is not committed. It moves no branch, as the run may have switched to another's."""
    git(folder, "add", "--all")
    if written := [path for path in checkout.written if Path(path).exists()]:
        git(folder, "--literal-pathspecs", "add", "--force", "--", *written)
    changes = git(folder, "diff", "--raw", "--ignore-submodules=none", checkout.start, "--")
    for change in changes.splitlines():
        modes, _, path = change.partition("\t")
        if modes.split()[1] == _SUBMODULE_MODE and (folder / path / ".git").exists():
            raise Failure(f"{path} is a repository of its own.")
    tree = git(folder, "write-tree")
    if tree == git(folder, "rev-parse", "HEAD^{tree}"):
        return None
    return git(folder, *AUTHOR, "commit-tree", tree, "-p", "HEAD", "-m", "Keep what the run left uncommitted")


def _put_on_branch(repo: str, branch: str, tip: str) -> str:
    """The run's branch takes the commit if it can without losing any. Else a branch beside it does."""
    if git(repo, "branch", "--list", branch):
        if not _count(repo, branch, tip):
            return branch
        if _count(repo, tip, branch):
            branch = f"{branch}-{tip[:7]}"
    git(repo, "update-ref", f"refs/heads/{branch}", tip)
    return branch


def _describe(repo: str, branch: str, start: str) -> str:
    commits = _count(repo, start, branch) if git(repo, "branch", "--list", branch) else 0
    if not commits:
        return ""
    return f"Kept the branch {branch}, with {commits} {'commit' if commits == 1 else 'commits'}."


def _count(repo: str, since: str, until: str) -> int:
    return int(git(repo, "rev-list", "--count", f"{since}..{until}", "--"))


def _remove(folder: Path, checkout: Checkout) -> None:
    repo, branch = checkout.repo, checkout.branch
    with suppress(Failure):
        git(repo, "worktree", "remove", "--force", str(folder))
    shutil.rmtree(folder, ignore_errors=True)
    with suppress(Failure):
        if not _count(repo, checkout.start, branch):
            git(repo, "branch", "-D", branch)
