"""Which line of which file made a schedule."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "importedline",
        sa.Column("schedule_id", sa.String(), primary_key=True),
        sa.Column("source", sa.String(), nullable=False, index=True),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("line", sa.String(), nullable=False, index=True),
        sa.Column("time_words", sa.String(), nullable=False),
        sa.Column("timing", sa.String(), nullable=False),
        sa.Column("definition", sa.String(), nullable=False),
    )
