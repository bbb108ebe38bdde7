"""A pytest plugin that compiles each SQL statement once for all tests, as a served Whenbot does for its life.

SQLAlchemy keeps compiled statements by engine and by dialect object, and each test has new ones of both.
"""

from sqlalchemy import Engine, event
from sqlalchemy.dialects.postgresql import psycopg
from sqlalchemy.dialects.sqlite import pysqlite
from sqlalchemy.util import LRUCache


def pytest_configure():
    for dialect in (psycopg.dialect, pysqlite.dialect):
        dialect.__eq__ = lambda self, other: type(self) is type(other)
        dialect.__hash__ = lambda self: hash(type(self))
    shared = LRUCache(2000)
    event.listen(
        Engine, "engine_connect", lambda connection: connection.execution_options(compiled_cache=shared)
    )
