"""Which processes are alive. What a dead one held is set free for the others."""

import os
import socket
from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import update
from sqlmodel import col, select

from scheduler.model.principals import WHENBOT
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import ScheduleStatus
from scheduler.runs import endings
from scheduler.schedules import lifecycle
from scheduler.store.database import Transaction
from scheduler.store.tables import Delivery, Heartbeat, Schedule, StoredRequest

BEAT = 2.0
# Counted in this node's own beats, so neither a wrong clock nor a database outage can fake a death.
SILENT_BEATS = 7


class Pulse:
    """One node's beating, during which it also listens for the others."""

    def __init__(self, id: str, venues: Sequence[str], host: str | None) -> None:
        self._id, self._venues, self._host = id, " ".join(venues), host
        # For each other node: its last count of beats, and for how long that has stood still.
        self._silence: dict[str, tuple[int, int]] = {}

    def beat(self, tx: Transaction) -> None:
        nodes = {node.id: node for node in tx.exec(select(Heartbeat))}
        me = nodes.pop(self._id, None) or Heartbeat(
            id=self._id, machine=_machine(), pid=os.getpid(), host=self._host, venues=self._venues
        )
        me.beats += 1
        tx.add(me)
        before, self._silence = self._silence, {}
        for node in nodes.values():
            beats, silent = before.get(node.id, (-1, 0))
            silent = silent + 1 if beats == node.beats else 0
            self._silence[node.id] = node.beats, silent
            if silent >= SILENT_BEATS or (node.machine == me.machine and _gone(node.pid)):
                tx.delete(node)
        _set_free(tx)

    def leave(self, tx: Transaction) -> None:
        if me := tx.get(Heartbeat, self._id):
            tx.delete(me)
        _set_free(tx)


def alive(tx: Transaction) -> list[Heartbeat]:
    return list(tx.exec(select(Heartbeat)))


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
    tx.flush()
    nodes = select(Heartbeat.id)
    held = update(Delivery).where(col(Delivery.settled_at).is_(None), col(Delivery.node).is_not(None))
    tx.connection().execute(held.where(col(Delivery.node).not_in(nodes)).values(node=None))
    taken = update(StoredRequest).where(
        col(StoredRequest.body).is_not(None), col(StoredRequest.node).is_not(None)
    )
    tx.connection().execute(taken.where(col(StoredRequest.node).not_in(nodes)).values(node=None))
    ended = select(Schedule).where(col(Schedule.session).is_not(None), col(Schedule.session).not_in(nodes))
    for schedule in tx.exec(ended).all():
        lifecycle.end(tx, schedule, ScheduleStatus.EXPIRED, WHENBOT)
        endings.cancel_all(tx, schedule, Reason(Why.CHAT_ENDED))
