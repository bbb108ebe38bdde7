"""What lies ahead for a node, in one query that is cheap enough to ask several times a second."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Select
from sqlmodel import col, select

from scheduler.clock import firing
from scheduler.delivery import attempts
from scheduler.store.database import Database
from scheduler.store.outbox import LEAD
from scheduler.store.tables import Delivery, Run, Schedule


@dataclass(frozen=True)
class Ahead:
    starts: dict[str, datetime]  # the soonest of each venue
    runs: dict[str, datetime]
    batch_full_at: datetime | None
    has_mail: bool

    @property
    def soonest(self) -> datetime | None:
        return min([*self.starts.values(), *self.runs.values()], default=None)

    def is_burst(self, now: datetime) -> bool:
        return self.batch_full_at is not None and self.batch_full_at <= now + LEAD


class NextDue:
    def __init__(self, node: str, venues: Sequence[str]) -> None:
        """The first venue is the one that this node posts to."""
        self._venues = venues
        soonest = [_wake(table, venue, 0) for table in (Schedule, Run) for venue in venues]
        mail = select(Delivery.id).where(attempts.unclaimed(venues[0], node)).exists()
        self._query: Select[Any] = Select(*soonest, _wake(Schedule, venues[0], firing.BATCH - 1), mail)

    def read(self, db: Database) -> Ahead:
        with db.engine.connect() as connection:
            *times, batch_full_at, has_mail = list[Any](connection.execute(self._query).one())
        starts, runs = (
            {venue: at for venue, at in zip(self._venues, part, strict=True) if at}
            for part in (times[: len(self._venues)], times[len(self._venues) :])
        )
        return Ahead(starts, runs, batch_full_at, has_mail)


def _wake(table: type[Schedule] | type[Run], venue: str, skipping: int) -> Any:
    waking = select(table.wake_at).where(table.venue == venue, col(table.wake_at).is_not(None))
    return waking.order_by(col(table.wake_at)).offset(skipping).limit(1).scalar_subquery()
