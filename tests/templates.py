"""Databases that are migrated once and then copied."""

from dbos import DBOS

from scheduler.store.database import Database


def migrate(url):
    """Make the tables of Whenbot and of DBOS, and close the database so that it can be copied.

    A copy of the file, or one made with PostgreSQL's TEMPLATE, keeps its origin and so is not taken for a restore.
    """
    Database(url).engine.dispose()
    DBOS.migrate(url)
