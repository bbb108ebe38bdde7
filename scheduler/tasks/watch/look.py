"""One look at one page: fetch it, read it, and compare it with what was saved."""

import re
from dataclasses import dataclass
from functools import partial
from urllib.parse import unquote
from zoneinfo import ZoneInfo

from scheduler.model.errors import Failure
from scheduler.model.masking import mask_addresses
from scheduler.pages import reading
from scheduler.pages.content import Body, checksum
from scheduler.tasks.watch import first_format, noise, report, saved
from scheduler.tasks.work import bounded_pages
from scheduler.tasks.work.job import Job

# A shorter password or token would be found in words that have nothing to do with it.
_SHORTEST_SECRET = 6


@dataclass(frozen=True)
class Look:
    address: str
    before: saved.Page
    after: saved.Page
    changes: report.Report | None = None
    failure: Failure | None = None
    is_partial: bool = False


def at(job: Job, address: str) -> Look:
    before = job.read(lambda tx: saved.page(tx, job.schedule.id, address))
    try:
        return _compared(job, address, before, bounded_pages.download(job, address))
    except Failure as failure:
        return Look(address, before, before.model_copy(update={"is_failing": True}), failure=failure)


def masked(job: Job, text: str, address: str) -> str:
    """Also without the address's own secrets, which a page may repeat outside any address."""
    pieces, shown = (set(re.split(r"[:@/?&=#;]", one)) for one in (address, mask_addresses(address)))
    secrets = {form for piece in pieces - shown for form in (piece, unquote(piece))}
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= _SHORTEST_SECRET:
            text = text.replace(secret, "***")
    return job.setup.mask(mask_addresses(text))


def _compared(job: Job, address: str, before: saved.Page, body: Body) -> Look:
    now = job.db.clock()
    bytes_checksum = checksum(f"{body.media_type} {body.charset} {body.base} ".encode() + body.data)
    if bytes_checksum == before.checksum:
        return Look(address, before, before.model_copy(update={"is_failing": False, "read_at": now}))
    read = bounded_pages.compute(job, partial(reading.read, body))
    text = job.setup.mask(read.text)
    checks = noise.Checks(before.read_at or now, now, ZoneInfo(job.definition.timing.zone))
    if before.text is None or before.text == text:
        changes = None
    elif before.is_first_format:
        changes = _compared_with_first_format(job, before.text, body, checks)
    else:
        changes = _changes(job, before.text, text, checks)
    after = saved.Page(text=text, read_at=now, checksum=bytes_checksum)
    return Look(address, before, after, changes, is_partial=read.is_partial)


def _changes(job: Job, old: str, new: str, checks: noise.Checks) -> report.Report | None:
    try:
        return bounded_pages.compute(job, partial(report.compare, old, new, checks))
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
