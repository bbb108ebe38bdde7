"""Where a reply goes in Slack, given where the request came from."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel
from sqlmodel import select

from bot.connectors.notations import NOTATIONS
from bot.conversation import Incoming, Reply, legacy
from bot.conversation.legacy import Message, place_of
from scheduler.model.notices import Worded
from scheduler.model.principals import Address
from scheduler.store import outbox
from scheduler.store.database import Transaction
from scheduler.store.outbox import NewDelivery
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


def posts(tx: Transaction, incoming: Incoming, origin: Origin, replies: list[Reply]) -> Iterator[NewDelivery]:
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
            yield from _post(incoming, origin, reply)


def _post(incoming: Incoming, origin: Origin, reply: Reply) -> Iterator[NewDelivery]:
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
    message = legacy.with_spans(reply.message, incoming.workspace, NOTATIONS)
    for part in [message] if reply.card_of or route.how in ("update", "replace") else message.parts():
        yield NewDelivery(
            Address(place_of(incoming.workspace, incoming.channel), thread),
            Worded(part.to_json()),
            proposal_id=reply.card_of,
            route=route.model_dump_json(),
            conversation_id=incoming.conversation or None,
        )


def _updates(tx: Transaction, incoming: Incoming, reply: Reply, but: str | None) -> Iterator[NewDelivery]:
    if reply.outdates is None:
        return
    id, message = reply.outdates
    shown = [*tx.exec(select(Delivery).where(Delivery.proposal_id == id)), outbox.last_invitation(tx, id)]
    now_shows = reply.card_of if message.buttons else None
    notice = Worded(legacy.with_spans(message, incoming.workspace, NOTATIONS).to_json())
    places = {
        (one.conversation_id, one.message_id): one.place
        for one in shown
        if one and one.message_id not in (None, but)
    }
    for (conversation, ts), place in places.items():
        route = Route(how="update", person=incoming.person, ts=ts).model_dump_json()
        yield NewDelivery(
            Address(place), notice, proposal_id=now_shows, route=route, conversation_id=conversation
        )
