"""Named queues: one holder at a time across schedules and machines, in the order of asking."""

from sqlmodel import col, select

from scheduler.model.principals import WorkspaceId
from scheduler.model.reasons import Reason, Why
from scheduler.store.database import Transaction
from scheduler.store.tables import Hold, Run


def acquire(tx: Transaction, workspace: WorkspaceId, name: str, run_id: str) -> bool:
    """Join the queue, and say whether this run now holds it."""
    _lock(tx, workspace, name)
    line = _line(tx, workspace, name)
    if run_id not in line:
        tx.add(Hold(workspace=workspace, name=name, run_id=run_id))
    return not line or line[0] == run_id


def release(tx: Transaction, run_id: str, name: str | None = None) -> None:
    """Leave one queue, or all, and wake whoever is next."""
    for hold in tx.exec(select(Hold).filter_by(run_id=run_id)).all():
        if name in (None, hold.name):
            _leave(tx, hold)


def _leave(tx: Transaction, hold: Hold) -> None:
    # Runs are locked before the queue, as by whoever joins it, so that neither waits for the other.
    _next_after(tx, hold)
    _lock(tx, hold.workspace, hold.name)
    run = _next_after(tx, hold)
    tx.delete(hold)
    if run and run.reason == Reason(Why.IN_NAMED_QUEUE, hold.name):
        run.wake_at = tx.now


def _next_after(tx: Transaction, hold: Hold) -> Run | None:
    """Who gets the queue when this run leaves it. Nobody does if this run only waited."""
    line = _line(tx, hold.workspace, hold.name)
    if len(line) > 1 and line[0] == hold.run_id:
        return tx.get_one(Run, line[1])
    return None


def _lock(tx: Transaction, workspace: WorkspaceId, name: str) -> None:
    tx.lock(f"queue {workspace.key} {name}")


def _line(tx: Transaction, workspace: WorkspaceId, name: str) -> list[str]:
    return list(tx.exec(select(Hold.run_id).filter_by(workspace=workspace, name=name).order_by(col(Hold.id))))
