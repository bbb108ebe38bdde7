"""A row for each reply, the run that a snooze is of, and the size of a roster."""

import json
from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("run", sa.Column("snooze_of", sa.String()))
    op.add_column("roster", sa.Column("size", sa.Integer(), nullable=False, server_default="0"))
    replies = op.create_table(
        "reply",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("run_id", sa.String(), nullable=False),
        sa.Column("by_key", sa.String(), nullable=False),
        sa.Column("text_json", sa.String()),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("message_id", sa.String()),
        sa.Column("in_output", sa.Boolean(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_reply_run_id", "reply", ["run_id"])
    op.create_index("ix_reply_message_id", "reply", ["message_id"])
    _move_replies(replies)
    op.execute('ALTER TABLE "run" DROP COLUMN "replies_json"')


def _move_replies(replies: sa.Table) -> None:
    batch = sa.text(
        "SELECT id, replies_json FROM run WHERE replies_json IS NOT NULL AND id > :after ORDER BY id LIMIT 2000"
    )
    after = ""
    while runs := op.get_bind().execute(batch, {"after": after}).all():
        rows = [
            {
                "run_id": run_id,
                "by_key": reply["by"],
                "text_json": json.dumps(reply["text"], ensure_ascii=False),
                "at": datetime.fromisoformat(reply["at"]).astimezone(UTC),
                "message_id": reply.get("message_id"),
                "in_output": reply.get("in_output", False),
            }
            for run_id, stored in runs
            for reply in json.loads(stored)
        ]
        op.bulk_insert(replies, rows)
        after = runs[-1].id
