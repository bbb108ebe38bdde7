"""What goes into the grammar and what comes out."""

import json
from dataclasses import dataclass
from datetime import datetime, time
from itertools import islice
from typing import Any, Literal
from zoneinfo import ZoneInfo

from scheduler.timing import Timing, Workdays, cron_line, describe

Kind = Literal["reminder", "question", "work"]
# The most characters in a request or a reply. A longer text is refused unread.
LONGEST = 4000


@dataclass(frozen=True)
class Context:
    now: datetime
    zone: str
    default_time: time = time(9)
    date_order: Literal["dmy", "mdy"] | None = None
    workdays: Workdays = Workdays()  # noqa: RUF009


@dataclass(frozen=True)
class Choice:
    """A button: picking it is the same as sending `reply` to `amend`."""

    label: str
    reply: str

    def __post_init__(self) -> None:
        if len(self.label) > 75:
            object.__setattr__(self, "label", self.label[:74] + "…")


class Unclear(Exception):
    """Raised where going on would take a guess. A choice given as a string is its own label."""

    def __init__(self, question: str, *choices: Choice | str, unread: bool = False) -> None:
        self.question, self.unread = question, unread
        self.choices = tuple(Choice(c, c) if isinstance(c, str) else c for c in choices)


@dataclass(frozen=True)
class Reading:
    status: Literal["ok", "ask"]
    task: str = ""
    kind: Kind = "reminder"
    targets: tuple[str, ...] = ("me",)
    in_turn: bool = False
    timing: Timing | None = None
    question: str | None = None
    choices: tuple[Choice, ...] = ()
    assumed: tuple[str, ...] = ()
    source: Literal["rules", "llm"] = "rules"
    timed: bool = False
    unread: bool = False
    # While there is no timing: the time words so far, each with the ISO date on which it was said.
    said: tuple[tuple[str, str], ...] = ()

    def to_json(self) -> str:
        timing = json.loads(self.timing.to_json()) if self.timing else None
        return json.dumps({**vars(self), "timing": timing}, default=vars, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "Reading":
        data = json.loads(text)
        data["timing"] = data["timing"] and Timing.from_json(json.dumps(data["timing"]))
        data["choices"] = [Choice(**choice) for choice in data["choices"]]
        data["said"] = [tuple(entry) for entry in data["said"]]
        data |= {name: tuple(value) for name, value in data.items() if isinstance(value, list)}
        return cls(**data)

    def report(self, context: Context, count: int) -> dict[str, Any]:
        """The JSON of `whenbot parse`."""
        timing, zone = self.timing, ZoneInfo(context.zone)
        starts = timing.starts(context.now, context.workdays) if timing else ()
        count = max(0, min(count, timing.count or count) if timing else 0)
        report = {
            "status": self.status,
            "task": self.task,
            "target": ", ".join(map(_label, self.targets)),
            "recurring": bool(timing and timing.recurring),
            "cron": timing and cron_line(timing),
            "next": [start.astimezone(zone).isoformat() for start in islice(starts, count)],
            "summary": timing and describe(timing, context.now, context.workdays),
            "assumed": list(self.assumed),
            "source": self.source,
        }
        if self.status == "ask":
            report |= {"question": self.question, "choices": [choice.label for choice in self.choices]}
        return report


def _label(target: str) -> str:
    name = target.removesuffix(">").partition("|")[2]
    return target[1] + name.lstrip("#@") if name else target
