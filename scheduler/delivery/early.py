"""Deliveries that were prepared ahead of their time. They wait outside the lanes, where they would hold up others."""

import asyncio
from collections.abc import Callable
from datetime import datetime, timedelta

from scheduler.delivery.outlet import ClaimedDelivery
from scheduler.store.outbox import LEAD

# Between so many, the first of a large burst get under way.
_AT_A_TIME = 250


class Early:
    def __init__(self, clock: Callable[[], datetime], line_up: Callable[[ClaimedDelivery], None]) -> None:
        self._clock, self._line_up = clock, line_up
        self._waiting: dict[datetime, list[ClaimedDelivery]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def line_up_when_due(self, delivery: ClaimedDelivery) -> None:
        due = delivery.created_at
        if due in self._waiting:
            self._waiting[due].append(delivery)
        elif self._time_until(due):
            self._waiting[due] = [delivery]
            task = asyncio.create_task(self._release(due))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        else:
            self._line_up(delivery)

    async def _release(self, due: datetime) -> None:
        while left := self._time_until(due):
            # At most a second, so that a step of the clock is noticed.
            await asyncio.sleep(min(left.total_seconds() + 0.001, 1))
        for number, delivery in enumerate(self._waiting[due], 1):
            self._line_up(delivery)
            if number % _AT_A_TIME == 0:
                await asyncio.sleep(0)
        del self._waiting[due]

    def _time_until(self, due: datetime) -> timedelta | None:
        """Far beyond LEAD means that the clock has stepped back. A little beyond, that another node's is ahead."""
        left = due - self._clock()
        return left if timedelta() < left <= 2 * LEAD else None
