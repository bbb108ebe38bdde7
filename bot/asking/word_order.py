"""Words apply to what stood when they were typed, though a chat service may deliver them late or out of order.

Whatever changes something notes when it was typed, under a subject: a schedule's, run's or proposal's id, or one
of those named here. Earlier words about that subject then know that they have been overtaken.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import BindParameter
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from bot.boundary.problems import Cause, Refused
from bot.boundary.request import Request
from scheduler.model.principals import Owner, WorkspaceId
from scheduler.store.database import Transaction
from scheduler.store.tables import Delivery, LastWord

EVERYTHING = "everything"
_BATCH = "word order in a batch"


@dataclass
class _Batch:
    overtaken: set[str]
    noted: set[str]


def all_schedules_of(person: Owner) -> str:
    return f"schedules of {person.key}"


def setting_of(person: Owner, name: str) -> str:
    return f"{name} of {person.key}"


def skips_of(schedule_id: str) -> str:
    return f"skips of {schedule_id}"


def reminder_for(person: Owner, run_id: str) -> str:
    return f"{run_id} for {person.key}"


def is_overtaken(tx: Transaction, request: Request | None, subject: str) -> bool:
    if request is None or request.typed_at is None:
        return False
    if batch := tx.info.get(_BATCH):
        return subject in batch.overtaken
    last = tx.get(LastWord, (request.sender.workspace, subject))
    return last is not None and last.typed_at > request.typed_at


def overtaken(tx: Transaction, request: Request | None) -> set[str]:
    """Every subject about which something later has been said."""
    if request is None or request.typed_at is None:
        return set()
    return set(tx.exec(subjects_after(request.sender.workspace, request.typed_at)))


def subjects_after(
    workspace: WorkspaceId | BindParameter[WorkspaceId], typed_at: datetime | BindParameter[datetime]
) -> SelectOfScalar[str]:
    """The same as a query, which can be part of another."""
    return select(LastWord.subject).where(LastWord.workspace == workspace, col(LastWord.typed_at) > typed_at)


def note(tx: Transaction, request: Request | None, subject: str) -> bool:
    """False if later words have the last word."""
    if request is None or request.typed_at is None:
        return True
    if batch := tx.info.get(_BATCH):
        batch.noted.add(subject)
        return subject not in batch.overtaken
    return bool(_store(tx, request, [subject]))


@contextmanager
def in_a_batch(tx: Transaction, request: Request | None) -> Iterator[None]:
    """Within it, any number of checks and notes cost two queries in all. Load the rows that they are about first."""
    batch = tx.info[_BATCH] = _Batch(overtaken(tx, request), set())
    try:
        yield
    finally:
        del tx.info[_BATCH]
    if request and batch.noted:
        _store(tx, request, batch.noted)


def _store(tx: Transaction, request: Request, subjects: Collection[str]) -> list[str]:
    """Gives those on which these words now have the last word."""
    rows = [
        {"workspace": request.sender.workspace, "subject": subject, "typed_at": request.typed_at}
        for subject in sorted(subjects)
    ]
    insert = tx.backend.insert(LastWord)
    latest = insert.on_conflict_do_update(
        index_elements=[LastWord.workspace, LastWord.subject],
        set_={"typed_at": insert.excluded.typed_at},
        where=LastWord.typed_at <= insert.excluded.typed_at,
    )
    return list(tx.connection().execute(latest.returning(LastWord.subject), rows).scalars())


def check(tx: Transaction, request: Request | None, subject: str) -> None:
    if is_overtaken(tx, request, subject):
        raise Refused(Cause.OVERTAKEN)


def claim(tx: Transaction, request: Request | None, subject: str) -> None:
    """Have the last word on a subject, unless later words had it."""
    if not note(tx, request, subject):
        raise Refused(Cause.OVERTAKEN)


def was_visible(request: Request, post: Delivery) -> bool:
    """Whether a post was there to be read when the words were typed."""
    if request.typed_at and post.posted_at:
        return post.posted_at <= request.typed_at
    return post.attempted_at is not None and post.attempted_at <= request.said_at
