"""A scripted Chat Completions server and a web site, both on loopback."""

import json
import re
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


class Refused(Exception):
    """A request that a model's server does not take."""

    def __init__(self, message, status=400, code="invalid_request_error"):
        self.message, self.status, self.code = message, status, code


class Model(Loopback):
    """A Chat Completions server that checks only what every provider checks. tests/providers has stricter ones.

    Each of `script` is a text, a sum of `call`s, a whole message as a dict, an error as (status, type)
    or (status, type, message), or a function that gives one of these.
    """

    KEY = "key-for-the-test-model"
    NAME = "small"

    def __init__(self):
        self.script, self.requests, self.refusals, self.otherwise = [], [], [], "Done."

    @property
    def settings(self):
        return {"openai_base_url": f"{self.url}/v1", "openai_api_key": self.KEY, "whenbot_model": self.NAME}

    @property
    def results(self):
        """What the tools returned, as the last request holds it."""
        return [message["content"] for message in self.requests[-1]["messages"] if message["role"] == "tool"]

    def answer(self, path, headers, body):
        try:
            status, reply = 200, self.respond(path, json.loads(body), headers["Authorization"])
        except Refused as refused:
            self.refusals.append(refused.message)
            status, reply = refused.status, self.error(refused)
        return status, {"Content-Type": "application/json"}, json.dumps(reply)

    def respond(self, path, request, key):
        if not path.endswith("/chat/completions"):
            raise Refused("Not Found", 404)
        self.check(request)
        return self.completion(request, self.next_step(request, key))

    def check(self, request):
        owed = []
        for message in request["messages"]:
            if message["role"] == "tool":
                if message["tool_call_id"] not in owed:
                    raise Refused("A message with role 'tool' must answer one of the preceding 'tool_calls'.")
                owed.remove(message["tool_call_id"])
            elif owed:
                break
            else:
                owed = [one["id"] for one in message.get("tool_calls", [])]
        if owed:
            raise Refused(f"These tool calls have no answer: {owed}")
        for tool in request.get("tools", []):
            if not re.fullmatch(r"[\w-]{1,64}", tool["function"]["name"], re.ASCII):
                raise Refused(f"Invalid function name: {tool['function']['name']}")

    def next_step(self, request, key):
        request = request | {"key": key, "at": time.time()}
        self.requests.append(request)
        step = self.script.pop(0) if self.script else self.otherwise
        if callable(step):
            step = step(request)
        if isinstance(step, tuple):
            status, code, *message = step
            raise Refused(message[0] if message else "no", status, code)
        return step

    def completion(self, request, step):
        message = self.message(step)
        finish = message.pop("finish_reason", "tool_calls" if message.get("tool_calls") else "stop")
        return {
            "id": "1",
            "object": "chat.completion",
            "created": 0,
            "model": request["model"],
            "choices": [{"index": 0, "message": message, "finish_reason": finish}],
            "usage": {"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 100},
        }

    def message(self, step):
        if isinstance(step, dict):
            return {"role": "assistant"} | step
        if isinstance(step, str):
            return {"role": "assistant", "content": step}
        calls = [
            {
                "id": f"call{n}",
                "type": "function",
                "function": {"name": name, "arguments": as_json(arguments)},
            }
            for n, (name, arguments) in enumerate(step)
        ]
        return {"role": "assistant", "content": None, "tool_calls": calls}

    def error(self, refused):
        return {"error": {"message": refused.message, "type": refused.code, "code": refused.code}}


def as_json(arguments):
    """A text stands for arguments as a model may garble them."""
    return arguments if isinstance(arguments, str) else json.dumps(arguments)
