"""The courier's bookkeeping. Each call serves many deliveries, so that a burst costs few commits."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

from sqlalchemy import ColumnElement, and_, bindparam, update
from sqlalchemy import select as select_columns
from sqlalchemy.orm import aliased
from sqlmodel import col, select

from scheduler.delivery.outlet import Letter, Posted, Undelivered
from scheduler.model.definition import TERMINAL
from scheduler.runs import endings
from scheduler.schedules import lifecycle
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Delivery, Run, Schedule

_LETTER = [getattr(Delivery, field.name) for field in fields(Letter)]
OPEN = col(Delivery.settled_at).is_(None)
# Built once: a burst runs these hundreds of times a second.
_THESE = col(Delivery.id).in_(bindparam("ids", expanding=True))
_CURRENT = select_columns(col(Delivery.id), col(Delivery.attempts), col(Delivery.node), OPEN).where(_THESE)
_SENDING = update(Delivery).where(_THESE).values(status="sending", attempts=Delivery.attempts + 1)
_SENT = update(Delivery).where(col(Delivery.id) == bindparam("which")).values(status="sent")
# `+ ""` keeps SQLite from walking the index of all running runs.
_RUNNING = col(Run.id).in_(bindparam("ids", expanding=True)), col(Run.status) + "" == "running"
_COMPLETED = update(Run).where(*_RUNNING).values(status="completed")


@dataclass(frozen=True)
class Outcome:
    letter: Letter
    result: Posted | Undelivered


def unclaimed(venue: str, node: str) -> ColumnElement[bool]:
    """A conversation is served by one node at a time, which keeps its order."""
    other = aliased(Delivery)
    held = select(other.workspace + other.channel).where(
        col(other.settled_at).is_(None), (col(other.node) < node) | (col(other.node) > node)
    )
    local = col(Delivery.workspace) == TERMINAL
    return and_(
        OPEN,
        col(Delivery.node).is_(None),
        local if venue == TERMINAL else ~local,
        (col(Delivery.workspace) + Delivery.channel).not_in(held),
    )


def adopt(tx: Transaction, venue: str, node: str, own_too: bool) -> list[Letter]:
    wanted = unclaimed(venue, node)
    if own_too:
        wanted |= OPEN & (col(Delivery.node) == node)
    claim = update(Delivery).where(wanted).values(node=node).returning(*_LETTER)
    return sorted((Letter(*row) for row in tx.connection().execute(claim)), key=lambda letter: letter.id)


def begin(tx: Transaction, node: str, letters: Sequence[Letter]) -> dict[int, int]:
    """Mark attempts before they are made.

    Returns the count of earlier attempts for each letter that is still this node's.
    Where that differs from the letter's own count, an attempt was made unseen, and none is marked.
    """
    if not letters:
        return {}
    rows = tx.connection().execute(_CURRENT, {"ids": [letter.id for letter in letters]})
    attempts = {id: count for id, count, holder, is_open in rows if id and holder == node and is_open}
    fresh = [letter.id for letter in letters if attempts.get(letter.id) == letter.attempts]
    tx.connection().execute(_SENDING, {"ids": fresh, "attempted_at": tx.now})
    return attempts


def thread_of(tx: Transaction, letter: Letter) -> str | None:
    """Where a run's later post goes: under its first."""
    first = outbox.first_post(tx, letter.run_id) if letter.run_id else None
    return first.root if first and first.channel == letter.channel else letter.thread


def settle(tx: Transaction, outcomes: Sequence[Outcome]) -> None:
    sent, completed = [], []
    for outcome in outcomes:
        letter, result = outcome.letter, outcome.result
        if isinstance(result, Posted):
            place = {"posted_in": result.channel, "ts": result.ts, "root": letter.thread or result.ts}
            sent.append({"which": letter.id, "note": letter.note, **place})
            completed += [letter.run_id] * letter.completes
        elif result.kind == "refused":
            _give_up(tx, letter, result)
        else:
            status = "pending" if result.kind == "wait" else "sending"
            same = (col(Delivery.id) == letter.id) & (col(Delivery.attempts) == letter.attempts)
            tx.exec(update(Delivery).where(same, OPEN).values(status=status, note=result.cause))
    if sent:
        tx.connection().execute(_SENT.values(settled_at=tx.now), sent)
    if completed:
        tx.connection().execute(_COMPLETED, {"ids": completed, "ended_at": tx.now})


def _give_up(tx: Transaction, letter: Letter, error: Undelivered) -> None:
    failed = update(Delivery).where(col(Delivery.id) == letter.id)
    tx.exec(failed.values(status="failed", note=error.cause, settled_at=tx.now))
    if letter.run_id and not letter.route and (run := tx.get(Run, letter.run_id)):
        # Someone else's private snooze says nothing about the schedule's own destination.
        if "to" not in (run.state or {}):
            lifecycle.halt(tx, tx.get_one(Schedule, run.schedule_id), error.cause, error.remedy)
        endings.finish(tx, run, "failed", f"undelivered: {error.cause}")
