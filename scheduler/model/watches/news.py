"""What a watch has to say, as facts. Each is a paragraph of its post, and has its secrets masked."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from scheduler.model.watches.conditions import OnThePage
from scheduler.model.watches.sightings import Item, Sighting, Value


@dataclass(frozen=True)
class Seen:
    address: str
    condition: OnThePage
    sighting: Sighting
    kind: Literal["seen"] = "seen"


@dataclass(frozen=True, kw_only=True)
class ItemsFound:
    """As many of a feed's new items as fit in a message."""

    address: str
    items: tuple[Item, ...]
    count: int | None  # of all the new ones, unless this goes on from the message before
    left_out: int = 0
    kind: Literal["items found"] = "items found"


@dataclass(frozen=True)
class Down:
    address: str
    cause: str
    kind: Literal["down"] = "down"


@dataclass(frozen=True)
class Up:
    address: str
    seconds_down: int | None = None  # if it is back
    kind: Literal["up"] = "up"


@dataclass(frozen=True)
class CheckWorksAgain:
    outcome: Seen | Down | Up
    kind: Literal["check works again"] = "check works again"


@dataclass(frozen=True, kw_only=True)
class Changed:
    address: str
    lines: str  # with - for what went and + for what came
    was_failing: bool
    kind: Literal["changed"] = "changed"


@dataclass(frozen=True)
class Unchanged:
    kind: Literal["unchanged"] = "unchanged"


@dataclass(frozen=True)
class PageStatus:
    address: str
    status: Literal["saved", "readable again", "partly scripted"]
    kind: Literal["page status"] = "page status"


@dataclass(frozen=True)
class ReadAtLast:
    """The first reading of a page whose checks had failed."""

    address: str
    excerpt: str
    kind: Literal["read at last"] = "read at last"


@dataclass(frozen=True)
class CheckFailed:
    address: str
    cause: str
    how: Literal["unreadable", "not found", "again"]
    kind: Literal["check failed"] = "check failed"


@dataclass(frozen=True)
class AgentFailed:
    cause: str
    kind: Literal["agent failed"] = "agent failed"


Fact = Annotated[
    Seen
    | ItemsFound
    | Down
    | Up
    | CheckWorksAgain
    | Changed
    | Unchanged
    | PageStatus
    | ReadAtLast
    | CheckFailed
    | AgentFailed,
    Field(discriminator="kind"),
]
# A string is shown as it is: an agent's comment, or what an earlier version stored in words.
Finding = Fact | str


@dataclass(frozen=True)
class Late:
    """What an earlier run had to tell, but nobody saw."""

    finding: Finding
    kind: Literal["late"] = "late"


News = Finding | Late


@dataclass(frozen=True, kw_only=True)
class Preview:
    """A page as it was when its watch was proposed."""

    address: str
    sighting: Sighting | None = None
    excerpt: str = ""  # if no condition judged it
    failure: str = ""
    is_down: bool = False
    choices: tuple[Value, ...] = ()  # if it is unclear which value is meant
    feed: str = ""  # that the page names, if it was asked for new items and is no feed itself
