"""Cutting long text into pieces that a chat service takes."""

import re
from collections.abc import Callable, Iterator

from scheduler.model.text import Span, Text, joined, spans_of

# The characters in one message.
PART = 4000
_FENCE = "```"
Size = Callable[[Text], int]


def _length(text: Text) -> int:
    return len(str(text))


def split(text: Text, limit: int, size: Size = _length) -> list[Text]:
    """Cut at line ends where possible, else between words. A cut code block is closed and reopened."""
    if size(text) <= limit:
        return [text]
    room = limit - 2 * len(_FENCE + "\n")
    pieces: list[Text] = []
    piece: list[Text] = []
    used, in_code = 0, False
    for unit in _units(text, room, size):
        if used + size(unit) > room:
            pieces.append(_closed(joined(piece), in_code=in_code))
            piece = [_FENCE + "\n"] if in_code else []
            used = 0
        piece.append(unit)
        used += size(unit)
        if str(unit).count(_FENCE) % 2 == 1:
            in_code = not in_code
    return [*pieces, joined(piece)]


def _closed(piece: Text, *, in_code: bool) -> Text:
    *spans, last = spans_of(piece)
    if isinstance(last, str):
        last = last.rstrip("\n")
    return joined([*spans, last, "\n" + _FENCE if in_code else ""])


def _units(text: Text, room: int, size: Size) -> Iterator[Text]:
    """Lines, or the words of a line that does not fit, or the characters of such a word."""
    for line in _lines(text):
        if size(line) <= room:
            yield line
            continue
        for word in _words(line):
            if size(word) <= room:
                yield word
            else:
                yield from str(word)


def _lines(text: Text) -> Iterator[Text]:
    line: list[Span] = []
    for span in spans_of(text):
        if not isinstance(span, str):
            line.append(span)
            continue
        for part in span.splitlines(keepends=True):
            line.append(part)
            if part.endswith("\n"):
                yield joined(line)
                line = []
    if line:
        yield joined(line)


def _words(line: Text) -> Iterator[Text]:
    for span in spans_of(line):
        if isinstance(span, str):
            yield from re.findall(r"\S+\s?|\s", span)
        else:
            yield joined([span])
