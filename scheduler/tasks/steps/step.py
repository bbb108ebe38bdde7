"""The kinds of step."""

from dataclasses import dataclass
from typing import Literal

# A tuple holds the values of an enum.
FieldType = Literal["text", "number", "boolean"] | tuple[str, ...]
Fields = dict[str, FieldType]


@dataclass(frozen=True)
class Condition:
    reference: str  # to a field of an earlier step, as "id.field"
    operator: str
    value: str

    def __str__(self) -> str:
        return f"{self.reference} {self.operator} {self.value}"


@dataclass(frozen=True)
class AgentStep:
    task: str
    id: str | None
    fields: Fields


@dataclass(frozen=True)
class RunStep:
    command: str
    id: str | None
    may_fail: bool


@dataclass(frozen=True)
class AskStep:
    question: str
    id: str | None
    choices: tuple[str, ...]


@dataclass(frozen=True)
class PostStep:
    text: str


@dataclass(frozen=True)
class AcquireStep:
    queue: str


@dataclass(frozen=True)
class ReleaseStep:
    queue: str


@dataclass(frozen=True)
class IfStep:
    condition: Condition
    as_written: str
    then: list["Step"]
    otherwise: list["Step"]


@dataclass(frozen=True)
class SwitchStep:
    reference: str
    cases: dict[str, list["Step"]]
    default: list["Step"]


@dataclass(frozen=True)
class LoopStep:
    most_laps: int
    body: list["Step"]
    until: Condition | None


StepWithResult = AgentStep | RunStep | AskStep
# A step that does something itself, where the others only choose which steps are taken.
SimpleStep = StepWithResult | PostStep | AcquireStep | ReleaseStep
Step = SimpleStep | IfStep | SwitchStep | LoopStep


def branches(step: Step) -> list[list[Step]]:
    match step:
        case IfStep():
            return [step.then, step.otherwise]
        case SwitchStep():
            return [*step.cases.values(), step.default]
        case LoopStep():
            return [step.body]
        case _:
            return []


def contains(steps: list[Step], kind: type[Step]) -> bool:
    return any(
        isinstance(step, kind) or any(contains(branch, kind) for branch in branches(step)) for step in steps
    )


def most_taken(steps: list[Step]) -> int:
    """How many steps a run takes if every loop goes round as often as it may."""
    total = 0
    for step in steps:
        laps = step.most_laps if isinstance(step, LoopStep) else 1
        total += 1 + laps * max(map(most_taken, branches(step)), default=0)
    return total
