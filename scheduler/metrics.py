"""Figures for Prometheus. The counters are this process's; the backlog is the database's."""

from collections.abc import Collection

from prometheus_client import Counter, Gauge, Histogram
from sqlalchemy import func
from sqlmodel import col, select

from scheduler.model.statuses import RunStatus
from scheduler.store.database import Database
from scheduler.store.tables import Delivery, Run, Schedule

LATENESS = Histogram(
    "whenbot_lateness_seconds",
    "From a start's due time to its firing",
    buckets=(0.05, 0.25, 1, 5, 60, 3600),
)
POST_FAULTS = Counter("whenbot_post_faults", "Attempts to post that did not plainly succeed", ["kind"])
RUN_FAILURES = Counter("whenbot_run_failures", "Runs that failed")
_BACKLOG = Gauge("whenbot_backlog", "What is due and not yet done", ["of"])


def measure_backlog(db: Database, venues: Collection[str]) -> dict[str, int]:
    with db.read() as tx:
        overdue = col(Schedule.venue).in_(venues), col(Schedule.wake_at) <= tx.now
        counts = {
            "starts": select(func.count(col(Schedule.id))).where(*overdue),
            "runs": select(func.count(col(Run.id))).where(
                col(Run.status).in_((RunStatus.PENDING, RunStatus.RETRYING))
            ),
            "deliveries": select(func.count(col(Delivery.id))).where(col(Delivery.settled_at).is_(None)),
        }
        backlog = {name: tx.exec(query).one() for name, query in counts.items()}
    for name, count in backlog.items():
        _BACKLOG.labels(name).set(count)
    return backlog
