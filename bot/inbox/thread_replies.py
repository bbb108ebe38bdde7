"""A reply in any thread may call a reminder off. That needs only its sender and place, so its words are not kept."""

from bot.boundary.request import Request
from scheduler.runs import awaiting
from scheduler.store.database import Database
from scheduler.store.tables import Schedule


def is_one(request: Request) -> bool:
    return bool(request.address.thread and request.origin.message_id) and not request.is_direct


def notice(db: Database, request: Request) -> None:
    """Safe to repeat for a second copy."""
    with db.read(urgent=True) as tx:
        ids = awaiting.answered_by(tx, request.sender, request.address, request.typed_at or request.said_at)
    for id in ids:
        with db.write() as tx:
            awaiting.call_off(tx, tx.get_one(Schedule, id), request.sender)
