"""`whenbot restore-addresses`, for the secret addresses that a restore has switched off."""

from contextlib import closing
from pathlib import Path

from bot.cli import databases
from bot.settings import environment
from scheduler.model.errors import Refusal
from scheduler.runs import held_addresses, restore
from scheduler.store.database import FAULTS, Database, explain


def restore_addresses(replaced_url: str | None) -> None:
    """Without the database that the restore replaced, the operator vouches for the backup's addresses."""
    db = databases.opened(environment.load(), create=False)
    latest = None if replaced_url is None else _addresses_in(replaced_url)
    with db.write_alone() as tx:
        working = held_addresses.release(tx) if latest is None else held_addresses.follow(tx, latest)
        lacking = held_addresses.schedules_without_address(tx)
    print(f"Switched on the address of {databases.counted(working)}.")
    for id in lacking:
        print(f"{id} has no address. `whenbot address {id}` makes one.")


def _addresses_in(url_or_file: str) -> dict[str, held_addresses.Latest]:
    url = f"sqlite:///{url_or_file}" if Path(url_or_file).is_file() else url_or_file
    try:
        # Not migrated, as it may be wanted again as it is.
        with closing(Database(url, create=False, migrate=False)) as replaced, replaced.read() as tx:
            if restore.is_a_backup(tx):
                raise Refusal(
                    f"{replaced.name} is a backup, so it cannot know which addresses were revoked after it."
                    " Give --from the database that was in use until the restore. Nothing was switched on."
                )
            return held_addresses.latest_in(tx)
    except FAULTS as fault:
        raise Refusal(explain(url, fault)) from None
