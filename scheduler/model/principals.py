"""Who acts, and where a message goes. An id means something only to the service that gave it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

from pydantic_core import core_schema


class Keyed:
    """A value that is stored as one string, in a column or in JSON."""

    @property
    def key(self) -> str:
        raise NotImplementedError

    @classmethod
    def parse(cls, stored: object) -> Self:
        value = from_key(stored) if isinstance(stored, str) else stored
        if not isinstance(value, cls):
            raise ValueError(f"it is not a {cls.__name__}")
        return value

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        as_key = core_schema.plain_serializer_function_ser_schema(lambda value: value.key, when_used="json")
        return core_schema.no_info_plain_validator_function(cls.parse, serialization=as_key)


@dataclass(frozen=True)
class WorkspaceId(Keyed):
    """One community on one chat service. The one that the settings name has no id of its own."""

    service: str
    id: str = ""

    @property
    def key(self) -> str:
        return f"workspace:{self.service}:{self.id}"


@dataclass(frozen=True)
class Person(Keyed):
    workspace: WorkspaceId
    id: str

    @property
    def key(self) -> str:
        return f"person:{self.workspace.service}:{self.workspace.id}/{self.id}"


@dataclass(frozen=True)
class LocalPerson(Person):
    """Whoever uses the terminal chat. They have the machine, so their work is trusted as the operator's is."""

    @property
    def key(self) -> str:
        return "local"


@dataclass(frozen=True)
class Operator(Keyed):
    """The command line. It sees everything, and what it adds needs no approval."""

    @property
    def key(self) -> str:
        return "operator"


@dataclass(frozen=True)
class System(Keyed):
    """Whenbot itself, or one of its runs."""

    run_id: str = ""

    @property
    def key(self) -> str:
        return f"system:{self.run_id}"


@dataclass(frozen=True)
class Channel(Keyed):
    workspace: WorkspaceId
    id: str

    @property
    def key(self) -> str:
        return f"channel:{self.workspace.service}:{self.workspace.id}/{self.id}"


Principal = Person | Operator | System
Owner = Person | Operator
# As a place, a person stands for Whenbot's direct conversation with them.
Place = Person | Channel


@dataclass(frozen=True)
class Address:
    place: Place
    thread: str | None = None  # the service's id for the message that the thread hangs from

    @property
    def workspace(self) -> WorkspaceId:
        return self.place.workspace


OPERATOR = Operator()
WHENBOT = System()
LOCAL_WORKSPACE = WorkspaceId("terminal")
LOCAL_PERSON = LocalPerson(LOCAL_WORKSPACE, "terminal")


def has_the_machine(principal: Principal) -> bool:
    """Whether they could run anything here without Whenbot. Nobody else is trusted unless a setting lists them."""
    return isinstance(principal, Operator | LocalPerson)


def label_of(principal: Principal) -> str:
    """What stands for them where no service can show their name."""
    if isinstance(principal, Person):
        return principal.id
    if isinstance(principal, Operator):
        return "operator"
    return f"run {principal.run_id}" if principal.run_id else "whenbot"


@lru_cache(maxsize=16384)
def from_key(key: str) -> Keyed:
    kind, _, rest = key.partition(":")
    service, _, within = rest.partition(":")
    workspace_id, _, own_id = within.partition("/")
    match kind:
        case "workspace":
            return WorkspaceId(service, within)
        case "person":
            return Person(WorkspaceId(service, workspace_id), own_id)
        case "channel":
            return Channel(WorkspaceId(service, workspace_id), own_id)
        case "system":
            return System(rest)
        case "local":
            return LOCAL_PERSON
        case "operator":
            return OPERATOR
    raise ValueError("it names nobody and no place")
