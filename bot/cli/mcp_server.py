"""`whenbot mcp`: one run's tools for an outside agent, or listing and proposing for an assistant."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mcp import types
from mcp.server import MCPServer
from mcp.server.lowlevel import Server
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.stdio import stdio_server

from scheduler.model.errors import Refusal


def serve_run(socket: Path) -> None:
    """Only a bridge: the process that performs the run calls the tools, under its own rules."""
    from scheduler.tasks.agent import bridge

    declared = bridge.list_tools(socket)

    async def list_tools(*_: Any) -> types.ListToolsResult:
        tools = [
            types.Tool(name=one.name, description=one.description, input_schema=one.parameters)
            for one in declared
        ]
        return types.ListToolsResult(tools=tools)

    async def call_tool(_: Any, call: types.CallToolRequestParams) -> types.CallToolResult:
        reply = await asyncio.to_thread(bridge.call_tool, socket, call.name, call.arguments or {})
        return types.CallToolResult(content=[types.TextContent(text=reply.text)], is_error=reply.is_error)

    async def serve() -> None:
        server: Server[Any] = Server("whenbot", on_list_tools=list_tools, on_call_tool=call_tool)
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    asyncio.run(serve())


def serve_assistant(owner: str | None) -> None:
    from bot.cli import assistant

    server, desk = MCPServer("whenbot", log_level="ERROR"), assistant.Assistant(owner)

    @server.tool(annotations=types.ToolAnnotations(read_only_hint=True), structured_output=False)
    def list_schedules(page: int = 0) -> str:
        """The active and paused schedules as JSON, a hundred to a page, the soonest first."""
        with _explained():
            return json.dumps(desk.schedules(page), ensure_ascii=False)

    @server.tool(structured_output=False)
    def propose_schedule(request: str) -> str:
        """Propose a schedule in plain words ("remind me every Friday at 4pm to log my hours").

        A person must approve it.
        """
        with _explained():
            return desk.propose(request)

    server.run()


@contextmanager
def _explained() -> Iterator[None]:
    """The assistant is told the cause only of a `ToolError`."""
    from bot.settings import environment
    from scheduler.store import database

    try:
        yield
    except Refusal as refusal:
        raise ToolError(str(refusal)) from None
    except database.FAULTS as fault:
        raise ToolError(database.explain(environment.load().whenbot_database_url, fault)) from None
