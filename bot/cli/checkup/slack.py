"""Whether Slack takes the tokens, and has granted the scopes."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.connectors.slack.connector import SlackConnector, check_settings
from bot.connectors.slack.manifest import WHY, optional_scopes_lacking
from bot.settings.environment import Settings
from scheduler.model.errors import Refusal
from scheduler.store.database import Database


def check(loaded: Settings) -> str:
    if not (
        loaded.slack_bot_token
        or loaded.slack_app_token
        or loaded.slack_signing_secret
        or loaded.slack_client_id
    ):
        return "not set up, so only the terminal chat works. Start with `whenbot manifest`."
    check_settings(loaded)

    async def scopes(db: Database) -> list[str] | None:
        async with SlackConnector(db, loaded, None) as slack:
            if loaded.slack_app_token and not await slack.socket_url():
                raise Refusal("Slack did not answer when asked for a Socket Mode connection. Try again.")
            return slack.scopes

    # The tokens can be checked before there is a database, and checking must not make one.
    with TemporaryDirectory() as folder:
        granted = asyncio.run(scopes(Database(f"sqlite:///{Path(folder, 'scratch.db')}")))
    if missing := [
        f"{scope} ({why})" for scope, why in WHY.items() if granted is not None and scope not in granted
    ]:
        raise Refusal(
            f"Add these scopes under OAuth & Permissions, then reinstall the app: {'; '.join(missing)}."
        )
    works = f"the tokens work, for {'Socket Mode' if loaded.slack_app_token else 'HTTP'}"
    if lacking := optional_scopes_lacking(granted):
        advice = "Optional scopes are missing. Add them under OAuth & Permissions, then reinstall the app:"
        return "\n      ".join([works, advice, *lacking])
    return works
