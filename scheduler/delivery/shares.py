"""One person's share of the posts that a service takes from a workspace in a minute.

Past the service's own limit everyone would have to wait, so the person who would reach it waits alone.
"""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

from sqlmodel import col, select

from scheduler.model.principals import Owner, Person
from scheduler.store.database import OUTAGE, Database
from scheduler.store.tables import Schedule

MINUTE = 60.0


class Share:
    def __init__(self, size: int) -> None:
        self.posts = asyncio.Semaphore(size)
        self.has_neighbours: asyncio.Future[bool] | None = None  # asked once the share is used up

    def give_back(self, *, was_used: bool) -> None:
        if was_used:
            asyncio.get_running_loop().call_later(MINUTE, self._free_one)
        else:
            self._free_one()

    def _free_one(self) -> None:
        self.posts.release()


class Shares:
    def __init__(self, db: Database, size: int | None) -> None:
        self._db, self._size = db, size
        # A share lasts until all of it has been given back.
        self._shares: WeakValueDictionary[Person, Share] = WeakValueDictionary()

    async def take(self, owner: Owner | None) -> Share | None:
        """Waits for room for one post. The operator needs none, nor does the only user of a workspace."""
        if self._size is None or not isinstance(owner, Person):
            return None
        share = self._shares.setdefault(owner, Share(self._size))
        if share.posts.locked():
            if share.has_neighbours is None:
                share.has_neighbours = asyncio.create_task(asyncio.to_thread(self._has_neighbours, owner))
            if not await share.has_neighbours:
                return None
        await share.posts.acquire()
        return share

    def _has_neighbours(self, person: Person) -> bool:
        # Two ranges of the index, where `!=` would read all of the person's own rows.
        others = (col(Schedule.owner) < person) | (col(Schedule.owner) > person)
        query = select(Schedule.id).where(Schedule.workspace == person.workspace, others)
        with suppress(*OUTAGE), self._db.read(urgent=True) as tx:
            return tx.exec(query.limit(1)).first() is not None
        return True
