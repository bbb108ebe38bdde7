"""A shell command, exactly as approved."""

from collections.abc import Mapping

from scheduler.model.errors import Failure
from scheduler.model.reasons import Reason, Why
from scheduler.tasks.work import process
from scheduler.tasks.work.job import Job, Result, Scope


def perform(job: Job, scope: Scope, command: str) -> Result:
    ended = execute(job, scope, command, {}, merged=True)
    if ended.status:
        raise Failure(f"exit status {ended.status}", ended.shown)
    return Result(ended.shown.strip() or "(no output)", "code", Reason(Why.COMMAND_SUCCEEDED))


def execute(
    job: Job, scope: Scope, command: str, env: Mapping[str, str], *, merged: bool = False
) -> process.Ended:
    once(job, scope)
    return process.run(job, ["/bin/sh", "-c", command], {**env, **process.environment()}, merged=merged)


def once(job: Job, scope: Scope) -> None:
    """Note that a command is starting. Nobody knows how far an interrupted one got, so it is not repeated."""
    if scope.get("started"):
        raise Failure("outcome unknown: Whenbot stopped while the command ran, and has not run it again.")
    scope["started"] = True
    job.save()
