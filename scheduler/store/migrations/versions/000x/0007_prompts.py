"""What each reply invites a person to say next, in place of the one schedule that they last named."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "prompt",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("person_key", sa.String(), nullable=False),
        sa.Column("place_key", sa.String(), nullable=False),
        sa.Column("thread", sa.String()),
        sa.Column("body", sa.String(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_index("prompt_person", "prompt", ["person_key", "place_key", "id"])
    op.create_index("ix_prompt_created_at", "prompt", ["created_at"])
    op.add_column("delivery", sa.Column("prompt_id", sa.BigInteger()))
    op.drop_column("preferences", "named")
    op.drop_column("preferences", "named_at")
