"""For work that tells of a failure once, and again when it works: since when it has been failing."""

from datetime import datetime

from sqlmodel import col, select

from scheduler.model.statuses import RunStatus
from scheduler.store.database import Transaction
from scheduler.store.tables import Run


def failing_since(tx: Transaction, schedule_id: str) -> datetime | None:
    """The first of the failed runs that none has completed after."""
    due = select(col(Run.due_at)).filter_by(schedule_id=schedule_id)
    last_good = tx.exec(
        due.filter_by(status=RunStatus.COMPLETED).order_by(col(Run.due_at).desc()).limit(1)
    ).first()
    failed = due.filter_by(status=RunStatus.FAILED)
    if last_good:
        failed = failed.where(Run.due_at > last_good)
    return tx.exec(failed.order_by(col(Run.due_at)).limit(1)).first()
