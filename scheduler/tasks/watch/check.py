"""A watch's run: look at each page, save it, and tell what is new. A model only comments on a change."""

from dataclasses import replace
from functools import partial

from scheduler.model.definition import Watch
from scheduler.model.errors import Failure, PassingFailure, Refusal
from scheduler.model.notices import WatchNews
from scheduler.model.reasons import Reason, Why
from scheduler.model.secrets.web_addresses import mask_addresses
from scheduler.model.splitting import PART
from scheduler.model.statuses import RunStatus
from scheduler.model.text import clip, cut
from scheduler.model.watches.addresses import addresses_in
from scheduler.model.watches.conditions import NewItems, Uptime
from scheduler.model.watches.news import (
    AgentFailed,
    Changed,
    CheckFailed,
    CheckWorksAgain,
    Finding,
    ItemsFound,
    Late,
    News,
    PageStatus,
    ReadAtLast,
    Seen,
    Unchanged,
)
from scheduler.model.watches.sightings import Item, NotFound
from scheduler.model.work.work_state import AgentContext, Evidence, Findings, WatchProgress
from scheduler.runs import endings
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Run
from scheduler.tasks.agent import budget, loop
from scheduler.tasks.watch import look, saved, sight, surroundings, uptime
from scheduler.tasks.watch.look import Look, Verdict
from scheduler.tasks.work import notifying
from scheduler.tasks.work.job import MAX_POST, Job, Result

_EXCERPT_FOR_POST, _EXCERPT_FOR_MODEL = 400, 12_000
_MOST_BUTTONS = 3
_MOST_ITEMS = 50
_PROMPT = """{task}

The page has changed. Each change is listed under its place on the page.
Lines with - are gone, lines with + are new, and lines with ~ have moved.
If the task sets a condition that is not met, report that there is nothing to report.

{changes}"""


class FailedCheck(Exception):
    """A page could not be read. That is no fault of the schedule, which goes on."""

    def __init__(self, findings: Findings) -> None:
        self.findings = findings


def perform(job: Job, progress: WatchProgress) -> Result:
    findings = progress.findings
    if findings is None:
        addresses = addresses_in(job.definition.task.text)
        kept = job.read(lambda tx: saved.kept(tx, job.schedule.id, addresses))
        looks = [_look_at(job, address, kept.pages[address]) for address in addresses]
        findings = _findings_of(job, looks)
        if not (_news(findings, findings.changes) or findings.failures or kept.has_leftovers):
            # Most checks are like this. Nothing can be lost, so the pages are saved with the run's end.
            return replace(_result(job, findings, []), on_end=partial(_keep_pages, job, looks))
        _keep(job, progress, findings, looks)
    if findings.changes and job.options.agent:
        return _commented(job, progress.commenter, findings)
    if findings.failures and not findings.changes:
        raise FailedCheck(findings)
    return _result(job, findings, findings.changes)


def record_failure(job: Job, failed: FailedCheck) -> None:
    findings = failed.findings

    def record(tx: Transaction, run: Run) -> None:
        if _news(findings, []) or notifying.tells_everything(job):
            job.post(tx, WatchNews(news=_to_tell(findings, [])))
        saved.keep_news(tx, run, _news(findings, []), is_posted=True)
        run.output = job.chat.word(_to_tell(findings, []))
        reason = Reason(Why.FAILED, clip(f"check failed: {' '.join(findings.failures)}", 500))
        endings.finish(tx, run, RunStatus.FAILED, reason, may_pause=False)

    job.write(record)


def _look_at(job: Job, address: str, before: saved.Page) -> Look:
    assert isinstance(job.definition.task, Watch)
    aim = job.definition.task.aim
    if isinstance(aim.condition, Uptime):
        return uptime.at(job, address, aim.condition, before)
    return look.at(job, address, aim, before.for_aim(aim))


def _findings_of(job: Job, looks: list[Look]) -> Findings:
    if not any(one.changes or (one.verdict and one.verdict.is_news) for one in looks):
        for one in looks:
            if isinstance(one.failure, PassingFailure) and not one.before.is_failing and _may_retry(job):
                raise PassingFailure(f"check failed: {one.failure}")
    findings = Findings(is_first=all(one.before.text is None for one in looks))
    for one in looks:
        if one.failure:
            _note_failure(job, findings, one)
            continue
        if one.verdict:
            _note_verdict(job, findings, one, one.verdict)
        else:
            _note_page(job, findings, one)
        if one.is_partial and one.before.text is None:
            findings.page_statuses.append(PageStatus(_shown_address(job, one), "partly scripted"))
    return findings


def _keep(job: Job, progress: WatchProgress, findings: Findings, looks: list[Look]) -> None:
    """The pages and the news about them are saved together, so no change is lost if the run ends early."""

    def keep(tx: Transaction, run: Run) -> None:
        findings.lost = saved.take_lost_news(tx, job.schedule.id)
        if any(one.before.is_first_format and not one.before.is_failing for one in looks):
            findings.lost += map(mask_addresses, saved.lost_in_first_format(tx, job.schedule.id))
        if any(one.after != one.before for one in looks):
            _keep_pages(job, looks, tx)
            saved.forget_other_pages(tx, job.schedule.id, [one.address for one in looks])
        saved.keep_news(tx, run, _news(findings, findings.changes), is_posted=False)
        _tell_owner(job, tx, findings.for_owner)
        progress.findings = findings

    job.write(keep)


def _keep_pages(job: Job, looks: list[Look], tx: Transaction) -> None:
    saved.keep_pages(
        tx, job.schedule.id, {one.address: one.after for one in looks if one.after != one.before}
    )


def _tell_owner(job: Job, tx: Transaction, news: list[Finding]) -> None:
    """Only they can mend a watch that has lost what it looks for, and they may not read its channel."""
    if news and job.start.destination != job.schedule.owner:
        notice = WatchNews(news=tuple(news), title=job.definition.title, signature=job.start.signature(tx))
        outbox.tell(tx, job.schedule, notice)


def _note_verdict(job: Job, findings: Findings, one: Look, verdict: Verdict) -> None:
    outcome = verdict.outcome
    if verdict.is_news or findings.why is None:
        findings.why = verdict.why
    if verdict.is_news:
        news: list[Finding] = [outcome]
        if isinstance(outcome, Seen) and isinstance(outcome.condition, NewItems):
            news = _items_found(outcome)
        findings.changes += news
        page = look.masked(job, sight.excerpt(verdict.page_text, _EXCERPT_FOR_MODEL), one.address)
        findings.for_model.append(f"{job.chat.word(news)}\n\n{page}")
    elif one.before.is_failing:
        findings.page_statuses.append(CheckWorksAgain(outcome))
    else:
        findings.routine.append(outcome)


def _items_found(seen: Seen) -> list[Finding]:
    """One for each message that they take."""
    items = seen.sighting.items
    messages: list[list[Item]] = [[]]
    for item in items[:_MOST_ITEMS]:
        if messages[-1] and sum(len(one.title + one.link) for one in (*messages[-1], item)) > PART:
            messages.append([])
        messages[-1].append(item)
    return [
        ItemsFound(
            address=seen.address,
            items=tuple(some),
            count=len(items) if some is messages[0] else None,
            left_out=len(items[_MOST_ITEMS:]) if some is messages[-1] else 0,
        )
        for some in messages
    ]


def _note_page(job: Job, findings: Findings, one: Look) -> None:
    masked, page = partial(look.masked, job, address=one.address), _shown_address(job, one)
    if one.changes:
        findings.ignorable += [part for part in one.changes.ignorable if masked(repr(part)) == repr(part)]
        lines = masked(one.changes.for_post)
        findings.changes.append(Changed(address=page, lines=lines, was_failing=one.before.is_failing))
        findings.for_model.append(f"Changes to {page}:\n{masked(one.changes.for_model)}")
        around = surroundings.of_changes(one.before.text or "", one.after.text or "")
        findings.for_model.append(f"The page now, with … where text is left out:\n{masked(around)}")
    elif one.before.text is None and (one.before.is_failing or notifying.follows_a_failure(job)):
        excerpt = masked(sight.excerpt(one.after.text or "", _EXCERPT_FOR_POST))
        findings.page_statuses.append(ReadAtLast(page, excerpt))
    elif one.before.text is None:
        findings.routine.append(PageStatus(page, "saved"))
    elif one.before.is_failing:
        findings.page_statuses.append(PageStatus(page, "readable again"))
    elif Unchanged() not in findings.routine:
        findings.routine.append(Unchanged())


def _note_failure(job: Job, findings: Findings, one: Look) -> None:
    page, cause = _shown_address(job, one), look.masked(job, str(one.failure), one.address)
    findings.failures.append(cause)
    if one.before.is_failing:
        findings.routine.append(CheckFailed(page, cause, "again"))
    elif isinstance(one.failure, NotFound):
        lost = CheckFailed(page, cause, "not found")
        findings.page_statuses.append(lost)
        findings.for_owner.append(lost)
    else:
        findings.page_statuses.append(CheckFailed(page, cause, "unreadable"))


def _shown_address(job: Job, one: Look) -> str:
    return job.setup.mask(mask_addresses(one.address))


def _commented(job: Job, commenter: AgentContext, findings: Findings) -> Result:
    commenter.evidence = Evidence.SEEN
    prompt = _PROMPT.format(task=mask_addresses(job.instructions), changes="\n\n".join(findings.for_model))
    try:
        comment = loop.perform(job, commenter, prompt, {})
    except (Failure, Refusal, budget.Spent) as error:
        if isinstance(error, PassingFailure) and _may_retry(job):
            raise
        cause = job.chat.explain(error.reason) if isinstance(error, budget.Spent) else str(error)
        return _result(job, findings, [*findings.changes, AgentFailed(job.setup.mask(cause))])
    words = cut(job.setup.mask(comment.text).strip(), MAX_POST)
    if comment.has_news:
        return replace(_result(job, findings, [words]), format=comment.format)
    findings.routine = [words]
    return _result(job, findings, [])


def _result(job: Job, findings: Findings, changes: list[Finding]) -> Result:
    news = _news(findings, changes)

    def remember(tx: Transaction) -> None:
        saved.keep_news(tx, job.run, news, is_posted=True)

    if findings.why:
        why = findings.why
    elif findings.changes:
        why = Why.PAGE_CHANGED
    elif findings.is_first:
        why = Why.FIRST_CHECK
    else:
        why = Why.PAGE_UNCHANGED
    ignorable = tuple(findings.ignorable[:_MOST_BUTTONS]) if changes else ()
    to_tell = _to_tell(findings, changes)
    return Result(
        job.chat.word(to_tell),
        reason=Reason(why),
        has_news=bool(news),
        on_end=remember,
        news=to_tell,
        ignorable=ignorable,
    )


def _news(findings: Findings, changes: list[Finding]) -> list[Finding]:
    """`changes` are the findings' own, or an agent's comment on them."""
    return [*findings.lost, *findings.page_statuses, *changes]


def _to_tell(findings: Findings, changes: list[Finding]) -> tuple[News, ...]:
    if not _news(findings, changes):
        return tuple(findings.routine)
    return (*map(Late, findings.lost), *findings.page_statuses, *changes)


def _may_retry(job: Job) -> bool:
    return job.run.retries < len(endings.BACKOFF)
