"""The database: SQLite or PostgreSQL behind one kind of transaction."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import URL, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, InterfaceError, InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlmodel import Session, SQLModel

from scheduler.model.errors import Refusal
from scheduler.model.principals import WorkspaceId
from scheduler.store.tables import Workspace

SCHEMA = "0008"
# The database is away or busy, and the same work may succeed later.
OUTAGE = (OperationalError, InternalError, InterfaceError, PoolTimeout)
# Those, and what waiting does not mend, such as a damaged file.
FAULTS = (DBAPIError, PoolTimeout)
# Any number that no other user of the database locks.
_WRITER_LOCK = 0x5748454E


class Missing(Refusal):
    """There is no database, and the caller did not want one made."""

    def __init__(self, name: str) -> None:
        super().__init__(f"There is no Whenbot database at {name}.")


class Transaction(Session):
    """A session with one fixed `now`."""

    now: datetime

    def workspace(self, id: WorkspaceId) -> Workspace:
        known: dict[WorkspaceId, Workspace] = self.info
        if id not in known:
            known[id] = self.get(Workspace, id) or Workspace(id=id)
        return known[id]

    def insert(self, table: type[SQLModel], rows: Sequence[Mapping[str, object]]) -> None:
        """Add rows that have the same keys, at a tenth of the cost of making objects."""
        if rows:
            self.connection().execute(inspect(table, raiseerr=True).local_table.insert(), rows)


class Database:
    def __init__(
        self, url: str, clock: Callable[[], datetime] = lambda: datetime.now(UTC), *, create: bool = True
    ) -> None:
        self.url = _parsed(url)
        self.name = _without_passwords(self.url)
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
        elif _is_sqlite_file(self.url):
            path = Path(str(self.url.database))
            if create:
                _make_private_file(path)
            elif not path.exists():
                raise Missing(self.name)
            self.engine = create_engine(
                self.url, connect_args={"timeout": 60}, max_overflow=-1, hide_parameters=True
            )
            event.listen(self.engine, "connect", _commit_durably)
            # The mode stays with the file, so it is not set on what may be another program's.
            if create:
                event.listen(self.engine, "connect", _use_write_ahead_log)
            self._begin = "BEGIN IMMEDIATE"
        else:
            raise Refusal("The database must be a SQLite file (sqlite:///whenbot.db) or postgresql://…")
        try:
            self._migrate(create=create)
        except FAULTS as error:
            raise Refusal(f"Cannot open the database {self.name}: {_cause(error)}") from None

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with Transaction(self.engine, expire_on_commit=False) as tx:
            tx.now = self.clock()
            yield tx

    @contextmanager
    def write(self, *, quiet: bool = False) -> Iterator[Transaction]:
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

    def _migrate(self, *, create: bool) -> None:
        with self.engine.connect() as connection:
            if not create and not {"alembic_version", "schedule"} <= set(
                inspect(connection).get_table_names()
            ):
                raise Missing(self.name)
            if inspect(connection).has_table("alembic_version"):
                found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar_one()
                if found > SCHEMA:
                    raise Refusal("A newer Whenbot has used this database. Upgrade this one to open it.")
                if found == SCHEMA:
                    return
        from alembic import command, config

        with self.write() as tx:
            settings = config.Config(attributes={"connection": tx.connection()})
            settings.set_main_option("script_location", "scheduler.store:migrations")
            command.upgrade(settings, "head")


def explain(url: str, fault: Exception) -> str:
    """One of `FAULTS`, as a sentence."""
    return f"The database {_without_passwords(_parsed(url))} failed: {_cause(fault)}"


def _cause(fault: Exception) -> str:
    """The driver's own first line. The rest may quote the statement."""
    error = fault.orig if isinstance(fault, DBAPIError) else fault
    cause = str(error).partition("\n")[0].rstrip(".")
    # SQLite says only "disk I/O error" for a quota, and for some of the ways in which a disk fills up.
    if getattr(error, "sqlite_errorname", "").startswith("SQLITE_IOERR"):
        return f"{cause}. Check that the disk is not full."
    return f"{cause}."


def _parsed(text: str) -> URL:
    try:
        url = make_url(text.replace("postgres://", "postgresql://", 1))
    except (ArgumentError, ValueError):
        raise Refusal("The database URL must look like sqlite:///whenbot.db or postgresql://…") from None
    if "@" in (url.host or ""):
        # The end of the password has been taken for the host, which errors would show.
        raise Refusal("In the database URL, write an @ in the password as %40.")
    if _is_sqlite_file(url):
        return url.set(database=str(Path(str(url.database)).expanduser().absolute()))
    return url


def _is_sqlite_file(url: URL) -> bool:
    return url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:")


def _without_passwords(url: URL) -> str:
    if _is_sqlite_file(url):
        return f"sqlite:///{url.database}"
    return url.difference_update_query(["password", "sslpassword"]).render_as_string(hide_password=True)


def _make_private_file(path: Path) -> None:
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            path.touch(mode=0o600)
    except OSError as error:
        raise Refusal(f"Cannot create the database {path}: {error.strerror}.") from None


def _commit_durably(connection: Any, _: object) -> None:
    # FULL, because a commit that a power cut undoes would lose or double a post.
    connection.execute("PRAGMA synchronous=FULL")


def _use_write_ahead_log(connection: Any, _: object) -> None:
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except connection.OperationalError as error:
            # Two processes that create the file together get this at once, whatever the timeout.
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise
