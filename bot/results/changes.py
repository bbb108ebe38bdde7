"""The results of the actions that change schedules and runs."""

from dataclasses import dataclass, field
from datetime import datetime

from bot.results.base import Result
from bot.results.proposals import Card
from bot.results.summaries import RunSummary, ScheduleSummary
from bot.results.undoing import Undoable
from scheduler.model.definition import Definition
from scheduler.model.notices import Notice
from scheduler.model.periods import Period
from scheduler.model.principals import Person
from scheduler.model.reasons import SkippedStarts
from scheduler.model.statuses import Receipt
from scheduler.model.text import Text


@dataclass(frozen=True, kw_only=True)
class AboutSchedule(Result):
    schedule: ScheduleSummary  # as it is afterwards


@dataclass(frozen=True, kw_only=True)
class WithAddress(AboutSchedule):
    address: str | None = field(default=None, repr=False)  # a new secret one, only ever for the command line


@dataclass(frozen=True, kw_only=True)
class AddressOffered(AboutSchedule):
    """It is replaced once they confirm."""


@dataclass(frozen=True, kw_only=True)
class AddressReplaced(WithAddress):
    pass


@dataclass(frozen=True, kw_only=True)
class Added(WithAddress):
    assumed: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Edited(WithAddress):
    assumed: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Paused(AboutSchedule, Undoable):
    until: datetime | None


@dataclass(frozen=True, kw_only=True)
class Resumed(AboutSchedule, Undoable):
    was_active: bool = False


@dataclass(frozen=True, kw_only=True)
class Skipped(AboutSchedule, Undoable):
    skipped: tuple[SkippedStarts, ...]


@dataclass(frozen=True, kw_only=True)
class Unskipped(AboutSchedule, Undoable):
    periods: tuple[Period, ...]


@dataclass(frozen=True, kw_only=True)
class CameBack(Undoable):
    periods: tuple[Period, ...]  # in which they were to be away
    schedules: tuple[ScheduleSummary, ...]  # that it held back


@dataclass(frozen=True, kw_only=True)
class Deleted(AboutSchedule):
    pass


@dataclass(frozen=True, kw_only=True)
class HandoverOffered(AboutSchedule):
    heir: Person
    heir_zone: str
    card: Card  # which goes to them


@dataclass(frozen=True, kw_only=True)
class Stopped(Result):
    pass


@dataclass(frozen=True, kw_only=True)
class PausedMine(Undoable):
    count: int
    until: datetime | None


@dataclass(frozen=True, kw_only=True)
class ResumedMine(Undoable):
    count: int


@dataclass(frozen=True, kw_only=True)
class DeleteMineOffered(Result):
    count: int


@dataclass(frozen=True, kw_only=True)
class DeletedMine(Undoable):
    count: int


@dataclass(frozen=True, kw_only=True)
class EverythingSteered(Result):
    paused: bool


@dataclass(frozen=True, kw_only=True)
class RunStarted(Result):
    run: RunSummary
    definition: Definition
    has_node: bool  # one that can run it is alive


@dataclass(frozen=True, kw_only=True)
class RunsCancelled(Result):
    runs: tuple[RunSummary, ...]


@dataclass(frozen=True, kw_only=True)
class Responded(Undoable):
    run: RunSummary
    invitation: Notice | None  # the run's post whose buttons no longer apply


@dataclass(frozen=True, kw_only=True)
class Answered(Responded):
    receipt: Receipt
    text: Text
    is_from_another_message: bool = False  # by a button that is not under the question
    goes_to_sender: bool  # the run posts in the direct conversation with whoever answered
    asker: Person | None = None  # the colleague who gets the answer


@dataclass(frozen=True, kw_only=True)
class ReplyChanged(Result):
    """Its message was edited or deleted, and what others were shown of it has followed."""

    is_deleted: bool
    asker: Person | None  # None if it is in a summary


@dataclass(frozen=True, kw_only=True)
class MarkedDone(Responded):
    ended_series: bool
    is_shared: bool = False  # the reminder was for a whole channel
    is_for_everyone: bool = False
    untold: Text = ""  # words typed with it, which whoever sent the reminder has not been told
    has_passed_on_a_note: bool = False


@dataclass(frozen=True, kw_only=True)
class Snoozed(Responded):
    until: datetime
