"""Words that stand in for what a chat service made of a mention or a link.

The grammar knows only the sort of each. It takes one as a whole, whatever touches it, and never cuts one short,
so the caller can always put the real thing back.
"""

import re
from enum import StrEnum


class Sort(StrEnum):
    """Each value is the first character of the word."""

    PERSON = "@"  # or a group of people
    CHANNEL = "#"
    PAGE = "w"  # a link to a web page
    OTHER = "x"


# With no digits and no vowels, a stand-in holds neither a time nor a word that somebody might type.
_LETTERS = "bcdfghjklmnpqrstvwxz"
_MARKER = "zz"
_SIZE = 8
_TAIL = f"{_MARKER}[{_LETTERS}]{{{_SIZE}}}"
_STAND_IN = re.compile(f"[{''.join(Sort)}]{_TAIL}")
_LENGTH = 1 + len(_MARKER) + _SIZE
# What `blanked` leaves: a name after its @ or #, or a link. U+FFFC is the object replacement character.
BLANKED_NAME = "\ufffc" * (_LENGTH - 1)
BLANKED_LINK = "\ufffc" * _LENGTH


def word(sort: Sort, number: int) -> str:
    """The same number always gives the same word."""
    letters = []
    for _ in range(_SIZE):
        number, index = divmod(number, len(_LETTERS))
        letters.append(_LETTERS[index])
    return sort + _MARKER + "".join(letters)


def pattern(sort: Sort) -> str:
    """A regular expression for the stand-ins of one sort."""
    return re.escape(sort) + _TAIL


def split(text: str) -> list[str]:
    """The stand-ins of a text, and what is between them, in order."""
    return re.split(f"({_STAND_IN.pattern})", text)


def blanked(text: str) -> str:
    """A text of the same length, in which no stand-in can be taken for a part of the word beside it."""
    if _MARKER not in text:
        return text
    return _STAND_IN.sub(lambda found: _blank(Sort(found[0][0])), text)


def excerpt(text: str, start: int, stop: int) -> str:
    """The characters from `start` to `stop`, and the rest of a stand-in that either falls inside."""
    for found in _STAND_IN.finditer(text, max(0, start - _LENGTH), stop + _LENGTH):
        if found.start() < start < found.end():
            start = found.start()
        if found.start() < stop < found.end():
            stop = found.end()
    return text[start:stop]


def _blank(sort: Sort) -> str:
    if sort in (Sort.PERSON, Sort.CHANNEL):
        return sort + BLANKED_NAME
    return BLANKED_LINK
