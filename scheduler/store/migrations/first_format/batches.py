"""Rewrites a table a batch at a time."""

import json
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op

Json = dict[str, Any]
BATCH = 2000
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
TIME = sa.DateTime(timezone=True)
_TYPES: dict[str, Any] = {"state": sa.JSON(none_as_null=True), "posted_at": TIME, "invites": sa.Boolean()}


def dump(value: object) -> str | None:
    return None if value is None else json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def convert(
    name: str, columns: str, changes_for: Callable[[Any], Json], *, through_schedule: bool = False
) -> None:
    """Give each row, with its columns as text, the values that `changes_for` returns for it."""
    table = sa.table(name, *map(sa.column, ["id", "schedule_id", *columns.split()]))
    selected = [sa.cast(table.c[column], sa.Text).label(column) for column in columns.split()]
    if through_schedule:
        selected.append(workspace_of(table).label("workspace"))
    first = sa.select(table.c.id, *selected).order_by(table.c.id).limit(BATCH)
    query = first
    while rows := op.get_bind().execute(query).all():
        _update(name, [{"which": row.id, **changes_for(row)} for row in rows])
        query = first.where(table.c.id > rows[-1].id)


def _update(name: str, changes: list[Json]) -> None:
    by_columns: defaultdict[tuple[str, ...], list[Json]] = defaultdict(list)
    for change in changes:
        by_columns[tuple(column for column in change if column != "which")].append(change)
    for columns, alike in by_columns.items():
        table = sa.table(name, sa.column("id"), *(sa.column(one, _TYPES.get(one)) for one in columns))
        op.get_bind().execute(table.update().where(table.c.id == sa.bindparam("which")), alike)


def workspace_of(table: sa.TableClause) -> sa.ColumnElement[str]:
    schedule = sa.table("schedule", sa.column("id"), sa.column("workspace"))
    found = sa.select(schedule.c.workspace).where(schedule.c.id == table.c.schedule_id)
    return sa.func.coalesce(found.scalar_subquery(), "slack")
