"""Secret addresses, the payloads of their calls, and when calls could be taken."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.create_table(
        "hook",
        sa.Column("schedule_id", sa.String(), primary_key=True),
        sa.Column("digest", sa.String(), index=True, unique=True),
        sa.Column("ticket", sa.String()),
        sa.Column("made_at", sa.DateTime(timezone=True)),
        sa.Column("called_at", sa.DateTime(timezone=True)),
        sa.Column("minute", sa.DateTime(timezone=True)),
        sa.Column("calls_in_minute", sa.Integer(), nullable=False),
        sa.Column("counts_from", sa.DateTime(timezone=True), nullable=False),
        sa.Column("silent_since", sa.DateTime(timezone=True)),
        sa.Column("excuses", sa.Integer(), nullable=False),
        sa.Column("look_at", sa.DateTime(timezone=True), index=True),
    )
    op.create_table(
        "call",
        sa.Column("run_id", sa.String(), primary_key=True),
        sa.Column("payload", sa.String(), nullable=False),
    )
    op.create_table(
        "uptime",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("since", sa.DateTime(timezone=True), nullable=False),
        sa.Column("until", sa.DateTime(timezone=True), nullable=False),
    )
