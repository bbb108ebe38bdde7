"""Text that no database can hold is refused where it comes in."""

import re

from scheduler.model.errors import Refusal

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def first_flaw(value: object) -> str | None:
    """The first NUL or lone surrogate in a string, or in the strings of something that was read from JSON."""
    waiting = [value]
    while waiting:
        match waiting.pop():
            case dict() as fields:
                waiting += [*fields, *fields.values()]
            case list() as items:
                waiting += items
            case str() as text if found := _UNSTORABLE.search(text):
                return found[0]
    return None


def check(value: object, what: str) -> None:
    flaw = first_flaw(value)
    if flaw == "\0":
        raise Refusal(f"{what} holds a NUL character, which cannot be stored.")
    # Python reads a byte that is not UTF-8 as a lone surrogate too.
    if flaw:
        raise Refusal(f"{what} is not valid UTF-8: it holds a stray byte or a lone surrogate.")


def readable(text: str) -> str:
    """For text that is only read, with U+FFFD in place of each flaw."""
    return _UNSTORABLE.sub("\ufffd", text)
