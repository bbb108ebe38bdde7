"""What a watch keeps between checks, as rows of its schedule's memory: each page, and news not yet seen."""

import hashlib
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import delete
from sqlmodel import col, select

from scheduler.model.principals import WHENBOT
from scheduler.model.statuses import UNFINISHED_RUNS, DeliveryStatus, RunStatus
from scheduler.model.watches.aim import Aim
from scheduler.model.watches.news import Finding, Preview
from scheduler.model.watches.sightings import Sighting
from scheduler.runs import endings
from scheduler.store.database import Transaction
from scheduler.store.tables import Delivery, Memory, Revision, Run, Schedule

_PAGES, _NEWS = "watch", "watch news"
_IS_A_NAME = re.compile("[0-9a-f]{64}")  # the first format has the address in its place
# A condition on schedules.
HAS_PAGES = col(Schedule.id).in_(select(Memory.schedule_id).filter_by(audience=_PAGES))


class Page(BaseModel, frozen=True):
    text: str | None = None  # none until it has been read once
    read_at: datetime | None = None
    checksum: str = ""  # of the bytes, which need no reading if they come again
    is_failing: bool = False  # and that has been told
    is_first_format: bool = False
    scope: str = ""  # a digest of the selectors with which the text was read
    sighting: Sighting | None = None
    sighted_for: str = ""  # a digest of the condition and the part
    down_since: datetime | None = None

    def for_aim(self, aim: Aim) -> "Page":
        """Without what was saved for other selectors or another condition."""
        page = self
        if self.scope != scope_of(aim):
            page = page.model_copy(update={"text": None, "is_first_format": False})
        if self.sighted_for != purpose_of(aim):
            page = page.model_copy(update={"sighting": None})
        return page


class News(BaseModel, frozen=True):
    """What one run had to tell. It is kept until its post is known to have arrived."""

    paragraphs: tuple[Finding, ...]
    at: datetime
    is_posted: bool


@dataclass(frozen=True)
class Kept:
    """What a check begins from."""

    pages: dict[str, Page]  # by address
    has_leftovers: bool  # earlier news, or pages in the first format or no longer watched


def scope_of(aim: Aim) -> str:
    if aim.part is None or not aim.part.is_structural:
        aim = replace(aim, part=None)
    ignored = sorted(repr(part) for part in aim.ignored if part.is_structural)
    return _name(repr((aim.part, ignored)))[:16] if aim.part or ignored else ""


def purpose_of(aim: Aim) -> str:
    return _name(repr((aim.condition, aim.part)))[:16] if aim.condition else ""


def begin_from(tx: Transaction, schedule_id: str, aim: Aim, previews: Sequence[Preview]) -> None:
    """What the card showed is the first sighting, so that what happens before the first check is told."""
    if not previews:
        return
    addresses = [one.address for one in previews]
    pages, before = {}, kept(tx, schedule_id, addresses).pages
    for one in previews:
        if one.sighting and before[one.address].for_aim(aim).sighting is None:
            pages[one.address] = Page(sighting=one.sighting, sighted_for=purpose_of(aim))
    if pages:
        keep_pages(tx, schedule_id, pages)
        forget_other_pages(tx, schedule_id, addresses)


def kept(tx: Transaction, schedule_id: str, addresses: Collection[str]) -> Kept:
    """It takes one query."""
    query = select(Memory).filter_by(schedule_id=schedule_id).where(col(Memory.audience).in_((_PAGES, _NEWS)))
    rows = tx.exec(query).all()
    texts = {(row.schedule_id, row.name): row.text for row in rows if row.audience == _PAGES}
    names = set(map(_name, addresses))
    return Kept(
        pages={address: _page(tx, texts, schedule_id, address) for address in addresses},
        has_leftovers=any(row.name not in names for row in rows),
    )


def pages_of(tx: Transaction, watched: Collection[tuple[str, str]]) -> dict[str, dict[str, Page]]:
    """For pairs of a schedule's id and an address, and by those two. It takes one query."""
    if not watched:
        return {}
    names = {name for _, address in watched for name in (_name(address), _first_format_name(address))}
    query = select(Memory).filter_by(audience=_PAGES).where(col(Memory.name).in_(names))
    rows = tx.exec(query.where(col(Memory.schedule_id).in_({id for id, _ in watched})))
    texts = {(row.schedule_id, row.name): row.text for row in rows}
    found: dict[str, dict[str, Page]] = {}
    for id, address in watched:
        found.setdefault(id, {})[address] = _page(tx, texts, id, address)
    return found


def _page(tx: Transaction, texts: dict[tuple[str, str], str], schedule_id: str, address: str) -> Page:
    """`texts` are by the schedule's id and the row's name."""
    if stored := texts.get((schedule_id, _name(address))):
        return Page.model_validate_json(stored)
    text = texts.get((schedule_id, _first_format_name(address)), "")
    if not text.strip():
        return Page()
    run = endings.last_with_status(tx, schedule_id, RunStatus.COMPLETED)
    return Page(text=text, read_at=run.ended_at if run else None, is_first_format=True)


def pages(tx: Transaction, schedule_id: str) -> list[Page]:
    rows = tx.exec(select(Memory).filter_by(schedule_id=schedule_id, audience=_PAGES))
    return [Page.model_validate_json(row.text) for row in rows if _IS_A_NAME.fullmatch(row.name)]


def keep_pages(tx: Transaction, schedule_id: str, pages: dict[str, Page]) -> None:
    if not pages:
        return
    rows = [
        {
            "schedule_id": schedule_id,
            "audience": _PAGES,
            "name": _name(address),
            "text": one.model_dump_json(),
        }
        for address, one in pages.items()
    ]
    insert, key = tx.backend.insert(Memory).values(rows), ["schedule_id", "audience", "name"]
    tx.connection().execute(
        insert.on_conflict_do_update(index_elements=key, set_={"text": insert.excluded.text})
    )


def forget_other_pages(tx: Transaction, schedule_id: str, watched: Collection[str]) -> None:
    rows = delete(Memory).filter_by(schedule_id=schedule_id, audience=_PAGES)
    tx.exec(rows.where(col(Memory.name).not_in([_name(address) for address in watched])))


def keep_news(tx: Transaction, run: Run, paragraphs: list[Finding], *, is_posted: bool) -> None:
    news = News(paragraphs=tuple(paragraphs), at=tx.now, is_posted=is_posted)
    if paragraphs:
        tx.merge(
            Memory(schedule_id=run.schedule_id, audience=_NEWS, name=run.id, text=news.model_dump_json())
        )
    else:
        tx.exec(delete(Memory).filter_by(schedule_id=run.schedule_id, audience=_NEWS, name=run.id))


def take_lost_news(tx: Transaction, schedule_id: str) -> list[Finding]:
    """What earlier runs had to tell, but nobody saw. News whose fate is known is forgotten."""
    lost = []
    for row in tx.exec(select(Memory).filter_by(schedule_id=schedule_id, audience=_NEWS)).all():
        news, run = News.model_validate_json(row.text), tx.get(Run, row.name)
        statuses = _delivery_statuses(tx, row.name)
        is_on_its_way = DeliveryStatus.PENDING in statuses or DeliveryStatus.SENDING in statuses
        if is_on_its_way or (run and run.status in UNFINISHED_RUNS):
            continue
        has_arrived = news.is_posted and all(status is DeliveryStatus.SENT for status in statuses)
        if not has_arrived or (run is None and _was_halted(tx, schedule_id, news.at)):
            lost.append(news)
        tx.delete(row)
    return [paragraph for news in sorted(lost, key=lambda news: news.at) for paragraph in news.paragraphs]


def lost_in_first_format(tx: Transaction, schedule_id: str) -> list[str]:
    """Version 0.1 kept no news, but a refused post paused the watch, so it is the last run's."""
    run = endings.last_outcome(tx, schedule_id)
    if run and run.output and DeliveryStatus.FAILED in _delivery_statuses(tx, run.id):
        return [str(run.output)]
    return []


def _delivery_statuses(tx: Transaction, run_id: str) -> set[DeliveryStatus]:
    return set(tx.exec(select(col(Delivery.status)).filter_by(run_id=run_id)))


def _was_halted(tx: Transaction, schedule_id: str, since: datetime) -> bool:
    """Once a run is too old to be kept, the pause is the only trace of its refused post."""
    query = select(Revision.id).filter_by(schedule_id=schedule_id, by=WHENBOT)
    return tx.exec(query.where(Revision.at >= since).limit(1)).first() is not None


def _name(address: str) -> str:
    return hashlib.sha256(address.encode()).hexdigest()


def _first_format_name(address: str) -> str:
    return address[:500]
