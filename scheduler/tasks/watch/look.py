"""One look at one page: fetch it, read it, and compare it with what was saved."""

from dataclasses import dataclass, replace
from functools import partial
from zoneinfo import ZoneInfo

from scheduler.model.errors import Failure
from scheduler.model.reasons import Why
from scheduler.model.secrets.web_addresses import mask_with_address
from scheduler.model.watches.aim import WHOLE_PAGE, Aim
from scheduler.model.watches.conditions import OnThePage, Words
from scheduler.model.watches.news import Down, Seen, Up
from scheduler.model.watches.sightings import Sighting
from scheduler.pages.content import Body, checksum
from scheduler.tasks.watch import first_format, noise, report, saved, sight
from scheduler.tasks.work import bounded_pages
from scheduler.tasks.work.job import Job


@dataclass(frozen=True)
class Verdict:
    """What a condition makes of a page."""

    outcome: Seen | Down | Up
    why: Why
    is_news: bool
    page_text: str = ""  # for an agent that comments on it


@dataclass(frozen=True)
class Look:
    address: str
    before: saved.Page
    after: saved.Page
    changes: report.Report | None = None
    failure: Failure | None = None
    is_partial: bool = False
    verdict: Verdict | None = None


def at(job: Job, address: str, aim: Aim, before: saved.Page) -> Look:
    try:
        return _compared(job, address, aim, before, bounded_pages.download_watched(job, address))
    except Failure as failure:
        return Look(address, before, before.model_copy(update={"is_failing": True}), failure=failure)


def masked(job: Job, text: str, address: str) -> str:
    return job.setup.mask(mask_with_address(text, address))


def _compared(job: Job, address: str, aim: Aim, before: saved.Page, body: Body) -> Look:
    now = job.db.clock()
    bytes_checksum = checksum(f"{body.media_type} {body.charset} {body.base} ".encode() + body.data)
    if bytes_checksum == before.checksum and before.text is not None and aim == WHOLE_PAGE:
        return Look(address, before, before.model_copy(update={"is_failing": False, "read_at": now}))
    seen = sight.of(body, aim, before.sighting, partial(bounded_pages.compute, job), job.setup.mask)
    if seen.sighting:
        after = saved.Page(read_at=now, sighting=seen.sighting, sighted_for=saved.purpose_of(aim))
        return Look(address, before, after, verdict=_verdict(job, address, aim, seen.sighting, seen.text))
    checks = noise.Checks(before.read_at or now, now, ZoneInfo(job.definition.timing.zone))
    if before.text is None or before.text == seen.text:
        changes = None
    elif before.is_first_format:
        changes = _compared_with_first_format(job, before.text, body, checks)
    else:
        changes = _changes(job, before.text, seen.text, checks, aim)
    after = saved.Page(text=seen.text, read_at=now, checksum=bytes_checksum, scope=saved.scope_of(aim))
    return Look(address, before, after, changes, is_partial=seen.is_partial)


def _verdict(job: Job, address: str, aim: Aim, sighting: Sighting, text: str) -> Verdict:
    assert isinstance(aim.condition, OnThePage)
    if sighting.is_news:
        why = Why.CONDITION_MET
    else:
        why = Why.CONDITION_STILL_MET if sighting.holds else Why.CONDITION_NOT_MET
    mask = partial(masked, job, address=address)
    condition = aim.condition
    if isinstance(condition, Words):
        condition = replace(condition, text=mask(condition.text))
    return Verdict(Seen(mask(address), condition, sighting.for_post(mask)), why, sighting.is_news, text)


def _changes(job: Job, old: str, new: str, checks: noise.Checks, aim: Aim) -> report.Report | None:
    try:
        return bounded_pages.compute(job, partial(report.compare, old, new, checks, aim))
    except Failure:
        job.fail_if_timed_out()  # running out of time is a failed check
        return report.UNCOMPARED  # failing here would leave the watch stuck on the old page


def _compared_with_first_format(
    job: Job, text: str, body: Body, checks: noise.Checks
) -> report.Report | None:
    try:
        return bounded_pages.compute(job, partial(first_format.compare, text, body, checks))
    except Failure:
        job.fail_if_timed_out()  # running out of time is a failed check all the same
        return None  # the old way of reading cannot cope with this page, so the watch starts afresh
