"""Messages that are owed. They are written in the transaction that causes them; the courier posts them."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlmodel import col, select

from scheduler.model.definition import TERMINAL
from scheduler.model.message import Message, is_person
from scheduler.store.database import Transaction
from scheduler.store.tables import Delivery, Schedule

# A burst is fired this long ahead, so that at its time only the posting is left.
LEAD = timedelta(seconds=3)


@dataclass
class Post:
    """See `Delivery` for the fields."""

    workspace: str
    channel: str
    message: Message
    thread: str | None = None
    run_id: str | None = None
    proposal_id: str | None = None
    follows: bool = False
    completes: bool = False
    route: str | None = None
    created_at: datetime | None = None  # not to be posted before this
    whole: bool = False  # one message however long, as it is updated in place


def send(tx: Transaction, posts: Iterable[Post]) -> None:
    rows = []
    for post in posts:
        fields = dict(vars(post))
        parts = [post.message] if fields.pop("whole") else post.message.parts()
        for number, part in enumerate(parts, 1):
            rows.append(
                fields
                | {
                    "key": secrets.token_hex(12),
                    "message": part.model_dump_json(exclude_defaults=True),
                    "root": post.thread,
                    "follows": post.follows or (number > 1 and post.run_id is not None),
                    "completes": post.completes and number == len(parts),
                    "created_at": max(tx.now, post.created_at or tx.now),
                }
            )
    tx.insert(Delivery, rows)


def tell(tx: Transaction, schedule: Schedule, message: Message, person: str | None = None) -> None:
    """A direct message about a schedule, to its owner unless another person is named."""
    to = person or schedule.owner
    # What the command line made without an owner has nobody to tell. Its lists show the reason.
    if is_person(to) or to == TERMINAL:
        send(tx, [Post(schedule.workspace, to, message)])


def first_post(tx: Transaction, run_id: str) -> Delivery | None:
    """The post that opened a run's thread."""
    query = select(Delivery).where(Delivery.run_id == run_id, Delivery.status == "sent")
    return tx.exec(query.order_by(col(Delivery.id)).limit(1)).first()


def in_thread(tx: Transaction, workspace: str, thread: str, *names: str) -> list[Delivery]:
    """What Whenbot has posted in a thread, or is posting, newest first. A conversation may have two names."""
    here = col(Delivery.posted_in).in_(names) | col(Delivery.channel).in_(names)
    query = select(Delivery).where(Delivery.root == thread, Delivery.workspace == workspace, here)
    return list(tx.exec(query.where(Delivery.attempts > 0).order_by(col(Delivery.id).desc()).limit(200)))


def latest(tx: Transaction, workspace: str, channel: str) -> list[Delivery]:
    """The last things that runs posted in a conversation, newest first."""
    query = (
        select(Delivery)
        .filter_by(channel=channel, workspace=workspace)
        .where(col(Delivery.run_id).is_not(None))
    )
    return list(tx.exec(query.order_by(col(Delivery.id).desc()).limit(20)))


def last_with_buttons(tx: Transaction, run_id: str) -> Delivery | None:
    query = select(Delivery).where(Delivery.run_id == run_id, col(Delivery.message).contains('"buttons":'))
    return tx.exec(query.order_by(col(Delivery.id).desc()).limit(1)).first()
