"""Which of its runs a task tells people of, by its option `notify`."""

from datetime import datetime

from scheduler.model.definition import ShellCommand, Watch
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import RunStatus, Trigger
from scheduler.runs import endings
from scheduler.store.database import Transaction
from scheduler.store.tables import Run
from scheduler.tasks.work.job import Job


def tells_everything(job: Job) -> bool:
    return job.run.trigger is Trigger.MANUAL or job.options.notify == "always"


def tells_stages(job: Job) -> bool:
    """A run that may find nothing to say does not open a thread only to tell of its progress."""
    return job.options.notify != "failure" and (job.state.has_posted or tells_everything(job))


def tells_result(job: Job, *, has_news: bool) -> bool:
    task, notify = job.definition.task, job.options.notify
    if tells_everything(job):
        return True
    if notify == "once":
        return has_news and not isinstance(task, ShellCommand)
    # An outage is what "only if it fails" means to a watch with a condition.
    is_awaited = isinstance(task, Watch) and task.aim.condition is not None
    return has_news and (notify in ("agent", "output") or is_awaited)


def told_failing_since(job: Job, tx: Transaction) -> datetime | None:
    """For work that tells of a failure once. A watch keeps this for each of its pages."""
    if job.options.notify != "once" or isinstance(job.definition.task, Watch):
        return None
    return endings.failing_since(tx, job.schedule.id)


def may_pause(job: Job) -> bool:
    """A task that is paused could not tell of its recovery."""
    return job.options.notify != "once"


def has_told_of_failing(job: Job, tx: Transaction) -> bool:
    return job.run.trigger is not Trigger.MANUAL and told_failing_since(job, tx) is not None


def is_silence_news(job: Job) -> bool:
    """Somebody waits to hear of a command that runs only once, or that failed last time."""
    if job.options.notify == "output":
        return False
    return not job.definition.timing.recurring or follows_a_failure(job)


def follows_a_failure(job: Job) -> bool:
    last = _last_outcome(job)
    return last is not None and last.status is RunStatus.FAILED


def has_told_of_status(job: Job, cause: str) -> bool:
    """A crontab line such as `pgrep nginx && reload` may fail each minute, and never be paused for it."""
    if tells_everything(job) or not (job.options.notify == "output" or job.options.never_pause):
        return False
    last = _last_outcome(job)
    return last is not None and last.reason == Reason(Why.FAILED, cause)


def _last_outcome(job: Job) -> Run | None:
    return job.read(lambda tx: endings.last_outcome(tx, job.schedule.id))
