"""A run's kept replies. Each is a row, so that one more costs the same however many there are."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import func, update
from sqlalchemy import select as select_columns
from sqlmodel import col, select

from scheduler.model.principals import Principal
from scheduler.model.replies import KeptReply
from scheduler.model.text import Text, joined, mention_of
from scheduler.store.database import Transaction
from scheduler.store.tables import Run, StoredReply


def keep(tx: Transaction, run: Run, reply: KeptReply) -> None:
    tx.add(StoredReply(run_id=run.id, **vars(reply)))


def count(tx: Transaction, run: Run) -> int:
    return tx.exec(select(func.count()).where(StoredReply.run_id == run.id)).one()


def of_runs(tx: Transaction, run_ids: Collection[str]) -> defaultdict[str, list[KeptReply]]:
    """By the run's id, the oldest first."""
    values = (getattr(StoredReply, name) for name in KeptReply.__dataclass_fields__)
    query = select_columns(col(StoredReply.run_id), *values).where(col(StoredReply.run_id).in_(run_ids))
    found: defaultdict[str, list[KeptReply]] = defaultdict(list)
    for run_id, *reply in tx.execute(query.order_by(col(StoredReply.id))):
        found[run_id].append(KeptReply(*reply))
    return found


def in_output(tx: Transaction, run: Run) -> list[KeptReply]:
    return [reply for reply in of_runs(tx, [run.id])[run.id] if reply.in_output]


def put_all_in_output(tx: Transaction, run: Run) -> None:
    tx.exec(update(StoredReply).filter_by(run_id=run.id).values(in_output=True))


def last_of(tx: Transaction, run: Run, author: Principal) -> StoredReply | None:
    """Their answer, or else their last reply."""
    theirs = select(StoredReply).filter_by(run_id=run.id, by=author)
    return tx.exec(
        theirs.order_by(col(StoredReply.in_output).desc(), col(StoredReply.id).desc()).limit(1)
    ).first()


def line(reply: KeptReply, text: Text) -> Text:
    return joined([mention_of(reply.by), ": ", text])
