"""A run's tools on a local socket, one JSON line each way. The far end needs no settings and no database."""

import json
import socket
import socketserver
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pydantic import TypeAdapter

from scheduler.model.errors import Refusal
from scheduler.tasks.agent.tool_calls import AgentArguments, ToolDeclaration, ToolReply


@contextmanager
def serving(tools: Sequence[ToolDeclaration], call: Callable[[str, str], ToolReply]) -> Iterator[Path]:
    """`call` is given a tool's name, and its arguments as JSON."""

    class Handler(socketserver.StreamRequestHandler):
        timeout = 10

        def handle(self) -> None:
            name, arguments = json.loads(self.rfile.readline())
            if name is None:
                answer = json.dumps([tool.model_dump() for tool in tools])
            else:
                answer = json.dumps(call(name, json.dumps(arguments)).model_dump())
            self.wfile.write(answer.encode() + b"\n")

    # The folder is readable by this user alone, and is gone when the program ends.
    with (
        tempfile.TemporaryDirectory() as folder,
        socketserver.UnixStreamServer(f"{folder}/run", Handler) as server,
    ):
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield Path(folder, "run")
        finally:
            server.shutdown()


def list_tools(path: Path) -> list[ToolDeclaration]:
    return TypeAdapter(list[ToolDeclaration]).validate_python(_request(path, None, {}))


def call_tool(path: Path, name: str, arguments: AgentArguments) -> ToolReply:
    return ToolReply.model_validate(_request(path, name, arguments))


def _request(path: Path, name: str | None, arguments: AgentArguments) -> object:
    try:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(str(path))
            connection.sendall(json.dumps([name, arguments]).encode() + b"\n")
            return json.loads(connection.makefile("rb").readline())
    except (OSError, ValueError):
        raise Refusal(
            "No run is listening there. An agent's command finds its own in WHENBOT_MCP_SOCKET."
        ) from None
