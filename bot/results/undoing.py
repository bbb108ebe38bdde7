"""What can be undone, and what was."""

from dataclasses import dataclass

from bot.results.base import Result
from bot.results.drafts import Deed
from bot.results.summaries import ScheduleSummary
from scheduler.model.notices import Notice


@dataclass(frozen=True, kw_only=True)
class Undoable(Result):
    step: int | None = None  # by which a button can undo it


@dataclass(frozen=True, kw_only=True)
class Reopened:
    """A run whose post can be responded to again."""

    run_id: str
    invitation: Notice


@dataclass(frozen=True, kw_only=True)
class Undone(Result):
    deeds: tuple[Deed, ...]
    schedules: tuple[ScheduleSummary, ...]  # as they are afterwards
    reopened: Reopened | None
    proposal_ids: tuple[str, ...]
