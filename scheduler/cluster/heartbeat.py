"""Which processes are alive. What a dead one held is set free for the others."""

import logging
import os
import socket
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import delete, or_, update
from sqlmodel import col, select

from scheduler.model.principals import WHENBOT
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import ScheduleStatus
from scheduler.runs import endings
from scheduler.schedules import lifecycle
from scheduler.store import columns, outbox
from scheduler.store.database import Transaction
from scheduler.store.tables import Delivery, Heartbeat, Listener, Schedule, StoredRequest

log = logging.getLogger(__name__)

BEAT = 2.0
# Counted in this node's own beats, so neither a wrong clock nor a database outage can fake a death.
SILENT_BEATS = 7


@dataclass(frozen=True)
class _Other:
    beats: int
    silent_for: int
    is_dead: bool


class Pulse:
    """One node's beating, during which it also listens for the others."""

    def __init__(self, id: str, venues: Sequence[str], host: str | None) -> None:
        self._me = Heartbeat(id=id, machine=_machine(), pid=os.getpid(), host=host, venues=" ".join(venues))
        ours = or_(*(columns.is_of_service(StoredRequest.workspace, venue) for venue in venues))
        is_free = col(StoredRequest.body).is_not(None), col(StoredRequest.node).is_(None)
        self._look_around = select(Heartbeat, select(StoredRequest.key).where(*is_free, ours).exists())
        self._others: dict[str, _Other] = {}

    def beat(self, tx: Transaction) -> bool:
        """Says whether there is something to take over. It waits for no lock, so load cannot silence a node."""
        self._me.beats += 1
        insert = tx.backend.insert(Heartbeat).values(self._me.model_dump())
        tx.connection().execute(
            insert.on_conflict_do_update(index_elements=["id"], set_={"beats": self._me.beats})
        )
        rows = tx.exec(self._look_around).all()
        before = self._others
        self._others = {
            node.id: self._heard(node, before.get(node.id)) for node, _ in rows if node.id != self._me.id
        }
        has_one_gone = any(id not in self._others for id in before)
        has_free_requests = any(is_any_free for _, is_any_free in rows)
        return has_one_gone or has_free_requests or any(other.is_dead for other in self._others.values())

    def bury_the_dead(self, tx: Transaction) -> None:
        for id, other in self._others.items():
            if other.is_dead:
                log.warning("node %s is taken for dead", id)
                tx.exec(delete(Heartbeat).filter_by(id=id, beats=other.beats))
        _set_free(tx)

    def leave(self, tx: Transaction) -> None:
        tx.exec(delete(Heartbeat).filter_by(id=self._me.id))
        _set_free(tx)

    def _heard(self, node: Heartbeat, before: _Other | None) -> _Other:
        silent_for = before.silent_for + 1 if before and before.beats == node.beats else 0
        has_crashed = node.machine == self._me.machine and _gone(node.pid)
        return _Other(node.beats, silent_for, is_dead=has_crashed or silent_for >= SILENT_BEATS)


def alive(tx: Transaction) -> list[Heartbeat]:
    return list(tx.exec(select(Heartbeat)))


def is_served(tx: Transaction, venue: str) -> bool:
    return any(venue in node.venues.split() for node in alive(tx))


def _machine() -> str:
    """Names the processes whose ids mean the same. Containers and clones can share a host name."""
    boot, space = Path("/proc/sys/kernel/random/boot_id"), Path("/proc/self/ns/pid")
    return f"{boot.read_text().strip()} {space.readlink()}" if boot.exists() else socket.gethostname()


def _gone(pid: int) -> bool:
    """After a crash on one machine there is no need to wait for missing beats."""
    if pid == os.getpid():
        return True
    try:
        os.kill(pid, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def _set_free(tx: Transaction) -> None:
    nodes = select(Heartbeat.id)
    tx.connection().execute(delete(Listener).where(col(Listener.node).not_in(nodes)))
    held = update(Delivery).where(outbox.IS_OPEN, col(Delivery.node).is_not(None))
    tx.connection().execute(held.where(col(Delivery.node).not_in(nodes)).values(node=None))
    taken = update(StoredRequest).where(
        col(StoredRequest.body).is_not(None), col(StoredRequest.node).is_not(None)
    )
    tx.connection().execute(taken.where(col(StoredRequest.node).not_in(nodes)).values(node=None))
    ended = select(Schedule).where(col(Schedule.session).is_not(None), col(Schedule.session).not_in(nodes))
    for schedule in tx.exec(ended).all():
        lifecycle.end(tx, schedule, ScheduleStatus.EXPIRED, WHENBOT)
        endings.cancel_all(tx, schedule, Reason(Why.CHAT_ENDED))
