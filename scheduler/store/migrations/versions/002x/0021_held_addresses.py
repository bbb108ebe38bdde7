"""The secret addresses that a restore has switched off, and the thread whose reply calls a reminder off."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.add_column("hook", sa.Column("held_digest", sa.String()))
    op.drop_index("schedule_awaiting", "schedule")
    op.add_column("schedule", sa.Column("awaited_thread", sa.String()))
    _fill_awaited_threads()
    where = sa.text("awaited_thread IS NOT NULL")
    op.create_index(
        "schedule_awaiting", "schedule", ["awaited_thread"], sqlite_where=where, postgresql_where=where
    )


def _fill_awaited_threads() -> None:
    schedule = sa.table("schedule", *map(sa.column, ("id", "definition_json", "awaited_thread")))
    awaiting = sa.select(schedule).where(schedule.c.definition_json.contains('"awaited":'))
    for row in op.get_bind().execute(awaiting).all():
        try:
            thread = json.loads(row.definition_json)["task"]["awaited"]["thread"]
        except (ValueError, KeyError, TypeError):
            continue  # a damaged row must not keep the others from opening
        op.execute(schedule.update().where(schedule.c.id == row.id).values(awaited_thread=thread))
