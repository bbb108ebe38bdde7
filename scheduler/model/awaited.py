"""The reply that would make a reminder needless."""

from dataclasses import dataclass
from datetime import datetime

from scheduler.model.principals import Channel, Person


@dataclass(frozen=True, kw_only=True)
class AwaitedReply:
    channel: Channel
    thread: str
    since: datetime  # on the service's clock
    asker: Person  # whose own replies do not count
    sender: Person | None = None  # if only this person's reply does

    def counts(self, replier: Person) -> bool:
        return replier == self.sender if self.sender else replier != self.asker
