"""The tools of the MCP servers that a task was approved with."""

import asyncio
import os
import re
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TextIO, TypeVar

from scheduler.model.errors import Failure, PassingFailure
from scheduler.tasks.agent.tool_calls import AgentArguments, ToolDeclaration
from scheduler.tasks.agent.tools.tool import Tool
from scheduler.tasks.work.job import Job
from scheduler.tasks.work.setup import Server

if TYPE_CHECKING:
    import mcp
    from anyio.from_thread import BlockingPortal

T = TypeVar("T")

SECONDS = 120
_SECONDS_TO_CLOSE = 3
_MAX_PAGES = 20
_MAX_NAME = 64


@contextmanager
def connected_tools(job: Job) -> Iterator[list[Tool]]:
    if not job.options.tools:
        yield []
        return
    from anyio.from_thread import start_blocking_portal

    with ExitStack() as stack:
        portal = stack.enter_context(start_blocking_portal())
        # What a server logs may quote its input, so it stays out of Whenbot's log.
        nowhere = stack.enter_context(Path(os.devnull).open("w"))
        found = []
        for name in job.options.tools:
            server = job.setup.mcp[name]
            try:
                connection = _Connection(job, portal, _client(server, log=nowhere))
                stack.callback(connection.close)
                offered = connection.list_tools()
            except Exception as error:
                job.fail_if_timed_out()
                raise PassingFailure(
                    f"unavailable: the MCP server “{name}” does not answer ({type(error).__name__})."
                ) from None
            found += [_tool(name, server, connection, one) for one in offered]
        yield found


class _Connection:
    """The library is asynchronous, so each call goes through a portal to its thread.

    Whatever the server does, no wait here outlasts the job's timeout or its cancel.
    """

    def __init__(self, job: Job, portal: "BlockingPortal", client: "mcp.Client") -> None:
        self._job, self._portal, self._client = job, portal, client
        self._opened: Future[None] = Future()
        self._closing = asyncio.Event()
        self._session = portal.start_task_soon(self._stay_open)

    def close(self) -> None:
        self._portal.call(self._closing.set)
        if self._opened.done():
            wait([self._session], _SECONDS_TO_CLOSE)
        self._session.cancel()

    def list_tools(self) -> list["mcp.Tool"]:
        self._job.wait_for(self._opened)
        pages = [self._ask(self._client.list_tools)]
        while pages[-1].next_cursor and len(pages) < _MAX_PAGES:
            pages.append(self._ask(partial(self._client.list_tools, cursor=pages[-1].next_cursor)))
        return [tool for page in pages for tool in page.tools]

    def call(self, name: str, arguments: AgentArguments) -> str:
        try:
            result = self._ask(partial(self._client.call_tool, name, arguments))
        except Exception as error:
            self._job.fail_if_timed_out()
            raise Failure(f"The server did not answer ({type(error).__name__}).") from None
        text = "\n".join(part.text if part.type == "text" else "(not text)" for part in result.content)
        if not text:
            text = str(result.structured_content)
        if result.is_error:
            raise Failure(text)
        return text

    async def _stay_open(self) -> None:
        try:
            async with self._client:
                self._opened.set_result(None)
                await self._closing.wait()
        except Exception as error:
            if not self._opened.done():
                self._opened.set_exception(error)

    def _ask(self, request: Callable[[], Awaitable[T]]) -> T:
        answer = self._portal.start_task_soon(request)
        try:
            return self._job.wait_for(answer)
        finally:
            answer.cancel()


def _tool(server_name: str, server: Server, connection: _Connection, offered: "mcp.Tool") -> Tool:
    if server.read_only is None:
        is_harmless = bool(offered.annotations and offered.annotations.read_only_hint)
    else:
        is_harmless = offered.name in server.read_only
    name = re.sub(r"[^\w-]", "_", f"{server_name}__{offered.name}", flags=re.ASCII)[:_MAX_NAME]
    return Tool(
        ToolDeclaration(name=name, description=offered.description or "", parameters=offered.input_schema),
        partial(connection.call, offered.name),
        changes=not is_harmless,
        reads=True,
        origin=f"{server_name} {offered.name}",
    )


def _client(server: Server, log: TextIO) -> "mcp.Client":
    import httpx2
    import mcp
    from mcp.client.stdio import stdio_client
    from mcp.client.streamable_http import streamable_http_client

    if server.url:
        http = httpx2.AsyncClient(headers=server.headers, timeout=SECONDS)
        return mcp.Client(streamable_http_client(server.url, http_client=http), read_timeout_seconds=SECONDS)
    child = mcp.StdioServerParameters(
        command=server.command[0], args=list(server.command[1:]), env=server.env
    )
    return mcp.Client(stdio_client(child, log), read_timeout_seconds=SECONDS)
