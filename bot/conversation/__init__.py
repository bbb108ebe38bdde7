"""The one conversation behind every front end: a request goes in, and replies come back as values."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import ValidationError

from bot.conversation import actions, route
from bot.conversation.access import Several
from bot.conversation.legacy import Message
from bot.conversation.turn import OPERATOR, Incoming, Reply, Services, Turn, Wanted
from scheduler.model.errors import Refusal
from scheduler.model.masking import mask_addresses
from scheduler.store.database import Transaction
from scheduler.timing import TimingError

__all__ = ["Incoming", "Reply", "Services", "consider", "handle"]
T = TypeVar("T")


def handle(
    services: Services, incoming: Incoming, record: Callable[[Transaction, list[Reply]], None] | None = None
) -> list[Reply]:
    """Answer a request. What it changes and what `record` writes are one transaction, so it happens once."""

    def take(turn: Turn) -> list[Reply]:
        replies = route.route(turn)
        if record:
            record(turn.tx, replies)
        return replies

    looks_only = (
        incoming.person == OPERATOR
        and incoming.command is not None
        and incoming.command.name in actions.LOOKS
    )
    try:
        return consider(services, incoming, take, writes=not looks_only)
    except Several as several:
        replies = [several.reply]
    except (Refusal, TimingError) as refusal:
        replies = [Reply(Message(text=mask_addresses(str(refusal))), refused=True)]
    except ValidationError as invalid:
        if invalid.title != "Definition":
            raise
        replies = [
            Reply(Message(text="What is stored for that schedule is unreadable. Delete it."), refused=True)
        ]
    if record:
        with services.db.write() as tx:
            record(tx, replies)
    return replies


def consider(services: Services, incoming: Incoming, take: Callable[[Turn], T], writes: bool = False) -> T:
    """Take a turn, starting it afresh after each slow call that it needs."""
    known: dict[Any, Any] = {}
    while True:
        try:
            with services.db.write() if writes else services.db.read() as tx:
                return take(Turn(incoming, tx, services, known))
        except Wanted as wanted:
            function, args = wanted.call
            known[wanted.call] = function(*args)
