"""A schedule as a line of an export, and how far it has got."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter

from bot.boundary.notation import Notations
from bot.exchange import definitions
from bot.exchange.names import name_of
from scheduler.model.definition import Watch
from scheduler.model.overrides import Move, Override, Overrides
from scheduler.model.principals import OPERATOR, Person, WorkspaceId
from scheduler.model.reasons import Reason
from scheduler.model.rotations.covers import Cover
from scheduler.model.statuses import ScheduleStatus
from scheduler.model.watches.addresses import addresses_in
from scheduler.schedules import lifecycle, memory, occurrences, rotations
from scheduler.store.database import Transaction
from scheduler.store.tables import Hook, ImportedLine, Schedule
from scheduler.tasks.watch import saved

_REASON = TypeAdapter(Reason)
_PersonId = Annotated[str, Field(pattern=r"^\S{1,255}$")]
_Skipped = tuple[AwareDatetime, AwareDatetime]
_Moved = tuple[AwareDatetime, AwareDatetime, AwareDatetime, AwareDatetime]


class _Cover(BaseModel, extra="forbid"):
    first: AwareDatetime
    end: AwareDatetime
    instead_of: _PersonId | None = None
    by: _PersonId | None = None
    fixed: bool = False


class Origin(BaseModel, extra="forbid", from_attributes=True):
    """The line of another file that made the schedule. See `ImportedLine`."""

    schedule_id: str
    source: str
    number: int = Field(ge=0, lt=2**31)
    line: str
    time_words: str
    timing: str
    definition: str


class Progress(BaseModel):
    """What an exported line holds besides the definition."""

    id: Annotated[str, Field(pattern=r"^[a-z]\d[a-z\d]{6}$")] | None = None
    status: ScheduleStatus = ScheduleStatus.ACTIVE
    starts: int = Field(default=0, ge=0, lt=2**31)
    turn: int = Field(default=0, ge=0, lt=2**31)
    skips: list[_Skipped | _Moved] = []
    absences: dict[int, str] = {}  # by its place among the skips, the absence that a skip is part of
    covers: list[_Cover] = []
    resumes: AwareDatetime | None = None
    paused_because: Reason | None = None  # if Whenbot paused it
    memory: dict[str, str] = {}
    pages: dict[str, saved.Page] = {}  # what a watch last saw, by address
    address_hash: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")] | None = None
    last_call: AwareDatetime | None = None
    silent_since: AwareDatetime | None = None  # when a job was reported as overdue, if it still is
    imported_from: Origin | None = None

    @property
    def overrides(self) -> Overrides:
        return tuple(_override(times, self.absences.get(place)) for place, times in enumerate(self.skips))


def exported(tx: Transaction, rows: Sequence[Schedule], notations: Notations) -> list[dict[str, Any]]:
    """What `import` needs to make the same schedules again."""
    memories = memory.of_each(tx, [row for row in rows if row.is_work])
    return [_line(row, memories.get(row.id), notations, tx.now) for row in rows]


def exported_for_a_move(
    tx: Transaction, rows: Sequence[Schedule], notations: Notations
) -> list[dict[str, Any]]:
    """With these additions, a page's change during the move is still told, a secret address works after it,
    and a crontab still knows its jobs.
    """
    watches = [row for row in rows if isinstance(row.definition.task, Watch)]
    pages = saved.pages_of(
        tx, [(row.id, address) for row in watches for address in addresses_in(row.definition.task.text)]
    )
    hooks = tx.get_all(Hook, (row.id for row in rows if row.definition.trigger))
    origins = tx.get_all(ImportedLine, (row.id for row in rows))
    lines = exported(tx, rows, notations)
    for row, line in zip(rows, lines, strict=True):
        if seen := _flat_pages(pages.get(row.id, {})):
            line["pages"] = seen
        if (hook := hooks.get(row.id)) and hook.digest:
            moments = {"last_call": hook.called_at, "silent_since": hook.silent_since}
            line["address_hash"] = hook.digest
            line |= {name: at.isoformat() for name, at in moments.items() if at}
        if row.reason and row.status is ScheduleStatus.PAUSED:
            line["paused_because"] = _REASON.dump_python(row.reason, mode="json", exclude_defaults=True)
        if (origin := origins.get(row.id)) and not origin.has_id:
            line["imported_from"] = Origin.model_validate(origin).model_dump()
    return lines


def _line(
    row: Schedule, documents: dict[str, str] | None, notations: Notations, now: datetime
) -> dict[str, Any]:
    definition = row.definition
    is_paused = row.status is ScheduleStatus.PAUSED
    progress = {
        "starts": row.starts,
        "turn": row.turn,
        "skips": [_times_of(override) for override in row.overrides],
        "absences": {place: one.absence for place, one in enumerate(row.overrides) if one.absence},
        "covers": [_flat_cover(cover) for cover in rotations.covers_ahead(row, now)],
        "memory": documents,
        "resumes": row.wake_at.isoformat() if is_paused and row.wake_at else None,
    }
    return {
        "id": row.id,
        "workspace": name_of(row.workspace),
        "owner": name_of(row.owner),
        "status": row.status.value,
        "kind": definition.kind.value,
        **definitions.public_changed(definition, notations),
        **{name: value for name, value in progress.items() if value},
    }


def _flat_pages(pages: dict[str, saved.Page]) -> dict[str, Any]:
    """Those that have been seen."""
    dumped = {address: page.model_dump(mode="json", exclude_defaults=True) for address, page in pages.items()}
    return {address: page for address, page in dumped.items() if page}


def carry_over(tx: Transaction, id: str, progress: Progress) -> None:
    """Bring a schedule that has just been made to where its line says that it was."""
    if progress.pages:
        saved.keep_pages(tx, id, progress.pages)
        saved.forget_other_pages(tx, id, progress.pages)
    if (progress.last_call or progress.silent_since) and (hook := tx.get(Hook, id)):
        hook.called_at, hook.silent_since = progress.last_call, progress.silent_since
    is_paused = progress.status is ScheduleStatus.PAUSED
    if not (progress.skips or is_paused or progress.memory or progress.covers):
        return
    schedule = tx.get_one(Schedule, id)
    schedule.overrides = progress.overrides
    schedule.covers = tuple(_cover(flat, schedule.workspace) for flat in progress.covers)
    if any(one.move for one in schedule.overrides) and schedule.status is not ScheduleStatus.DRAFT:
        # A moved start may be its first, or the only one that is left.
        schedule.status = ScheduleStatus.ACTIVE
        occurrences.aim(tx, schedule, tx.now)
    if is_paused and schedule.status is ScheduleStatus.ACTIVE:
        lifecycle.pause(tx, schedule, OPERATOR, reason=progress.paused_because, until=progress.resumes)
    for name, text in progress.memory.items():
        memory.write(tx, schedule, schedule.place, name, text, append=False, by=OPERATOR)


def _override(times: _Skipped | _Moved, absence: str | None) -> Override:
    first, end, *move = (at.astimezone(UTC) for at in times)
    return Override(first, end, Move(*move) if move else None, absence)


def _times_of(override: Override) -> list[str]:
    """Its period's first moment and end, and for a move also the start's old time and its new one."""
    times = [override.first, override.end]
    if override.move:
        times += [override.move.origin, override.move.to]
    return [at.isoformat() for at in times]


def _flat_cover(cover: Cover) -> dict[str, Any]:
    instead_of, by = (person.id if person else None for person in (cover.instead_of, cover.by))
    flat = _Cover(first=cover.first, end=cover.end, instead_of=instead_of, by=by, fixed=cover.is_fixed)
    return flat.model_dump(mode="json", exclude_defaults=True)


def _cover(flat: _Cover, workspace: WorkspaceId) -> Cover:
    instead_of, by = (Person(workspace, id) if id else None for id in (flat.instead_of, flat.by))
    return Cover(flat.first.astimezone(UTC), flat.end.astimezone(UTC), instead_of, by, is_fixed=flat.fixed)
