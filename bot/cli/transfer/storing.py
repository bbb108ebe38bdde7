"""Carries a plan out, in one write."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sqlalchemy import delete
from sqlmodel import col

from bot.cli.transfer import matching
from bot.cli.transfer.entries import Entry, digest_of, on_line
from bot.cli.transfer.planning import Added, Changed, Plan, Same
from bot.exchange import lines
from bot.proposals import approval
from scheduler.model.definition import Definition
from scheduler.model.errors import Refusal
from scheduler.model.principals import OPERATOR
from scheduler.model.statuses import ScheduleStatus
from scheduler.runs import endings
from scheduler.schedules import lifecycle, making
from scheduler.store.batches import batches
from scheduler.store.database import Transaction
from scheduler.store.tables import ImportedLine, Schedule

# A line, and the id and definition of its schedule.
_Made = tuple[Entry, str, Definition]


def carry_out(tx: Transaction, plan: Plan) -> list[str]:
    """Gives the ids of the new schedules."""
    for line in plan.surroundings.values():
        line.store(tx)
    to_change = plan.changed if plan.updates else []
    schedules = tx.get_all(Schedule, (one.present.id for one in to_change))
    _check_nothing_overtook(tx, plan, schedules)
    gone = tx.get_all(Schedule, (one.id for one in plan.deleted))
    approval.delete_each(tx, list(gone.values()), OPERATOR)
    added = [made for batch in batches(plan.added) for made in _add(tx, batch)]
    changed = [_change(tx, schedules[one.present.id], one) for one in to_change]
    found = [
        (one.entry, one.present.id, one.present.readable)
        for one in plan.same
        if one.present.readable and _is_taken_over(plan, one)
    ]
    matched: list[Same | Changed] = [*plan.same, *to_change]
    left = {one.present.id for one in matched if _is_left_to_its_file(plan, one)}
    taken = [(entry, id, definition) for entry, id, definition in [*changed, *found] if id not in left]
    _remember(tx, plan.source.name, [*added, *taken])
    return [id for _, id, _ in added]


def _check_nothing_overtook(tx: Transaction, plan: Plan, to_change: Mapping[str, Schedule]) -> None:
    """The plan was made with no lock."""
    entries = [one.entry for one in plan.added]
    seen = {one.present.id for one in plan.same} | {one.present.id for one in plan.changed}
    made_since = [
        *matching.with_lines(tx, [entry.digest for entry in entries]),
        *matching.with_ids(tx, [entry.id for entry in entries if entry.id]),
    ]
    is_edited = plan.updates and any(_has_changed(to_change[one.present.id], one) for one in plan.changed)
    if is_edited or any(one.id not in seen for one in made_since):
        raise Refusal(
            "These schedules were changed while the file was read. Nothing was imported; try again."
        )


def _has_changed(schedule: Schedule, planned: Changed) -> bool:
    return schedule.stored != planned.present.stored or schedule.status is ScheduleStatus.DELETED


def _add(tx: Transaction, batch: Sequence[Added]) -> list[_Made]:
    ids = making.create(tx, [one.new for one in batch], OPERATOR)
    made = []
    for id, one in zip(ids, batch, strict=True):
        if one.entry.progress:
            with on_line(one.entry.number):
                lines.carry_over(tx, id, one.entry.progress)
        definition = one.new.definition
        made.append(
            (one.entry, id, definition.model_copy(update={"timing": definition.timing.anchored(tx.now)}))
        )
    return made


def _change(tx: Transaction, schedule: Schedule, change: Changed) -> _Made:
    new = change.new
    if schedule.workspace != new.workspace or not schedule.is_readable:
        # A schedule stays in its workspace for life, so a new one takes its place.
        approval.delete(tx, schedule, OPERATOR)
        return _add(tx, [Added(change.entry, replace(new, id=None))])[0]
    if schedule.owner != new.owner:
        lifecycle.hand_over(tx, schedule, new.owner)
    if schedule.definition != new.definition:
        endings.redefine(tx, schedule, new.definition, OPERATOR)
    if "status" in change.fields:
        _steer(tx, schedule, change.entry)
    return change.entry, schedule.id, schedule.definition


def _steer(tx: Transaction, schedule: Schedule, entry: Entry) -> None:
    assert entry.progress
    if entry.status is ScheduleStatus.PAUSED and schedule.status is ScheduleStatus.ACTIVE:
        lifecycle.pause(tx, schedule, OPERATOR, until=entry.progress.resumes)
    elif entry.status is ScheduleStatus.ACTIVE and schedule.status is ScheduleStatus.PAUSED:
        lifecycle.resume(tx, schedule, OPERATOR)


def _is_taken_over(plan: Plan, same: Same) -> bool:
    """Whether this file answers for the schedule from now on. One that an export merely names stays as it is."""
    present = same.present
    if present.is_as_made_by(same.entry):
        has_moved = present.source in plan.earlier_sources - {plan.source.name}
        return plan.updates and has_moved and not plan.source.stands_beside(present.source or "")
    return plan.updates or same.entry.id is None


def _is_left_to_its_file(plan: Plan, found: Same | Changed) -> bool:
    """A line with an id, as in an export, takes no schedule from a file that has no other way to find it."""
    present = found.present
    is_anothers = present.source not in (None, plan.source.name)
    return found.entry.id == present.id and is_anothers and not present.has_id


def _remember(tx: Transaction, source: str, made: Sequence[_Made]) -> None:
    for batch in batches(made):
        tx.exec(delete(ImportedLine).where(col(ImportedLine.schedule_id).in_([id for _, id, _ in batch])))
        tx.insert(ImportedLine, [_record(source, *one) for one in batch])


def _record(source: str, entry: Entry, id: str, definition: Definition) -> dict[str, object]:
    origin = entry.progress.imported_from if entry.progress else None
    # A copy of an exported line makes another schedule, which did not come from that file.
    if origin and origin.schedule_id == id:
        return {**origin.model_dump(), "has_id": False}
    return {
        "schedule_id": id,
        "source": source,
        "number": entry.number,
        "has_id": entry.id == id,
        "line": entry.digest,
        "time_words": entry.time_digest,
        "timing": digest_of(definition.timing.to_json()),
        "definition": digest_of(definition.to_json()),
    }
