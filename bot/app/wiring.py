"""The one place where the database, the scheduler and the connectors are put together."""

import asyncio
import gc
import logging
import signal
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import uvloop

from bot.app.connection import Connection, Stage, meanwhile, wait_past
from bot.asking.services import Services
from bot.boundary.connector import Connector
from bot.connectors import known
from bot.conversation import for_teams
from bot.conversation.for_work import ChatForWork
from bot.inbox.inbox import Inbox
from bot.settings import logs
from bot.settings.environment import Settings
from scheduler.cluster.node import Node
from scheduler.runs import restore
from scheduler.store.database import Database
from scheduler.tasks.worker import Worker

# Seconds that running work gets when the terminal chat is left.
_CHAT_PATIENCE = 3
# Seconds for which one service that is slow to listen can keep the node from being called ready.
_BEGINNING_TO_LISTEN = 5.0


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
    services = services_for(db, settings)
    connection = connection_of(services, terminal)
    async with _calls_to_a_chat(db, settings), listening_node(services, [connection], stop) as node:
        if "whenbot_shutdown_seconds" not in settings.model_fields_set:
            node.patience = _CHAT_PATIENCE
        endings = [asyncio.create_task(event.wait()) for event in (terminal.has_left, stop)]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        if terminal.ran_out_of_lines:
            # So that a script which ends with "run it now" sees the result.
            await node.finish_quick_work(_CHAT_PATIENCE)


@asynccontextmanager
async def _calls_to_a_chat(db: Database, settings: Settings) -> AsyncIterator[None]:
    """The terminal chat takes calls from this machine, on the port that its public address names."""
    async with AsyncExitStack() as stack:
        if settings.whenbot_public_url:
            from aiohttp import web

            from bot.http import server
            from bot.http.hooks import Hooks

            restore.hold_work(db, going_live=False)  # calls are taken before the node starts
            site, hooks = web.Application(), Hooks(db, settings.whenbot_calls_per_minute)
            hooks.add_pages(site)
            port = urlsplit(settings.whenbot_public_url).port
            # If the port is taken, `whenbot serve` most likely has it, and takes the calls.
            if await stack.enter_async_context(server.listening(site, "127.0.0.1", port, needed=False)):
                await stack.enter_async_context(hooks.minding_silences())
        yield


def services_for(db: Database, settings: Settings) -> Services:
    # A copy, as each connector that signs in puts its own service there.
    return Services(db, settings, dict(known.SERVICES))


def connection_of(services: Services, connector: Connector) -> Connection:
    """For a connector that needs no signing in."""
    connection = Connection(services, connector.service.name)
    connection.open_with(connector)
    return connection


@asynccontextmanager
async def listening_node(
    services: Services, connections: Sequence[Connection], stop: asyncio.Event
) -> AsyncIterator[Node]:
    """It fires the schedules of these services and posts for them, and one inbox takes all their requests."""
    async with _node(services, connections) as node, AsyncExitStack() as stack:
        inbox = Inbox(services, node)
        node.chores.append(inbox.adopt)
        await node.until_the_end.enter_async_context(
            meanwhile(
                one.keep_taking_turns(node, inbox) if one.has_one_listener else one.keep_posting(node)
                for one in connections
            )
        )
        stack.push_async_callback(inbox.drain)
        await stack.enter_async_context(
            meanwhile(one.keep_listening(inbox) for one in connections if not one.has_one_listener)
        )
        await wait_past(Stage.OPEN, connections, _BEGINNING_TO_LISTEN, stop)
        yield node


@asynccontextmanager
async def working_node(
    services: Services, connections: Sequence[Connection], host: str | None
) -> AsyncIterator[None]:
    """It takes no requests, and posts only for those of the services that need no lease."""
    async with _node(services, connections, host) as node:
        await node.until_the_end.enter_async_context(
            meanwhile(one.keep_posting(node) for one in connections if not one.has_one_listener)
        )
        yield


def _node(services: Services, connections: Sequence[Connection], host: str | None = None) -> Node:
    reachable = [connection.name for connection in connections]
    # A worker that has some tokens leaves the other services' work to nodes that can read their channels.
    venues = reachable or [entry.name for entry in known.ENTRIES]
    worker = Worker(services.db, services.setup, ChatForWork(services, reachable))
    keep = timedelta(days=services.settings.whenbot_keep_days)
    node = Node(services.db, venues, worker, partial(for_teams.members, services), keep, host)
    node.patience = services.settings.whenbot_shutdown_seconds
    return node
