"""Everything that a person approves. Its JSON is what is stored, exported and kept as a revision."""

import json
import re
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, PlainSerializer, PlainValidator, model_validator

from scheduler.model.masking import mask_addresses
from scheduler.model.message import clip
from scheduler.timing import Timing, Workdays

MAX_TASK = 4000
MAX_STEPS = 20_000
MAX_ATTACHED = 100_000
# The workspace, the one person and the one conversation of the terminal chat.
TERMINAL = "terminal"
# The workspace of SLACK_BOT_TOKEN. It has a fixed name, so the command line needs no call to Slack.
HOME = "slack"

# The venue of work that any node may do.
ANYWHERE = "anywhere"

Kind = Literal["reminder", "question", "watch", "agent", "shell", "steps"]
POSTING = ("reminder", "question")  # the kinds that are not work
Missed = Literal["late", "skip", "retry"]
Overlap = Literal["skip", "queue"]
_SURROGATE = re.compile("[\ud800-\udfff]")


def _timing(value: Any) -> Timing:
    return value if isinstance(value, Timing) else Timing.from_json(json.dumps(value))


def _storable(text: str) -> str:
    if "\0" in text:
        raise ValueError("it holds a NUL character")
    if _SURROGATE.search(text):
        raise ValueError("it holds half of a character (a lone surrogate)")
    return text


def _country(code: str) -> str:
    Workdays(code)
    return code.upper()


Text = Annotated[str, AfterValidator(_storable)]
Place = Annotated[str, Field(pattern=rf"^({TERMINAL}|[CDGUW][A-Z0-9_]+)$")]
Ref = Annotated[str, Field(pattern=r"^\w[\w./-]{0,99}$")]
Seconds = Annotated[int, Field(ge=60, le=31 * 86400)]


class Agent(BaseModel, frozen=True, extra="forbid"):
    """A profile as it was at approval. Its key stays in the settings."""

    profile: str = "default"
    provider: str | None = None
    model: Text = ""
    effort: Text | None = None
    command: tuple[str, ...] = ()  # an outside program, in place of a model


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
    timing: Annotated[Timing, PlainValidator(_timing), PlainSerializer(lambda t: json.loads(t.to_json()))]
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

    @staticmethod
    @lru_cache(maxsize=2048)
    def from_json(text: str) -> "Definition":
        return Definition.model_validate_json(text)
