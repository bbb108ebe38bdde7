"""How a job's end is recorded, and who is told of it."""

from dataclasses import replace
from functools import partial

from scheduler.model.errors import Failure, PassingFailure
from scheduler.model.notices import Ignorable, WatchNews, WorkFailed, WorkOutput, WorksAgain
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import RunStatus
from scheduler.model.text import clip
from scheduler.runs import endings
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Run
from scheduler.tasks import shell
from scheduler.tasks.git import worktrees
from scheduler.tasks.work import notifying
from scheduler.tasks.work.job import Job, Result


def complete(job: Job, result: Result) -> None:
    kept = worktrees.put_away(job)
    output = replace(_notice_of(job, result), kept=kept, transcript_of=job.transcript_of)

    def record(tx: Transaction, run: Run) -> None:
        if result.on_end:
            result.on_end(tx)
        run.output = job.setup.mask(f"{result.text}\n{kept}".strip())
        if since := notifying.told_failing_since(job, tx):
            job.post(tx, WorksAgain(seconds_failing=int((run.due_at - since).total_seconds())))
        if notifying.tells_result(job, has_news=result.has_news or bool(kept)):
            job.post(tx, output)
        endings.finish(tx, run, RunStatus.COMPLETED, result.reason)

    job.write(record)


def _notice_of(job: Job, result: Result) -> WorkOutput | WatchNews:
    if not (result.news and result.text):
        return WorkOutput(text=result.text.strip(), format=result.format)
    ignorable = Ignorable(job.schedule.id, result.ignorable) if result.ignorable else None
    return WatchNews(news=result.news, format=result.format, ignorable=ignorable)


def fail(job: Job, failure: Failure) -> None:
    reason, output = job.setup.mask(str(failure)), job.setup.mask(failure.output)
    retry = partial(endings.retry, reason=Reason(Why.FAILED, reason))
    if isinstance(failure, PassingFailure) and job.write(retry):
        return
    kept = worktrees.put_away(job)

    def record(tx: Transaction, run: Run) -> None:
        run.output = f"{output}\n{kept}".strip()
        is_told = notifying.has_told_of_failing(job, tx)
        if kept or not (is_told or isinstance(failure, shell.FailedAsBefore)):
            job.post(tx, WorkFailed(text=reason, kept=kept, transcript_of=job.transcript_of))
        if output and not is_told:
            job.post(tx, WorkOutput(text=output, format="code"))
        endings.finish(
            tx,
            run,
            RunStatus.FAILED,
            Reason(Why.FAILED, clip(reason, 500)),
            may_pause=notifying.may_pause(job),
        )

    job.write(record)


def refuse(job: Job, obstacle: Reason) -> None:
    kept = worktrees.put_away(job)

    def record(tx: Transaction, run: Run) -> None:
        run.output = kept
        if kept or not notifying.has_told_of_failing(job, tx):
            job.post(tx, WorkFailed(obstacle=obstacle, kept=kept))
        endings.finish(tx, run, RunStatus.FAILED, obstacle, may_pause=notifying.may_pause(job))

    job.write(record)


def give_up(job: Job) -> None:
    """A thread cannot be ended. Without its lease, it stops by itself if it ever wakes."""
    reason = Reason(Why.HUNG)

    def record(tx: Transaction, run: Run) -> None:
        notice = WorkFailed(obstacle=reason, title=job.definition.title, signature=job.start.signature(tx))
        job.post(tx, WorkFailed(obstacle=reason))
        if job.start.destination != job.schedule.owner:
            outbox.tell(tx, job.schedule, notice)
        endings.finish(tx, run, RunStatus.FAILED, reason)

    job.write(record)
    job.has_lease = False
