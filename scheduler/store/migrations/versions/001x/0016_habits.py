"""Who has been greeted, and indexes for finding what a reaction or a reply is about."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column(
        "preferences", sa.Column("greeted", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    for name, table, column, condition in (
        ("delivery_in_thread", "delivery", "message_id", "root <> message_id"),
        ("schedule_awaiting", "schedule", "workspace_key", """definition_json LIKE '%"awaited":%'"""),
    ):
        where = sa.text(condition)
        op.create_index(name, table, [column], sqlite_where=where, postgresql_where=where)
