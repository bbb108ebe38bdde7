"""`whenbot doctor`."""

import asyncio
from collections.abc import Callable

from sqlmodel import col, select

from bot import settings
from bot.settings import Settings
from bot.slack.front import SlackFront, check_settings
from bot.slack.manifest import WHY
from scheduler import metrics, presence
from scheduler.db import Database
from scheduler.errors import Refusal
from scheduler.tables import Delivery


def report() -> bool:
    loaded = settings.load()
    checks: dict[str, Callable[[Settings], str]] = {"database": _database, "slack": _slack, "model": _model}
    healthy = True
    for name, check in checks.items():
        try:
            print(f"ok    {name}: {check(loaded)}")
        except Refusal as refusal:
            print(f"FAIL  {name}: {refusal}")
            healthy = False
    return healthy


def _database(loaded: Settings) -> str:
    db = Database(loaded.whenbot_database_url)
    with db.write(quiet=True) as tx:
        nodes = len(presence.alive(tx))
        owed = select(Delivery.note).where(col(Delivery.settled_at).is_(None), Delivery.attempts > 3)
        if stuck := tx.exec(owed.limit(1)).first():
            raise Refusal(f"Posts are held up by “{stuck}”. They go out once that is mended.")
    backlog = ", ".join(f"{count} {name}" for name, count in metrics.measure_backlog(db).items())
    return f"{db.url}; {nodes} running node{'s' * (nodes != 1)}; due now: {backlog}"


def _slack(loaded: Settings) -> str:
    if not (
        loaded.slack_bot_token
        or loaded.slack_app_token
        or loaded.slack_signing_secret
        or loaded.slack_client_id
    ):
        return "not set up, so only the terminal chat works. Start with `whenbot manifest`."
    check_settings(loaded)

    async def scopes() -> list[str] | None:
        async with SlackFront(Database(loaded.whenbot_database_url), loaded) as slack:
            if loaded.slack_app_token and not await slack.socket_url():
                raise Refusal("Slack did not answer when asked for a Socket Mode connection. Try again.")
            return slack.scopes

    granted = asyncio.run(scopes())
    if missing := [
        f"{scope} ({why})" for scope, why in WHY.items() if granted is not None and scope not in granted
    ]:
        raise Refusal(
            f"Add these scopes under OAuth & Permissions, then reinstall the app: {'; '.join(missing)}."
        )
    return f"the tokens work, for {'Socket Mode' if loaded.slack_app_token else 'HTTP'}"


def _model(loaded: Settings) -> str:
    if (model := loaded.model) is None:
        return "none, which reminders do not need. Agents need OPENAI_API_KEY or OPENAI_BASE_URL."
    import openai

    client = openai.OpenAI(api_key=model.api_key, base_url=model.base_url, timeout=30, max_retries=0)
    try:
        client.chat.completions.create(
            model=model.name, messages=[{"role": "user", "content": "Say ok."}], max_completion_tokens=200
        )
    except openai.AuthenticationError:
        raise Refusal("The server rejects OPENAI_API_KEY. Copy the key again.") from None
    except openai.NotFoundError:
        raise Refusal(
            f"The server has no model “{model.name}”. Set WHENBOT_MODEL to one that it has."
        ) from None
    except openai.APIStatusError as error:
        raise Refusal(
            f"The server answered {error.status_code} ({error.code}). Check the account's quota."
        ) from None
    except openai.OpenAIError:
        raise Refusal(f"{client.base_url} does not answer. Check OPENAI_BASE_URL.") from None
    return f"{model.name} answers"
