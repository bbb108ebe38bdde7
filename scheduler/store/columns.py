"""How typed values are kept in text columns, so that rows and queries use the types."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from operator import attrgetter
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Dialect, String, TypeDecorator, type_coerce
from sqlmodel import Field

from scheduler.model.principals import Keyed, Place, WorkspaceId, from_key


class _Key(TypeDecorator[Keyed]):
    impl = String
    cache_ok = True

    @property
    def sort_key_function(self) -> Callable[[Keyed], str]:  # type: ignore[override]
        """A session sorts the rows that it updates by their primary keys."""
        return attrgetter("key")

    def process_bind_param(self, value: Keyed | None, dialect: Dialect) -> str | None:
        return None if value is None else value.key

    def process_result_value(self, value: str | None, dialect: Dialect) -> Keyed | None:
        return None if value is None else from_key(value)


class _Member(TypeDecorator[StrEnum]):
    impl = String
    cache_ok = True

    def __init__(self, enum: type[StrEnum]) -> None:
        super().__init__()
        self.enum = enum
        self._members = {member.value: member for member in enum}

    def process_bind_param(self, value: StrEnum | None, dialect: Dialect) -> str | None:
        return None if value is None else str(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> StrEnum | None:
        return None if value is None else self._members[value]


class _Json(TypeDecorator[object]):
    """NULL stands for the value that most rows have, which then costs nothing to read or write."""

    impl = String
    cache_ok = True

    def __init__(self, holds: object, empty: object) -> None:
        super().__init__()
        self.holds, self.empty = holds, empty

    def process_bind_param(self, value: object, dialect: Dialect) -> str | None:
        if value is None or value == self.empty:
            return None
        return _adapter(self.holds).dump_json(value, exclude_defaults=True).decode()

    def process_result_value(self, value: str | None, dialect: Dialect) -> object:
        return self.empty if value is None else _adapter(self.holds).validate_json(value)


@cache
def _adapter(holds: Any) -> TypeAdapter[Any]:
    return TypeAdapter(holds)


def key(name: str, **options: Any) -> Any:
    """A field for a workspace, a principal or a place. Its column is NAME_key."""
    return Field(sa_type=_Key, sa_column_kwargs={"name": f"{name}_key", "key": name}, **options)


def member(enum: type[StrEnum], **options: Any) -> Any:
    """A field for a member of an enum."""
    column_type: Any = _Member(enum)
    return Field(sa_type=column_type, **options)


def json(name: str, holds: object, **options: Any) -> Any:
    """A field for any other typed value. Its column is NAME_json, and is NULL for the default."""
    column_type: Any = _Json(holds, options.get("default"))
    names = {"name": f"{name}_json", "key": name}
    return Field(sa_type=column_type, sa_column_kwargs=names, nullable="default" in options, **options)


def unparsed(name: str, column: str, **options: Any) -> Any:
    """A field for JSON that is read on demand, so that one bad row cannot fail a query."""
    return Field(sa_column_kwargs={"name": f"{column}_json", "key": name}, **options)


def is_of_service(workspace: WorkspaceId, service: str) -> ColumnElement[bool]:
    """A condition on a column of workspaces."""
    return type_coerce(workspace, String).startswith(WorkspaceId(service).key)


def is_a_person(place: Place) -> ColumnElement[bool]:
    """A condition on a column of places."""
    return ~type_coerce(place, String).startswith("channel:")
