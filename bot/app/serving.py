"""`whenbot serve` and `whenbot worker`: a node with a connection to each chat service that is set up."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from aiohttp import web

from bot.app import wiring
from bot.app.connection import Connection, Stage, meanwhile, wait_past
from bot.asking.services import Services
from bot.connectors import known
from bot.connectors.entry import Entry
from bot.http import server
from bot.http.hooks import Hooks
from bot.http.monitoring import Monitoring
from bot.settings import work_setup
from bot.settings.environment import Settings
from scheduler.model.errors import Refusal
from scheduler.store.database import Database
from scheduler.tasks.agent import model
from scheduler.tasks.work.setup import Setup

log = logging.getLogger(__name__)
# Seconds for which one service can keep the others from starting.
SIGNING_IN = 2.0


def check_can_serve(settings: Settings) -> None:
    meant = [entry for entry in known.ENTRIES if entry.is_meant(settings)]
    if not meant:
        steps = [f"For {entry.title}, {entry.first_step}." for entry in known.ENTRIES]
        raise Refusal(
            "\n".join(["No chat service is set up. `whenbot chat` and `whenbot worker` need none.", *steps])
        )
    for entry in meant:
        entry.check(settings)
        entry.check_can_listen(settings)


async def serve(db: Database, settings: Settings, bind: str, port: int | None, stop: asyncio.Event) -> None:
    entries, services = known.set_up(settings), wiring.services_for(db, settings)
    routes = web.UrlDispatcher()
    async with _signed_in(services, entries, routes, stop) as connections:
        if stop.is_set():
            return
        model.warm_up(services.setup)
        async with wiring.listening_node(services, connections, stop) as node, AsyncExitStack() as stack:
            if stop.is_set():
                return
            site, hooks = web.Application(), Hooks(db, settings.whenbot_calls_per_minute)
            takes_calls = bool(settings.whenbot_public_url)
            Monitoring(db, node, connections).add_pages(site)
            if takes_calls:
                hooks.add_pages(site)
            server.pass_the_rest(site, routes)
            is_needed = port is not None or takes_calls or any(one.needs_http(settings) for one in entries)
            await stack.enter_async_context(server.listening(site, bind, port, needed=is_needed))
            if takes_calls:
                await stack.enter_async_context(hooks.minding_silences())
            for connection in connections:
                connection.announce()
            log.info("Whenbot is ready.")
            await stop.wait()


async def work(db: Database, settings: Settings, host: str | None, stop: asyncio.Event) -> None:
    entries, services = known.set_up(settings), wiring.services_for(db, settings)
    for entry in entries:
        entry.check(settings)
    async with _signed_in(services, entries, None, stop) as connections:
        if stop.is_set():
            return
        model.warm_up(services.setup)
        async with wiring.working_node(services, connections, host):
            for connection in connections:
                connection.announce()
            log.info("The worker is ready.")
            await stop.wait()


@asynccontextmanager
async def _signed_in(
    services: Services, entries: Sequence[Entry], routes: web.UrlDispatcher | None, stop: asyncio.Event
) -> AsyncIterator[list[Connection]]:
    """A service that is slow or down is not waited for, and joins later."""
    _check_trust(services.setup, entries)
    connections = [Connection(services, one.name, has_one_listener=one.has_one_listener) for one in entries]
    async with meanwhile(
        connection.keep_open(partial(entry.connector, services.db, services.settings, routes))
        for connection, entry in zip(connections, entries, strict=True)
    ):
        await wait_past(Stage.OPENING, connections, SIGNING_IN, stop)
        yield connections


def _check_trust(setup: Setup, entries: Sequence[Entry]) -> None:
    if doubts := work_setup.open_to_several(setup, [entry.name for entry in entries]):
        raise Refusal("\n".join(doubts))
