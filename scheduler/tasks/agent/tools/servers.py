"""The tools of the MCP servers that a task was approved with."""

import os
import re
from contextlib import ExitStack
from functools import partial
from typing import Any

from scheduler.model.errors import Failure, PassingFailure
from scheduler.tasks.agent.tools.tool import Tool
from scheduler.tasks.work.job import Job
from scheduler.tasks.work.setup import Server

SECONDS = 120


def tools(job: Job, stack: ExitStack) -> list[Tool]:
    """The servers stay connected until `stack` closes."""
    if not job.options.tools:
        return []
    from anyio.from_thread import start_blocking_portal

    portal, found = stack.enter_context(start_blocking_portal()), []
    for name in job.options.tools:
        server = job.setup.mcp[name]
        try:
            connection = portal.wrap_async_context_manager(_client(server, stack))
            client = connection.__enter__()
            # Closed with no exception passed in, which its task groups would wrap beyond recognition.
            stack.callback(connection.__exit__, None, None, None)
            pages = [portal.call(client.list_tools)]
            while pages[-1].next_cursor and len(pages) < 20:
                pages.append(portal.call(partial(client.list_tools, cursor=pages[-1].next_cursor)))
        except Exception as error:
            raise PassingFailure(
                f"unavailable: the MCP server “{name}” does not answer ({type(error).__name__})."
            ) from None
        for offered in (tool for page in pages for tool in page.tools):
            harmless = bool(offered.annotations and offered.annotations.read_only_hint)
            if server.read_only is not None:
                harmless = offered.name in server.read_only
            call = partial(_call, partial(portal.call, client.call_tool), offered.name)
            label = re.sub(r"[^\w-]", "_", f"{name}__{offered.name}", flags=re.A)[:64]
            found.append(
                Tool(
                    label,
                    offered.description or "",
                    offered.input_schema,
                    call,
                    changes=not harmless,
                    looks=True,
                    origin=f"{name} {offered.name}",
                )
            )
    return found


def _client(server: Server, stack: ExitStack) -> Any:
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
    # What a server logs may quote its input, so it stays out of Whenbot's log.
    nowhere = stack.enter_context(open(os.devnull, "w"))  # noqa: PTH123, SIM115
    return mcp.Client(stdio_client(child, nowhere), read_timeout_seconds=SECONDS)


def _call(call: Any, name: str, args: dict[str, Any]) -> str:
    try:
        result = call(name, args)
    except Exception as error:
        raise Failure(f"The server did not answer ({type(error).__name__}).") from None
    text = "\n".join(getattr(part, "text", "(not text)") for part in result.content) or str(
        result.structured_content
    )
    if result.is_error:
        raise Failure(text)
    return text
