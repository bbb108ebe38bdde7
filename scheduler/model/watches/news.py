"""What a monitor has to say, as facts."""

from dataclasses import dataclass

from scheduler.model.watches.conditions import OnThePage
from scheduler.model.watches.sightings import Sighting, Value


@dataclass(frozen=True)
class Seen:
    address: str
    condition: OnThePage
    sighting: Sighting


@dataclass(frozen=True)
class Down:
    address: str
    cause: str


@dataclass(frozen=True)
class Up:
    address: str
    seconds_down: int | None = None  # if it is back


@dataclass(frozen=True)
class WorksAgain:
    seconds_failing: int


News = Seen | Down | Up | WorksAgain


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
