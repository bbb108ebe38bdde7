"""A run's tools on a local socket, one JSON line each way. The far end needs no settings and no database."""

import json
import socket
import socketserver
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from scheduler.model.errors import Refusal


@contextmanager
def serving(answer: Callable[[str | None, Any], Any]) -> Iterator[Path]:
    class Handler(socketserver.StreamRequestHandler):
        timeout = 10

        def handle(self) -> None:
            name, arguments = json.loads(self.rfile.readline())
            self.wfile.write(json.dumps(answer(name, arguments)).encode() + b"\n")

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


def request(path: Path, name: str | None = None, arguments: Any = None) -> Any:
    """Call a tool, or with no name, list them."""
    try:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(str(path))
            connection.sendall(json.dumps([name, arguments]).encode() + b"\n")
            return json.loads(connection.makefile("rb").readline())
    except (OSError, ValueError):
        raise Refusal(
            "No run is listening there. An agent's command finds its own in WHENBOT_MCP_SOCKET."
        ) from None
