"""Everything that a person approves. Its JSON is what is stored, exported and kept as a revision."""

import json
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, PlainSerializer, PlainValidator

from scheduler.message import clip
from scheduler.timing import Timing, Workdays

MAX_TASK = 4000
# The workspace, the one person and the one conversation of the terminal chat.
TERMINAL = "terminal"
# The workspace of SLACK_BOT_TOKEN. It has a fixed name, so the command line needs no call to Slack.
HOME = "slack"

Kind = Literal["reminder", "question", "watch", "agent", "shell", "steps"]
Missed = Literal["late", "skip", "retry"]
Overlap = Literal["skip", "queue"]


def _timing(value: Any) -> Timing:
    return value if isinstance(value, Timing) else Timing.from_json(json.dumps(value))


def _storable(text: str) -> str:
    if "\0" in text:
        raise ValueError("it holds a NUL character")
    return text


def _country(code: str) -> str:
    Workdays(code)
    return code.upper()


Text = Annotated[str, AfterValidator(_storable)]
Place = Annotated[str, Field(pattern=rf"^({TERMINAL}|[CDGUW][A-Z0-9_]+)$")]
Seconds = Annotated[int, Field(ge=60, le=31 * 86400)]


class Definition(BaseModel, frozen=True, extra="forbid"):
    kind: Kind = "reminder"
    task: Text = Field(min_length=1, max_length=MAX_TASK)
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
    collect: Seconds | None = None  # a question gathers replies for this long

    @property
    def is_work(self) -> bool:
        """Work takes time and can fail. Reminders and questions only post."""
        return self.kind not in ("reminder", "question")

    @property
    def title(self) -> str:
        return self.name or clip(self.task, 80)

    def but(self, **changes: Any) -> "Definition":
        return Definition(**{**dict(self), **changes})

    def to_json(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    @staticmethod
    @lru_cache(maxsize=2048)
    def from_json(text: str) -> "Definition":
        return Definition.model_validate_json(text)
