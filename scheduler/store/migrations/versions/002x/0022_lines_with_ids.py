"""Whether an imported line named its schedule by id."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.add_column(
        "importedline", sa.Column("has_id", sa.Boolean(), nullable=False, server_default=sa.false())
    )
