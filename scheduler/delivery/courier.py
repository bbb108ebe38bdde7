"""Posts what is owed, once. Each conversation has its own lane, so none holds up another.

An attempt is committed before it is made. One whose outcome is unknown is looked for before it is repeated.
"""

import asyncio
import logging
import time
from collections import defaultdict, deque
from contextlib import nullcontext
from itertools import count

from scheduler import metrics
from scheduler.delivery import attempts
from scheduler.delivery.attempts import Outcome
from scheduler.delivery.outlet import ClaimedDelivery, Outlet, Posted, Undelivered
from scheduler.delivery.throttle import Pace, Window
from scheduler.model.principals import Place, WorkspaceId
from scheduler.model.reasons import Reason, Why
from scheduler.model.statuses import DeliveryStatus
from scheduler.store.database import Database
from scheduler.store.outbox import LEAD

log = logging.getLogger(__name__)

# Time for a post that was cut off to show up before it is looked for.
SETTLING = 1.0
MAX_BACKOFF = 60.0
# About eight hours of them. Then the lane is freed and the owner is told.
MAX_FAULTS = 500
# A place, and whether the lane is for replies, which do not queue behind scheduled posts.
Lane = tuple[Place, bool]


def _backoff(faults: int) -> float:
    return min(MAX_BACKOFF, 0.25 * 2.0 ** min(faults, 10))


def _heeded(result: Posted | Undelivered, window: Window, faults: int) -> Posted | Undelivered:
    """Adjust the window to an attempt's result, and give up after too many faults."""
    if isinstance(result, Posted):
        window.widen()
    elif result.kind == "wait":
        window.hold(result.retry_after or _backoff(faults))
    elif result.kind == "unknown" and faults >= MAX_FAULTS:
        return Undelivered("refused", result.cause, why=Why.POSTING_KEPT_FAILING)
    return result


class Courier:
    def __init__(self, db: Database, node: str, outlet: Outlet) -> None:
        self._db, self._node, self._outlet = db, node, outlet
        self._lanes: dict[Lane, deque[ClaimedDelivery]] = {}
        self._paces: dict[Lane, Pace] = {}
        self._windows: defaultdict[WorkspaceId, Window] = defaultdict(Window)
        self._tasks: set[asyncio.Task[None]] = set()
        self._asking: list[tuple[ClaimedDelivery, asyncio.Future[int | None]]] = []
        self._outcomes: list[Outcome] = []
        self._stirred = asyncio.Event()
        self._has_mail = self._stopping = self._unsure = self._writing = False
        self._in_flight = 0

    def collect(self) -> None:
        """There may be deliveries to take on."""
        self._has_mail = True
        self._stirred.set()

    async def run(self) -> None:
        """Write everything that the lanes have to say in one commit, again and again."""
        while not (self._stopping and not self._in_flight and not self._outcomes):
            await self._stirred.wait()
            self._stirred.clear()
            asking, outcomes, adopt = self._asking, self._outcomes, self._has_mail
            self._asking, self._outcomes, self._has_mail = [], [], False
            if self._stopping:
                asking, adopt = [], False
            self._writing = True
            try:
                counts, adopted = await asyncio.to_thread(
                    self._commit, outcomes, [delivery for delivery, _ in asking], adopt=adopt
                )
            except Exception as error:
                log.error("cannot record deliveries, and will try again: %r", error)
                self._asking[:0], self._outcomes[:0] = asking, outcomes
                # The commit may have gone through, with deliveries claimed that never arrived here.
                self._unsure = True
                await asyncio.sleep(1)
                self.collect()
                continue
            self._unsure = self._writing = False
            for delivery, answer in asking:
                earlier = counts.get(delivery.id)
                if earlier == delivery.attempts:
                    self._in_flight += 1
                answer.set_result(earlier)
            for delivery in adopted:
                self._line_up(delivery)

    async def settle(self, seconds: float) -> None:
        """Wait until all that is owed has been posted and recorded, but no longer than this."""
        self.collect()
        deadline = time.monotonic() + seconds
        while (self._lanes or self._stirred.is_set() or self._writing) and time.monotonic() < deadline:
            await asyncio.sleep(0.002)

    def stop(self) -> None:
        """Begin nothing more. `run` ends once the attempts under way are recorded."""
        self._stopping = True
        self._stirred.set()

    def _commit(
        self, outcomes: list[Outcome], asking: list[ClaimedDelivery], *, adopt: bool
    ) -> tuple[dict[int, int], list[ClaimedDelivery]]:
        troubled = any(isinstance(outcome.result, Undelivered) for outcome in outcomes)
        with self._db.write(lock="couriers", quiet=not troubled, urgent=True) as tx:
            attempts.settle(tx, outcomes)
            counts = attempts.begin(tx, self._node, asking)
            for delivery in asking:
                if delivery.follows:
                    delivery.thread = attempts.thread_of(tx, delivery)
            if not adopt:
                return counts, []
            return counts, attempts.adopt(tx, self._outlet.venue, self._node, own_too=self._unsure)

    def _line_up(self, delivery: ClaimedDelivery) -> None:
        lane = (delivery.place, delivery.route is not None)
        if lane not in self._lanes:
            self._lanes[lane] = deque()
            task = asyncio.create_task(self._serve(lane))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._lanes[lane].append(delivery)

    async def _serve(self, lane: Lane) -> None:
        deliveries = self._lanes[lane]
        _, is_for_replies = lane
        pace = self._paces.pop(lane, None) or Pace(0 if is_for_replies else self._outlet.pace)
        while deliveries:
            try:
                await self._deliver(deliveries[0], pace)
                deliveries.popleft()
            except Exception as error:
                log.error(
                    "delivery %s broke, and will be tried again: %s", deliveries[0].id, type(error).__name__
                )
                await asyncio.sleep(5)
        del self._lanes[lane]
        self._paces[lane] = pace
        while self._paces and self._paces[oldest := next(iter(self._paces))].rested_at < time.monotonic():
            del self._paces[oldest]

    async def _deliver(self, delivery: ClaimedDelivery, pace: Pace) -> None:
        try:
            window, drawn = self._windows[delivery.workspace], self._outlet.draw(delivery)
        except ValueError:
            self._record(delivery, Undelivered("refused", why=Why.MESSAGE_UNREADABLE))
            return
        # Further ahead than LEAD means that the clock has stepped back.
        while 0 < (early := (delivery.created_at - self._db.clock()).total_seconds()) <= LEAD.total_seconds():
            await asyncio.sleep(early + 0.001)
        for faults in count():
            if delivery.status is DeliveryStatus.SENDING and (found := await self._look_for(delivery)):
                self._record(delivery, found)
                return
            await pace.wait()
            async with nullcontext() if delivery.route else window:
                await window.clear()
                earlier = await self._begin(delivery)
                if earlier is None:
                    return
                delivery.status = DeliveryStatus.SENDING
                if earlier != delivery.attempts:
                    delivery.attempts = earlier
                    continue
                delivery.attempts, delivery.attempted_at = earlier + 1, self._db.clock()
                pace.spend()
                result = _heeded(await self._attempt(delivery, drawn), window, faults)
                self._in_flight -= 1
                self._record(delivery, result)
            if isinstance(result, Posted) or result.kind == "refused":
                return
            if result.kind == "wait":
                delivery.status = DeliveryStatus.PENDING
            else:
                await asyncio.sleep(_backoff(faults))

    async def _begin(self, delivery: ClaimedDelivery) -> int | None:
        """Also the last check that the delivery is still this node's: None if it is not."""
        answer: asyncio.Future[int | None] = asyncio.get_running_loop().create_future()
        self._asking.append((delivery, answer))
        self._stirred.set()
        return await answer

    async def _attempt(self, delivery: ClaimedDelivery, drawn: object) -> Posted | Undelivered:
        try:
            return await self._outlet.send(delivery, drawn)
        except Undelivered as error:
            log.warning("delivery %s: %s (%s)", delivery.id, error.kind, error.cause or error.why)
            metrics.POST_FAULTS.labels(error.kind).inc()
            return error
        except Exception as error:
            log.error("posting delivery %s broke: %s", delivery.id, type(error).__name__)
            return Undelivered("unknown", type(error).__name__)

    async def _look_for(self, delivery: ClaimedDelivery) -> Posted | None:
        await asyncio.sleep(SETTLING)
        if delivery.follows:
            delivery.thread = await asyncio.to_thread(self._thread_of, delivery)
        for faults in count():
            try:
                found = await self._outlet.find(delivery)
            except Undelivered as error:
                if error.kind in ("blind", "refused") or faults >= MAX_FAULTS:
                    delivery.note = Reason(Why.SENT_AGAIN_UNCHECKED, error.cause)
                    return None
                await asyncio.sleep(error.retry_after or _backoff(faults))
            else:
                delivery.note = Reason(Why.FOUND_AFTER_DOUBT if found else Why.SENT_AGAIN)
                return found
        return None

    def _thread_of(self, delivery: ClaimedDelivery) -> str | None:
        with self._db.read() as tx:
            return attempts.thread_of(tx, delivery)

    def _record(self, delivery: ClaimedDelivery, result: Posted | Undelivered) -> None:
        self._outcomes.append(Outcome(delivery, result))
        self._stirred.set()
