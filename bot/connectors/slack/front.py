"""The Slack front end, put together: tokens first, then Bolt over Socket Mode or HTTP."""

import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp

from bot.connectors.notations import NOTATIONS
from bot.connectors.slack import errors, oauth
from bot.connectors.slack.directory import SlackDirectory
from bot.connectors.slack.inbox import Inbox
from bot.connectors.slack.installs import Installs
from bot.connectors.slack.listeners import Listeners
from bot.connectors.slack.posting.gate import Gate
from bot.connectors.slack.posting.outlet import SlackOutlet
from bot.conversation import Services
from bot.settings.environment import Settings
from scheduler.cluster.node import Node
from scheduler.model.errors import Refusal
from scheduler.store.database import Database


def check_settings(settings: Settings) -> None:
    if not (settings.slack_bot_token or settings.slack_client_id):
        raise Refusal(
            "SLACK_BOT_TOKEN is not set: make the Slack app with `whenbot manifest`, then put its token in .env."
        )
    if not (settings.slack_app_token or settings.slack_signing_secret):
        raise Refusal("Set SLACK_APP_TOKEN (xapp-…) for Socket Mode, or SLACK_SIGNING_SECRET for HTTP.")
    if settings.slack_client_id and not (
        settings.slack_client_secret and len(settings.whenbot_encryption_key) >= 32
    ):
        raise Refusal(
            "With SLACK_CLIENT_ID, also set SLACK_CLIENT_SECRET and a WHENBOT_ENCRYPTION_KEY of 32 characters or more."
        )
    if settings.slack_client_id and not settings.whenbot_workspaces:
        raise Refusal(
            "Set WHENBOT_WORKSPACES to the team ids that may install, or * for any: they share your model."
        )


class SlackFront:
    def __init__(self, db: Database, settings: Settings) -> None:
        self._settings = settings
        self.installs = Installs(db, settings)
        self.directory = SlackDirectory(self.installs)
        self.outlet = SlackOutlet(self.installs, Gate(db, self.directory))
        self.services = Services(db, settings, self.directory, NOTATIONS)

    async def __aenter__(self) -> "SlackFront":
        try:
            self.scopes = await self.installs.sign_in() if self._settings.slack_bot_token else None
        except Refusal:
            await self.installs.session.close()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.installs.session.close()

    async def socket_url(self) -> str | None:
        """Checks SLACK_APP_TOKEN, about which the SDK's client would only log, for ever."""
        try:
            return str(
                (
                    await self.installs.client().apps_connections_open(
                        app_token=self._settings.slack_app_token
                    )
                )["url"]
            )
        except errors.FAULTS as error:
            code = errors.code(error)
            if errors.meaning(error).kind != "refused" and code not in {*errors.BAD_TOKEN, "missing_scope"}:
                return None
            raise Refusal(
                f"Slack rejects SLACK_APP_TOKEN ({code}): make an app-level token (xapp-…)"
                " with connections:write on the app's Basic Information page."
            ) from None

    @asynccontextmanager
    async def listening(self, node: Node, site: web.Application) -> AsyncIterator[None]:
        settings, inbox = self._settings, Inbox(self.services, node.id)
        # Bolt would warn that it ignores this, and no child process should inherit it.
        os.environ.pop("SLACK_BOT_TOKEN", None)
        app = AsyncApp(
            name="whenbot",
            logger=logging.getLogger("slack"),
            client=self.installs.client(),
            authorize=oauth.Authorize(self.installs),  # type: ignore[arg-type]
            oauth_settings=oauth.flow_settings(settings, self.installs),
            signing_secret=settings.slack_signing_secret or "unused in Socket Mode",
            process_before_response=True,
        )
        Listeners(self.services, self.installs, self.directory, inbox).register(app)
        _add_routes(site, app, events=not settings.slack_app_token)
        node.on_beat.append(inbox.adopt)
        await inbox.adopt()
        handler = None
        if settings.slack_app_token:
            url = await self.socket_url()
            handler = AsyncSocketModeHandler(app, settings.slack_app_token)
            handler.client.wss_uri = url
            await handler.connect_async()  # type: ignore[no-untyped-call]
        try:
            yield
        finally:
            if handler:
                await handler.close_async()  # type: ignore[no-untyped-call]
            await inbox.drain()


def _add_routes(site: web.Application, app: AsyncApp, events: bool) -> None:
    async def serve(request: web.Request) -> web.Response:
        flow, asked = app.oauth_flow, await to_bolt_request(request)
        if flow and request.method == "GET":
            step = flow.handle_installation if request.path == flow.install_path else flow.handle_callback
            return await to_aiohttp_response(await step(asked))
        return await to_aiohttp_response(await app.async_dispatch(asked))

    if events:
        site.router.add_post("/slack/events", serve)
    if app.oauth_flow:
        site.router.add_get(app.oauth_flow.install_path, serve)
        site.router.add_get(app.oauth_flow.redirect_uri_path, serve)
