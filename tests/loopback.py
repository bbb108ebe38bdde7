"""A scripted Chat Completions server and a web site, both on loopback."""

import json
import socket
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Loopback:
    def __enter__(self):
        outer = self

        class Handler(BaseHTTPRequestHandler):
            def serve(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                status, headers, text = outer.answer(self.path, self.headers, body)
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(text if isinstance(text, bytes) else text.encode())

            do_GET = do_POST = serve

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

            def handle_error(self, *_):
                pass  # a client that was killed

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._accept_until_closed, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        if self._closing.is_set():
            return
        self._closing.set()
        # An empty connection wakes the thread, which `serve_forever` could only do by polling.
        socket.create_connection(self._server.server_address).close()
        self._thread.join()
        self._server.server_close()

    def _accept_until_closed(self):
        while not self._closing.is_set():
            self._server.handle_request()


@dataclass
class Raw:
    """A page as exact bytes. Its header names no charset unless `type` does."""

    body: bytes
    type: str = "text/html"
    headers: dict = field(default_factory=dict)


class Site(Loopback):
    """`pages` maps a path to its HTML, a `Raw`, a status, ("redirect", address), or a function of the headers."""

    def __init__(self):
        self.pages, self.visits = {}, []

    def answer(self, path, headers, body):
        self.visits.append(path)
        page = self.pages.get(path, 404)
        if callable(page):
            page = page(headers)
        if isinstance(page, Raw):
            return 200, {"Content-Type": page.type, **page.headers}, page.body
        if isinstance(page, tuple):
            return 302, {"Location": page[1]}, ""
        if isinstance(page, int):
            return page, {}, ""
        return 200, {"Content-Type": "text/html; charset=utf-8"}, page


def call(name, /, **arguments):
    return [(name, arguments)]


class Model(Loopback):
    """Each of `script` is a text, a sum of `call`s, an error as (status, type), or a function that gives one."""

    KEY = "key-for-the-test-model"

    def __init__(self):
        self.script, self.requests, self.otherwise = [], [], "Done."

    @property
    def settings(self):
        return {"openai_base_url": f"{self.url}/v1", "openai_api_key": self.KEY, "whenbot_model": "small"}

    @property
    def results(self):
        """What the tools returned, as the last request holds it."""
        return [message["content"] for message in self.requests[-1]["messages"] if message["role"] == "tool"]

    def answer(self, path, headers, body):
        request = json.loads(body) | {"key": headers["Authorization"], "at": time.time()}
        self.requests.append(request)
        step = self.script.pop(0) if self.script else self.otherwise
        if callable(step):
            step = step(request)
        kind = {"Content-Type": "application/json"}
        if isinstance(step, tuple):
            return step[0], kind, json.dumps({"error": {"message": "no", "type": step[1], "code": step[1]}})
        message = {"role": "assistant", "content": step if isinstance(step, str) else None}
        if isinstance(step, list):
            message["tool_calls"] = [
                {
                    "id": f"call{n}",
                    "type": "function",
                    "function": {"name": name, "arguments": json.dumps(arguments)},
                }
                for n, (name, arguments) in enumerate(step)
            ]
        choice = {
            "index": 0,
            "message": message,
            "finish_reason": "stop" if isinstance(step, str) else "tool_calls",
        }
        usage = {"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 100}
        reply = {"id": "1", "object": "chat.completion", "created": 0, "model": request["model"]}
        return 200, kind, json.dumps(reply | {"choices": [choice], "usage": usage})
