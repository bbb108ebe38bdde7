"""Whether callers can reach the secret addresses. It calls none of them."""

from urllib.parse import urlsplit

from bot.cli import databases
from bot.cli.checkup import lines, stored
from bot.settings.environment import Settings
from scheduler.runs import held_addresses
from scheduler.schedules.addresses import PATH

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def check(loaded: Settings) -> str:
    url, db = loaded.whenbot_public_url, stored.database(loaded)
    ids = [one.id for one in stored.active_schedules(db) if one.definition.trigger]
    problems = []
    if ids and not url:
        problems.append(f"{stored.named(ids)}: WHENBOT_PUBLIC_URL is not set, so Whenbot takes no calls.")
    if db and ids:
        with db.read() as tx:
            lacking = held_addresses.schedules_without_address(tx)
            held = held_addresses.schedules_held(tx)
        problems += [_how_to_mend(id, is_held=id in held) for id in ids if id in lacking]
    lines.refuse_if_any(problems)
    if not url:
        return "off, as WHENBOT_PUBLIC_URL is not set"
    if db is None:
        return "not checked, as that needs the database"
    found = f"{databases.counted(len(ids))} with an address under {url}{PATH}"
    if urlsplit(url).hostname in _THIS_MACHINE:
        return f"{found}, which only this machine can call"
    return found if url.startswith("https:") else f"{found}. Without https, the secrets travel in the clear"


def _how_to_mend(id: str, *, is_held: bool) -> str:
    if is_held:
        return f"{id} has had its address switched off by a restore. See `whenbot restore-addresses --help`."
    return f"{id} has no address. `whenbot address {id}` makes one."
