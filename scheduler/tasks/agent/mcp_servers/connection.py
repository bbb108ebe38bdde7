"""A connection to one server. The library is asynchronous, so each call goes through a portal to its thread."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Protocol, TextIO, TypeVar

from scheduler.model.errors import Failure
from scheduler.tasks.agent.tool_calls import AgentArguments
from scheduler.tasks.work.setup import Server

if TYPE_CHECKING:
    import httpx2
    import mcp
    from anyio.from_thread import BlockingPortal
    from mcp.types import CallToolResult

T = TypeVar("T")

SECONDS = 120
_SECONDS_TO_CLOSE = 3
_MAX_PAGES = 20


class Waiter(Protocol):
    """Whatever the server does, no wait outlasts this one's patience."""

    def wait_for(self, outcome: Future[T]) -> T: ...


class ServerFault(Exception):
    """The message is a clause about the server, such as "stopped, or closed the connection"."""

    def __init__(self, clause: str, *, is_lost: bool) -> None:
        super().__init__(clause)
        self.is_lost = is_lost  # so this connection is of no more use


@contextmanager
def connected(server: Server, waiter: Waiter, log: TextIO) -> Iterator["Connection"]:
    """`log` gets what a server's program writes to standard error."""
    from anyio.from_thread import start_blocking_portal

    with start_blocking_portal() as portal:
        connection = Connection(server, waiter, portal, log)
        try:
            connection.wait_until_open()
            yield connection
        finally:
            connection.close()


class Connection:
    def __init__(self, server: Server, waiter: Waiter, portal: "BlockingPortal", log: TextIO) -> None:
        self._waiter, self._portal = waiter, portal
        self._client = self._client_for(server, log)
        self._http_status = 200  # of the last request, as the library's errors leave it out
        self._opened: Future[None] = Future()
        self._closing = asyncio.Event()
        self._session = portal.start_task_soon(self._stay_open)

    def wait_until_open(self) -> None:
        self._outcome(self._opened)

    def close(self) -> None:
        self._portal.call(self._closing.set)
        if self._opened.done():
            wait([self._session], _SECONDS_TO_CLOSE)
        self._session.cancel()

    def list_tools(self) -> list["mcp.Tool"]:
        pages = [self._ask(self._client.list_tools)]
        while pages[-1].next_cursor and len(pages) < _MAX_PAGES:
            pages.append(self._ask(partial(self._client.list_tools, cursor=pages[-1].next_cursor)))
        return [tool for page in pages for tool in page.tools]

    def call(self, name: str, arguments: AgentArguments) -> "CallToolResult":
        return self._ask(partial(self._client.call_tool, name, arguments))

    async def _stay_open(self) -> None:
        try:
            async with self._client:
                self._opened.set_result(None)
                await self._closing.wait()
        except Exception as error:
            if not self._opened.done():
                self._opened.set_exception(error)

    def _ask(self, request: Callable[[], Awaitable[T]]) -> T:
        if self._session.done():
            raise ServerFault("stopped, or closed the connection", is_lost=True)
        answer = self._portal.start_task_soon(request)
        try:
            return self._outcome(answer)
        finally:
            answer.cancel()

    def _outcome(self, awaited: Future[T]) -> T:
        try:
            return self._waiter.wait_for(awaited)
        except Failure:
            raise  # the waiter's own
        except Exception as error:
            raise self._fault_of(error) from None

    def _fault_of(self, error: BaseException) -> ServerFault:
        from mcp.shared import exceptions

        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        match error:
            case exceptions.ConnectionClosedError() | exceptions.SessionNotFoundError():
                return ServerFault("stopped, or closed the connection", is_lost=True)
            case exceptions.RequestTimeoutError():
                return ServerFault(f"did not answer within {SECONDS} seconds", is_lost=False)
            case exceptions.MCPError():
                status = f" (HTTP {self._http_status})" if self._http_status >= 400 else ""
                details = f" {error.data}" if error.data else ""
                return ServerFault(f"refused{status}: {error.message}{details}", is_lost=False)
        return ServerFault(f"failed: {str(error) or type(error).__name__}", is_lost=self._session.done())

    def _client_for(self, server: Server, log: TextIO) -> "mcp.Client":
        import httpx2
        import mcp
        from mcp.client.stdio import stdio_client
        from mcp.client.streamable_http import streamable_http_client

        if server.url:
            hooks = {"response": [self._note_status]}
            http = httpx2.AsyncClient(headers=server.headers, timeout=SECONDS, event_hooks=hooks)
            return mcp.Client(
                streamable_http_client(server.url, http_client=http), read_timeout_seconds=SECONDS
            )
        child = mcp.StdioServerParameters(
            command=server.command[0], args=list(server.command[1:]), env=server.env
        )
        return mcp.Client(stdio_client(child, log), read_timeout_seconds=SECONDS)

    async def _note_status(self, response: "httpx2.Response") -> None:
        if response.request.method == "POST":
            self._http_status = response.status_code
