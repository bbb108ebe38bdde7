from sqlmodel import select

from scheduler.runs import restore
from scheduler.store.database import Database
from scheduler.store.tables import Origin


def test_a_copy_of_the_template_is_not_taken_for_a_restore(each_migrated_url):
    db = Database(each_migrated_url, create=False)
    restore.hold_work(db, going_live=False)
    with db.read() as tx:
        assert tx.exec(select(Origin)).one().held_until is None
