"""`whenbot doctor`. Each check returns what it found, or raises a `Refusal` that says how to mend it."""

from collections.abc import Callable

from bot.cli.checkup import database, models, slack
from bot.settings import environment
from bot.settings.environment import Settings
from scheduler.model.errors import Refusal
from scheduler.store.database import FAULTS, explain

_CHECKS: dict[str, Callable[[Settings], str]] = {
    "database": database.check,
    "slack": slack.check,
    "model": models.check,
}


def report() -> bool:
    loaded = environment.load()
    healthy = True
    for name, check in _CHECKS.items():
        try:
            print(f"ok    {name}: {check(loaded)}")
        except Refusal as refusal:
            print(f"FAIL  {name}: {refusal}")
            healthy = False
        except FAULTS as fault:
            print(f"FAIL  {name}: {explain(loaded.whenbot_database_url, fault)}")
            healthy = False
    return healthy
