"""A connector, as the courier needs it."""

from dataclasses import replace
from typing import Any

from bot.boundary.connector import Connector, Manner, Outgoing, Route
from bot.boundary.message import Message
from bot.posting.gate import Gate
from bot.views import notices
from scheduler.delivery.outlet import ClaimedDelivery, Method, Posted
from scheduler.model.principals import Address
from scheduler.model.text import GroupMention, spans_of, without_group_mentions
from scheduler.store.database import Database

Drawn = tuple[Message, Any]


class ConnectorOutlet:
    def __init__(self, db: Database, connector: Connector) -> None:
        self._connector, self._gate = connector, Gate(db, connector.service.directory)
        self.venue, self.pace = connector.service.name, connector.pace
        self.share = connector.share

    def method_of(self, delivery: ClaimedDelivery) -> Method:
        route = _route(delivery)
        if route is None or route.manner is Manner.POST:
            return Method.POST
        if route.manner is Manner.EDIT:
            return Method.EDIT
        return Method.BY_HANDLE if route.private_handle else Method.PRIVATE

    def draw(self, delivery: ClaimedDelivery) -> Drawn:
        message = self._message(delivery)
        return message, self._connector.draw(delivery.key, message)

    async def send(self, delivery: ClaimedDelivery) -> Posted:
        message, drawn = delivery.drawn
        await self._gate.check(delivery)
        alerts_a_crowd = any(isinstance(span, GroupMention) for span in spans_of(message.text))
        if delivery.run_id and alerts_a_crowd and await self._gate.is_from_guest(delivery):
            message = replace(message, text=without_group_mentions(message.text))
            drawn = self._connector.draw(delivery.key, message)
        outgoing = _outgoing(delivery, message)
        if outgoing.route and outgoing.route.manner is Manner.EDIT:
            return await self._connector.edit(outgoing, drawn)
        return await self._connector.send(outgoing, drawn)

    async def find(self, delivery: ClaimedDelivery) -> Posted | None:
        outgoing = _outgoing(delivery, self._message(delivery))
        return await self._connector.find(outgoing, delivery.attempted_at or delivery.created_at)

    def _message(self, delivery: ClaimedDelivery) -> Message:
        return notices.message_of(delivery.notice, has_threads=self._connector.service.abilities.threads)


def _route(delivery: ClaimedDelivery) -> Route | None:
    return Route.model_validate_json(delivery.route) if delivery.route else None


def _outgoing(delivery: ClaimedDelivery, message: Message) -> Outgoing:
    return Outgoing(
        key=delivery.key,
        address=Address(delivery.place, delivery.thread),
        conversation_id=delivery.conversation_id,
        route=_route(delivery),
        message=message,
    )
