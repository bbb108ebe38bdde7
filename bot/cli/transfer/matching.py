"""Which schedule each line of a file has already made, even if the line has been edited since."""

import os
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz, process
from sqlalchemy import ColumnElement, func, select
from sqlmodel import col

from bot.cli.transfer.entries import Entry, digest_of
from bot.connectors import known
from scheduler.model.definition import Definition, ShellCommand
from scheduler.model.principals import Owner
from scheduler.model.statuses import ScheduleStatus
from scheduler.store.batches import batches
from scheduler.store.database import Transaction
from scheduler.store.tables import ImportedLine, Schedule

AT_A_TIME = 5000
# The sources of what has no name.
PIPED_CRONTAB, PIPED_LINES = "a crontab on standard input", "standard input"
# Of 100. At the same time as before, a task that is this much like the old one is an edit of it.
_ALIKE = 60
_COMPARED = 200
_IS_THERE = col(Schedule.status) != ScheduleStatus.DELETED


@dataclass(frozen=True)
class Source:
    """The name under which a file's lines are remembered."""

    name: str
    is_sure: bool  # what came under this name before is an earlier version of this file
    may_have_moved: bool  # a source with mostly the same lines is one too

    def stands_beside(self, other: str) -> bool:
        """Whether the other may be a file in its own right. One of the same name is an older checkout."""
        return _may_be_in_use(other) and Path(other).name != Path(self.name).name


@dataclass(frozen=True)
class Present:
    """A schedule that is here, and the line that made it, if one did. See `ImportedLine`."""

    id: str
    stored: str
    status: ScheduleStatus
    owner: Owner
    source: str | None
    number: int | None
    has_id: bool | None
    line: str | None
    time_words: str | None
    timing: str | None
    definition: str | None

    @cached_property
    def readable(self) -> Definition | None:
        try:
            return Definition.from_json(self.stored)
        except ValueError:
            return None

    @property
    def name(self) -> str:
        return self.readable.name if self.readable else ""

    @cached_property
    def task(self) -> str:
        """As a line would have it."""
        if self.readable is None:
            return ""
        return known.NOTATIONS[self.readable.to.workspace.service].write(self.readable.task.text)

    @property
    def job(self) -> tuple[object, ...] | None:
        """What, when and where a command runs, as `_job_of` has it for a line."""
        if self.readable is None or not isinstance(self.readable.task, ShellCommand):
            return None
        return self.task, self.time_words, self.readable.task.options.host

    def is_as_made_by(self, entry: Entry) -> bool:
        return self.line == entry.digest and self.definition == digest_of(self.stored)


@dataclass(frozen=True)
class Matches:
    by_line: dict[int, Present]
    gone: list[Present]  # made by an earlier version of the file, from lines that it no longer has
    earlier_sources: set[str]
    doubtful: set[int]  # lines whose match may as well be a job of another file


def find(tx: Transaction, entries: Sequence[Entry], source: Source) -> Matches:
    pairs = _Pairs(entries)
    ids = [entry.id for entry in entries if entry.id]
    pairs.by(lambda entry: entry.id, lambda one: one.id, list(_where_in(tx, col(Schedule.id), ids)))
    unchanged = with_lines(tx, [entry.digest for entry in pairs.open])
    unchanged.sort(key=lambda one: (one.source != source.name, one.number))
    pairs.by(lambda entry: entry.digest, lambda one: one.line, unchanged)

    sources, with_same_jobs = _earlier_sources(tx, source, pairs), set()
    if source.may_have_moved:
        with_same_jobs = _mostly_among(tx, _with_same_jobs(tx, pairs.open, source)) - sources
        sources |= with_same_jobs
    earlier = sorted(_where_in(tx, col(ImportedLine.source), list(sources)), key=lambda one: one.number or 0)
    pairs.by(lambda entry: entry.name, lambda one: one.name, earlier)
    pairs.by(lambda entry: (entry.task, entry.time_digest), lambda one: (one.task, one.time_words), earlier)
    # The same words at a new time are a new schedule, once the old one has run its course.
    going_on = [one for one in earlier if one.status is not ScheduleStatus.EXPIRED]
    pairs.by(lambda entry: entry.task, lambda one: one.task, going_on)
    only_alike = {entry.number for entry in pairs.open}
    pairs.by_likeness(earlier)
    doubtful = {
        number
        for number, one in pairs.found.items()
        if one.source
        and (
            (one.source in with_same_jobs and _may_be_in_use(one.source))
            or (number in only_alike and source.stands_beside(one.source))
        )
    }
    return Matches(pairs.found, pairs.free(going_on), sources, doubtful)


def with_lines(tx: Transaction, digests: Sequence[str]) -> list[Present]:
    return list(_where_in(tx, col(ImportedLine.line), list(dict.fromkeys(digests))))


def with_ids(tx: Transaction, ids: Sequence[str]) -> list[Present]:
    return list(_where_in(tx, col(Schedule.id), ids))


def twins(tx: Transaction, definitions: set[str]) -> list[Present]:
    """Those with one of these stored definitions, however they were made. No index helps, so it reads them all."""
    everything = select(col(Schedule.id), col(Schedule.stored)).where(_IS_THERE)
    with tx.keeping_cursors():
        rows = tx.connection().execute(everything.execution_options(yield_per=AT_A_TIME))
        ids = [id for id, stored in rows if stored in definitions]
    return with_ids(tx, ids)


class _Pairs:
    """Each line and each schedule is in one pair at most, so a line that is there twice has two schedules."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.open = list(entries)
        self.found: dict[int, Present] = {}
        self._taken: set[str] = set()

    def free(self, candidates: Sequence[Present]) -> list[Present]:
        return [one for one in candidates if one.id not in self._taken]

    def by(
        self,
        key_of_entry: Callable[[Entry], Hashable],
        key_of_schedule: Callable[[Present], Hashable],
        candidates: Sequence[Present],
    ) -> None:
        """Pair those with equal keys, in order. An empty key pairs nothing."""
        waiting: defaultdict[Hashable, deque[Present]] = defaultdict(deque)
        for one in self.free(candidates) if self.open else ():
            waiting[key_of_schedule(one)].append(one)
        for entry in self.open:
            key = key_of_entry(entry)
            if key and waiting.get(key):
                self._pair(entry, waiting[key].popleft())
        self._close()

    def by_likeness(self, candidates: Sequence[Present]) -> None:
        at_each_time: defaultdict[str | None, deque[Present]] = defaultdict(deque)
        for one in self.free(candidates):
            at_each_time[one.time_words].append(one)
        for entry in self.open:
            waiting = at_each_time[entry.time_digest]
            tasks = [one.task[:500] for one in islice(waiting, _COMPARED)]
            if best := process.extractOne(entry.task[:500], tasks, scorer=fuzz.ratio, score_cutoff=_ALIKE):
                self._pair(entry, waiting[best[2]])
                del waiting[best[2]]
        self._close()

    def _pair(self, entry: Entry, schedule: Present) -> None:
        self.found[entry.number] = schedule
        self._taken.add(schedule.id)

    def _close(self) -> None:
        self.open = [entry for entry in self.open if entry.number not in self.found]


def _earlier_sources(tx: Transaction, source: Source, pairs: _Pairs) -> set[str]:
    """A file that has half or more of another's lines is taken for that one, moved or copied."""
    sources = {source.name} if source.is_sure else set()
    return sources | _mostly_among(tx, list(pairs.found.values())) if source.may_have_moved else sources


def _mostly_among(tx: Transaction, schedules: Sequence[Present]) -> set[str]:
    """The sources that have half or more of their schedules among these."""
    shared = Counter(one.source for one in schedules if one.source)
    size = select(func.count()).select_from(ImportedLine).join(Schedule, _made_it()).where(_IS_THERE)
    return {
        name
        for name, count in shared.items()
        if 2 * count >= tx.scalars(size.where(col(ImportedLine.source) == name)).one()
    }


def _with_same_jobs(tx: Transaction, entries: Sequence[Entry], source: Source) -> list[Present]:
    """A new variable or destination changes every line of a crontab, whose jobs must still not run twice."""
    commands = [entry for entry in entries if entry.values.get("kind") == "shell"]
    jobs = set(map(_job_of, commands))
    times = list({entry.time_digest for entry in commands})
    at_those_times = _where_in(tx, col(ImportedLine.time_words), times)
    return [one for one in at_those_times if one.source != source.name and one.job in jobs]


def _job_of(entry: Entry) -> tuple[object, ...]:
    host = entry.values.get("host")
    return entry.task, entry.time_digest, str(host) if host else None


def _may_be_in_use(source: str) -> bool:
    """A name that was given with --source always may."""
    if source in (PIPED_CRONTAB, PIPED_LINES):
        return False
    return not Path(source).is_absolute() or os.access(source, os.F_OK)


def _made_it() -> ColumnElement[bool]:
    return col(ImportedLine.schedule_id) == col(Schedule.id)


def _where_in(tx: Transaction, column: Any, values: Sequence[str]) -> Iterator[Present]:
    of_schedule = [getattr(Schedule, name) for name in ("id", "stored", "status", "owner")]
    names = ("source", "number", "has_id", "line", "time_words", "timing", "definition")
    query = select(*of_schedule, *(getattr(ImportedLine, name) for name in names))
    # Only a search by id can find a schedule that no line made. With an outer join, SQLite would read them all.
    is_by_id = column is Schedule.id
    query = query.select_from(Schedule).join(ImportedLine, _made_it(), isouter=is_by_id).where(_IS_THERE)
    for some in batches(values):
        rows = tx.connection().execute(query.where(column.in_(some)))
        yield from (Present(*row) for row in rows)
