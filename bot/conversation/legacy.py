"""The flat definition, the marked-up message and the bare ids that the conversation works with.

They are converted to and from the scheduler's types at its edges.
"""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from bot.boundary import message as boundary
from bot.boundary.message import Button
from bot.boundary.notation import Notation, Notations
from bot.exchange import definitions
from bot.exchange.names import workspace_named
from scheduler.model import definition as typed
from scheduler.model import principals
from scheduler.model.definition import (
    MAX_ATTACHED,
    MAX_STEPS,
    MAX_TASK,
    Agent,
    Missed,
    Overlap,
    Seconds,
    StoredTiming,
)
from scheduler.model.definition import GitRef as Ref
from scheduler.model.definition import Storable as Text
from scheduler.model.masking import mask_addresses
from scheduler.model.text import Text as Spans
from scheduler.timing import Workdays

TERMINAL = "terminal"
HOME = "slack"
Kind = Literal["reminder", "question", "watch", "agent", "shell", "steps"]
POSTING = ("reminder", "question")  # the kinds that are not work
Place = Annotated[str, Field(pattern=rf"^({TERMINAL}|[CDGUW][A-Z0-9_]+)$")]
# These alert nobody and hide no address.
_HARMLESS = re.compile(r"<!date\^\d+\^\{time\}\|[\w :]+>|<https://slack\.com/archives/\w+/p\d+\|thread>")


def _country(code: str) -> str:
    Workdays(code)
    return code.upper()


class Work(BaseModel, frozen=True, extra="forbid"):
    """The snapshot under which work runs, whatever the settings become."""

    agent: Agent | None = None
    reviewer: Agent | None = None
    rounds: int = Field(default=2, ge=0, le=10)  # how often the reviewer may send work back
    permission_mode: Literal["plan", "default", "auto"] = "plan"
    tools: tuple[str, ...] = ()  # MCP servers
    workdir: Text = ""
    skills: dict[str, Text] = {}
    files: dict[str, Text] = {}
    memory: bool = True
    assignee: Annotated[str, Field(pattern=r"^[UW][A-Z0-9_]+$")] | None = None
    notify: Literal["always", "agent", "failure"] = "agent"
    timeout: Annotated[int, Field(ge=1, le=86400)] | None = None
    host: Annotated[str, Field(pattern=r"^[\w.-]{1,63}$")] | None = None
    repo: Text = ""
    base: Ref | None = None
    branch: Ref | None = None
    fetch: bool = False
    needs: Literal["repo", "channel"] | None = None  # what a preset's draft still lacks
    granted: bool = False  # the operator chose its folder, tools and mode


_NO_WORK = Work()


class Definition(BaseModel, frozen=True, extra="forbid"):
    kind: Kind = "reminder"
    task: Text = Field(min_length=1, max_length=MAX_STEPS)
    timing: StoredTiming
    to: Place
    thread: str | None = None
    name: Text = Field(default="", max_length=80)
    mentions: tuple[str, ...] = ()  # the task's mentions and labelled links that the card showed
    people: tuple[Place, ...] = ()  # whom it addresses, one for each run, in turn
    link: Text = ""  # the message that it is about
    country: Annotated[str, AfterValidator(_country)] | None = None  # the owner's, for holidays
    missed: Missed = "late"
    overlap: Overlap = "skip"
    nag: Seconds | None = None  # a reminder repeats at this pace until it is marked done
    until_done: bool = False  # the whole series ends once a reminder is marked done
    collect: Seconds | None = None  # a question gathers replies for this long
    work: Work = Field(default_factory=lambda: _NO_WORK)  # a plain default would be copied each time

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if len(self.task) > MAX_TASK and self.kind != "steps":
            raise ValueError(f"a task has {MAX_TASK} characters at most")
        if (
            self.is_work
            and sum(map(len, [*self.work.files.values(), *self.work.skills.values()])) > MAX_ATTACHED
        ):
            raise ValueError(f"files and skills have {MAX_ATTACHED:,} characters at most in all")
        return self

    @property
    def is_work(self) -> bool:
        """Work takes time and can fail. Reminders and questions only post."""
        return self.kind not in POSTING

    @property
    def title(self) -> str:
        return self.name or clip(self.shown_task.removeprefix("- "), 80)

    @property
    def shown_task(self) -> str:
        """The credentials in an address are for the work alone. In a reminder, the address is the message."""
        return mask_addresses(self.task) if self.is_work else self.task

    def but(self, **changes: Any) -> "Definition":
        return Definition(**{**dict(self), **changes})

    def to_json(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


class Message(BaseModel, frozen=True):
    """Every string is plain text. A mention or labelled link works only if it is listed in `live`."""

    text: str = ""
    title: str = ""
    format: Literal["plain", "markdown", "code"] = "plain"
    facts: tuple[tuple[str, str], ...] = ()
    items: tuple["Message", ...] = ()
    note: str = ""
    buttons: tuple[Button, ...] = ()
    live: tuple[str, ...] = ()

    def but(self, **changes: Any) -> "Message":
        return self.model_copy(update=changes)


def clip(text: str, limit: int) -> str:
    """The text on one line, cut short if need be."""
    line = " ".join(text.split())
    if len(line) <= limit:
        return line
    return re.sub(r"<[@#!h][^>]*$", "", line[: limit - 1]).rstrip() + "…"


def mention(place: str) -> str:
    """A person or channel, as a token that a front end can show by name."""
    if is_person(place):
        return f"<@{place}>"
    return f"<#{place}>" if place[0].isupper() else place


def is_person(place: str) -> bool:
    return place[0] in "UW"


def person_of(workspace: str, id: str) -> principals.Person:
    return principals.LOCAL_PERSON if id == TERMINAL else principals.Person(workspace_named(workspace), id)


def place_of(workspace: str, id: str) -> principals.Place:
    if id == TERMINAL or is_person(id):
        return person_of(workspace, id)
    return principals.Channel(workspace_named(workspace), id)


def owner_of(workspace: str, id: str) -> principals.Owner:
    return principals.OPERATOR if id == "operator" else person_of(workspace, id)


def flat(definition: typed.Definition, notations: Notations) -> Definition:
    return Definition.model_validate(
        definitions.public_changed(definition, notations) | {"timing": definition.timing}
    )


def unflat(definition: Definition, workspace: str, notations: Notations) -> typed.Definition:
    fields = dict(definition)
    fields["work"] = dict(definition.work)
    if not definition.is_work:
        del fields["work"]
    return definitions.from_public(fields, workspace_named(workspace), notations)


def with_spans(message: Message, workspace: str, notations: Notations) -> boundary.Message:
    where = workspace_named(workspace)

    def read(markup: str) -> Spans:
        return notations[where.service].read(where, markup, [*message.live, *_HARMLESS.findall(markup)])

    return boundary.Message(
        text=read(message.text) if message.format == "plain" else message.text,
        title=read(message.title),
        format=message.format,
        facts=tuple((label, read(value)) for label, value in message.facts),
        items=tuple(with_spans(item, workspace, notations) for item in message.items),
        note=read(message.note),
        buttons=message.buttons,
    )


def with_tokens(message: boundary.Message, notation: Notation) -> Message:
    texts = [message.text, message.title, message.note, *(value for _, value in message.facts)]
    return Message(
        text=notation.write(message.text),
        title=notation.write(message.title),
        format=message.format,
        facts=tuple((label, notation.write(value)) for label, value in message.facts),
        items=tuple(with_tokens(item, notation) for item in message.items),
        note=notation.write(message.note),
        buttons=message.buttons,
        live=tuple(token for text in texts for token in notation.tokens(text)),
    )
