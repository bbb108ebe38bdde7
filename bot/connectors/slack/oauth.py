"""Bolt's OAuth flow and authorisation, backed by `Installs` so that any node can serve any step."""

from typing import Any

from cryptography.fernet import InvalidToken
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.authorization.async_authorize import AsyncAuthorize
from slack_bolt.error import BoltError
from slack_bolt.oauth.async_oauth_settings import AsyncOAuthSettings
from slack_sdk.oauth.installation_store import Installation
from slack_sdk.oauth.installation_store.async_installation_store import AsyncInstallationStore
from slack_sdk.oauth.state_store.async_state_store import AsyncOAuthStateStore

from bot.connectors.slack.installs import Install, Installs, halfway
from bot.connectors.slack.manifest import SCOPES
from bot.connectors.slack.notation import SERVICE
from bot.settings.environment import Settings
from scheduler.delivery.outlet import Undelivered
from scheduler.model.principals import WorkspaceId


class Authorize(AsyncAuthorize):
    """Bolt's own asks Slack on every request, and drops the event if that call fails."""

    def __init__(self, installs: Installs) -> None:
        self._installs = installs

    async def __call__(
        self, *, enterprise_id: str | None, team_id: str | None, **_: Any
    ) -> AuthorizeResult | None:
        try:
            install, _client = await self._installs.get(self._installs.workspace_of(team_id))
        except Undelivered:
            return None
        return AuthorizeResult(
            enterprise_id=enterprise_id,
            team_id=team_id,
            bot_token=install.token,
            bot_id=install.bot_id,
            bot_user_id=install.bot_user,
        )


class _Store(AsyncInstallationStore, AsyncOAuthStateStore):
    """The state is a dated, signed token, which Bolt also ties to the browser with a cookie."""

    def __init__(self, installs: Installs, welcome: frozenset[str]) -> None:
        self._installs, self._welcome = installs, welcome

    async def async_save(self, installation: Installation) -> None:
        if not self._welcome & {installation.team_id, "*"}:
            raise BoltError(f"{installation.team_id} is not in WHENBOT_WORKSPACES")
        install = Install.model_validate(
            {
                "team": installation.team_id,
                "token": installation.bot_token,
                "bot_id": installation.bot_id,
                "bot_user": installation.bot_user_id,
                "refresh_token": installation.bot_refresh_token,
                "refresh_at": halfway(installation.bot_token_expires_at),
            }
        )
        await self._installs.save(WorkspaceId(SERVICE, install.team), install)

    async def async_issue(self, *_: Any, **__: Any) -> str:
        return self._installs.cipher.encrypt(b"state").hex()

    async def async_consume(self, state: str) -> bool:
        try:
            return self._installs.cipher.decrypt(bytes.fromhex(state), ttl=600) == b"state"
        except (InvalidToken, ValueError):
            return False


def flow_settings(settings: Settings, installs: Installs) -> AsyncOAuthSettings | None:
    if not settings.slack_client_id:
        return None
    store = _Store(installs, settings.whenbot_workspaces)
    return AsyncOAuthSettings(
        client_id=settings.slack_client_id,
        client_secret=settings.slack_client_secret,
        scopes=SCOPES,
        installation_store=store,
        state_store=store,
        authorization_url=settings.slack_api_url.removesuffix("api/") + "oauth/v2/authorize",
    )
