"""Who sent a payload, and from where."""

from collections.abc import Callable
from datetime import UTC, datetime

from slack_bolt.async_app import AsyncBoltContext

from bot.boundary.request import Origin, Request
from bot.connectors.slack.installs import Installs
from scheduler.model.principals import Address, Channel, Person


class Senders:
    def __init__(self, installs: Installs, clock: Callable[[], datetime]) -> None:
        self._installs, self.clock = installs, clock

    def request(
        self,
        context: AsyncBoltContext,
        user: str,
        channel: str | None,
        origin: Origin,
        thread: str | None = None,
    ) -> Request:
        """With nothing said yet. With no channel, or in a direct message, the place is the person's own."""
        person = Person(self._installs.workspace_of(context.team_id), user)
        place = person if channel is None or is_direct(channel) else Channel(person.workspace, channel)
        return Request(
            sender=person,
            address=Address(place, thread),
            said_at=self.clock(),
            typed_at=datetime.now(UTC),
            origin=origin,
        )


def is_direct(channel: str) -> bool:
    return channel.startswith("D")
