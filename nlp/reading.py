"""What goes into the grammar and what comes out."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from itertools import islice
from typing import Any, Literal, NamedTuple
from zoneinfo import ZoneInfo

from nlp.words.stand_ins import excerpt
from scheduler.timing import Timing, TimingError, Workdays, cron_line, describe
from scheduler.timing.workdays import PLAIN_WEEK

Kind = Literal["reminder", "question", "standup", "work"]
# The most characters in a request or a reply. A longer text is refused unread.
LONGEST = 4000
_LONGEST_LABEL = 75
_TIMINGS = ("timing", "corrected", "running")


@dataclass(frozen=True)
class Context:
    """When and where a text is said, and the speaker's habits."""

    now: datetime
    zone: str
    default_time: time = time(9)
    date_order: Literal["dmy", "mdy"] | None = None
    workdays: Workdays = PLAIN_WEEK

    @property
    def today(self) -> date:
        return self.now.astimezone(ZoneInfo(self.zone)).date()


@dataclass(frozen=True)
class Choice:
    """A button: picking it is the same as sending `reply` to `amend`."""

    label: str
    reply: str

    def __post_init__(self) -> None:
        if len(self.label) > _LONGEST_LABEL:
            object.__setattr__(self, "label", excerpt(self.label, 0, _LONGEST_LABEL - 1) + "…")


class Unclear(Exception):
    """Raised where going on would take a guess. A choice given as a string is its own label."""

    def __init__(
        self, question: str, *choices: Choice | str, unread: bool = False, vague_time: str = ""
    ) -> None:
        self.question = question
        self.vague_time = vague_time
        self.unread = unread
        self.choices = tuple(
            Choice(choice, choice) if isinstance(choice, str) else choice for choice in choices
        )


def too_far_away() -> Unclear:
    return Unclear("That is too far away. When do you mean?")


def when_instead(error: TimingError) -> Unclear:
    return Unclear(f"{error} When do you want it?")


class TimeWords(NamedTuple):
    text: str
    said_on: str  # an ISO date, as "tomorrow" keeps the meaning that it had then


class GuessedHour(NamedTuple):
    """An hour that was said with no AM or PM."""

    digits: str  # "9" or "9:30"
    taken_for: Literal["AM", "PM"]


@dataclass(frozen=True)
class Reading:
    """What a text was taken to mean. It is "ok" when it is a whole schedule, and otherwise has a question."""

    status: Literal["ok", "ask"]
    task: str = ""
    kind: Kind = "reminder"
    targets: tuple[str, ...] = ("me",)  # "me", "here", "us", or people and channels as they were typed
    in_turn: bool = False  # the targets take turns
    timing: Timing | None = None
    question: str | None = None
    vague_time: str = ""  # the words whose hour the question asks for: "after work"
    choices: tuple[Choice, ...] = ()  # answers to the question, or other meanings of what was assumed
    assumed: tuple[str, ...] = ()
    guessed_hours: tuple[GuessedHour, ...] = ()  # of which `assumed` tells in words
    source: Literal["rules", "llm"] = "rules"
    timed: bool = False  # the text had time words
    unread: bool = False  # some were not understood, so a model might do better
    foreign: bool = False  # its lead-in or some of its time words are in another language
    said: tuple[TimeWords, ...] = ()  # while there is no timing: the time words so far
    corrected: Timing | None = None  # while a question about a correction is open: what `said` changes
    running: Timing | None = None  # of the repeat that it edits, with what is left of its count
    request: str = ""  # the words that first asked for it, in case their message is edited

    def following(self, earlier: "Reading") -> "Reading":
        """With what stays the same through every correction."""
        if self is earlier:
            return self
        return replace(self, running=earlier.running, request=earlier.request)

    def hour_taken_for(self, half: Literal["AM", "PM"]) -> str | None:
        return next((hour.digits for hour in self.guessed_hours if hour.taken_for == half), None)

    def to_json(self) -> str:
        timings = {name: _as_json(getattr(self, name)) for name in _TIMINGS}
        return json.dumps(vars(self) | timings, default=vars, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "Reading":
        data: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in json.loads(text).items()
        }
        for name in _TIMINGS:
            if data.get(name):
                data[name] = Timing.from_json(json.dumps(data[name]))
        data["choices"] = tuple(Choice(**choice) for choice in data["choices"])
        data["said"] = tuple(TimeWords(*entry) for entry in data["said"])
        data["guessed_hours"] = tuple(GuessedHour(*entry) for entry in data.get("guessed_hours", ()))
        return cls(**data)

    def report(self, context: Context, count: int) -> dict[str, Any]:
        """The JSON of `whenbot parse`, with up to `count` starts."""
        timing = self.timing
        report = {
            "status": self.status,
            "task": self.task,
            "target": ", ".join("here" if target == "us" else target for target in self.targets),
            "recurring": timing.recurring if timing else False,
            "cron": cron_line(timing) if timing else None,
            "next": _next_starts(timing, context, count) if timing else [],
            "summary": describe(timing, context.now, context.workdays) if timing else None,
            "assumed": list(self.assumed),
            "source": self.source,
        }
        if self.status == "ask":
            report["question"] = self.question
            report["choices"] = [choice.label for choice in self.choices]
        return report


def _as_json(timing: Timing | None) -> object:
    return json.loads(timing.to_json()) if timing else None


def _next_starts(timing: Timing, context: Context, count: int) -> list[str]:
    if timing.count:
        count = min(count, timing.count)
    zone = ZoneInfo(context.zone)
    starts = islice(timing.starts(context.now, context.workdays), max(0, count))
    return [start.astimezone(zone).isoformat() for start in starts]


def reading_of(timing: Timing, task: str, kind: Kind, targets: Sequence[str]) -> Reading:
    """A stored schedule as a reading, so that `amend` can edit it."""
    return Reading("ok", task=task, kind=kind, targets=tuple(targets), timing=timing, timed=True)


def with_question(reading: Reading, problem: Unclear) -> Reading:
    """The reading with a question in place of its timing."""
    return replace(
        reading,
        status="ask",
        timing=None,
        assumed=(),
        guessed_hours=(),
        question=problem.question,
        vague_time=problem.vague_time,
        choices=problem.choices,
        unread=problem.unread,
    )


def said_today(text: str, context: Context) -> TimeWords:
    return TimeWords(text, said_on=context.today.isoformat())
