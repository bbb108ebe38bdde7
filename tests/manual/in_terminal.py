"""Plays a transcript in the real terminal chat, on a clock that stands still between its steps."""

import asyncio
import io
from contextlib import AsyncExitStack
from datetime import timedelta

from sqlmodel import col, select

from bot.app import wiring
from bot.connectors.terminal.connector import TerminalConnector
from bot.settings.environment import Settings
from scheduler.cluster.next_due import NextDue
from scheduler.model.statuses import DeliveryStatus
from scheduler.store.database import Database
from scheduler.store.tables import Delivery
from tests.harness import MONDAY
from tests.manual.outside import moment_in

_PROMPT = "› "


class InTerminal:
    def __init__(self, database_url, outside):
        self._url, self._outside = database_url, outside
        self._now, self._screen, self._typed = MONDAY, io.StringIO(), asyncio.Queue()

    def __enter__(self):
        self._runner, self._running = asyncio.Runner(), AsyncExitStack()
        self._db = Database(self._url, lambda: self._now)
        self._runner.run(self._start())
        self._new_lines()  # the greeting
        return self

    def __exit__(self, *_):
        self._runner.run(self._running.aclose())
        self._runner.close()
        self._db.close()

    def is_step(self, line):
        return line.startswith((_PROMPT, "("))

    def take(self, step):
        if step.startswith(_PROMPT):
            self._runner.run(self._type(step.removeprefix(_PROMPT)))
        elif moment := moment_in(step, self._now):
            self._runner.run(self._live_until(moment))
        else:
            self._outside.change(step)
        return self._new_lines()

    async def _start(self):
        zone, more = "America/New_York", self._outside.settings
        settings = Settings(whenbot_timezone=zone, whenbot_database_url=self._url, **more)
        terminal = TerminalConnector(self._lines(), self._db.clock, self._url, self._screen)
        services = wiring.services_for(self._db, settings)
        node = wiring.listening_node(services, [wiring.connection_of(services, terminal)], asyncio.Event())
        self._node = await self._running.enter_async_context(node)
        await self._type("")

    async def _lines(self):
        while True:
            yield await self._typed.get()
            self._typed.task_done()

    async def _type(self, line):
        self._now += timedelta(milliseconds=1)
        self._typed.put_nowait(line)
        await self._typed.join()
        await self._settle()

    async def _live_until(self, moment):
        next_due = NextDue(self._node.id, self._node.venues, [])
        while (soonest := next_due.read(self._db).soonest) and soonest <= moment:
            self._now = max(self._now, soonest)
            await self._settle()
        self._now = moment

    async def _settle(self):
        await self._node.flush()
        await self._node.finish_quick_work(30)
        await self._node.flush()
        # A flush gives up after a second, which a post can take on a busy machine.
        async with asyncio.timeout(30):
            while self._owes_a_post():
                await self._node.flush()

    def _owes_a_post(self):
        under_way = col(Delivery.status).in_([DeliveryStatus.PENDING, DeliveryStatus.SENDING])
        with self._db.read() as tx:
            owed = tx.exec(select(Delivery).where(under_way)).all()
        return any(delivery.due_at is None or delivery.due_at <= self._now for delivery in owed)

    def _new_lines(self):
        lines = self._screen.getvalue().splitlines()
        self._screen.seek(0)
        self._screen.truncate()
        return lines
