"""The courier's bookkeeping. Each call serves many deliveries, so that a burst costs few commits."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from functools import lru_cache
from typing import TypedDict

from sqlalchemy import ColumnElement, Update, and_, bindparam, update
from sqlalchemy import select as select_columns
from sqlalchemy.orm import aliased
from sqlmodel import col, select

from scheduler.delivery.outlet import ClaimedDelivery, Posted, Undelivered
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import DeliveryStatus, RunStatus
from scheduler.runs import endings
from scheduler.schedules import lifecycle
from scheduler.store import columns, outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Delivery, Run, Schedule

_CLAIMED = [getattr(Delivery, field.name) for field in fields(ClaimedDelivery)]
OPEN = col(Delivery.settled_at).is_(None)
# Built once: a burst runs these hundreds of times a second.
_THESE = col(Delivery.id).in_(bindparam("ids", expanding=True))
_CURRENT = select_columns(col(Delivery.id), col(Delivery.attempts), col(Delivery.node), OPEN).where(_THESE)
_SENDING = (
    update(Delivery).where(_THESE).values(status=DeliveryStatus.SENDING, attempts=Delivery.attempts + 1)
)
_SENT = update(Delivery).where(col(Delivery.id) == bindparam("which")).values(status=DeliveryStatus.SENT)
# `+ ""` keeps SQLite from walking the index of all running runs.
_RUNNING = col(Run.id).in_(bindparam("ids", expanding=True)), col(Run.status) + "" == RunStatus.RUNNING
_COMPLETED = update(Run).where(*_RUNNING).values(status=RunStatus.COMPLETED)


@dataclass(frozen=True)
class Outcome:
    delivery: ClaimedDelivery
    result: Posted | Undelivered


class _Sent(TypedDict):
    which: int
    note: Reason | None
    conversation_id: str
    message_id: str | None
    posted_at: datetime | None
    root: str | None


def unclaimed(venue: str, node: str) -> ColumnElement[bool]:
    """A conversation is served by one node at a time, which keeps its order."""
    other = aliased(Delivery)
    held = select(col(other.place)).where(
        col(other.settled_at).is_(None), (col(other.node) < node) | (col(other.node) > node)
    )
    return and_(
        OPEN,
        col(Delivery.node).is_(None),
        columns.is_of_service(Delivery.workspace, venue),
        col(Delivery.place).not_in(held),
    )


def adopt(tx: Transaction, venue: str, node: str, *, own_too: bool) -> list[ClaimedDelivery]:
    rows = tx.connection().execute(_claim(venue, node, own_too=own_too))
    return sorted((ClaimedDelivery(*row) for row in rows), key=lambda delivery: delivery.id)


@lru_cache(maxsize=32)
def _claim(venue: str, node: str, *, own_too: bool) -> Update:
    """Built once: it runs after every commit, and takes longer to build than to run."""
    wanted = unclaimed(venue, node)
    if own_too:
        wanted |= OPEN & (col(Delivery.node) == node)
    return update(Delivery).where(wanted).values(node=node).returning(*_CLAIMED)


def begin(tx: Transaction, node: str, deliveries: Sequence[ClaimedDelivery]) -> dict[int, int]:
    """Mark attempts before they are made.

    Returns the count of earlier attempts for each delivery that is still this node's.
    Where that differs from the delivery's own count, an attempt was made unseen, and none is marked.
    """
    if not deliveries:
        return {}
    rows = tx.connection().execute(_CURRENT, {"ids": [delivery.id for delivery in deliveries]})
    attempts = {id: count for id, count, holder, is_open in rows if id and holder == node and is_open}
    fresh = [delivery.id for delivery in deliveries if attempts.get(delivery.id) == delivery.attempts]
    tx.connection().execute(_SENDING, {"ids": fresh, "attempted_at": tx.now})
    return attempts


def thread_of(tx: Transaction, delivery: ClaimedDelivery) -> str | None:
    """Where a run's later post goes: under its first."""
    first = outbox.first_post(tx, delivery.run_id) if delivery.run_id else None
    return first.root if first and first.place == delivery.place else delivery.thread


def settle(tx: Transaction, outcomes: Sequence[Outcome]) -> None:
    sent, completed = [], []
    for outcome in outcomes:
        delivery, result = outcome.delivery, outcome.result
        if isinstance(result, Posted):
            sent.append(_sent(delivery, result))
            if delivery.completes:
                completed.append(delivery.run_id)
        elif result.kind == "refused":
            _give_up(tx, delivery, result)
        else:
            status = DeliveryStatus.PENDING if result.kind == "wait" else DeliveryStatus.SENDING
            same = (col(Delivery.id) == delivery.id) & (col(Delivery.attempts) == delivery.attempts)
            tx.exec(update(Delivery).where(same, OPEN).values(status=status, note=result.reason))
    if sent:
        tx.connection().execute(_SENT.values(settled_at=tx.now), sent)
    if completed:
        tx.connection().execute(_COMPLETED, {"ids": completed, "ended_at": tx.now})


def _sent(delivery: ClaimedDelivery, posted: Posted) -> _Sent:
    return {
        "which": delivery.id,
        "note": delivery.note,
        "conversation_id": posted.conversation_id,
        "message_id": posted.message_id,
        "posted_at": posted.at,
        "root": delivery.thread or posted.message_id,
    }


def _give_up(tx: Transaction, delivery: ClaimedDelivery, error: Undelivered) -> None:
    failed = update(Delivery).where(col(Delivery.id) == delivery.id)
    tx.exec(failed.values(status=DeliveryStatus.FAILED, note=error.reason, settled_at=tx.now))
    if delivery.run_id and not delivery.route and (run := tx.get(Run, delivery.run_id)):
        # Someone else's private snooze says nothing about the schedule's own destination.
        if run.private_to is None:
            lifecycle.halt(tx, tx.get_one(Schedule, run.schedule_id), error.reason)
        endings.finish(tx, run, RunStatus.FAILED, Reason(Why.UNDELIVERED, cause=error.reason))
