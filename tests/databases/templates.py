"""Databases that are migrated once and then copied."""

from dbos import DBOS, DBOSClient

from bot.connectors import known
from scheduler.model.definition import ANYWHERE
from scheduler.store.database import Database


def migrate(url):
    """Make the tables of Whenbot and of DBOS, and close the database so that it can be copied.

    A copy of the file, or one made with PostgreSQL's TEMPLATE, keeps its origin and so is not taken for a restore.
    """
    Database(url).close()
    DBOS.migrate(url)
    # DBOS takes a second to notice a queue that was not there when it was launched.
    client = DBOSClient(system_database_url=url, application_name="whenbot")
    for queue in (ANYWHERE, *known.SERVICES):
        client.register_queue(queue)
    client.destroy()
