"""Ways for a call to go wrong. With after=True the call takes effect first."""

import asyncio
import random
from dataclasses import dataclass
from math import inf


@dataclass
class Error:
    code: str
    after: bool = False


@dataclass
class RateLimit:
    retry_after: int = 1
    after = False


@dataclass
class ServerError:
    status: int = 503
    after: bool = False


@dataclass
class Hang:
    """No answer; after `seconds` the connection is dropped."""

    seconds: float = 3600
    after: bool = False


@dataclass
class Drop:
    after: bool = False


PASSING = [RateLimit(), Error("service_unavailable")] + [
    fault
    for after in (False, True)
    for fault in (
        Error("internal_error", after=after),
        ServerError(503, after=after),
        Hang(0.5, after=after),
        Drop(after=after),
    )
]


class Hold:
    """Keeps a request open until released."""

    def __init__(self, slack, *, after):
        self.slack, self.after = slack, after
        self.call = self.rule = None
        self.late = False
        self.released = asyncio.Event()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.release()

    def wait(self, timeout=10):
        return self.slack.wait_until(lambda: self.call, timeout, lambda: f"No call to {self.rule.method}")

    def release(self, *, late=False):
        """A request whose sender has died is forgotten, unless `late` lets it take effect after all."""
        self.late = late
        self.rule.clear()
        self.slack.server.loop.call_soon_threadsafe(self.released.set)
        if self.call:
            self.slack.wait_until(lambda: self.call.outcome != "held")


class Rule:
    def __init__(self, method, faults, times, channel, team, rate=1.0, seed=0):
        self.method, self.team = method, team
        self.faults = [as_fault(fault) for fault in faults]
        self.left = inf if times is None else times
        self.rate, self.random = rate, random.Random(seed)
        self.names = names(channel) if channel else None
        self.hits = 0

    def clear(self):
        self.left = 0

    def draw(self, call):
        if self.left <= 0 or self.method != call.method or self.team not in (None, call.team):
            return None
        if self.names and call.args.get("channel") not in self.names:
            return None
        if self.random.random() >= self.rate:
            return None
        self.left -= 1
        self.hits += 1
        return self.random.choice(self.faults)


def as_fault(fault):
    if isinstance(fault, int):
        return RateLimit() if fault == 429 else ServerError(fault)
    return Error(fault) if isinstance(fault, str) else fault


def names(channel):
    """Every way a call can name this channel, or this person's direct message."""
    if isinstance(channel, str):
        return {channel}
    channel = getattr(channel, "dm", channel)
    return {channel.id, channel.partner.id if channel.kind == "im" else f"#{channel.name}", channel.name}
