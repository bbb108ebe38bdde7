"""The one place where the database, the scheduler and the front ends are put together."""

import asyncio
import gc
import logging
import signal
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import timedelta
from typing import Any

import uvloop

from bot.connectors.notations import NOTATIONS
from bot.connectors.slack.notation import SERVICE as SLACK
from bot.conversation import Services
from bot.conversation.directory import Local
from bot.settings import logs
from bot.settings.environment import Settings
from bot.world import World
from scheduler.cluster.node import Node
from scheduler.delivery.outlet import Outlet
from scheduler.model.principals import LOCAL_WORKSPACE
from scheduler.store.database import Database
from scheduler.tasks.agent import model
from scheduler.tasks.worker import Worker

log = logging.getLogger(__name__)


def run(main: Callable[[asyncio.Event], Coroutine[Any, Any, None]], terminal: bool = False) -> None:
    """Run until `main` returns. SIGTERM and Ctrl-C ask it to."""

    async def guarded() -> None:
        stop = asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        await main(stop)

    # Left as it is, collecting garbage takes a third of a burst, mostly in looking through what was imported.
    gc.freeze()
    gc.set_threshold(10_000)
    # uvloop posts a burst a sixth sooner, but makes a terminal non-blocking, which printing cannot bear.
    (asyncio.run if terminal else uvloop.run)(guarded())


async def chat(db: Database, settings: Settings, stop: asyncio.Event) -> None:
    from bot.connectors.terminal.chat import Terminal

    logs.set_up(settings, logging.ERROR)
    terminal, services = Terminal(), Services(db, settings, Local(), NOTATIONS)
    async with _node(services, LOCAL_WORKSPACE.service, terminal, None) as node:
        node.patience = 3
        await terminal.chat(replace(services, session=node.id), node, stop)


async def serve(db: Database, settings: Settings, bind: str, port: int | None, stop: asyncio.Event) -> None:
    from bot.connectors.slack.front import SlackFront
    from bot.http import server

    async with SlackFront(db, settings) as slack, _node(slack.services, SLACK, slack.outlet, None) as node:
        pages = server.pages(db, node)
        needed = port is not None or not settings.slack_app_token or bool(settings.slack_client_id)
        async with slack.listening(node, pages), server.listening(pages, bind, port, needed):
            log.info("Whenbot is ready (%s).", "Socket Mode" if settings.slack_app_token else "HTTP")
            await stop.wait()


async def work(db: Database, settings: Settings, host: str | None, stop: asyncio.Event) -> None:
    """Without Slack's tokens, a worker leaves the posting to the nodes that have them."""
    from bot.connectors.slack.front import SlackFront

    async with AsyncExitStack() as stack:
        services, outlet = Services(db, settings, Local(), NOTATIONS), None
        if settings.slack_bot_token or settings.slack_client_id:
            slack = await stack.enter_async_context(SlackFront(db, settings))
            services, outlet = slack.services, slack.outlet
        await stack.enter_async_context(_node(services, SLACK, outlet, host))
        log.info("The worker is ready.")
        await stop.wait()


def _node(services: Services, venue: str, outlet: Outlet | None, host: str | None) -> Node:
    world = World(services, in_slack=venue != LOCAL_WORKSPACE.service and outlet is not None)
    if venue != LOCAL_WORKSPACE.service:
        model.warm_up(services.setup)
    keep = timedelta(days=services.settings.whenbot_keep_days)
    return Node(services.db, venue, outlet, Worker(services.db, services.setup, world), keep, host)
