"""What running work posts."""

from dataclasses import astuple, dataclass, replace
from itertools import chain
from typing import Literal, Self

from scheduler.model.notices.base import Signature
from scheduler.model.principals import Person
from scheduler.model.reasons import Reason
from scheduler.model.splitting import PART, split
from scheduler.model.text import Text
from scheduler.model.watches import aim
from scheduler.model.watches.news import Late, News

# How much of a choice its button shows.
MAX_LABEL = 75
Format = Literal["plain", "markdown", "code"]


@dataclass(frozen=True, kw_only=True)
class FromWork:
    """What each post of running work has. A long text is posted in several parts."""

    text: str = ""
    kept: str = ""  # what became of the run's files
    transcript_of: str | None = None  # the run, if this is its result and there is more to read
    title: Text = ""  # this and the signature are on the run's first post
    signature: Signature | None = None
    assignee: Person | None = None
    is_first_part: bool = True
    is_last_part: bool = True

    def parts(self) -> list[Self]:
        if len(self.text) <= PART:
            return [self]
        return self._as_series([replace(self, text=str(text)) for text in split(self.text, PART)])

    @classmethod
    def _as_series(cls, parts: list[Self]) -> list[Self]:
        """The title stays on the first part, and what follows the text on the last."""
        parts[1:] = [replace(part, title="", is_first_part=False) for part in parts[1:]]
        parts[:-1] = [
            replace(part, kept="", signature=None, assignee=None, transcript_of=None, is_last_part=False)
            for part in parts[:-1]
        ]
        return parts


@dataclass(frozen=True)
class Ignorable:
    """The parts of a page that a watch's post is about."""

    schedule_id: str
    parts: tuple[aim.Part, ...]


@dataclass(frozen=True, kw_only=True)
class WorkOutput(FromWork):
    format: Format = "plain"
    kind: Literal["output"] = "output"


@dataclass(frozen=True, kw_only=True)
class WatchNews(FromWork):
    news: tuple[News, ...]
    ignorable: Ignorable | None = None
    format: Format = "plain"
    kind: Literal["watch news"] = "watch news"

    def parts(self) -> list[Self]:
        return self._as_series([replace(self, news=tuple(some)) for some in _by_message(self.news)])


def _by_message(news: tuple[News, ...]) -> list[list[News]]:
    """A fact's wording is about as long as its values."""
    messages: list[list[News]] = [[]]
    room = PART
    for piece in chain.from_iterable(map(_pieces, news)):
        length = len(piece if isinstance(piece, str) else str(astuple(piece)))
        if length > room and messages[-1]:
            messages.append([])
            room = PART
        messages[-1].append(piece)
        room -= length
    return messages


def _pieces(one: News) -> list[News]:
    """Only words can be longer than a message."""
    match one:
        case str():
            return [str(piece) for piece in split(one, PART)]
        case Late(finding=str(words)):
            first, *rest = map(str, split(words, PART))
            return [Late(first), *rest]
        case _:
            return [one]


@dataclass(frozen=True, kw_only=True)
class WorksAgain(FromWork):
    seconds_failing: int
    kind: Literal["works again"] = "works again"


@dataclass(frozen=True, kw_only=True)
class WorkQuestion(FromWork):
    run_id: str
    number: int  # so that an earlier question's button cannot answer this one
    choices: tuple[str, ...]  # those that get a button
    prompt: str  # for an answer in the person's own words
    kind: Literal["work question"] = "work question"


@dataclass(frozen=True, kw_only=True)
class WorkStage(FromWork):
    stage: Reason
    step: str = ""  # what a step is to do, in short
    kind: Literal["stage"] = "stage"


@dataclass(frozen=True, kw_only=True)
class WorkFailed(FromWork):
    obstacle: Reason | None = None  # what kept it from starting; any other failure is told by the text
    will_retry: bool = False
    kind: Literal["failure"] = "failure"


@dataclass(frozen=True, kw_only=True)
class WorkProposal(FromWork):
    card: str  # like the message of `Worded`
    kind: Literal["proposal"] = "proposal"


@dataclass(frozen=True, kw_only=True)
class AnswerUnused(FromWork):
    kind: Literal["answer unused"] = "answer unused"


@dataclass(frozen=True, kw_only=True)
class NobodyAnswered(FromWork):
    kind: Literal["nobody answered"] = "nobody answered"


@dataclass(frozen=True, kw_only=True)
class BudgetSpent(FromWork):
    schedule_id: str
    reason: Reason
    kind: Literal["budget spent"] = "budget spent"


@dataclass(frozen=True, kw_only=True)
class EndedEarly(FromWork):
    kind: Literal["ended early"] = "ended early"


WorkNotice = (
    WorkOutput
    | WatchNews
    | WorksAgain
    | WorkQuestion
    | WorkStage
    | WorkFailed
    | WorkProposal
    | AnswerUnused
    | NobodyAnswered
    | BudgetSpent
    | EndedEarly
)
