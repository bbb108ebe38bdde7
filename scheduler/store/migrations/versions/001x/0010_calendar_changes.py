"""Whether a workspace's schedules have yet to follow a change of its calendar."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column(
        "workspace", sa.Column("calendar_changes", sa.Integer(), nullable=False, server_default="0")
    )
    op.add_column("workspace", sa.Column("calendar_changed_at", sa.DateTime(timezone=True)))
    is_behind = sa.text("calendar_changed_at IS NOT NULL")
    op.create_index(
        "workspace_behind",
        "workspace",
        ["calendar_changed_at"],
        sqlite_where=is_behind,
        postgresql_where=is_behind,
    )
