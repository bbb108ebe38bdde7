"""A last look, before a run posts in a channel, at whether its owner could still post there.

A service may have no event for a new posting restriction, and its other events can be missed.
"""

import asyncio
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from sqlalchemy import bindparam
from sqlmodel import col, select

from bot.asking import places
from bot.boundary.directory import Directory, Unavailable
from scheduler.delivery.outlet import ClaimedDelivery, Undelivered
from scheduler.model.principals import Channel, Owner, Person, Principal, WorkspaceId
from scheduler.model.reasons import Why
from scheduler.store.database import Database
from scheduler.store.tables import Revision, Run, Schedule

# A service rations look-ups (Slack allows 50 a minute), and people's requests need most of them.
LOOKS_PER_MINUTE = 15
# A post is not kept waiting for longer than this.
PATIENCE = 2.0
# Who last defined the schedule.
_AUTHOR = (
    select(col(Revision.by))
    .where(Revision.schedule_id == Schedule.id, col(Revision.stored).is_not(None))
    .order_by(col(Revision.id).desc())
    .limit(1)
)
_OWNER_AND_AUTHOR = (
    select(col(Schedule.owner), _AUTHOR.scalar_subquery())
    .join(Run, col(Run.schedule_id) == Schedule.id)
    .where(col(Run.id) == bindparam("run_id"))
)


class Gate:
    def __init__(self, db: Database, directory: Directory) -> None:
        self._db, self._directory = db, directory
        # Apart from the default pool, so that a slow service never holds up the clock.
        self._pool = ThreadPoolExecutor(LOOKS_PER_MINUTE, "gate")
        self._reading = threading.Lock()
        self._looks: defaultdict[WorkspaceId, deque[float]] = defaultdict(
            lambda: deque(maxlen=LOOKS_PER_MINUTE)
        )

    async def check(self, delivery: ClaimedDelivery) -> None:
        """Raises `Undelivered` if the owner may not. If the service cannot say in time, the approval stands."""
        if delivery.run_id is None or delivery.follows or isinstance(delivery.place, Person):
            return
        looks, now = self._looks[delivery.workspace], time.monotonic()
        if len(looks) == LOOKS_PER_MINUTE and now - looks[0] < 60:
            return
        looks.append(now)
        with suppress(Unavailable):
            if not await self._ask(self._owner_may_post, delivery):
                raise Undelivered("refused", why=Why.OWNER_SHUT_OUT)

    async def is_from_guest(self, delivery: ClaimedDelivery) -> bool:
        try:
            return await self._ask(self._owner_is_guest, delivery)
        except Unavailable as error:
            # A guest can schedule for a channel only in a thread, so other posts need not wait.
            if delivery.thread:
                raise Undelivered("wait", str(error), error.retry_after) from None
            return False

    async def _ask(self, question: Callable[[ClaimedDelivery], bool], delivery: ClaimedDelivery) -> bool:
        answer = asyncio.get_running_loop().run_in_executor(self._pool, question, delivery)
        try:
            return await asyncio.wait_for(answer, PATIENCE)
        except TimeoutError:
            raise Unavailable("a look-up took too long") from None

    def _owner_is_guest(self, delivery: ClaimedDelivery) -> bool:
        owner, _ = self._owner_and_author(delivery)
        if not isinstance(owner, Person):
            return False
        profile = self._directory.profile(owner)
        return profile is not None and profile.guest

    def _owner_may_post(self, delivery: ClaimedDelivery) -> bool:
        owner, author = self._owner_and_author(delivery)
        # What the operator or an admin defined rests on their rights, not on the owner's.
        if author != owner or not isinstance(owner, Person) or not isinstance(delivery.place, Channel):
            return True
        return places.is_still_open(self._directory, owner, delivery.place, in_thread=bool(delivery.thread))

    def _owner_and_author(self, delivery: ClaimedDelivery) -> tuple[Owner, Principal | None]:
        # One at a time, or the first posts of a burst would each open a connection.
        with self._reading, self._db.read() as tx:
            owner, author = tx.connection().execute(_OWNER_AND_AUTHOR, {"run_id": delivery.run_id}).one()
        return owner, author
