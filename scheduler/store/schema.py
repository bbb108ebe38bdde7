"""Which version of the tables a database has, and bringing it up to date."""

from sqlalchemy import Connection, inspect

# Not Alembic's usual name, which another program in the same database may use.
VERSION_TABLE = "whenbot_version"
_FIRST_VERSION_TABLE = "alembic_version"
_TABLES_OF_EVERY_VERSION = {"schedule", "delivery", "revision", "run"}


def tables_of(connection: Connection) -> set[str]:
    return set(inspect(connection).get_table_names())


def are_ours(tables: set[str]) -> bool:
    return VERSION_TABLE in tables or tables >= {_FIRST_VERSION_TABLE, *_TABLES_OF_EVERY_VERSION}


def version(connection: Connection) -> str:
    return str(connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar_one())


def migrate(connection: Connection, to: str = "head") -> None:
    """Call it in a write that has the database to itself."""
    from alembic import command, config

    tables = tables_of(connection)
    if are_ours(tables) and VERSION_TABLE not in tables:
        _move_version(connection)
    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "scheduler.store:migrations")
    settings.set_main_option("recursive_version_locations", "true")  # a folder holds ten
    command.upgrade(settings, to)


def _move_version(connection: Connection) -> None:
    """Renaming the table would leave its index with a name that another program's table needs."""
    for statement in (
        f"CREATE TABLE {VERSION_TABLE} (version_num VARCHAR(32) NOT NULL PRIMARY KEY)",
        f"INSERT INTO {VERSION_TABLE} SELECT version_num FROM {_FIRST_VERSION_TABLE}",
        f"DROP TABLE {_FIRST_VERSION_TABLE}",
    ):
        connection.exec_driver_sql(statement)
