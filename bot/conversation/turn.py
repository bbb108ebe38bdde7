"""One request, what is known while it is handled, and the reply."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import datetime, time
from functools import cached_property
from typing import Any, TypeVar

from pydantic import BaseModel

import nlp
from bot.boundary.message import Button
from bot.boundary.notation import Notations
from bot.commands import Command
from bot.conversation import legacy
from bot.conversation.directory import Directory, Person
from bot.conversation.legacy import HOME, TERMINAL, Definition, Message, owner_of, person_of, place_of
from bot.exchange.names import workspace_named
from bot.settings import work_setup
from bot.settings.environment import Settings
from bot.views.notices import message_of
from scheduler.model import definition as typed
from scheduler.model import principals
from scheduler.model.text import Text
from scheduler.schedules import lifecycle
from scheduler.store.database import Database, Transaction
from scheduler.store.tables import Delivery, Preferences, Run, Schedule
from scheduler.tasks.work.setup import Setup
from scheduler.timing import describe, say_time

T = TypeVar("T")
# The command line. It sees everything, and what it adds needs no approval.
OPERATOR = "operator"


class Incoming(BaseModel, frozen=True):
    workspace: str
    person: str
    said_at: datetime
    # On the chat service's own clock, which puts words in order even if they are delivered out of it.
    typed_at: datetime | None = None
    channel: str  # for a direct conversation with the bot, the person
    conversation: str = ""  # Slack's own id for that place
    text: str = ""
    command: Command | None = None  # from a button, a form or the command line
    tokens: tuple[str, ...] = ()  # the text's real mentions and labelled links
    thread: str | None = None  # the thread that it was said in
    ts: str | None = None  # the thread that a reply would start
    addressed: bool = True  # false for a channel's thread reply with no mention
    slash: bool = False
    on_screen: frozenset[str] | None = None  # the proposals that the terminal chat has shown

    @property
    def direct(self) -> bool:
        return self.channel == self.person


@dataclass(frozen=True)
class Reply:
    message: Message
    public: bool = False  # in a channel, others may see it
    replaces: bool = False  # takes the place of the message whose button was clicked
    card_of: str | None = None  # the proposal that it shows
    outdates: tuple[str, Message] | None = (
        None  # a proposal or run, and what its earlier message should now say
    )
    prompt: Button | None = None  # the terminal takes the next line as this button's answer
    refused: bool = False
    data: Any = None  # for the command line's tables and JSON


def say(text: str, data: Any = None, **fields: Any) -> Reply:
    return Reply(Message(text=text, **fields), data=data)


@dataclass(frozen=True)
class Services:
    db: Database
    settings: Settings
    directory: Directory
    notations: Notations
    session: str | None = None  # the terminal chat's node

    @cached_property
    def setup(self) -> Setup:
        return work_setup.setup(self.settings)


@dataclass
class Wanted(Exception):
    """Raised to leave the transaction for a slow call. The turn is then taken again with its result."""

    call: tuple[Callable[..., Any], tuple[Hashable, ...]]


@dataclass
class Turn:
    incoming: Incoming
    tx: Transaction
    services: Services
    known: dict[Any, Any] = field(default_factory=dict)
    # What "this" means: the schedule and run in whose thread, or after whose post, the person spoke.
    about: str | None = None
    run: Run | None = None
    named: str | None = None  # the schedule that this turn has dealt with

    def slow(self, function: Callable[..., T], *args: Hashable) -> T:
        """Call something that may wait, without holding the database meanwhile."""
        if (function, args) not in self.known:
            raise Wanted((function, args))
        result: T = self.known[function, args]
        return result

    @property
    def me(self) -> str:
        return self.incoming.person

    @property
    def workspace(self) -> str:
        return self.incoming.workspace

    @property
    def ws(self) -> principals.WorkspaceId:
        return workspace_named(self.workspace)

    @property
    def who(self) -> principals.Owner:
        return owner_of(self.workspace, self.me)

    @property
    def here(self) -> principals.Place:
        return place_of(self.workspace, self.incoming.channel)

    def flat(self, schedule: Schedule) -> Definition:
        return legacy.flat(schedule.definition, self.services.notations)

    def unflat(self, definition: Definition, workspace: str | None = None) -> typed.Definition:
        workspace = TERMINAL if definition.to == TERMINAL else workspace or self.workspace
        return legacy.unflat(definition, workspace, self.services.notations)

    def write(self, text: Text) -> str:
        return self.services.notations[HOME].write(text)

    def read(self, words: str) -> Text:
        return self.services.notations[self.ws.service].read(self.ws, words, self.incoming.tokens)

    def title(self, schedule: Schedule) -> str:
        return self.write(lifecycle.title(schedule))

    def posted(self, delivery: Delivery) -> Message:
        return legacy.with_tokens(message_of(delivery.notice), self.services.notations[HOME])

    @property
    def settings(self) -> Settings:
        return self.services.settings

    @property
    def operator(self) -> bool:
        return self.me == OPERATOR

    @cached_property
    def person(self) -> Person:
        return self.look_up(self.me) or Person(self.me, outsider=True)

    @property
    def admin(self) -> bool:
        return self.me in self.settings.whenbot_admins or (self.person.admin and not self.person.outsider)

    @cached_property
    def preferences(self) -> Preferences:
        person = person_of(self.workspace, self.me)
        return self.tx.get(Preferences, person) or Preferences(workspace=self.ws, person=person)

    @cached_property
    def context(self) -> nlp.Context:
        workspace, chosen = self.tx.workspace(self.ws), self.preferences
        order: Any = chosen.date_order
        return nlp.Context(
            now=self.incoming.said_at,
            zone=self.person.zone or workspace.zone or self.settings.zone,
            default_time=time.fromisoformat(chosen.default_time),
            date_order=order,
            workdays=workspace.workdays(chosen.country),
        )

    def seen_by(self, person: Person, workspace: str) -> "Turn":
        """The same moment from another person's side, for a card that is sent to them."""
        incoming = Incoming(workspace=workspace, person=person.id, said_at=self.tx.now, channel=person.id)
        turn = Turn(incoming, self.tx, self.services, self.known)
        turn.person = person
        return turn

    def say_time(self, at: datetime) -> str:
        """On this person's own clock."""
        return say_time(at, self.context.zone, self.tx.now)

    def describe(self, definition: Definition | typed.Definition) -> str:
        workdays = self.tx.workspace(self.ws).workdays(definition.country)
        return describe(definition.timing, self.tx.now, workdays)

    def look_up(self, person: str) -> Person | None:
        return self.slow(self.services.directory.person, self.workspace, person)

    def is_member(self, channel: str) -> bool:
        if channel == self.incoming.conversation and self.incoming.ts:
            return True
        return self.slow(self.services.directory.is_member, self.workspace, channel, self.me)
