"""The database: SQLite or PostgreSQL behind one kind of transaction."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DatabaseError, InterfaceError, InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlmodel import Session, SQLModel

from scheduler.errors import Refusal
from scheduler.tables import Workspace

SCHEMA = "0001"
# The database is away or busy, and the same work may succeed later.
OUTAGE = (OperationalError, InternalError, InterfaceError, PoolTimeout)
# Any number that no other user of the database locks.
_WRITER_LOCK = 0x5748454E


class Transaction(Session):
    """A session with one fixed `now`."""

    now: datetime

    def workspace(self, id: str) -> Workspace:
        known: dict[str, Workspace] = self.info
        if id not in known:
            known[id] = self.get(Workspace, id) or Workspace(id=id)
        return known[id]

    def insert(self, table: type[SQLModel], rows: list[dict[str, Any]]) -> None:
        """Add rows that have the same keys, at a tenth of the cost of making objects."""
        if rows:
            self.connection().execute(inspect(table, raiseerr=True).local_table.insert(), rows)


class Database:
    def __init__(self, url: str, clock: Callable[[], datetime] = lambda: datetime.now(UTC)) -> None:
        try:
            self.url = make_url(url.replace("postgres://", "postgresql://", 1))
        except (ArgumentError, ValueError):
            raise Refusal("The database URL must look like sqlite:///whenbot.db or postgresql://…") from None
        self.clock = clock
        self.on_change: Callable[[], object] = lambda: None
        self._writer = threading.Lock()
        if self.url.get_backend_name() == "postgresql":
            self.engine = create_engine(
                self.url.set(drivername="postgresql+psycopg"),
                connect_args={"connect_timeout": 5, "tcp_user_timeout": 15_000},
                pool_pre_ping=True,
                max_overflow=20,
                hide_parameters=True,
            )
            # The timeout frees the lock of a node that freezes while it writes.
            self._begin = (
                "SELECT set_config('idle_in_transaction_session_timeout', '10s', true),"
                f" pg_advisory_xact_lock({_WRITER_LOCK})"
            )
        elif self.url.get_backend_name() == "sqlite" and self.url.database not in (None, "", ":memory:"):
            self.url = self.url.set(database=_private_file(str(self.url.database)))
            self.engine = create_engine(
                self.url, connect_args={"timeout": 60}, max_overflow=-1, hide_parameters=True
            )
            event.listen(self.engine, "connect", _tune_sqlite)
            self._begin = "BEGIN IMMEDIATE"
        else:
            raise Refusal("The database must be a SQLite file (sqlite:///whenbot.db) or postgresql://…")
        try:
            self._migrate()
        except DatabaseError as error:
            cause = str(error.orig).splitlines()[0]
            raise Refusal(f"Cannot open the database {self.url}: {cause}") from None

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with Transaction(self.engine, expire_on_commit=False) as tx:
            tx.now = self.clock()
            yield tx

    @contextmanager
    def write(self, quiet: bool = False) -> Iterator[Transaction]:
        """The only writer, across all processes, so what it reads holds until it commits.

        Never wait for the network inside. Unless `quiet`, the commit wakes this process's clock and courier.
        """
        with self._writer, self.read() as tx:
            tx.connection().exec_driver_sql(self._begin)
            tx.now = self.clock()
            yield tx
            tx.commit()
        if not quiet:
            self.on_change()

    def _migrate(self) -> None:
        with self.engine.connect() as connection:
            if inspect(connection).has_table("alembic_version"):
                found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar_one()
                if found > SCHEMA:
                    raise Refusal("A newer Whenbot has used this database. Upgrade this one to open it.")
                if found == SCHEMA:
                    return
        from alembic import command, config

        with self.write() as tx:
            settings = config.Config(attributes={"connection": tx.connection()})
            settings.set_main_option("script_location", "scheduler:migrations")
            command.upgrade(settings, "head")


def _private_file(name: str) -> str:
    path = Path(name).expanduser().absolute()
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            path.touch(mode=0o600)
    except OSError as error:
        raise Refusal(f"Cannot create the database {path}: {error.strerror}.") from None
    return str(path)


def _tune_sqlite(connection: Any, _: object) -> None:
    # FULL, because a commit that a power cut undoes would lose or double a post.
    connection.execute("PRAGMA synchronous=FULL")
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except connection.OperationalError as error:
            # Two processes that create the file together get this at once, whatever the timeout.
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise
