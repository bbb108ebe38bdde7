"""What lies ahead for a node, in one query that is cheap enough to ask several times a second."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Select, false, or_
from sqlmodel import col, select

from scheduler.clock import firing
from scheduler.delivery import attempts
from scheduler.model.definition import ANYWHERE
from scheduler.schedules import calendars
from scheduler.store.database import Database
from scheduler.store.outbox import LEAD
from scheduler.store.tables import Delivery, Run, Schedule, Workspace


@dataclass(frozen=True)
class Ahead:
    starts: dict[str, datetime]  # the soonest of each venue
    runs: dict[str, datetime]
    batch_full_at: datetime | None
    has_mail: bool
    has_new_calendar: bool

    @property
    def soonest(self) -> datetime | None:
        return min([*self.starts.values(), *self.runs.values()], default=None)

    def lead(self, now: datetime) -> timedelta:
        """How far ahead to fire: not at all, unless a burst is near."""
        is_burst = self.batch_full_at is not None and self.batch_full_at <= now + LEAD
        return LEAD if is_burst else timedelta()


class NextDue:
    def __init__(self, node: str, venues: Sequence[str], posts_to: Sequence[str]) -> None:
        self._venues = venues
        starts = [_wake(Schedule, venue, 0) for venue in venues]
        runs = [_wake(Run, venue, 0) for venue in venues]
        batches = [_wake(Schedule, venue, firing.BATCH - 1) for venue in venues if venue != ANYWHERE]
        mail = [select(Delivery.id).where(attempts.unclaimed(venue, node)).exists() for venue in posts_to]
        behind = select(col(Workspace.id)).where(calendars.IS_BEHIND).exists()
        self._query: Select[Any] = Select(or_(false(), *mail), behind, *starts, *runs, *batches)

    def read(self, db: Database) -> Ahead:
        with db.urgent_engine.connect() as connection:
            has_mail, has_new_calendar, *times = list[Any](connection.execute(self._query).one())
        count = len(self._venues)
        starts, runs, batches = times[:count], times[count : 2 * count], times[2 * count :]
        return Ahead(
            starts={venue: at for venue, at in zip(self._venues, starts, strict=True) if at},
            runs={venue: at for venue, at in zip(self._venues, runs, strict=True) if at},
            batch_full_at=min(filter(None, batches), default=None),
            has_mail=bool(has_mail),
            has_new_calendar=bool(has_new_calendar),
        )


def _wake(table: type[Schedule] | type[Run], venue: str, skipping: int) -> Any:
    waking = select(table.wake_at).where(table.venue == venue, col(table.wake_at).is_not(None))
    return waking.order_by(col(table.wake_at)).offset(skipping).limit(1).scalar_subquery()
