"""How many calls of one method may be under way in one workspace, and whose turn is next."""

import asyncio
import time
from collections import OrderedDict, deque

from scheduler.model.principals import Owner, Place

# If the service fails, each post under way must be searched for, and Slack allows 50 searches a minute.
FIRST_SIZE = 32
SIZE_AFTER_A_HOLD, MAX_SIZE = 2, 200
# Between the first size and this one it grows slowly, as that covers the few hundred posts of Slack's minute.
_CAUTIOUS_UP_TO, _CAUTIOUS_STEP = 64, 0.1
# Replies may go past the size by this many, so that a person does not wait for a burst's slow posts.
SPARE_FOR_REPLIES = 2
# Faults in this many conversations, with no success between, mean that the service is ill.
ILL_AFTER = 3
MAX_PAUSE = 15.0
_Line = deque[asyncio.Future[None]]


def backoff(faults: int) -> float:
    return min(MAX_PAUSE, 0.25 * 2.0 ** min(faults, 10))


class Limit:
    """Replies go first, and then the owners of posts take turns. An ill service gets one call at a time."""

    def __init__(self) -> None:
        self._size, self._busy = float(FIRST_SIZE), 0
        self._replies: _Line = deque()
        self._lines: OrderedDict[Owner | None, _Line] = OrderedDict()
        self._held_until = 0.0
        self._reopening: asyncio.TimerHandle | None = None
        self._pauses = 0  # since the last success
        self._failing: set[Place] = set()  # since the last success
        self._failing_alone: set[Place] = set()  # others have succeeded since

    @property
    def is_ill(self) -> bool:
        return self._pauses > 0

    async def enter(self, owner: Owner | None, *, is_reply: bool) -> None:
        admission = asyncio.get_running_loop().create_future()
        if is_reply:
            self._replies.append(admission)
        else:
            self._lines.setdefault(owner, deque()).append(admission)
        self._admit()
        await admission

    def leave(self) -> None:
        self._busy -= 1
        self._admit()
        if not (self._busy or self._replies or self._lines):
            self._size = FIRST_SIZE

    def succeeded(self, place: Place) -> None:
        if self._failing or self._failing_alone:
            self._failing_alone = (self._failing_alone | self._failing) - {place}
            self._failing.clear()
        self._pauses = 0
        if self._size < FIRST_SIZE:
            self._size += 1
        elif self._lines:
            step = _CAUTIOUS_STEP if self._size < _CAUTIOUS_UP_TO else 1
            self._size = min(MAX_SIZE, self._size + step)

    def failed(self, place: Place) -> None:
        """The fault may be that one conversation's, which must hold up no other."""
        if place not in self._failing_alone:
            self._failing.add(place)
            if len(self._failing) >= ILL_AFTER:
                self.pause()

    def pause(self) -> None:
        """For longer each time. Calls that fail together count once."""
        if self._held_until <= time.monotonic():
            self.hold(backoff(self._pauses))
            self._pauses += 1

    def hold(self, seconds: float) -> None:
        self._size = SIZE_AFTER_A_HOLD
        self._held_until = max(self._held_until, time.monotonic() + seconds)

    def _admit(self) -> None:
        if (left := self._held_until - time.monotonic()) > 0:
            if self._reopening is None:
                self._reopening = asyncio.get_running_loop().call_later(left, self._reopen)
            return
        while (self._replies or self._lines) and self._busy < self._size_for_the_next():
            if not (admission := self._next()).cancelled():
                self._busy += 1
                admission.set_result(None)

    def _size_for_the_next(self) -> float:
        if self.is_ill:
            return 1
        is_recovering = self._size < FIRST_SIZE
        if self._replies and not is_recovering:
            return self._size + SPARE_FOR_REPLIES
        return self._size

    def _reopen(self) -> None:
        self._reopening = None
        self._admit()

    def _next(self) -> asyncio.Future[None]:
        if self._replies:
            return self._replies.popleft()
        owner, line = self._lines.popitem(last=False)
        if len(line) > 1:
            self._lines[owner] = line
        return line.popleft()
