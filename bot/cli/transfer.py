"""Schedules to and from files."""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from datetime import UTC
from pathlib import Path
from typing import Annotated, Any

from pydantic import AwareDatetime, BaseModel, Field
from rich.console import Console
from rich.progress import track
from sqlmodel import col, select

from bot.actions.operator import new_schedule
from bot.asking import context as contexts
from bot.asking.context import RequestContext
from bot.boundary import encoding, storable
from bot.boundary.fields import Fields
from bot.boundary.problems import Cause, Refused, problem_of
from bot.cli import databases, given, operator
from bot.connectors import known
from bot.definitions import timings
from bot.exchange import definitions, lines
from bot.exchange.names import name_of, workspace_named
from bot.settings import environment
from scheduler.model.definition import Definition
from scheduler.model.errors import Refusal
from scheduler.model.overrides import Move, Override
from scheduler.model.principals import LOCAL_PERSON, LOCAL_WORKSPACE, OPERATOR, WorkspaceId
from scheduler.model.statuses import LIVE, ScheduleStatus
from scheduler.runs import restore
from scheduler.schedules import lifecycle, memory, occurrences
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule
from scheduler.timing import TimingError

MAX_LINES = 2_000_000
_AT_A_TIME = 5000
_FIELDS = {field.name for field in fields(Fields)}
# What an exported line has, and `add` has no flag for.
_EXPORTED_ONLY = {"work", "mentions", "people", "thread"}
_Skipped = tuple[AwareDatetime, AwareDatetime]
_Moved = tuple[AwareDatetime, AwareDatetime, AwareDatetime, AwareDatetime]


class Progress(BaseModel):
    """What an exported line holds besides the definition."""

    id: Annotated[str, Field(pattern=r"^[a-z]\d[a-z\d]{6}$")] | None = None
    status: ScheduleStatus = ScheduleStatus.ACTIVE
    starts: int = Field(default=0, ge=0, lt=2**31)
    turn: int = Field(default=0, ge=0, lt=2**31)
    skips: list[_Skipped | _Moved] = []
    resumes: AwareDatetime | None = None
    memory: dict[str, str] = {}


@dataclass(frozen=True)
class Line:
    new: lifecycle.New
    progress: Progress | None


def export() -> None:
    db, count = databases.to_copy(environment.load()), 0
    restore.hold_work(db, going_live=False)
    with db.read() as tx:
        live = select(Schedule).where(col(Schedule.status).in_(LIVE), col(Schedule.session).is_(None))
        for schedule in tx.exec(live.order_by(col(Schedule.created_at), col(Schedule.id))):
            if schedule.is_readable:
                print(json.dumps(lines.exported(tx, schedule, known.NOTATIONS), ensure_ascii=False))
                count += 1
            else:
                print(f"{schedule.id} is unreadable, and was left out.", file=sys.stderr)
    sys.stdout.flush()
    print(f"Exported {databases.counted(count)} from {db.name}.", file=sys.stderr)


def import_(file: Path, *, as_json: bool) -> None:
    try:
        text = (sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes()).decode("utf-8-sig")
    except OSError as error:
        raise Refusal(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Refusal(f"{file} is not UTF-8 text. Save it as UTF-8.") from None
    # Not splitlines, which also splits at characters that JSON allows inside a string.
    texts = re.split(r"\r\n|\r|\n", text)
    if len(texts) > MAX_LINES:
        raise Refusal(f"One import takes {MAX_LINES:,} lines at most.")
    services = operator.services()
    with contexts.of_operator(services, known.HOME) as context:
        read = list(_read(context, texts))
    ids: list[str] = []
    with services.db.write(lock="import") as tx:
        for first in range(0, len(read), _AT_A_TIME):
            ids += _store(tx, read[first : first + _AT_A_TIME])
    same = f" {len(read) - len(ids):,} were already here." if len(ids) < len(read) else ""
    print(json.dumps(ids) if as_json else f"Imported {databases.counted(len(ids))}.{same}")


def _read(context: RequestContext, texts: list[str]) -> Iterator[Line]:
    console = Console(stderr=True)
    for number, text in enumerate(track(texts, "Reading", console=console, disable=len(texts) < 1000), 1):
        try:
            if text := text.strip().lstrip("\ufeff"):
                yield _line(context, _values(text))
        except (Refusal, TimingError) as refusal:
            raise Refusal(
                f"Line {number}: {operator.sentence(problem_of(refusal))} Nothing was imported."
            ) from None


def _values(text: str) -> dict[str, Any]:
    try:
        values = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(
            f"It is not JSON ({getattr(error, 'msg', 'too deep')}); each schedule takes one line."
        ) from None
    if not isinstance(values, dict):
        raise Refusal('It is not a JSON object like {"when": "every day at 9", "task": "…"}.')
    for name, value in values.items():
        storable.check(name, "A field's name")
        storable.check(value, f"“{name}”")
    return {name.strip().lower(): value for name, value in values.items() if value not in (None, "")}


def _line(context: RequestContext, values: dict[str, Any]) -> Line:
    own = {name: values.pop(name) for name in Progress.model_fields if name in values}
    progress = encoding.checked(Progress, own) if own else None
    workspace = workspace_named(str(values.pop("workspace"))) if "workspace" in values else known.HOME
    exported = {name: values.pop(name) for name in _EXPORTED_ONLY if name in values}
    flags = given.with_files(values)
    if unknown := flags.keys() - _FIELDS:
        raise Refused(Cause.NO_SUCH_FIELD, name=min(unknown))
    said, base = encoding.decode_fields(flags), None
    if exported:
        base = _base(context, said, exported, workspace)
        said = replace(said.without_timing(), task=None, to=None)
    new, _ = new_schedule(context, given.with_channels(said, workspace), workspace, base)
    if progress:
        is_draft = progress.status is ScheduleStatus.DRAFT
        new = replace(new, id=progress.id, starts=progress.starts, turn=progress.turn, draft=is_draft)
    return Line(new, progress)


def _base(
    context: RequestContext, said: Fields, exported: dict[str, Any], workspace: WorkspaceId
) -> Definition:
    """The definition that those parts belong to. The line's other fields are then laid over it."""
    timing, _ = timings.timing_of(said, context.asker.language, None)
    to = said.to or said.owner or name_of(LOCAL_PERSON)
    line = {"kind": said.kind or "reminder", "task": said.task or "", "timing": timing, "to": to, **exported}
    return definitions.from_public(
        line, LOCAL_WORKSPACE if to == name_of(LOCAL_PERSON) else workspace, known.NOTATIONS
    )


def _store(tx: Transaction, read: list[Line]) -> list[str]:
    named = select(Schedule.id).where(col(Schedule.id).in_([line.new.id for line in read if line.new.id]))
    here = set(tx.exec(named.where(Schedule.status != ScheduleStatus.DELETED)))
    fresh = [line for line in read if line.new.id not in here]
    ids = lifecycle.create(tx, [line.new for line in fresh], OPERATOR)
    for id, line in zip(ids, fresh, strict=True):
        if line.progress:
            _carry_over(tx, id, line.progress)
    return ids


def _carry_over(tx: Transaction, id: str, progress: Progress) -> None:
    is_paused = progress.status is ScheduleStatus.PAUSED
    if not (progress.skips or is_paused or progress.memory):
        return
    schedule = tx.get_one(Schedule, id)
    schedule.overrides = tuple(map(_override, progress.skips))
    if any(one.move for one in schedule.overrides) and schedule.status is not ScheduleStatus.DRAFT:
        # A moved start may be its first, or the only one that is left.
        schedule.status = ScheduleStatus.ACTIVE
        occurrences.aim(tx, schedule, tx.now)
    if is_paused and schedule.status is ScheduleStatus.ACTIVE:
        lifecycle.pause(tx, schedule, OPERATOR, until=progress.resumes)
    for name, text in progress.memory.items():
        memory.write(tx, schedule, schedule.place, name, text, append=False, by=OPERATOR)


def _override(times: _Skipped | _Moved) -> Override:
    first, end, *move = (at.astimezone(UTC) for at in times)
    return Override(first, end, Move(*move) if move else None)
