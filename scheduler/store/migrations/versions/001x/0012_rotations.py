"""Who covers in a rotation, its last turn, and its members for queries."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_SCHEDULE = sa.table("schedule", *map(sa.column, ("id", "definition_json", "words", "in_turn")))


def upgrade() -> None:
    for name in ("in_turn", "covers_json", "last_turn_json"):
        op.add_column("schedule", sa.Column(name, sa.String()))
    is_rotation = sa.text("in_turn IS NOT NULL")
    op.create_index(
        "schedule_in_turn",
        "schedule",
        ["workspace_key"],
        sqlite_where=is_rotation,
        postgresql_where=is_rotation,
    )
    connection, columns = op.get_bind(), _SCHEDULE.c
    with_people = sa.select(columns.id, columns.definition_json).where(
        columns.definition_json.contains('"people"')
    )
    for id, stored in connection.execute(with_people).all():
        if people := _taking_turns(stored):
            values = {
                "in_turn": f" {' '.join(people)} ",
                "words": sa.cast(columns.words, sa.String) + " rotation",
            }
            connection.execute(_SCHEDULE.update().where(columns.id == id).values(values))


def _taking_turns(stored: str) -> list[str]:
    try:
        definition = json.loads(stored)
        people = [str(key) for key in definition["people"]]
        return people if len(people) > 1 or not definition["to"].get("thread") else []
    except (ValueError, LookupError, TypeError, AttributeError):
        return []  # the clock halts what it cannot read
