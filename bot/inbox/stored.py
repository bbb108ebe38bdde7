"""Requests as rows: stored before the service is told that they arrived, and settled once."""

from collections.abc import Collection, Sequence
from enum import Enum, auto

from pydantic import BaseModel
from sqlmodel import col, select

from bot.boundary.request import Request
from scheduler.model.statuses import DeliveryStatus
from scheduler.store import outbox
from scheduler.store.database import Database, Transaction
from scheduler.store.tables import Delivery, StoredRequest


class Body(BaseModel, frozen=True):
    request: Request
    changes: str | None = None  # the key of the request whose message this one edits or deletes


class Taken(Exception):
    """Another node has answered this request, or is about to."""


class Thread(Enum):
    OURS = auto()
    THEIRS = auto()
    UNSURE = auto()  # it may hang from a post that is out but not yet recorded, as after a crash


def full_key(request: Request, key: str) -> str:
    workspace = request.sender.workspace
    return f"{workspace.id or workspace.service} {key}"


def store(db: Database, node: str | None, keys: Sequence[str], body: Body) -> bool:
    """False if it is a second copy, or talk between colleagues, which is never stored."""
    if not _concerns_us(db, body):
        return False
    with db.write(quiet=True) as tx:
        if tx.exec(select(StoredRequest.key).where(col(StoredRequest.key).in_(keys))).first():
            return False
        for key in keys:
            row = StoredRequest(
                key=key, workspace=body.request.sender.workspace, received_at=tx.now, node=node, body=None
            )
            if key == keys[0]:
                row.body = body.model_dump_json(exclude_defaults=True)
            tx.add(row)
    return True


def claim_abandoned(db: Database, node: str, services: Collection[str]) -> list[StoredRequest]:
    """Those that a dead node, or an assistant, has left unanswered, the oldest first."""
    free = select(StoredRequest).where(
        col(StoredRequest.body).is_not(None), col(StoredRequest.node).is_(None)
    )
    with db.read() as tx:
        if not any(row.workspace.service in services for row in tx.exec(free)):
            return []
    with db.write(quiet=True) as tx:
        found = tx.exec(free.order_by(col(StoredRequest.received_at)))
        ours = [row for row in found if row.workspace.service in services]
        for row in ours:
            row.node = node
    return ours


def settle(tx: Transaction, node: str, key: str) -> None:
    row = tx.get(StoredRequest, key)
    if row is None or row.body is None or row.node not in (node, None):
        raise Taken
    row.body = None


def must_wait(db: Database, body: Body) -> bool:
    """For its thread's first post to be recorded, or for the message that it changes to be answered."""
    if body.request.origin.in_own_thread and _whose_thread(db, body.request) is Thread.UNSURE:
        return True
    original = _row(db, body.changes)
    return original is not None and original.body is not None


def is_outdated(db: Database, key: str, body: Body) -> bool:
    """Whether a later change of the same message has overtaken this one."""
    if body.changes is None:
        return False
    same_message = col(StoredRequest.key).startswith(f"{key.rpartition(' ')[0]} ", autoescape=True)
    with db.read() as tx:
        return any(other > key for other in tx.exec(select(StoredRequest.key).where(same_message)))


def _concerns_us(db: Database, body: Body) -> bool:
    request = body.request
    if request.addressed or _row(db, body.changes):
        return True
    return request.address.thread is not None and _whose_thread(db, request) is not Thread.THEIRS


def _whose_thread(db: Database, request: Request) -> Thread:
    place, origin = request.address.place, request.origin
    sending = select(Delivery.id).filter_by(place=place, status=DeliveryStatus.SENDING, settled_at=None)
    with db.read() as tx:
        # Asked first, so that a post which is recorded in between is seen by one query or the other.
        is_posting = origin.in_own_thread and tx.exec(sending).first() is not None
        if outbox.in_thread(tx, place, str(request.address.thread), origin.conversation_id):
            return Thread.OURS
    return Thread.UNSURE if is_posting else Thread.THEIRS


def _row(db: Database, key: str | None) -> StoredRequest | None:
    if key is None:
        return None
    with db.read() as tx:
        return tx.get(StoredRequest, key)
