"""Notices that are owed. They are written in the transaction that causes them; the courier posts them."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import zip_longest
from typing import TypedDict

from sqlalchemy import ColumnElement, func, update
from sqlmodel import col, select

from scheduler.model import notices
from scheduler.model.notices import Notice
from scheduler.model.principals import Address, Owner, Person, Place, WorkspaceId
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import DeliveryStatus
from scheduler.store.database import Transaction
from scheduler.store.tables import Delivery, Schedule

# The longest that a start is fired ahead of its time, which is for the largest bursts.
LEAD = timedelta(seconds=30)
# A condition on deliveries: not yet posted, refused or cancelled.
IS_OPEN = col(Delivery.settled_at).is_(None)
# What is set aside while everything is paused is posted afterwards.
_COUNTS = (col(Delivery.status) != DeliveryStatus.CANCELLED) | (col(Delivery.note) == Reason(Why.SET_ASIDE))


@dataclass
class NewDelivery:
    """See `Delivery` for the fields."""

    address: Address
    notice: Notice
    run_id: str | None = None
    owner: Owner | None = None
    due_at: datetime | None = None
    proposal_id: str | None = None
    follows: bool = False
    completes: bool = False
    edits: str | None = None
    route: str | None = None
    prompt_id: int | None = None
    conversation_id: str | None = None
    not_before: datetime | None = None
    key: str | None = None  # for a caller that must find it again


class _Row(TypedDict):
    key: str
    workspace: WorkspaceId
    place: Place
    thread: str | None
    stored: str
    invites: bool
    run_id: str | None
    owner: Owner | None
    due_at: datetime | None
    proposal_id: str | None
    follows: bool
    completes: bool
    edits: str | None
    route: str | None
    prompt_id: int | None
    conversation_id: str | None
    root: str | None
    created_at: datetime


def new_key() -> str:
    return secrets.token_hex(12)


def send(tx: Transaction, deliveries: Iterable[NewDelivery]) -> None:
    rows = []
    for new in deliveries:
        parts = notices.parts(new.notice)
        for number, part in enumerate(parts, 1):
            row: _Row = {
                "key": new.key if new.key and number == 1 else new_key(),
                "workspace": new.address.workspace,
                "place": new.address.place,
                "thread": new.address.thread,
                "stored": notices.to_json(part),
                "invites": notices.invites(part) and new.edits is None,
                "run_id": new.run_id,
                "owner": new.owner,
                "due_at": new.due_at if number == 1 else None,
                "proposal_id": new.proposal_id,
                "follows": new.follows or (number > 1 and new.run_id is not None),
                "completes": new.completes and number == len(parts),
                "edits": new.edits,
                "route": new.route,
                "prompt_id": new.prompt_id,
                "conversation_id": new.conversation_id,
                "root": new.address.thread,
                "created_at": max(tx.now, new.not_before or tx.now),
            }
            rows.append(row)
    tx.insert(Delivery, rows)


def rewrite(tx: Transaction, new: NewDelivery) -> bool:
    """Bring what a run has posted of this kind of notice up to date, part by part. The run must be locked.

    Says whether that takes a new edit.
    """
    return _rewrite(tx, new, _posts_like(tx, new))


def reword(tx: Transaction, post: Delivery, notice: Notice) -> None:
    """Like `rewrite`, for one post alone."""
    _rewrite(tx, NewDelivery(Address(post.place, post.thread), notice, post.run_id), [post])


def first_like(tx: Transaction, run_ids: list[str], *kinds: type) -> Delivery | None:
    """The first post with one of these kinds of notice, as it first was."""
    query = select(Delivery).where(col(Delivery.run_id).in_(run_ids), col(Delivery.edits).is_(None), _COUNTS)
    return next(
        (row for row in tx.exec(query.order_by(col(Delivery.id))).all() if isinstance(row.notice, kinds)),
        None,
    )


def _rewrite(tx: Transaction, new: NewDelivery, posts: list[Delivery]) -> bool:
    parts = notices.parts(new.notice)
    versions = _newest_versions(tx, new, posts)
    owed = []
    for number, (post, part) in enumerate(zip_longest(posts, parts)):
        if post is None:
            owed.append(replace(new, notice=part, follows=new.follows or number > 0, completes=False))
            continue
        version, part = versions[post.key], part or notices.Withdrawn()
        if version.stored != notices.to_json(part) and not _reword_if_unposted(tx, version, part):
            owed.append(NewDelivery(new.address, part, new.run_id, edits=post.key))
    send(tx, owed)
    return any(one.edits for one in owed)


def _posts_like(tx: Transaction, new: NewDelivery) -> list[Delivery]:
    query = select(Delivery).filter_by(run_id=new.run_id, place=new.address.place, edits=None)
    rows = tx.exec(query.where(_COUNTS).order_by(col(Delivery.id)))
    return [row for row in rows if isinstance(row.notice, type(new.notice))]


def _newest_versions(tx: Transaction, new: NewDelivery, posts: list[Delivery]) -> dict[str, Delivery]:
    """By its key, each post's last edit, or else the post itself."""
    edits = (Delivery.run_id == new.run_id, col(Delivery.edits).in_([post.key for post in posts]), _COUNTS)
    last_ids = select(func.max(Delivery.id)).where(*edits).group_by(col(Delivery.edits))
    last_edits = tx.exec(select(Delivery).where(col(Delivery.id).in_(last_ids)))
    return {row.edits or row.key: row for row in (*posts, *last_edits)}


def _reword_if_unposted(tx: Transaction, delivery: Delivery, notice: Notice) -> bool:
    """A courier reads the words again as it begins an attempt."""
    unposted = update(Delivery).filter_by(id=delivery.id, status=DeliveryStatus.PENDING)
    return tx.exec(unposted.values(stored=notices.to_json(notice))).rowcount == 1


def tell(tx: Transaction, schedule: Schedule, notice: Notice) -> None:
    """A direct message to a schedule's owner. The operator gets none, and sees the reason in lists."""
    if isinstance(schedule.owner, Person):
        send(tx, [NewDelivery(Address(schedule.owner), notice)])


def first_post(tx: Transaction, run_id: str) -> Delivery | None:
    """The post that opened a run's thread."""
    query = select(Delivery).where(Delivery.run_id == run_id, Delivery.status == DeliveryStatus.SENT)
    return tx.exec(query.order_by(col(Delivery.id)).limit(1)).first()


def in_thread(tx: Transaction, place: Place, thread: str, conversation_id: str | None) -> list[Delivery]:
    """What Whenbot has posted in a thread, or is posting, newest first."""
    here = col(Delivery.place) == place
    if conversation_id:
        here |= col(Delivery.conversation_id) == conversation_id
    query = select(Delivery).where(Delivery.root == thread, Delivery.workspace == place.workspace, here)
    return list(tx.exec(query.where(Delivery.attempts > 0).order_by(col(Delivery.id).desc()).limit(200)))


def of_message(tx: Transaction, place: Place, message_id: str) -> list[Delivery]:
    """The post that became a message and each edit of it since, newest first."""
    is_it = col(Delivery.message_id) == message_id
    # Each half has an index of its own.
    outside_threads = is_it & (col(Delivery.root) == message_id)
    in_a_thread = is_it & (col(Delivery.root) != Delivery.message_id)
    found = tx.exec(select(Delivery).where(outside_threads | in_a_thread))
    return sorted((one for one in found if one.place == place), key=lambda one: -(one.id or 0))


def latest(tx: Transaction, place: Place) -> list[Delivery]:
    """The last things that runs posted in a place, newest first."""
    query = select(Delivery).where(
        Delivery.place == place,
        col(Delivery.run_id).is_not(None),
        col(Delivery.edits).is_(None),
        Delivery.status != DeliveryStatus.CANCELLED,
    )
    return list(tx.exec(query.order_by(col(Delivery.id).desc()).limit(20)))


def last_invitation(tx: Transaction, run_id: str) -> Delivery | None:
    """The run's last post that asks for a response."""
    query = select(Delivery).where(Delivery.run_id == run_id, col(Delivery.invites))
    return tx.exec(query.order_by(col(Delivery.id).desc()).limit(1)).first()


def cancel(tx: Transaction, which: ColumnElement[bool], note: Reason | None = None) -> list[str | None]:
    """Gives the runs of the deliveries that were cancelled."""
    cancelled = update(Delivery).where(which).values(status=DeliveryStatus.CANCELLED, settled_at=tx.now)
    if note:
        cancelled = cancelled.values(note=note)
    return list(tx.connection().execute(cancelled.returning(col(Delivery.run_id))).scalars())
