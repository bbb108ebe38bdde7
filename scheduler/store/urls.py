"""A database's address, and how to show it without its password."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from scheduler.model.errors import Refusal


def parsed(text: str) -> URL:
    try:
        url = make_url(text.replace("postgres://", "postgresql://", 1))
    except (ArgumentError, ValueError):
        raise Refusal("The database URL must look like sqlite:///whenbot.db or postgresql://…") from None
    if "@" in (url.host or ""):
        # The end of the password has been taken for the host, which errors would show.
        raise Refusal("In the database URL, write an @ in the password as %40.")
    if is_sqlite_file(url):
        return url.set(database=str(Path(str(url.database)).expanduser().absolute()))
    return url


def is_sqlite_file(url: URL) -> bool:
    return url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:")


def without_passwords(url: URL) -> str:
    if is_sqlite_file(url):
        return f"sqlite:///{url.database}"
    return url.difference_update_query(["password", "sslpassword"]).render_as_string(hide_password=True)
