"""Carrying payloads to the app, over HTTP or Socket Mode, and timing its acks."""

import asyncio
import hashlib
import hmac
import json
import time
import uuid
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from urllib.parse import urlencode, urlsplit

import aiohttp
from aiohttp import web


@dataclass
class Ack:
    kind: str
    ts: str  # when the payload was sent, comparable with a message's ts
    status: int | None = None  # None: no answer in time, or nobody to ask
    body: object = None
    latency: float = 0.0

    @property
    def ok(self):
        return self.status is not None and 200 <= self.status < 300


def name_of(payload):
    if payload.get("command"):
        return payload["command"]
    if "event" in payload:
        return payload["event"]["type"]
    return payload["type"]


class Delivery:
    def __init__(self, slack):
        self.slack = slack
        self.sockets = {}  # each open connection, with the acks awaited on it
        self.turn = count()
        self.http = None

    def send(self, kind, payload):
        return self.slack.server.run(self.deliver(kind, payload))

    def events(self, bodies, retry_num=0, reason=""):
        async def together():
            return await asyncio.gather(*(self.deliver("events_api", b, retry_num, reason) for b in bodies))

        return self.slack.server.run(together()) if bodies else []

    def echo(self, build, *args):
        """Tell the app of its own message, without waiting for the ack."""
        if self.slack.echo and (self.sockets or self.slack.events_url):
            for body in build(*args):
                self.slack.server.start(self.deliver("events_api", body))

    async def deliver(self, kind, payload, retry_num=0, reason=""):
        ack, start = Ack(name_of(payload), self.slack.next_ts()), time.monotonic()
        carry = self.over_http if self.slack.events_url else self.over_socket
        with suppress(TimeoutError, OSError, aiohttp.ClientError):
            async with asyncio.timeout(self.slack.ack_timeout):
                ack.status, ack.body = await carry(kind, payload, retry_num, reason)
        ack.latency = time.monotonic() - start
        with self.slack.changing():
            self.slack.acks.append(ack)
        return ack

    async def over_http(self, kind, payload, retry_num, reason):
        if kind == "events_api":
            body, content_type = json.dumps(payload), "application/json"
        else:
            form = payload if kind == "slash_commands" else {"payload": json.dumps(payload)}
            body, content_type = urlencode(form, errors="surrogatepass"), "application/x-www-form-urlencoded"
        now = str(int(time.time()))
        digest = hmac.new(self.slack.signing_secret.encode(), f"v0:{now}:{body}".encode(), hashlib.sha256)
        headers = {
            "Content-Type": content_type,
            "X-Slack-Request-Timestamp": now,
            "X-Slack-Signature": f"v0={digest.hexdigest()}",
        }
        if retry_num:
            headers |= {"X-Slack-Retry-Num": str(retry_num), "X-Slack-Retry-Reason": reason}
        # A new connection each time, since the app may have been restarted.
        if self.http is None:
            self.http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True))
        async with self.http.post(self.slack.events_url, data=body, headers=headers) as response:
            text = await response.text()
        if not text:
            return response.status, None
        if response.content_type == "application/json":
            return response.status, json.loads(text)
        return response.status, text

    async def over_socket(self, kind, payload, retry_num, reason):
        if not self.sockets:
            raise ConnectionError
        socket, awaited = list(self.sockets.items())[next(self.turn) % len(self.sockets)]
        envelope = {"envelope_id": str(uuid.uuid4()), "type": kind, "payload": payload}
        envelope["accepts_response_payload"] = kind != "events_api"
        if kind == "events_api":
            envelope |= {"retry_attempt": retry_num, "retry_reason": reason}
        answer = awaited[envelope["envelope_id"]] = asyncio.get_running_loop().create_future()
        try:
            await socket.send_json(envelope)
            return await answer
        finally:
            del awaited[envelope["envelope_id"]]

    async def serve_socket(self, request):
        socket, awaited = web.WebSocketResponse(timeout=0.2), {}
        await socket.prepare(request)
        if len(self.sockets) >= 10:
            await socket.send_json({"type": "disconnect", "reason": "too_many_websockets"})
            return socket
        hello = {"type": "hello", "num_connections": len(self.sockets) + 1}
        await socket.send_json({**hello, "connection_info": {"app_id": self.slack.app_id}})
        with self.slack.changing():
            self.sockets[socket] = awaited
        try:
            async for frame in socket:
                ack = frame.json() if frame.type == aiohttp.WSMsgType.TEXT else {}
                if (answer := awaited.get(ack.get("envelope_id"))) and not answer.done():
                    answer.set_result((200, ack.get("payload")))
        finally:
            with self.slack.changing():
                del self.sockets[socket]
            for answer in awaited.values():
                if not answer.done():
                    answer.set_result((None, None))
        return socket

    async def refresh_sockets(self):
        for socket in list(self.sockets):
            await socket.send_json({"type": "disconnect", "reason": "refresh_requested"})

    async def wait_listening(self, timeout):
        """An HTTP app never calls in, so the only way to know it is up is to knock."""
        url, deadline = urlsplit(self.slack.events_url), time.monotonic() + timeout
        while time.monotonic() < deadline:
            with suppress(OSError):
                _, writer = await asyncio.open_connection(url.hostname, url.port)
                writer.close()
                return
            await asyncio.sleep(0.02)
        raise AssertionError(f"Nothing listens at {self.slack.events_url}")
