"""A shell command, exactly as approved."""

from collections.abc import Mapping

from scheduler.model.errors import Failure
from scheduler.model.reasons import Reason, Why
from scheduler.model.work_state import ShellProgress
from scheduler.tasks.work import process
from scheduler.tasks.work.job import Job, Result


def perform(job: Job, progress: ShellProgress) -> Result:
    ended = execute(job, progress, job.instructions, {}, merged=True)
    if ended.status:
        raise Failure(f"exit status {ended.status}", ended.shown)
    return Result(ended.shown.strip() or "(no output)", "code", Reason(Why.COMMAND_SUCCEEDED))


def execute(
    job: Job, progress: ShellProgress, command: str, env: Mapping[str, str], *, merged: bool = False
) -> process.Ended:
    start_once(job, progress)
    return process.run(job, ["/bin/sh", "-c", command], {**env, **process.environment()}, merged=merged)


def start_once(job: Job, progress: ShellProgress) -> None:
    """Note that a command is starting. Fails if it has started before."""
    if progress.has_started:
        raise Failure("outcome unknown: Whenbot stopped while the command ran, and has not run it again.")
    progress.has_started = True
    job.save()
