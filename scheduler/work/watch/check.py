"""A watch: compare a page's text with the last run's. A model is needed only to comment on a change."""

import json
import re
from collections import Counter
from dataclasses import replace
from functools import partial

from scheduler.db import Transaction
from scheduler.errors import Failure
from scheduler.message import clip
from scheduler.tables import Memory
from scheduler.work import agent, fetch
from scheduler.work.job import Job, Result, Scope

DIFF_LINES = 20
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = (
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}"
    rf"|{_MONTH} \d\d?(?:st|nd|rd|th)?(?:,? \d{{4}})?|\d\d?(?:st|nd|rd|th)? {_MONTH}(?:,? \d{{4}})?)"
)
_CLOCK = r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?(?: ?(?:z|utc|gmt|[+-]\d\d:?\d\d|[a-z]{1,3}[sd]t)\b)?"
_STAMP = rf"(?:{_DATE}(?:t|,? (?:at )?){_CLOCK}|{_DATE}|{_CLOCK})"
# A date or time on its own may be the news ("the release moved to March 3"), so it takes more to be noise.
_NOISE = re.compile(
    rf"\b(?:updated?|generated|checked|refreshed|rendered|modified|as of|time(?:stamp)?|today is|now)"
    rf"\W{{0,4}}(?:(?:on|at|is)\W{{1,4}})?(?:{_STAMP}|\d{{10,13}})"
    rf"|(?:{_DATE}(?:t|,? (?:at )?)|\b)\d\d?:\d\d:\d\d(?:\.\d+)?(?: ?[ap]m)?"
    rf"|^{_STAMP}$|\b(?:\d+|an?|a few) ?(?:s|m|h|d|secs?|mins?|(?:second|minute|hour|day|week|month|year)s?) ago\b"
    r"|\bjust now\b"
    r"|\b(?:rendered|generated|loaded|took) (?:in )?[\d.]+ ?(?:ms|s|seconds)\b"
    r"|\b(?:request|ray|trace|session)[ _-]?id\W{1,4}[\w-]+|\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b",
    re.I,
)


def perform(job: Job, scope: Scope, task: str) -> Result:
    address = fetch.address_in(task)
    assert address
    key = {"schedule_id": job.schedule.id, "audience": "watch", "name": address[:500]}
    if "page" not in scope:
        try:
            scope["page"] = job.setup.mask(_lines(fetch.page(address, job.setup.allow_hosts)))
        except Failure as failure:
            raise type(failure)(f"check failed: {failure}") from None
    with job.db.read() as tx:
        before = tx.get(Memory, key)

    def remember(tx: Transaction) -> str:
        tx.merge(Memory.model_validate(key | {"text": scope.pop("page")}))
        return ""

    result = partial(Result, effect=remember)
    if before is None:
        return result(f"I've saved {address} as it is now.", reason="first check", news=False)
    if not (changes := difference(before.text, scope["page"])):
        return result("No change.", reason="unchanged", news=False)
    if job.work.agent is None:
        return result(f"{address} changed:\n```\n{changes}\n```", reason="changed")
    scope["looked"] = True
    prompt = f"{task}\n\nThe page has changed. Lines with - are gone, and lines with + are new:\n{changes}"
    return replace(agent.perform(job, scope, prompt), reason="changed", effect=remember)


def difference(before: str, after: str) -> str:
    """Lines that went and lines that came. Their order does not count, which also keeps the cost linear."""
    old, new = ([(_NOISE.sub("", line), line) for line in text.split("\n")] for text in (before, after))
    changes = []
    for sign, mine, theirs in (("-", old, new), ("+", new, old)):
        unmatched, lines = Counter(plain for plain, _ in theirs), []
        for plain, line in mine:
            unmatched[plain] -= 1
            if unmatched[plain] < 0 and plain.strip():
                lines.append(f"{sign} {clip(line, 300)}".replace("```", "'''"))
        more = len(lines) - DIFF_LINES // 2
        changes += lines[: DIFF_LINES // 2] + [f"{sign} … and {more} more lines"] * (more > 0)
    return "\n".join(changes)


def _lines(text: str) -> str:
    """JSON often comes as one line, which would make a useless diff."""
    try:
        return json.dumps(json.loads(text), indent=1, sort_keys=True, ensure_ascii=False)
    except (ValueError, RecursionError):
        return "\n".join(" ".join(line.split()) for line in text.splitlines())
