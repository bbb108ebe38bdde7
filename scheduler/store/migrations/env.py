"""Alembic runs this inside the transaction that `Database` opened, so nodes that start together queue."""

from alembic import context

from scheduler.store.schema import VERSION_TABLE
from scheduler.store.tables import Schedule

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Schedule.metadata,
    version_table=VERSION_TABLE,
    render_as_batch=True,
)
context.run_migrations()
