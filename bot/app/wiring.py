"""The one place where the database, the scheduler and the connectors are put together."""

import asyncio
import gc
import logging
import signal
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext
from datetime import timedelta
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import uvloop

from bot.asking.services import Services
from bot.boundary.connector import Connector
from bot.connectors import known
from bot.conversation import for_teams
from bot.conversation.for_work import ChatForWork
from bot.inbox.inbox import Inbox
from bot.posting.outlet import ConnectorOutlet
from bot.settings import logs
from bot.settings.environment import Settings
from scheduler.cluster.node import Node
from scheduler.store.database import Database
from scheduler.tasks.agent import model
from scheduler.tasks.worker import Worker

log = logging.getLogger(__name__)
# Seconds that running work gets when the terminal chat is left.
_CHAT_PATIENCE = 3


def run(main: Callable[[asyncio.Event], Coroutine[Any, Any, None]], *, terminal: bool = False) -> None:
    """Run until `main` returns. SIGTERM and Ctrl-C ask it to."""

    async def guarded() -> None:
        stop = asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        await main(stop)

    # What was imported stays for good, so the garbage collector need not look through it again.
    gc.freeze()
    # uvloop posts a burst a sixth sooner, but makes a terminal non-blocking, which printing cannot bear.
    if terminal:
        asyncio.run(guarded())
    else:
        uvloop.run(guarded())


async def chat(db: Database, settings: Settings, stop: asyncio.Event) -> None:
    from bot.connectors.terminal import keyboard
    from bot.connectors.terminal.connector import TerminalConnector

    logs.set_up(settings, logging.ERROR)
    terminal = TerminalConnector(keyboard.lines(), db.clock, settings.whenbot_database_url)
    services = services_for(db, settings, [terminal])
    async with (
        node_for(services, [terminal]) as node,
        _calls_to_a_chat(db, settings),
        listening(services, node, [terminal]),
    ):
        if "whenbot_shutdown_seconds" not in settings.model_fields_set:
            node.patience = _CHAT_PATIENCE
        endings = [asyncio.create_task(event.wait()) for event in (terminal.has_left, stop)]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        if terminal.ran_out_of_lines:
            await node.finish_quick_work(
                _CHAT_PATIENCE
            )  # a script that ends with "run it now" sees the result


@asynccontextmanager
async def _calls_to_a_chat(db: Database, settings: Settings) -> AsyncIterator[None]:
    """The terminal chat takes calls from this machine, on the port that its public address names."""
    async with AsyncExitStack() as stack:
        if settings.whenbot_public_url:
            from aiohttp import web

            from bot.http import server
            from bot.http.hooks import Hooks

            site, hooks = web.Application(), Hooks(db, settings.whenbot_calls_per_minute)
            hooks.add_pages(site)
            port = urlsplit(settings.whenbot_public_url).port
            # If the port is taken, `whenbot serve` most likely has it, and takes the calls.
            if await stack.enter_async_context(server.listening(site, "127.0.0.1", port, needed=False)):
                await stack.enter_async_context(hooks.minding_silences())
        yield


async def serve(db: Database, settings: Settings, bind: str, port: int | None, stop: asyncio.Event) -> None:
    from aiohttp import web

    from bot.connectors.slack.connector import SlackConnector
    from bot.http import server
    from bot.http.hooks import Hooks
    from bot.http.monitoring import Monitoring

    site = web.Application()
    async with SlackConnector(db, settings, site) as slack:
        services = services_for(db, settings, [slack])
        model.warm_up(services.setup)
        async with node_for(services, [slack]) as node, listening(services, node, [slack]):
            Monitoring(db, node, [slack]).add_pages(site)
            hooks, takes_calls = (
                Hooks(db, settings.whenbot_calls_per_minute),
                bool(settings.whenbot_public_url),
            )
            if takes_calls:
                hooks.add_pages(site)
            async with (
                server.listening(
                    site, bind, port, needed=port is not None or slack.needs_http or takes_calls
                ),
                hooks.minding_silences() if takes_calls else nullcontext(),
            ):
                log.info("Whenbot is ready (%s).", slack.transport)
                await stop.wait()


async def work(db: Database, settings: Settings, host: str | None, stop: asyncio.Event) -> None:
    """Without a service's tokens, a worker leaves the posting to the nodes that have them."""
    from bot.connectors.slack.connector import SlackConnector

    async with AsyncExitStack() as stack:
        connectors: list[Connector] = []
        if settings.slack_bot_token or settings.slack_client_id:
            connectors.append(await stack.enter_async_context(SlackConnector(db, settings, None)))
        services = services_for(db, settings, connectors)
        model.warm_up(services.setup)
        await stack.enter_async_context(node_for(services, connectors, host, also_fires=known.HOME.service))
        log.info("The worker is ready.")
        await stop.wait()


def services_for(db: Database, settings: Settings, connectors: Sequence[Connector]) -> Services:
    return Services(
        db, settings, known.SERVICES | {connector.service.name: connector.service for connector in connectors}
    )


def node_for(
    services: Services,
    connectors: Sequence[Connector],
    host: str | None = None,
    also_fires: str | None = None,
) -> Node:
    """It fires the schedules of its connectors' services, and posts for them."""
    db, names = services.db, [connector.service.name for connector in connectors]
    worker = Worker(db, services.setup, ChatForWork(services, reachable=names))
    venues = [*names, also_fires] if also_fires and also_fires not in names else names
    outlets = [
        ConnectorOutlet(db, connector, services.settings.whenbot_public_url) for connector in connectors
    ]
    keep = timedelta(days=services.settings.whenbot_keep_days)
    node = Node(db, venues, outlets, worker, partial(for_teams.members, services), keep, host)
    node.patience = services.settings.whenbot_shutdown_seconds
    return node


@asynccontextmanager
async def listening(services: Services, node: Node, connectors: Sequence[Connector]) -> AsyncIterator[None]:
    """One inbox takes the requests of all the connectors."""
    inbox = Inbox(services, node, {connector.service.name: connector for connector in connectors})
    node.chores.append(inbox.adopt)
    await inbox.adopt()
    async with AsyncExitStack() as stack:
        stack.push_async_callback(inbox.drain)
        for connector in connectors:
            await stack.enter_async_context(connector.listen(inbox))
        yield
