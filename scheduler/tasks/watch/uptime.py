"""A look at whether an address answers."""

from scheduler.model.errors import Failure, PassingFailure
from scheduler.model.reasons import Why
from scheduler.model.watches.conditions import Uptime
from scheduler.model.watches.news import Down, Up
from scheduler.pages import fetch
from scheduler.tasks.watch import saved
from scheduler.tasks.watch.look import Look, Verdict, masked
from scheduler.tasks.work import bounded_pages
from scheduler.tasks.work.job import Job


def at(job: Job, address: str, condition: Uptime, before: saved.Page) -> Look:
    shown = masked(job, address, address)
    try:
        bounded_pages.download_watched(job, address, status_only=True)
    except fetch.NotAllowed as refusal:
        return Look(address, before, before.model_copy(update={"is_failing": True}), failure=refusal)
    except Failure as failure:
        if before.down_since is None and job.run.retries == 0:
            raise PassingFailure(f"check failed: {failure}") from None  # for a second try in a few seconds
        is_news = before.down_since is None and condition.kind == "down"
        after = saved.Page(down_since=before.down_since or job.run.started_at, read_at=before.read_at)
        verdict = Verdict(Down(shown, masked(job, str(failure), address)), Why.PAGE_DOWN, is_news=is_news)
        return Look(address, before, after, verdict=verdict)
    now = job.db.clock()
    seconds_down = int((now - before.down_since).total_seconds()) if before.down_since else None
    is_awaited = condition.kind == "up" and before.read_at is None
    verdict = Verdict(Up(shown, seconds_down), Why.PAGE_UP, is_news=seconds_down is not None or is_awaited)
    return Look(address, before, saved.Page(read_at=now), verdict=verdict)
