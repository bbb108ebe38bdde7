"""The row by which a restored database is told from the one that was backed up."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "origin",
        sa.Column("written_by", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("held_until", sa.DateTime(timezone=True)),
    )
    if op.get_bind().dialect.name == "postgresql":
        op.execute("INSERT INTO origin (written_by) VALUES (mod(txid_current(), 4294967296))")
    else:
        op.execute("INSERT INTO origin (written_by) VALUES (0)")
