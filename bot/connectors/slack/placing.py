"""Where a reply goes in Slack, given where the request came from."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel
from sqlmodel import select

from bot.conversation import Incoming, Reply
from scheduler.model.message import Message
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.outbox import Post
from scheduler.store.tables import Delivery


class Route(BaseModel, frozen=True):
    """How a reply reaches the person who asked."""

    how: Literal["post", "update", "ephemeral", "respond", "replace"]
    person: str
    ts: str | None = None  # the message to update, or the thread to respond in
    url: str | None = None
    clicked: bool = False  # the update is the answer to a click

    @property
    def is_answer(self) -> bool:
        """Whether the person waits for it, so that it goes to them directly if its place refuses it."""
        return self.how != "update" or self.clicked


class Origin(BaseModel, frozen=True):
    """The surface on which a person acted."""

    under_bot: bool = False  # they replied in a thread that Whenbot may have begun
    response_url: str | None = None
    clicked: str | None = None  # the ts of a lasting message
    thread: str | None = None  # of the message on which they used the shortcut
    ephemeral: bool = False  # the clicked message was one that only they see
    modal: str | None = None
    home: bool = False


class Envelope(BaseModel, frozen=True):
    """A request as it is stored."""

    incoming: Incoming
    origin: Origin = Origin()
    markup: str | None = None  # Slack's text, if it has links or mentions
    refusal: str | None = None  # the whole answer, if the request could not be stored as it came
    after: str | None = None  # the key of the request that this one edits or deletes


def posts(tx: Transaction, incoming: Incoming, origin: Origin, replies: list[Reply]) -> Iterator[Post]:
    for reply in replies:
        updates = list(_updates(tx, incoming, reply, but=origin.clicked if reply.replaces else None))
        yield from updates
        if (
            updates
            and reply.outdates
            and reply.outdates[1] == reply.message
            and not (reply.message.buttons or origin.clicked)
        ):
            reply = replace(
                reply, message=Message(text=reply.message.title), card_of=None
            )  # the card says the rest
        if reply.message != Message() and not (origin.modal or origin.home):
            yield _post(incoming, origin, reply)


def _post(incoming: Incoming, origin: Origin, reply: Reply) -> Post:
    person, thread = incoming.person, incoming.thread
    if reply.replaces and origin.clicked:
        route = Route(how="update", person=person, ts=origin.clicked, clicked=True)
    elif origin.response_url and reply.replaces and origin.ephemeral:
        route = Route(how="replace", person=person, url=origin.response_url)
    elif origin.response_url and thread and thread != origin.clicked:
        # A click in a thread. An answer through the response_url would leave it.
        route = Route(how="post" if incoming.direct else "ephemeral", person=person)
    elif origin.response_url:
        route = Route(how="respond", person=person, url=origin.response_url, ts=origin.thread)
    elif incoming.direct or reply.public:
        route, thread = Route(how="post", person=person), thread or (None if incoming.direct else incoming.ts)
    else:
        route = Route(how="ephemeral", person=person)
    if route.how == "respond" and origin.clicked and incoming.direct:
        route = Route(how="post", person=person)
    channel = incoming.conversation or incoming.channel
    return Post(
        incoming.workspace,
        channel,
        reply.message,
        thread,
        proposal_id=reply.card_of,
        whole=bool(reply.card_of) or route.how in ("update", "replace"),
        route=route.model_dump_json(),
    )


def _updates(tx: Transaction, incoming: Incoming, reply: Reply, but: str | None) -> Iterator[Post]:
    if reply.outdates is None:
        return
    id, message = reply.outdates
    shown = [*tx.exec(select(Delivery).where(Delivery.proposal_id == id)), outbox.last_with_buttons(tx, id)]
    now_shows = reply.card_of if message.buttons else None
    for channel, ts in {(one.posted_in, one.ts) for one in shown if one and one.ts not in (None, but)}:
        route = Route(how="update", person=incoming.person, ts=ts).model_dump_json()
        yield Post(incoming.workspace, str(channel), message, proposal_id=now_shows, route=route, whole=True)
