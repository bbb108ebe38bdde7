"""A row that version 0.1.0 could not read stops neither the migration nor its neighbours."""

import pytest
import sqlalchemy
from sqlmodel import select

from scheduler.store import schema
from scheduler.store.database import Database
from scheduler.store.tables import Delivery, Schedule

SOUND = '{"task":"stretch","timing":{"zone":"UTC","cron":"0 9 * * *"},"to":"C1"}'
DAMAGED = ["{", "null", "[]", '{"task":7,"to":3}', '{"task":"x","to":"C1","timing":{"zone":"Mars"}}']
ADD_SCHEDULE = sqlalchemy.text(
    "INSERT INTO schedule (id, workspace, owner, stored, channel, words, venue, status, reason, remedy,"
    " starts, turn, created_at, changed_at) VALUES (:id, 'slack', 'U1', :stored, 'C1', '', 'slack',"
    " 'active', '', '', 0, 0, '2027-01-04 10:00:00', '2027-01-04 10:00:00')"
)
ADD_DELIVERY = sqlalchemy.text(
    "INSERT INTO delivery (key, workspace, channel, message, follows, completes, status, note, attempts,"
    " created_at) VALUES ('k', 'slack', 'C1', '{', false, false, 'pending', '', 0, '2027-01-04 10:00:00')"
)


def test_damaged_rows_stay_unreadable_and_the_first_release_can_write_no_more(each_url):
    engine = sqlalchemy.create_engine(each_url.replace("postgresql://", "postgresql+psycopg://"))
    with engine.begin() as connection:
        schema.migrate(connection, "0001")
        rows = [{"id": str(number), "stored": stored} for number, stored in enumerate([SOUND, *DAMAGED])]
        connection.execute(ADD_SCHEDULE, rows)
        connection.execute(ADD_DELIVERY)

    db = Database(each_url)
    with db.read() as tx:
        readable = [row.id for row in tx.exec(select(Schedule)) if row.is_readable]
        delivery = tx.exec(select(Delivery)).one()
    assert readable == ["0"]
    assert delivery.stored == "{"
    for statement in (ADD_SCHEDULE.bindparams(id="late", stored=SOUND), ADD_DELIVERY):
        with pytest.raises(sqlalchemy.exc.DBAPIError, match="column"), engine.begin() as connection:
            connection.execute(statement)
    engine.dispose()
    db.close()
