"""The HTTP server and its thread: reading a call, applying faults and limits, answering."""

import asyncio
import base64
import json
import threading
import time
from dataclasses import dataclass, field
from functools import partial

from aiohttp import web

from .. import api
from ..errors import APP_FAULTS, Refusal
from ..limits import Limiter
from .faults import Error, Hang, Hold, RateLimit, ServerError

RESPONSE_URL_STATUS = {"ok": 200, "expired_url": 404, "used_url": 404}


@dataclass
class Call:
    method: str
    args: dict
    time: float
    team: object = field(default=None, repr=False)
    token: str = field(default="", repr=False)
    outcome: str = "pending"  # ok, an error code, http_503, held, hung or dropped
    applied: bool = False  # it took effect, whatever the caller was told


class Server:
    def __init__(self, slack):
        self.slack, self.limiter = slack, Limiter(slack)
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever, name="slack", daemon=True)
        self.thread.start()
        self.url = self.run(self.listen())

    def start(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop)

    def run(self, coroutine):
        return self.start(coroutine).result()

    async def listen(self):
        app = web.Application(client_max_size=2**23)
        app.router.add_route("*", "/api/{method}", self.serve)
        app.router.add_post("/respond/{responder}", self.serve)
        app.router.add_get("/files-pri/{key}", partial(api.files.download, self.slack))
        app.router.add_get("/socket", self.slack.delivery.serve_socket)
        self.runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await self.runner.setup()
        await web.TCPSite(self.runner, "127.0.0.1", 0, backlog=4096).start()
        return f"http://127.0.0.1:{self.runner.addresses[0][1]}"

    def close(self):
        self.run(self.shut_down())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()

    async def shut_down(self):
        await self.runner.cleanup()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if self.slack.delivery.http:
            await self.slack.delivery.http.close()

    async def read(self, request):
        args = dict(request.query)
        if request.content_type == "application/json":
            args |= json.loads(await request.read() or "{}")
        else:
            args |= await request.post()
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        if scheme == "Basic":
            args["client_id"], _, args["client_secret"] = base64.b64decode(token).decode().partition(":")
        token = args.pop("token", token if scheme == "Bearer" else "")
        if responder := self.slack.responders.get(request.match_info.get("responder")):
            return Call("response_url", args, time.time(), responder.user.team, responder.key)
        grant = self.slack.tokens.get(token)
        method = request.match_info.get("method", "response_url")
        return Call(method, args, time.time(), grant.team if grant else None, token)

    async def serve(self, request):
        slack, call = self.slack, await self.read(request)
        with slack.changing():
            slack.calls.append(call)
            fault = self.fault_for(call)
            response = self.apply(call) if not fault or fault.after else None
        if fault:
            response = await self.disturb(request, call, fault, response)
        if slack.latency:
            await asyncio.sleep(slack.latency)
        return response

    def fault_for(self, call):
        for rule in self.slack.rules:
            if fault := rule.draw(call):
                return fault
        if wait := self.limiter.wait(call):
            return RateLimit(wait)
        return None

    def apply(self, call):
        try:
            body = {"ok": True, **api.perform(self.slack, call)}
        except Refusal as refusal:
            body = refusal.body()
            if refusal.code in APP_FAULTS:
                self.slack.violations.append(f"{call.method}: {refusal} in {str(call.args)[:1000]}")
        except Exception as error:
            # Otherwise the app would take the 500 for an outage and the test would never know.
            self.slack.violations.append(f"{call.method}: could not handle {call.args}: {error!r}")
            raise
        call.outcome, call.applied = body.get("error", "ok"), body["ok"]
        if call.method == "response_url":
            return web.Response(text=call.outcome, status=RESPONSE_URL_STATUS.get(call.outcome, 400))
        return web.json_response(body, headers={"x-oauth-scopes": ",".join(self.slack.manifest.scopes)})

    def mark(self, call, outcome):
        with self.slack.changing():
            call.outcome = outcome

    async def disturb(self, request, call, fault, response):
        match fault:
            case Error(code):
                self.mark(call, code)
                return web.json_response(Refusal(code).body())
            case RateLimit(seconds):
                self.mark(call, "ratelimited")
                headers = {"Retry-After": str(seconds)}
                return web.json_response(Refusal("ratelimited").body(), status=429, headers=headers)
            case ServerError(status):
                self.mark(call, f"http_{status}")
                return web.Response(status=status, text="<h1>Server error</h1>", content_type="text/html")
            case Hold():
                with self.slack.changing():
                    outcome, call.outcome, fault.call = call.outcome, "held", call
                await fault.released.wait()
                if fault.late or (request.transport and not request.transport.is_closing()):
                    with self.slack.changing():
                        call.outcome = outcome
                        return response if fault.after else self.apply(call)
            case Hang(seconds):
                self.mark(call, "hung")
                await asyncio.sleep(seconds)
        if call.outcome != "hung":
            self.mark(call, "dropped")
        if request.transport:
            request.transport.abort()
        return web.Response()
