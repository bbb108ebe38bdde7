"""The members of teams, their parts in runs, and deliveries that edit an earlier post."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("delivery", sa.Column("edits", sa.String()))
    op.create_table(
        "roster",
        sa.Column("schedule_id", sa.String(), primary_key=True),
        sa.Column("workspace_key", sa.String(), nullable=False),
        sa.Column("venue", sa.String(), nullable=False),
        sa.Column("is_for_team", sa.Boolean(), nullable=False),
        sa.Column("members_json", sa.String()),
        sa.Column("looked_at", sa.DateTime(timezone=True)),
        sa.Column("look_at", sa.DateTime(timezone=True)),
    )
    op.create_index("roster_look", "roster", ["venue", "look_at"])
    op.create_table(
        "participant",
        sa.Column("run_id", sa.String(), primary_key=True),
        sa.Column("person_key", sa.String(), primary_key=True),
        sa.Column("workspace_key", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("zone", sa.String()),
        sa.Column("progress", sa.String(), nullable=False),
        sa.Column("answers_json", sa.String()),
        sa.Column("repeats", sa.Integer(), nullable=False),
        sa.Column("posted_at", sa.DateTime(timezone=True)),
        sa.Column("snoozed_until", sa.DateTime(timezone=True)),
        sa.Column("responded_at", sa.DateTime(timezone=True)),
    )
    op.create_index("participant_person", "participant", ["person_key", "posted_at"])
