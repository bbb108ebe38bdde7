"""Requests are stored before Slack is told that they arrived, and answered afterwards, once each."""

import asyncio
import logging
import time
import weakref
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Literal, TypeVar

from sqlmodel import col, select

from bot import conversation
from bot.connectors.slack import placing
from bot.connectors.slack.links import rehearsal
from bot.connectors.slack.placing import Envelope
from bot.conversation import Reply, Services
from bot.conversation.directory import Unavailable
from bot.conversation.legacy import place_of
from bot.conversation.turn import say
from bot.exchange.names import workspace_named
from scheduler.store import outbox
from scheduler.store.database import OUTAGE, Transaction
from scheduler.store.tables import Delivery, Request

log = logging.getLogger(__name__)
T = TypeVar("T")
RETRIES = (0.2, 1, 3, 10, 30)


class _Taken(Exception):
    """Another node has answered this request, or is about to."""


class Inbox:
    def __init__(self, services: Services, node: str) -> None:
        self._services, self._db, self._node = services, services.db, node
        self.on_answered: Callable[[Envelope, list[Reply]], Awaitable[None]] | None = None
        # Apart from the default pool, so that a slow model or Slack never holds up the clock.
        self._pool = ThreadPoolExecutor(64, "request")
        self._tasks: set[asyncio.Task[Any]] = set()
        self._turns: weakref.WeakValueDictionary[tuple[str, str], asyncio.Lock] = (
            weakref.WeakValueDictionary()
        )
        self._minute, self._asked = 0, Counter[tuple[str, str]]()

    async def receive(self, keys: Sequence[str], envelope: Envelope) -> None:
        """Returns once the request is safe. Any one of its keys marks a second copy."""
        await self._take(keys, envelope)

    async def receive_change(
        self, keys: Sequence[str], key: str, change: Envelope, instead: Envelope | None
    ) -> None:
        """An edit or deletion, with its own `key`, of the message that has `keys`.

        If it has overtaken that message, `instead` takes the message's place, which is then a second copy.
        The keys of one message's changes differ only in their last word, which sorts by time.
        """
        if instead and await self._take([*keys, key], instead):
            return
        await self._take([key], change.model_copy(update={"after": f"{change.incoming.workspace} {keys[0]}"}))

    async def adopt(self) -> None:
        """Take on what a dead node had stored and not answered."""
        for request in await asyncio.to_thread(self._claim):
            with suppress(ValueError):
                self.start(self._answer(request.key, Envelope.model_validate_json(str(request.body))))

    async def aside(self, function: Callable[..., T], *args: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._pool, function, *args)

    def start(self, work: Awaitable[Any]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def drain(self) -> None:
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=5)

    async def _take(self, keys: Sequence[str], envelope: Envelope) -> bool:
        keys = [f"{envelope.incoming.workspace} {key}" for key in keys]
        stored = await asyncio.to_thread(self._store, keys, envelope)
        if stored:
            self.start(self._answer(keys[0], envelope))
        return stored

    def _is_outdated(self, key: str) -> bool:
        """Whether a later change of the same message has overtaken this one."""
        changes = col(Request.key).startswith(f"{key.rpartition(' ')[0]} ", autoescape=True)
        with self._db.read() as tx:
            return any(other > key for other in tx.exec(select(Request.key).where(changes)))

    def _request(self, key: str | None) -> Request | None:
        if key is None:
            return None
        with self._db.read() as tx:
            return tx.get(Request, key)

    def _is_unanswered(self, key: str | None) -> bool:
        request = self._request(key)
        return request is not None and request.body is not None

    def _is_for_me(self, envelope: Envelope) -> bool:
        if envelope.incoming.addressed or self._request(envelope.after):
            return True
        return envelope.incoming.thread is not None and self._whose_thread(envelope) != "theirs"

    def _must_wait(self, envelope: Envelope) -> bool:
        if envelope.origin.under_bot and self._whose_thread(envelope) == "unsure":
            return True
        return self._is_unanswered(envelope.after)

    def _store(self, keys: list[str], envelope: Envelope) -> bool:
        incoming = envelope.incoming
        if not self._is_for_me(envelope):
            return False  # other channel talk is never stored
        with self._db.write(quiet=True) as tx:
            if tx.exec(select(Request.key).where(col(Request.key).in_(keys))).first():
                return False
            row = {
                "workspace": workspace_named(incoming.workspace),
                "received_at": tx.now,
                "node": self._node,
            }
            bodies = {keys[0]: envelope.model_dump_json(exclude_defaults=True)}
            tx.insert(Request, [row | {"key": key, "body": bodies.get(key)} for key in keys])
        return True

    def _whose_thread(self, envelope: Envelope) -> Literal["mine", "unsure", "theirs"]:
        """Unsure if it may hang from a post that is out but not yet recorded, as after a crash."""
        incoming = envelope.incoming
        sending = select(Delivery.id).filter_by(
            workspace=workspace_named(incoming.workspace), status="sending", settled_at=None
        )
        here = place_of(incoming.workspace, incoming.channel)
        sending = sending.where(
            (col(Delivery.place) == here) | (col(Delivery.conversation_id) == incoming.conversation)
        )
        with self._db.read() as tx:
            unsure = envelope.origin.under_bot and tx.exec(sending).first()
            if outbox.in_thread(tx, here, str(incoming.thread), incoming.conversation):
                return "mine"
        return "unsure" if unsure else "theirs"

    def _claim(self) -> Sequence[Request]:
        free = select(Request).where(col(Request.body).is_not(None), col(Request.node).is_(None))
        with self._db.write(quiet=True) as tx:
            requests = tx.exec(free.order_by(col(Request.received_at))).all()
            for request in requests:
                request.node = self._node
        return requests

    async def _answer(self, key: str, envelope: Envelope) -> None:
        person = envelope.incoming.workspace, envelope.incoming.person
        command = envelope.incoming.command
        if command and command.name == "withdraw_reply":
            excess = 0  # a deletion cannot be sent again
        else:
            excess = self._count(person) - self._services.settings.whenbot_requests_per_minute
        with suppress(*OUTAGE):
            pause = 0.02
            while (
                (envelope.origin.under_bot or envelope.after)
                and pause < 300
                and await self.aside(self._must_wait, envelope)
            ):
                await asyncio.sleep(pause := pause * 1.5)
        # One at a time for each person, so that a correction follows what it corrects.
        async with self._turns.setdefault(person, asyncio.Lock()):
            with suppress(_Taken):
                if excess > 0:
                    replies = [
                        say("That is too many requests for one minute. Wait, then send the rest again.")
                    ]
                    await self._give_up(key, envelope, replies * (excess == 1))
                elif (replies := await self._try(key, envelope)) and self.on_answered:
                    await self.on_answered(envelope, replies)

    async def _try(self, key: str, envelope: Envelope) -> list[Reply]:
        for pause in (*RETRIES, None):
            try:
                return await self.aside(self._handle, key, envelope)
            except (Unavailable, *OUTAGE) as error:
                if pause is None:
                    text = "Slack or my database is not answering, so nothing was changed. Please try again."
                    return await self._give_up(key, envelope, [say(text)])
                await asyncio.sleep(getattr(error, "retry_after", None) or pause)
            except _Taken:
                raise
            except Exception:
                log.exception("a request could not be answered")
                break
        return await self._give_up(
            key, envelope, [say("Something went wrong on my side. Nothing was changed.")]
        )

    async def _give_up(self, key: str, envelope: Envelope, replies: list[Reply]) -> list[Reply]:
        while True:
            with suppress(*OUTAGE):
                return await self.aside(self._close, key, envelope, replies)
            await asyncio.sleep(5)

    def _handle(self, key: str, envelope: Envelope) -> list[Reply]:
        incoming = envelope.incoming
        if envelope.after and self._is_outdated(key):
            return self._close(key, envelope, [])
        if envelope.refusal:
            return self._close(key, envelope, [say(envelope.refusal)])
        if envelope.markup:
            incoming = rehearsal.worded(self._services, incoming, envelope.markup)
        return conversation.handle(
            self._services, incoming, lambda tx, replies: self._record(tx, key, envelope, replies)
        )

    def _close(self, key: str, envelope: Envelope, replies: list[Reply]) -> list[Reply]:
        """Answer a request without carrying it out."""
        with self._db.write() as tx:
            self._record(tx, key, envelope, replies)
        return replies

    def _record(self, tx: Transaction, key: str, envelope: Envelope, replies: list[Reply]) -> None:
        request = tx.get(Request, key)
        if request is None or request.body is None or request.node not in (self._node, None):
            raise _Taken
        request.body = None
        outbox.send(tx, list(placing.posts(tx, envelope.incoming, envelope.origin, replies)))

    def _count(self, person: tuple[str, str]) -> int:
        if (minute := int(time.monotonic() // 60)) != self._minute:
            self._minute, self._asked = minute, Counter()
        self._asked[person] += 1
        return self._asked[person]
