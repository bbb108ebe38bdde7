"""How fast one conversation takes posts: a short burst, and then one each `gap` seconds."""

import asyncio
import time
from collections import deque
from enum import Enum
from weakref import WeakValueDictionary

from scheduler.model.principals import Place

BURST = 3


class Haste(Enum):
    """How much of the burst may be used up when a post begins."""

    REPLY = BURST
    ONLY_POST = BURST - 1
    # It leaves room for one more, so that another person's post need not wait behind it.
    ONE_OF_MANY = BURST - 2


class Pace:
    def __init__(self, gap: float) -> None:
        self._gap = gap
        self._rested_at = self._held_until = 0.0
        self._lines: dict[Haste, asyncio.Lock] = {}

    @property
    def is_rested(self) -> bool:
        return max(self._rested_at, self._held_until) <= time.monotonic()

    def line(self, haste: Haste) -> asyncio.Lock:
        """Held from `wait` to `spend`, so that the people who post here take turns."""
        if haste not in self._lines:
            self._lines[haste] = asyncio.Lock()
        return self._lines[haste]

    async def wait(self, haste: Haste) -> None:
        while (early := self._free_at(haste) - time.monotonic()) > 0:
            await asyncio.sleep(early)

    def spend(self, haste: Haste) -> None:
        now = time.monotonic()
        rested_at = max(self._rested_at, now) + self._gap
        if haste is Haste.REPLY:
            # Replies slow a backlog down, but never make a reminder late.
            rested_at = min(rested_at, now + Haste.ONLY_POST.value * self._gap)
        self._rested_at = max(self._rested_at, rested_at)

    def hold(self, seconds: float) -> None:
        self._held_until = max(self._held_until, time.monotonic() + seconds)

    def _free_at(self, haste: Haste) -> float:
        return max(self._held_until, self._rested_at - haste.value * self._gap)


class Paces:
    """A conversation's pace is kept while it is in use, and then until it has rested."""

    def __init__(self, gap: float) -> None:
        self._gap = gap
        self._known: WeakValueDictionary[Place, Pace] = WeakValueDictionary()
        self._resting: deque[Pace] = deque()

    def of(self, place: Place) -> Pace:
        return self._known.setdefault(place, Pace(self._gap))

    def let_rest(self, pace: Pace) -> None:
        self._resting.append(pace)
        while self._resting and self._resting[0].is_rested:
            self._resting.popleft()
