"""Named queues: one holder at a time across schedules and machines, in the order of asking."""

from sqlmodel import col, select

from scheduler.model.principals import WorkspaceId
from scheduler.model.reasons import Reason, Why
from scheduler.store.database import Transaction
from scheduler.store.tables import Hold, Run


def acquire(tx: Transaction, workspace: WorkspaceId, name: str, run_id: str) -> bool:
    """Join the queue, and say whether this run now holds it."""
    line = _line(tx, workspace, name)
    if run_id not in line:
        tx.add(Hold(workspace=workspace, name=name, run_id=run_id))
    return not line or line[0] == run_id


def release(tx: Transaction, run_id: str, name: str | None = None) -> None:
    """Leave one queue, or all, and wake whoever is next."""
    for hold in tx.exec(select(Hold).filter_by(run_id=run_id)).all():
        if name in (None, hold.name):
            tx.delete(hold)
            _wake_next(tx, hold.workspace, hold.name)


def _wake_next(tx: Transaction, workspace: WorkspaceId, name: str) -> None:
    if line := _line(tx, workspace, name):
        run = tx.get_one(Run, line[0])
        if run.reason == Reason(Why.IN_NAMED_QUEUE, name):
            run.wake_at = tx.now


def _line(tx: Transaction, workspace: WorkspaceId, name: str) -> list[str]:
    return list(tx.exec(select(Hold.run_id).filter_by(workspace=workspace, name=name).order_by(col(Hold.id))))
