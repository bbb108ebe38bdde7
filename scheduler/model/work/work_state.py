"""What a run of work saves, so that any node can go on from where it stopped."""

import json
import secrets
from datetime import datetime
from enum import StrEnum, auto
from typing import Literal

from pydantic import BaseModel, Field
from pydantic_core import to_jsonable_python

from scheduler.model.reasons import Why
from scheduler.model.watches.aim import Part
from scheduler.model.watches.news import Finding
from scheduler.model.work.agent_messages import (
    AgentMessage,
    AssistantMessage,
    ToolCall,
    ToolMessage,
    UserMessage,
)

# One field of an agent's or a step's result. None is a text that was too long to keep.
Value = str | int | float | bool | None


class _Saved(BaseModel, extra="forbid"):
    pass


class ShellProgress(_Saved):
    kind: Literal["shell"] = "shell"
    has_started: bool = False  # nobody knows how far an interrupted command got, so it is not repeated


class AgentOutcome(_Saved):
    """How an agent says that its work ended."""

    status: Literal["completed", "nothing_to_report", "failed"]
    summary: str = ""
    fields: dict[str, Value] = {}


class Evidence(StrEnum):
    """What stands behind an agent's "nothing to report"."""

    NOT_SOUGHT = auto()
    UNREADABLE = auto()  # all that it tried to read failed
    SEEN = auto()


class ExternalQuestion(_Saved):
    """An external agent's question, which is posted once its program has ended."""

    text: str
    choices: tuple[str, ...] = ()


class AgentContext(_Saved):
    """All that one agent was told, said and did."""

    messages: list[AgentMessage] = []
    outcome: AgentOutcome | None = None
    evidence: Evidence = Evidence.NOT_SOUGHT
    bytes_seen: dict[str, int] = {}  # of each file that it opened, counted from the start
    is_changing: bool = False  # a call that changes something has begun, and its result is not saved yet
    program: ShellProgress = ShellProgress()  # this and the question are only for an external agent
    question: ExternalQuestion | None = None

    def unanswered_calls(self) -> tuple[ToolCall, ...]:
        """By position, as some servers give every call the same id."""
        for answered, message in enumerate(reversed(self.messages)):
            if isinstance(message, AssistantMessage):
                return message.tool_calls[answered:]
            if not isinstance(message, ToolMessage):
                break
        return ()

    def answer(self, call: ToolCall, text: str) -> None:
        self.messages.append(ToolMessage(call_id=call.id, content=text))

    def go_on(self, text: str) -> None:
        """Give an agent that has stopped something more to do."""
        for call in self.unanswered_calls():
            self.answer(call, "Not run.")
        self.messages.append(UserMessage(content=text))
        self.outcome = None

    @property
    def is_finished(self) -> bool:
        return self.outcome is not None and self.question is None and not self.unanswered_calls()


class AgentProgress(_Saved):
    kind: Literal["agent"] = "agent"
    author: AgentContext = AgentContext()  # of the agent that does the task
    reviewer: AgentContext | None = None  # while a review is under way
    times_sent_back: int = 0
    announced: Why | None = None  # the stage that people were last told of


class QueueWait(_Saved):
    kind: Literal["queue"] = "queue"
    since: datetime


class StepUnderWay(_Saved):
    path: str  # such as 2.1, or 3(2).1 in the second lap of a loop
    is_announced: bool = False
    progress: AgentProgress | ShellProgress | QueueWait | None = Field(default=None, discriminator="kind")


class StepsProgress(_Saved):
    kind: Literal["steps"] = "steps"
    finished: dict[str, dict[str, Value]] = {}  # each step's result, by its path
    under_way: StepUnderWay | None = None
    notes: list[str] = []  # for the run's result


class Findings(_Saved):
    """What a watch's run saw, with its secrets masked."""

    lost: list[Finding] = []  # news of earlier runs that nobody saw
    page_statuses: list[Finding] = []  # that a page began to fail, or can be read again
    changes: list[Finding] = []
    for_model: list[str] = []
    routine: list[Finding] = []  # said only to someone who wants to hear of every run
    failures: list[str] = []
    is_first: bool = False
    why: Why | None = None  # if a condition has judged the pages
    for_owner: list[Finding] = []
    ignorable: list[Part] = []


class WatchProgress(_Saved):
    kind: Literal["watch"] = "watch"
    findings: Findings | None = None  # once the pages have been checked
    commenter: AgentContext = AgentContext()  # of the agent that comments on a change, if there is one


WorkProgress = AgentProgress | ShellProgress | StepsProgress | WatchProgress


class AwaitingAnswer(_Saved):
    """A person has been asked something, or asked to allow a call."""

    kind: Literal["awaiting"] = "awaiting"
    subject: str | None  # a digest of all that they decide on; version 0.1 kept none


class Answered(_Saved):
    """The answer has come, and the run has not used it yet."""

    kind: Literal["answered"] = "answered"
    subject: str | None
    text: str

    def is_about(self, subject: str) -> bool:
        """A run with no subject resumes at the question that it asked."""
        return self.subject is None or self.subject == subject


class Checkout(_Saved):
    """A run's git worktree."""

    repo: str
    branch: str
    start: str  # the commit
    written: list[str] = []  # by an agent, and so kept even if git would ignore them
    is_copy: bool = False  # `repo` is Whenbot's own copy of the task's repository
    is_left: bool = False  # the worktree stays, as it has the only copy
    is_told: bool = False  # the run's output says what became of its files


class WorkState(_Saved):
    definition: str  # as it was stored when the run began, whatever is edited while it waits
    progress: WorkProgress = Field(discriminator="kind")
    question: AwaitingAnswer | Answered | None = Field(default=None, discriminator="kind")
    checkout: Checkout | None = None
    has_posted: bool = False  # so later posts go in the first one's thread
    was_called: bool = False  # a caller's payload is among what its agent has read
    trusted_words: str = ""  # what people said to the run: an agent may fetch the hosts that they named
    salt: str = Field(default_factory=lambda: secrets.token_hex(16))  # for the stand-ins for secrets
    # What it has used of its limits.
    seconds: float = 0.0
    model_calls: int = 0
    updates: int = 0
    proposals: int = 0
    transcript_entries: int = 0
    transcript_size: int = 0  # in characters

    def trust(self, words: str) -> None:
        self.trusted_words = f"{self.trusted_words} {words}"

    # Pydantic's own JSON refuses the lone surrogates that stand for a command's bytes that were not UTF-8.
    def to_json(self) -> str:
        return json.dumps(self.model_dump(), default=to_jsonable_python, separators=(",", ":"))

    @staticmethod
    def from_json(text: str) -> "WorkState":
        return WorkState.model_validate(json.loads(text))
