"""Keeps posts and edits within Telegram's limits.

Each counts from when its answer came, so that an uneven network cannot bunch them.
"""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakValueDictionary

from scheduler.delivery.outlet import Undelivered


class Rate(NamedTuple):
    most: int
    seconds: float

    @property
    def gap(self) -> float:
        return self.seconds / self.most


class Limits(NamedTuple):
    in_a_chat: Rate
    in_a_group: Rate
    in_all: Rate


# One a second in a chat, with the short burst that Telegram allows.
TELEGRAMS = Limits(in_a_chat=Rate(3, 3), in_a_group=Rate(20, 60), in_all=Rate(30, 1))
# Scheduled posts leave this much of the overall rate unused, so that a reply need not wait for the next second.
KEPT_FOR_REPLIES = 1


@dataclass
class _Chat:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    ends: deque[float] = field(default_factory=deque)  # of the latest calls
    rested_at: float = 0

    def wait_at_a_pace(self, rate: Rate) -> float:
        """All of the rate's calls may come in a burst, and then the next ones evenly."""
        return self.rested_at - (rate.most - 1) * rate.gap - time.monotonic()

    def wait_for_a_quota(self, rate: Rate) -> float:
        if len(self.ends) < rate.most:
            return 0
        return self.ends[-rate.most] + rate.seconds - time.monotonic()

    def spend(self, pace: Rate) -> None:
        now = time.monotonic()
        self.ends.append(now)
        self.rested_at = max(self.rested_at, now) + pace.gap

    def forget_oldest(self) -> None:
        self.ends.popleft()


class Limiter:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._room = asyncio.Semaphore(limits.in_all.most)
        self._room_for_posts = asyncio.Semaphore(limits.in_all.most - KEPT_FOR_REPLIES)
        # A chat is kept for as long as a timer holds one of its calls.
        self._chats: WeakValueDictionary[int, _Chat] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, chat_id: int, *, is_reply: bool) -> AsyncIterator[None]:
        """A wait for a busy group can be long, so it is handed back to the courier."""
        limits, chat = self._limits, self._chats.setdefault(chat_id, _Chat())
        is_group = chat_id < 0
        async with chat.turn:
            if is_group and (seconds := chat.wait_for_a_quota(limits.in_a_group)) > 0:
                raise Undelivered("postponed", "the group has had its posts for this minute", seconds)
            await asyncio.sleep(chat.wait_at_a_pace(limits.in_a_chat))
            room_for_a_post = nullcontext() if is_reply else self._taking(self._room_for_posts)
            async with room_for_a_post, self._taking(self._room):
                try:
                    yield
                finally:
                    chat.spend(limits.in_a_chat)
                    rate = limits.in_a_group if is_group else limits.in_a_chat
                    asyncio.get_running_loop().call_later(rate.seconds, chat.forget_oldest)

    @asynccontextmanager
    async def _taking(self, room: asyncio.Semaphore) -> AsyncIterator[None]:
        await room.acquire()
        try:
            yield
        finally:
            asyncio.get_running_loop().call_later(self._limits.in_all.seconds, room.release)
