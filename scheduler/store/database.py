"""The database: SQLite or PostgreSQL behind one kind of transaction."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Protocol, TypeVar

from sqlalchemy import Engine, Table, inspect
from sqlalchemy.exc import DBAPIError, InterfaceError, InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlmodel import Session, SQLModel, col, select

from scheduler.model.errors import Refusal
from scheduler.model.principals import WorkspaceId
from scheduler.store import schema, urls
from scheduler.store.batches import batches
from scheduler.store.sqlite import Sqlite
from scheduler.store.tables import Workspace

T = TypeVar("T")
Row = TypeVar("Row", bound=SQLModel)
SCHEMA = "0022"
# The database is away or busy, or two writes waited for each other. The same work may succeed later.
OUTAGE = (OperationalError, InternalError, InterfaceError, PoolTimeout)
# Those, and what waiting does not mend, such as a damaged file.
FAULTS = (DBAPIError, PoolTimeout)


class Missing(Refusal):
    """There is no database, and the caller did not want one made."""

    def __init__(self, name: str) -> None:
        super().__init__(f"There is no Whenbot database at {name}.")


class _NotAlone(Exception):
    """See `Database.change`."""


class Backend(Protocol):
    """What differs between the two databases. See `Database` and `Transaction` for the meanings."""

    engine: Engine
    urgent_engine: Engine

    def turn(self, *, urgent: bool) -> AbstractContextManager[None]:
        """Held by a write from before it begins until it has ended."""

    def begin(self, tx: Session, lock: str | None) -> None: ...

    def begin_without_locks(self, tx: Session) -> None: ...

    def lock(self, tx: Session, name: str) -> None: ...

    def lock_everything(self, tx: Session) -> None: ...

    def keeping_cursors(self, tx: Session) -> AbstractContextManager[object]: ...

    def insert(self, table: type[SQLModel]) -> Any:
        """An INSERT that can be told what to do on a conflict."""

    def update_each(self, tx: Session, table: Table, rows: Sequence[Mapping[str, object]]) -> None: ...


class Transaction(Session):
    """A session with one fixed `now`."""

    def __init__(self, backend: Backend, now: datetime, *, urgent: bool) -> None:
        super().__init__(backend.urgent_engine if urgent else backend.engine, expire_on_commit=False)
        self.backend, self.now = backend, now
        self.is_alone = False  # every other write waits for it
        self.new_schedule_ids: list[str] = []
        self._workspaces: dict[WorkspaceId, Workspace] = {}
        self._kept: list[SQLModel] = []  # a session forgets the rows that nothing refers to

    def get_all(self, table: type[Row], ids: Iterable[str]) -> dict[str, Row]:
        """As `get`, for many rows in one round trip. `get` then finds each of them with none."""
        [key] = inspect(table, raiseerr=True).primary_key
        found: dict[str, Row] = {}
        for some in batches(sorted(set(ids))):
            # In order, so that two writes lock their rows in the same one.
            rows = self.exec(select(table).where(key.in_(some)).order_by(key))
            found |= {getattr(row, key.name): row for row in rows}
        self._kept += found.values()
        return found

    def workspace(self, id: WorkspaceId) -> Workspace:
        if id not in self._workspaces:
            self._workspaces[id] = self.get(Workspace, id) or Workspace(id=id)
        return self._workspaces[id]

    def remember_workspace(self, workspace: Workspace) -> None:
        """For one that came with the rows of another query."""
        self._workspaces[workspace.id] = workspace

    def load_workspaces(self, ids: Collection[WorkspaceId]) -> None:
        """In one query, where asking for each would cost a round trip."""
        if wanted := [id for id in ids if id not in self._workspaces]:
            found = {row.id: row for row in self.exec(select(Workspace).where(col(Workspace.id).in_(wanted)))}
            self._workspaces |= {id: found.get(id) or Workspace(id=id) for id in wanted}

    def workspace_to_change(self, id: WorkspaceId) -> Workspace:
        """Every other write may go by its calendar or its pause, so this is for a write that is alone."""
        if not self.is_alone:
            raise _NotAlone
        workspace = self.workspace(id)
        self.add(workspace)
        return workspace

    def lock(self, name: str) -> None:
        """Be the only write with this name until the commit, to judge by a count or by the absence of rows."""
        self.backend.lock(self, name)

    def keeping_cursors(self) -> AbstractContextManager[object]:
        """Within it, a query with `yield_per` can fetch its rows a few at a time."""
        return self.backend.keeping_cursors(self)

    def insert(self, table: type[SQLModel], rows: Sequence[Mapping[str, object]]) -> None:
        """Add rows that have the same keys, at a tenth of the cost of making objects."""
        if rows:
            self.connection().execute(inspect(table, raiseerr=True).local_table.insert(), rows)

    def update_each(self, table: type[SQLModel], rows: Sequence[Mapping[str, object]]) -> None:
        """Give many rows values of their own. Each has an `id`, and the same other keys."""
        if rows:
            self.backend.update_each(self, SQLModel.metadata.tables[str(table.__tablename__)], rows)


class Database:
    """What is `urgent`, as the clock and the courier are, never waits its turn behind requests and work."""

    def __init__(
        self,
        url: str,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        *,
        create: bool = True,
        migrate: bool = True,
    ) -> None:
        """Without `migrate`, its tables may be those of an earlier version."""
        self.url = urls.parsed(url)
        self.name = urls.without_passwords(self.url)
        self.clock = clock
        self.on_change: Callable[[], object] = lambda: None
        self._backend = self._open(create=create)
        self.engine, self.urgent_engine = self._backend.engine, self._backend.urgent_engine
        try:
            version = self._version(create=create)
            if migrate and version != SCHEMA:
                with self.write_alone() as tx:
                    schema.migrate(tx.connection())
        except FAULTS as error:
            raise Refusal(f"Cannot open the database {self.name}: {cause_of(error)}") from None

    def close(self) -> None:
        self.engine.dispose()
        self.urgent_engine.dispose()

    @contextmanager
    def read(self, *, urgent: bool = False) -> Iterator[Transaction]:
        """Each query sees what is committed at its own moment, and waits for nobody."""
        with Transaction(self._backend, self.clock(), urgent=urgent) as tx:
            yield tx

    @contextmanager
    def write(
        self, *, lock: str | None = None, quiet: bool = False, urgent: bool = False
    ) -> Iterator[Transaction]:
        """The schedules, runs and proposals that it loads are its own until it commits, across all processes.

        `lock` is as `Transaction.lock`. Never wait for the network inside.
        Unless `quiet`, the commit wakes this process's clock and courier.
        """
        with self._backend.turn(urgent=urgent), self.read(urgent=urgent) as tx:
            self._backend.begin(tx, lock)
            tx.now = self.clock()
            yield tx
            tx.commit()
        if not quiet:
            self.on_change()

    @contextmanager
    def write_without_locks(self) -> Iterator[Transaction]:
        """An urgent, quiet write that judges by nothing, such as a heartbeat or the storing of a request."""
        with self._backend.turn(urgent=True), self.read(urgent=True) as tx:
            self._backend.begin_without_locks(tx)
            yield tx
            tx.commit()

    @contextmanager
    def write_alone(self) -> Iterator[Transaction]:
        """A quiet write that every other waits for. It holds nothing while it waits, so it cannot deadlock."""
        with self.write_without_locks() as tx:
            self._backend.lock_everything(tx)
            tx.is_alone, tx.now = True, self.clock()
            yield tx

    def change(self, make: Callable[[Transaction], T], *, lock: str | None = None) -> T:
        """A write that may come to change a workspace. It is then rolled back, and made alone.

        It cannot wait for the others where it stands, as they may be waiting for what it holds.
        """
        with suppress(_NotAlone), self.write(lock=lock) as tx:
            return make(tx)
        with self.write_alone() as tx:
            result = make(tx)
        self.on_change()
        return result

    def _open(self, *, create: bool) -> Backend:
        if self.url.get_backend_name() == "postgresql":
            from scheduler.store.postgresql import PostgreSQL

            return PostgreSQL(self.url)
        if not urls.is_sqlite_file(self.url):
            raise Refusal("The database must be a SQLite file (sqlite:///whenbot.db) or postgresql://…")
        if not (create or Path(str(self.url.database)).exists()):
            raise Missing(self.name)
        return Sqlite(self.url, create=create)

    def _version(self, *, create: bool) -> str | None:
        """None for a new database, and for one of the first release."""
        with self.engine.connect() as connection:
            tables = schema.tables_of(connection)
            found = schema.version(connection) if schema.VERSION_TABLE in tables else None
        if not (create or schema.are_ours(tables)):
            raise Missing(self.name)
        if found and found > SCHEMA:
            raise Refusal("A newer Whenbot has used this database. Upgrade this one to open it.")
        return found


def explain(url: str, fault: Exception) -> str:
    """One of `FAULTS`, as a sentence."""
    return f"The database {urls.without_passwords(urls.parsed(url))} failed: {cause_of(fault)}"


def cause_of(fault: Exception) -> str:
    """The driver's own first line. The rest may quote the statement."""
    error = fault.orig if isinstance(fault, DBAPIError) else fault
    cause = str(error).partition("\n")[0].rstrip(".")
    # SQLite says only "disk I/O error" for a quota, and for some of the ways in which a disk fills up.
    if getattr(error, "sqlite_errorname", "").startswith("SQLITE_IOERR"):
        return f"{cause}. Check that the disk is not full."
    return f"{cause}."
