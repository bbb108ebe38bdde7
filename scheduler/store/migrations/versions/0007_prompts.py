"""What each reply invites a person to say next."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("delivery", sa.Column("prompted_key", sa.String()))
    op.add_column("delivery", sa.Column("prompt", sa.String()))
    has_one = sa.text("prompted_key IS NOT NULL")
    op.create_index(
        "delivery_prompt",
        "delivery",
        ["prompted_key", "place_key", "id"],
        sqlite_where=has_one,
        postgresql_where=has_one,
    )
