"""Text that no database can hold is refused where it comes in."""

import re

from scheduler.model.errors import Refusal

_SURROGATE = re.compile("[\ud800-\udfff]")


def check(value: object, what: str) -> None:
    """Look through a string, or through all the strings in something read from JSON."""
    waiting = [value]
    while waiting:
        match waiting.pop():
            case dict() as fields:
                waiting += [*fields, *fields.values()]
            case list() as items:
                waiting += items
            case str() as text if "\0" in text:
                raise Refusal(f"{what} holds a NUL character, which cannot be stored.")
            # Python reads a byte that is not UTF-8 as a lone surrogate too.
            case str() as text if _SURROGATE.search(text):
                raise Refusal(f"{what} is not valid UTF-8: it holds a stray byte or a lone surrogate.")
