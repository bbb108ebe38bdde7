"""A schedule as a line of an export."""

from typing import Any

from bot.boundary.notation import Notations
from bot.exchange import definitions
from bot.exchange.names import name_of
from scheduler.model.overrides import Override
from scheduler.model.statuses import ScheduleStatus
from scheduler.schedules import memory
from scheduler.store.database import Transaction
from scheduler.store.tables import Schedule


def exported(tx: Transaction, row: Schedule, notations: Notations) -> dict[str, Any]:
    """What `import` needs to make the same schedule again."""
    definition = row.definition
    is_paused = row.status is ScheduleStatus.PAUSED
    progress = {
        "starts": row.starts,
        "turn": row.turn,
        "skips": [_times_of(override) for override in row.overrides],
        "memory": memory.read(tx, row.id, row.place) if definition.kind.is_work else None,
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


def _times_of(override: Override) -> list[str]:
    """Its period's first moment and end, and for a move also the start's old time and its new one."""
    times = [override.first, override.end]
    if override.move:
        times += [override.move.origin, override.move.to]
    return [at.isoformat() for at in times]
