"""Moved starts, absences, the changes that can be undone, and the zone in which each person was last seen."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.alter_column("schedule", "skips_json", new_column_name="overrides_json")
    op.add_column("preferences", sa.Column("zone", sa.String()))
    op.create_table(
        "absence",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("workspace_key", sa.String(), nullable=False),
        sa.Column("person_key", sa.String(), nullable=False),
        sa.Column("starts_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("ends_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_index("absence_person", "absence", ["person_key", "ends_at"])
    op.create_table(
        "undostep",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("workspace_key", sa.String(), nullable=False),
        sa.Column("person_key", sa.String(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("effects_json", sa.String(), nullable=False),
        sa.Column("is_undone", sa.Boolean(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("undostep_person", "undostep", ["person_key", "id"])
