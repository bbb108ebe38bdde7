"""How fast the courier may post."""

import asyncio
import time
from collections import deque

BURST = 3
MIN_WINDOW, FIRST_WINDOW, MAX_WINDOW = 2, 64, 200


class Pace:
    """One conversation: a short burst, then one post each `gap` seconds."""

    def __init__(self, gap: float) -> None:
        self._gap = gap
        self.rested_at = 0.0

    async def wait(self) -> None:
        early = self.rested_at - (BURST - 1) * self._gap - time.monotonic()
        if early > 0:
            await asyncio.sleep(early)

    def spend(self) -> None:
        self.rested_at = max(self.rested_at, time.monotonic()) + self._gap


class Window:
    """One workspace: how many posts may be under way. It widens with success and narrows when told to wait."""

    def __init__(self) -> None:
        self._size, self._busy = FIRST_WINDOW, 0
        self._line: deque[asyncio.Future[None]] = deque()
        self._held_until = 0.0

    async def __aenter__(self) -> None:
        admission = asyncio.get_running_loop().create_future()
        self._line.append(admission)
        self._admit()
        await admission

    async def __aexit__(self, *_: object) -> None:
        self._busy -= 1
        self._admit()

    async def clear(self) -> None:
        """Wait out any hold."""
        while (left := self._held_until - time.monotonic()) > 0:
            await asyncio.sleep(left)

    def hold(self, seconds: float) -> None:
        self._size = MIN_WINDOW
        self._held_until = max(self._held_until, time.monotonic() + seconds)

    def widen(self) -> None:
        self._size = min(MAX_WINDOW, self._size + 1)

    def _admit(self) -> None:
        while self._line and self._busy < self._size:
            if not (admission := self._line.popleft()).done():
                self._busy += 1
                admission.set_result(None)
