"""The HTTP server, with /healthz and /metrics. A connector adds its own routes."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from scheduler import metrics
from scheduler.cluster.node import Node
from scheduler.model.errors import Refusal
from scheduler.store.database import Database

log = logging.getLogger(__name__)
PORT = 3000


def add_pages(site: web.Application, db: Database, node: Node) -> None:
    async def health(_: web.Request) -> web.Response:
        trouble = node.trouble()
        return web.Response(status=503 if trouble else 200, text=trouble or "ok")

    async def figures(_: web.Request) -> web.Response:
        await asyncio.to_thread(metrics.measure_backlog, db, node.venues)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    site.router.add_get("/healthz", health)
    site.router.add_get("/metrics", figures)


@asynccontextmanager
async def listening(
    site: web.Application, bind: str, port: int | None, *, needed: bool
) -> AsyncIterator[None]:
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=3)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, bind, port or PORT).start()
            log.info("Listening on http://%s:%s", bind, port or PORT)
        except OSError as error:
            problem = (
                f"Cannot listen on {bind}:{port or PORT} ({error.strerror}). Choose another with --port."
            )
            if needed:
                raise Refusal(problem) from None
            log.warning("%s Until then there is no /healthz or /metrics.", problem)
        yield
    finally:
        await runner.cleanup()
