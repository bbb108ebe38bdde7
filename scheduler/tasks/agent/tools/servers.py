"""The tools of the MCP servers that a task was approved with."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from scheduler.model.errors import Failure, PassingFailure
from scheduler.tasks.agent.mcp_servers import results, schemas
from scheduler.tasks.agent.mcp_servers.connection import Connection, ServerFault, connected
from scheduler.tasks.agent.tool_calls import AgentArguments, ToolDeclaration
from scheduler.tasks.agent.tools.tool import Tool
from scheduler.tasks.work.job import Job

if TYPE_CHECKING:
    import mcp

_MAX_NAME = 64


@contextmanager
def connected_tools(job: Job) -> Iterator[list[Tool]]:
    with ExitStack() as stack:
        found: dict[str, Tool] = {}
        for server_name in job.options.tools:
            server = stack.enter_context(closing(_RunsServer(job, server_name)))
            for offered in server.list_tools():
                name = _free_name(f"{server_name}__{offered.name}", found)
                found[name] = server.tool(name, offered)
        yield list(found.values())


class _RunsServer:
    """A server for the length of a job. If it stops, the next call starts it again."""

    def __init__(self, job: Job, name: str) -> None:
        self._job, self._name, self._server = job, name, job.setup.mcp[name]
        self._stack = ExitStack()
        self._connection: Connection | None = None

    def close(self) -> None:
        self._connection = None
        self._stack.close()

    def list_tools(self) -> list["mcp.Tool"]:
        try:
            return self._connected().list_tools()
        except ServerFault as fault:
            self._job.fail_if_timed_out()
            raise PassingFailure(
                f"unavailable: the MCP server “{self._name}” {fault}. Run whenbot doctor."
            ) from None

    def tool(self, name: str, offered: "mcp.Tool") -> Tool:
        if self._server.read_only is None:
            is_harmless = bool(offered.annotations and offered.annotations.read_only_hint)
        else:
            is_harmless = offered.name in self._server.read_only
        parameters = schemas.for_models(offered.input_schema)
        return Tool(
            ToolDeclaration(name=name, description=offered.description or "", parameters=parameters),
            partial(self._call, offered.name),
            changes=not is_harmless,
            reads=True,
            origin=f"{self._name} {offered.name}",
        )

    def _call(self, name: str, arguments: AgentArguments) -> str:
        try:
            result = self._connected().call(name, arguments)
        except ServerFault as fault:
            self._job.fail_if_timed_out()
            if not fault.is_lost:
                raise Failure(f"the server {fault}") from None
            self.close()
            raise Failure(
                f"the server {fault}. This call may or may not have taken effect. The next call connects again."
            ) from None
        if result.is_error:
            raise Failure(results.text_of(result))
        return results.text_of(result)

    def _connected(self) -> Connection:
        if self._connection is None:
            # What a server logs may quote its input, so it stays out of Whenbot's log.
            nowhere = self._stack.enter_context(Path(os.devnull).open("w"))  # noqa: SIM115
            self._connection = self._stack.enter_context(connected(self._server, self._job, nowhere))
        return self._connection


def _free_name(full_name: str, taken: dict[str, Tool]) -> str:
    """Models take only short names of plain letters, so two tools' names can come out the same."""
    name = re.sub(r"[^\w-]", "_", full_name, flags=re.ASCII)[:_MAX_NAME]
    if name not in taken:
        return name
    suffix = hashlib.sha256(full_name.encode(errors="replace")).hexdigest()[:6]
    return f"{name[: _MAX_NAME - len(suffix) - 1]}_{suffix}"
