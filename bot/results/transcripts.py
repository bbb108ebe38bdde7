"""What a run did, step by step."""

from dataclasses import dataclass
from datetime import datetime

from bot.results.base import Result
from bot.results.summaries import RunSummary
from scheduler.model.statuses import EntryKind


@dataclass(frozen=True, kw_only=True)
class Entry:
    at: datetime
    kind: EntryKind
    agent: str
    name: str
    given: str
    text: str | None  # None if the reader may not see it


@dataclass(frozen=True, kw_only=True)
class TranscriptShown(Result):
    run: RunSummary
    entries: tuple[Entry, ...]
    page: int | None  # None for all of it at once
