"""`whenbot doctor`."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlmodel import col, select

from bot.cli import databases
from bot.connectors.slack.connector import SlackConnector, check_settings
from bot.connectors.slack.manifest import WHY
from bot.connectors.slack.notation import SERVICE
from bot.connectors.terminal import screen
from bot.settings import environment, work_setup
from bot.settings.environment import Settings
from bot.views.reasons import remedy, worded
from scheduler import metrics
from scheduler.cluster import heartbeat
from scheduler.model.agent_messages import UserMessage
from scheduler.model.definition import ANYWHERE
from scheduler.model.errors import Failure, Refusal
from scheduler.model.statuses import ScheduleStatus
from scheduler.store import outbox
from scheduler.store.database import FAULTS, Database, Missing, explain
from scheduler.store.tables import Delivery, Schedule
from scheduler.tasks.agent import model

PAUSED_SHOWN = 10


def report() -> bool:
    loaded = environment.load()
    checks: dict[str, Callable[[Settings], str]] = {"database": _database, "slack": _slack, "model": _model}
    healthy = True
    for name, check in checks.items():
        try:
            print(f"ok    {name}: {check(loaded)}")
        except Refusal as refusal:
            print(f"FAIL  {name}: {refusal}")
            healthy = False
        except FAULTS as fault:
            print(f"FAIL  {name}: {explain(loaded.whenbot_database_url, fault)}")
            healthy = False
    return healthy


def _database(loaded: Settings) -> str:
    try:
        db = databases.opened(loaded, create=False)
    except Missing as missing:
        raise Refusal(
            f"{missing} On a new install, `whenbot serve` or `whenbot chat` makes it."
            " Otherwise check WHENBOT_DATABASE_URL."
        ) from None
    with db.write(quiet=True) as tx:
        nodes = len(heartbeat.alive(tx))
        owed = select(col(Delivery.note)).where(outbox.IS_OPEN, Delivery.attempts > 3)
        if stuck := tx.exec(owed.limit(1)).first():
            raise Refusal(f"Posts are held up by “{worded(stuck)}”. They go out once that is mended.")
    due = metrics.measure_backlog(db, [SERVICE, ANYWHERE])
    backlog = ", ".join(f"{count} {name}" for name, count in due.items())
    running = f"{nodes} running node{'s' * (nodes != 1)}"
    return "\n      ".join(
        [f"{db.name}; {databases.contents(db)}; {running}; due now: {backlog}", *_paused(db)]
    )


def _paused(db: Database) -> list[str]:
    """What Whenbot has paused, as after a restore. A schedule without an owner has nobody else to ask."""
    query = select(Schedule.id, col(Schedule.reason)).filter_by(status=ScheduleStatus.PAUSED)
    with db.read() as tx:
        paused = tx.exec(
            query.where(col(Schedule.reason).is_not(None)).order_by(col(Schedule.changed_at).desc())
        ).all()
    lines = [
        screen.safe(f"{id} is paused: {worded(reason)} {remedy(reason, id)}")
        for id, reason in paused[:PAUSED_SHOWN]
    ]
    if paused:
        lines.append(
            f"Waiting for a decision: {databases.counted(len(paused))}. See `whenbot list --paused`,"
            " then use `whenbot resume`, `run` or `remove` with the id."
        )
    return lines


def _slack(loaded: Settings) -> str:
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
    return f"the tokens work, for {'Socket Mode' if loaded.slack_app_token else 'HTTP'}"


def _model(loaded: Settings) -> str:
    setup = work_setup.setup(loaded)
    if not setup.agents:
        return "none, which reminders do not need. Agents need OPENAI_API_KEY or OPENAI_BASE_URL."
    for name in setup.agents:
        agent = setup.freeze(name)
        assert agent
        if problem := setup.agent_problem(agent):
            raise Refusal(str(worded(problem)))
        try:
            if not agent.command:
                model.complete(setup, agent, [UserMessage(content="Say ok.")], [], 60)
        except Failure as failure:
            where = (
                "OPENAI_BASE_URL, OPENAI_API_KEY and WHENBOT_MODEL"
                if name == "default"
                else f"the profile {name}"
            )
            cause = failure.cause if isinstance(failure, model.Rejected) else failure
            raise Refusal(f"{cause} Check {where}.") from None
    return f"{', '.join(setup.agents)} can be used"
