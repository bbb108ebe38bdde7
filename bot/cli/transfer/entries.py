"""A line that asks for a schedule: what tells it from other lines, and the schedule that it gives."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

from bot.actions.operator import new_schedule
from bot.asking.context import RequestContext, operator_in
from bot.boundary import encoding
from bot.boundary.fields import Fields
from bot.boundary.problems import Cause, Refused, problem_of
from bot.cli import given, operator, which_service
from bot.connectors import known
from bot.definitions import timings
from bot.exchange import definitions
from bot.exchange.lines import Progress
from bot.exchange.names import name_of, workspace_named
from bot.settings.environment import Settings
from scheduler.model.definition import Definition
from scheduler.model.errors import Refusal
from scheduler.model.principals import LOCAL_PERSON, LOCAL_WORKSPACE, WorkspaceId
from scheduler.model.statuses import ScheduleStatus
from scheduler.schedules import making
from scheduler.store.tables import Workspace
from scheduler.timing import Timing, TimingError

_FIELDS = {field.name for field in fields(Fields)}
# What an exported line has, and `add` has no flag for.
_EXPORTED_ONLY = definitions.FIELDS - _FIELDS
_OF_THE_TIME = (
    "timing",
    "repeating",
    "at",
    "when",
    "cron",
    "on_demand",
    "tz",
    "their_zone",
    "count",
    "last_day",
)


class BadLine(Refusal):
    def __init__(self, number: int, cause: str) -> None:
        super().__init__(f"Line {number}: {cause} Nothing was imported.")
        self.number, self.cause = number, cause


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except (Refusal, TimingError) as refusal:
        raise BadLine(number, operator.sentence(problem_of(refusal))) from None


@dataclass(frozen=True)
class Entry:
    number: int  # of its line
    values: Mapping[str, Any]  # `add`'s fields or an export's, with any files read in
    progress: Progress | None = None

    @property
    def id(self) -> str | None:
        return self.progress.id if self.progress else None

    @property
    def status(self) -> ScheduleStatus | None:
        """If the line states one."""
        is_stated = self.progress is not None and "status" in self.progress.model_fields_set
        return self.progress.status if self.progress and is_stated else None

    @property
    def name(self) -> str:
        return str(self.values.get("name", ""))

    @property
    def task(self) -> str:
        return str(self.values.get("task", ""))

    @cached_property
    def digest(self) -> str:
        """Of all that it asks for. How far an exported schedule had got is no part of that."""
        return digest_of(json.dumps([self.id, self.status, self.values], sort_keys=True))

    @cached_property
    def time_digest(self) -> str:
        return digest_of(json.dumps([self.values.get(name) for name in _OF_THE_TIME], sort_keys=True))

    def timed(self, timing: Timing) -> "Entry":
        """With the timing that its time words were once read as, since "tomorrow" has moved on."""
        rest = {name: value for name, value in self.values.items() if name not in _OF_THE_TIME}
        return replace(self, values=rest | {"timing": timing})


def digest_of(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=12).hexdigest()


def workspace_of(settings: Settings, values: Mapping[str, object]) -> WorkspaceId:
    """The one that a line names, or else that of its ids."""
    if "workspace" not in values:
        return which_service.of_ids(settings, values)
    name = str(values["workspace"])
    if name.islower() or name.lower() in known.SERVICES:
        return which_service.named(name)
    return workspace_named(name)


class LineReader:
    """Each line is read by the calendar and the notation of its own service."""

    def __init__(self, context: RequestContext, new_calendars: Iterable[Workspace] = ()) -> None:
        services, rows = context.services, context.rows
        calendars = {one.id: one for one in new_calendars}
        self._settings = services.settings
        self._contexts = {
            id.service: operator_in(services, rows, calendars.get(id) or rows.workspace(id))
            for id in map(WorkspaceId, services.chat)
        }

    def new_schedule(self, entry: Entry) -> making.New:
        workspace = workspace_of(self._settings, entry.values)
        return _new_schedule(self._contexts[workspace.service], workspace, entry)


def _new_schedule(context: RequestContext, workspace: WorkspaceId, entry: Entry) -> making.New:
    values = dict(entry.values)
    values.pop("workspace", None)
    exported = {name: values.pop(name) for name in _EXPORTED_ONLY if name in values}
    if not isinstance(values.get("team", ""), str):
        exported["team"] = values.pop("team")  # a line that was written by hand has ids, as --team does
    if unknown := values.keys() - _FIELDS:
        raise Refused(Cause.NO_SUCH_FIELD, name=min(unknown))
    said, base = encoding.decode_fields(values), None
    if said.timing and said.ways_to_say_when > 1:
        raise Refusal("It has “timing” and another time. Take “timing” out for the other to count.")
    if exported:
        base = _base(context, said, exported, workspace)
        said = replace(said.without_timing(), task=None, to=None)
    new, _ = new_schedule(context, given.with_channels(said, workspace), workspace, base)
    if progress := entry.progress:
        is_draft = progress.status is ScheduleStatus.DRAFT
        new = replace(new, id=progress.id, starts=progress.starts, turn=progress.turn, draft=is_draft)
        new = replace(new, address_hash=progress.address_hash)
    return new


def _base(
    context: RequestContext, said: Fields, exported: dict[str, Any], workspace: WorkspaceId
) -> Definition:
    """The definition that those parts belong to. The line's other fields are then laid over it."""
    timing = timings.timing_of(said, context.asker.language, None).timing
    to = said.to or said.owner or name_of(LOCAL_PERSON)
    line = {"kind": said.kind or "reminder", "task": said.task or "", "timing": timing, "to": to, **exported}
    return definitions.from_public(
        line, LOCAL_WORKSPACE if to == name_of(LOCAL_PERSON) else workspace, known.NOTATIONS
    )
