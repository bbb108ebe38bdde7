"""PostgreSQL, which may be far away: many writers at once, each locking the rows that it loads."""

import hashlib
import select as sockets
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from typing import Any

import psycopg
from sqlalchemy import URL, Engine, Select, Table, Update, bindparam, create_engine, event, func, update
from sqlalchemy.dialects.postgresql import ARRAY, Insert, insert
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.orm import ORMExecuteState, aliased
from sqlmodel import Session, SQLModel, select

from scheduler.store.tables import Absence, Memory, Proposal, Run, Schedule, UndoStep

# Every write shares this lock, and one that must be alone takes it. No other user of the database locks the number.
_EVERYTHING = 0x5748454E
# The timeout frees the locks of a node that freezes while it writes.
_BEGIN = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10s'"
# Rows that are loaded, judged and then changed. The others change by single statements, or under a named lock.
_LOCKED_WHEN_LOADED = (Schedule, Run, Proposal, Memory, Absence, UndoStep)
_ITS_SCHEDULE = aliased(Schedule)


class PostgreSQL:
    def __init__(self, url: URL) -> None:
        self.engine = pooled_engine(url, kept=10, extra=10)
        # Each urgent duty has a few threads of its own, and those bound this pool.
        self.urgent_engine = pooled_engine(url, kept=12, extra=-1)

    def turn(self, *, urgent: bool) -> AbstractContextManager[None]:
        return nullcontext()

    def begin(self, tx: Session, lock: str | None) -> None:
        """All in one round trip."""
        statements = [_BEGIN, f"SELECT pg_advisory_xact_lock_shared({_EVERYTHING})"]
        if lock:
            statements.append(_locking(lock))
        tx.connection().exec_driver_sql("; ".join(statements))
        event.listen(tx, "do_orm_execute", _lock_loaded_rows)

    def begin_without_locks(self, tx: Session) -> None:
        tx.connection().exec_driver_sql(_BEGIN)

    def lock(self, tx: Session, name: str) -> None:
        tx.connection().exec_driver_sql(_locking(name))

    def lock_everything(self, tx: Session) -> None:
        tx.connection().exec_driver_sql(f"SELECT pg_advisory_xact_lock({_EVERYTHING})")

    def keeping_cursors(self, tx: Session) -> AbstractContextManager[object]:
        """A cursor on the server lives only in a transaction, and a read has none."""
        connection = tx.connection().connection.driver_connection
        assert isinstance(connection, psycopg.Connection)
        return connection.transaction()

    def insert(self, table: type[SQLModel]) -> Insert:
        return insert(table)

    def update_each(self, tx: Session, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
        """In one statement, as the server would plan each of many anew."""
        columns = {f"each_{name}": [row[name] for row in rows] for name in rows[0]}
        tx.connection().execute(_update_from_arrays(table, tuple(rows[0])), columns)


@cache
def _update_from_arrays(table: Table, names: tuple[str, ...]) -> Update:
    arrays = [bindparam(f"each_{name}", type_=ARRAY(table.c[name].type)) for name in names]
    given = func.unnest(*arrays).table_valued(*names).render_derived()
    values = {name: given.c[name] for name in names if name != "id"}
    return update(table).where(table.c.id == given.c.id).values(values)


def pooled_engine(url: URL, *, kept: int, extra: int) -> Engine:
    engine = create_engine(
        url.set(drivername="postgresql+psycopg"),
        connect_args={
            "connect_timeout": 5,
            "tcp_user_timeout": 15_000,
            "keepalives_idle": 30,
            "keepalives_interval": 5,
            # A pooler such as PgBouncer gives each transaction another server, which lacks what was prepared.
            "prepare_threshold": None,
        },
        # A write begins its own transaction, so a read costs no round trip to begin or end one.
        isolation_level="AUTOCOMMIT",
        pool_size=kept,
        max_overflow=extra,
        hide_parameters=True,
    )
    event.listen(engine, "checkout", _refuse_if_closed)
    return engine


def _refuse_if_closed(connection: Any, *_: object) -> None:
    """The pool then opens another. A server writes to an idle connection only to close it, so this needs no ping."""
    if connection.closed:
        raise DisconnectionError
    incoming = sockets.poll()
    incoming.register(connection.fileno(), sockets.POLLIN)
    if incoming.poll(0):
        raise DisconnectionError


def _locking(name: str) -> str:
    digest = hashlib.sha256(f"whenbot {name}".encode()).digest()
    return f"SELECT pg_advisory_xact_lock({int.from_bytes(digest[:7])})"


def _lock_loaded_rows(execution: ORMExecuteState) -> None:
    query = execution.statement
    if not isinstance(query, Select):
        return
    loaded = query.column_descriptions[0]["expr"]
    if not any(loaded is table for table in _LOCKED_WHEN_LOADED):
        return
    skip_locked = execution.execution_options.get("skip_locked", False)
    if loaded is Run:
        # Every write takes a schedule before its runs, so that no two wait for each other.
        schedule = select(_ITS_SCHEDULE.id).where(_ITS_SCHEDULE.id == Run.schedule_id)
        query = query.where(schedule.with_for_update(skip_locked=skip_locked).exists())
    execution.statement = query.with_for_update(of=loaded, skip_locked=skip_locked)
