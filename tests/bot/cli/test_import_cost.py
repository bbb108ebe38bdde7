from sqlalchemy import event

from bot.cli.transfer import matching
from scheduler.store.database import Database


def test_finding_a_files_lines_does_not_read_every_schedule(url):
    """It is done again while the import holds up every other writer."""
    db, asked = Database(url), []
    with db.read() as tx:
        connection = tx.connection()
        event.listen(connection, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
        matching.with_lines(tx, ["a digest", "another"])
        statement, values = asked[-1]
        steps = [row.detail for row in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values)]
    db.close()
    assert [step.split()[0] for step in steps] == ["SEARCH", "SEARCH"]
