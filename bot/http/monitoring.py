"""/healthz and /metrics. Both answer while the database is away."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.boundary.connector import Connector
from scheduler import metrics
from scheduler.cluster.node import Node
from scheduler.store.database import FAULTS, Database

# Seconds that the database gets to count the backlog.
PATIENCE = 3.0


class Monitoring:
    def __init__(self, db: Database, node: Node, connectors: Sequence[Connector]) -> None:
        self._db, self._node, self._connectors = db, node, connectors
        # One thread, so that a database which hangs does not collect a thread for each scrape.
        self._thread = ThreadPoolExecutor(1, "metrics")

    def add_pages(self, site: web.Application) -> None:
        site.router.add_get("/healthz", self._health)
        site.router.add_get("/metrics", self._figures)

    async def _health(self, _: web.Request) -> web.Response:
        found = [self._node.trouble(), *[await connector.trouble() for connector in self._connectors]]
        if troubles := [trouble for trouble in found if trouble]:
            return web.Response(status=503, text="\n".join(troubles))
        # A restart would not mend this, and the node must go on taking requests.
        if fault := self._node.posting_fault():
            return web.Response(text=f"ok, but posts are failing ({fault})")
        return web.Response(text="ok")

    async def _figures(self, _: web.Request) -> web.Response:
        for connector in self._connectors:
            metrics.CONNECTED.labels(connector.service.name).set(0 if await connector.trouble() else 1)
        counting = self._thread.submit(metrics.measure_backlog, self._db, self._node.venues)
        try:
            await asyncio.wait_for(asyncio.wrap_future(counting), PATIENCE)
        except (TimeoutError, *FAULTS):
            metrics.note_database_away()
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})
