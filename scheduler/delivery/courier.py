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
from scheduler.delivery.outlet import Letter, Outlet, Posted, Undelivered
from scheduler.delivery.throttle import Pace, Window
from scheduler.store.database import Database
from scheduler.store.outbox import LEAD

log = logging.getLogger(__name__)

# Time for a post that was cut off to show up before it is looked for.
SETTLING = 1.0
MAX_BACKOFF = 60.0
# About eight hours of them. Then the lane is freed and the owner is told.
MAX_FAULTS = 500
Lane = tuple[str, str, bool]


def _backoff(faults: int) -> float:
    return min(MAX_BACKOFF, 0.25 * 2.0 ** min(faults, 10))


class Courier:
    def __init__(self, db: Database, node: str, outlet: Outlet) -> None:
        self._db, self._node, self._outlet = db, node, outlet
        self._lanes: dict[Lane, deque[Letter]] = {}
        self._paces: dict[Lane, Pace] = {}
        self._windows: defaultdict[str, Window] = defaultdict(Window)
        self._tasks: set[asyncio.Task[None]] = set()
        self._asking: list[tuple[Letter, asyncio.Future[int | None]]] = []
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
                attempts, letters = await asyncio.to_thread(
                    self._commit, outcomes, [a for a, _ in asking], adopt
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
            for letter, answer in asking:
                self._in_flight += attempts.get(letter.id) == letter.attempts
                answer.set_result(attempts.get(letter.id))
            for letter in letters:
                self._line_up(letter)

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
        self, outcomes: list[Outcome], asking: list[Letter], adopt: bool
    ) -> tuple[dict[int, int], list[Letter]]:
        troubled = any(isinstance(outcome.result, Undelivered) for outcome in outcomes)
        with self._db.write(quiet=not troubled) as tx:
            attempts.settle(tx, outcomes)
            counts = attempts.begin(tx, self._node, asking)
            for letter in asking:
                if letter.follows:
                    letter.thread = attempts.thread_of(tx, letter)
            return counts, attempts.adopt(tx, self._outlet.venue, self._node, self._unsure) if adopt else []

    def _line_up(self, letter: Letter) -> None:
        # A reply to a person does not queue behind scheduled posts.
        lane = (letter.workspace, letter.channel, letter.route is not None)
        if lane not in self._lanes:
            self._lanes[lane] = deque()
            task = asyncio.create_task(self._serve(lane))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._lanes[lane].append(letter)

    async def _serve(self, lane: Lane) -> None:
        letters = self._lanes[lane]
        pace = self._paces.pop(lane, None) or Pace(0 if lane[2] else self._outlet.pace)
        while letters:
            try:
                await self._deliver(letters[0], pace)
                letters.popleft()
            except Exception as error:
                log.error(
                    "delivery %s broke, and will be tried again: %s", letters[0].id, type(error).__name__
                )
                await asyncio.sleep(5)
        del self._lanes[lane]
        self._paces[lane] = pace
        while self._paces and self._paces[oldest := next(iter(self._paces))].rested_at < time.monotonic():
            del self._paces[oldest]

    async def _deliver(self, letter: Letter, pace: Pace) -> None:
        try:
            window, drawn = self._windows[letter.workspace], self._outlet.draw(letter)
        except ValueError:
            self._record(letter, Undelivered("refused", "What is stored for its message is unreadable."))
            return
        # Further ahead than LEAD means that the clock has stepped back.
        while 0 < (early := (letter.created_at - self._db.clock()).total_seconds()) <= LEAD.total_seconds():
            await asyncio.sleep(early + 0.001)
        for faults in count():
            if letter.status == "sending" and (found := await self._look_for(letter)):
                self._record(letter, found)
                return
            await pace.wait()
            async with nullcontext() if letter.route else window:
                await window.clear()
                earlier = await self._begin(letter)
                if earlier is None:
                    return
                if earlier != letter.attempts:
                    letter.status, letter.attempts = "sending", earlier
                    continue
                letter.status, letter.attempts, letter.attempted_at = "sending", earlier + 1, self._db.clock()
                pace.spend()
                result = await self._attempt(letter, drawn)
                if isinstance(result, Posted):
                    window.widen()
                elif result.kind == "wait":
                    window.hold(result.retry_after or _backoff(faults))
                elif result.kind == "unknown" and faults >= MAX_FAULTS:
                    result = Undelivered("refused", f"Posting kept failing ({result.cause}).")
                self._in_flight -= 1
                self._record(letter, result)
            if isinstance(result, Posted) or result.kind == "refused":
                return
            if result.kind == "wait":
                letter.status = "pending"
            else:
                await asyncio.sleep(_backoff(faults))

    async def _begin(self, letter: Letter) -> int | None:
        """Also the last check that the delivery is still this node's: None if it is not."""
        answer: asyncio.Future[int | None] = asyncio.get_running_loop().create_future()
        self._asking.append((letter, answer))
        self._stirred.set()
        return await answer

    async def _attempt(self, letter: Letter, drawn: object) -> Posted | Undelivered:
        try:
            return await self._outlet.send(letter, drawn)
        except Undelivered as error:
            log.warning("delivery %s: %s (%s)", letter.id, error.kind, error.cause)
            metrics.POST_FAULTS.labels(error.kind).inc()
            return error
        except Exception as error:
            log.error("posting delivery %s broke: %s", letter.id, type(error).__name__)
            return Undelivered("unknown", type(error).__name__)

    async def _look_for(self, letter: Letter) -> Posted | None:
        await asyncio.sleep(SETTLING)
        if letter.follows:
            letter.thread = await asyncio.to_thread(self._thread_of, letter)
        for faults in count():
            try:
                found = await self._outlet.find(letter)
            except Undelivered as error:
                if error.kind in ("blind", "refused") or faults >= MAX_FAULTS:
                    letter.note = f"sent again without a check, so it may show twice ({error.cause})"
                    return None
                await asyncio.sleep(error.retry_after or _backoff(faults))
            else:
                letter.note = "found after an unknown outcome" if found else "sent again after a check"
                return found
        return None

    def _thread_of(self, letter: Letter) -> str | None:
        with self._db.read() as tx:
            return attempts.thread_of(tx, letter)

    def _record(self, letter: Letter, result: Posted | Undelivered) -> None:
        self._outcomes.append(Outcome(letter, result))
        self._stirred.set()
