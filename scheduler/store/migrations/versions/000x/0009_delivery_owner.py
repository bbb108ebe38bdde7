"""Whose each delivery is, and when its start was due."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("delivery", sa.Column("owner_key", sa.String()))
    op.add_column("delivery", sa.Column("due_at", sa.DateTime(timezone=True)))
    op.execute(
        "UPDATE delivery SET owner_key = (SELECT schedule.owner_key FROM run JOIN schedule"
        " ON schedule.id = run.schedule_id WHERE run.id = delivery.run_id) WHERE settled_at IS NULL"
    )
