"""What stands around a page's changes. A condition often turns on text that did not change, such as a price."""

import string
from itertools import pairwise

from scheduler.pages.reading import lines_of

_LENGTH = 12_000
_LINES_EACH_SIDE = 8
_LONGEST_LINE = 600
_GAP = "…"
_IN_A_SECRET = string.ascii_letters + string.digits + string.punctuation


def of_changes(old: str, new: str) -> str:
    """The whole page if it is short. Else its first lines, and those near a change."""
    rows = new.split("\n")
    if len(new) <= _LENGTH:
        return "\n".join(map(_text, rows))
    # A line has a new neighbour wherever one came, went, moved or changed.
    old_neighbours = set(pairwise([*old.split("\n"), ""]))
    changed = (number for number, pair in enumerate(pairwise([*rows, ""])) if pair not in old_neighbours)
    lines: list[str] = []
    length, shown_until = 0, 0
    for centre in (0, *changed):
        start, stop = max(centre - _LINES_EACH_SIDE, shown_until), centre + _LINES_EACH_SIDE + 1
        near = [_shortened(_text(row)) for row in rows[start:stop]]
        length += sum(len(line) + 1 for line in near)
        if length > _LENGTH:
            break
        if start > shown_until:
            lines.append(_GAP)
        lines += near
        shown_until = stop
    if shown_until < len(rows):
        lines.append(_GAP)
    return "\n".join(lines)


def _text(row: str) -> str:
    return lines_of(row)[0].text


def _shortened(line: str) -> str:
    """Not inside a word, which may be a secret that must be whole to be masked."""
    if len(line) <= _LONGEST_LINE:
        return line
    return line[:_LONGEST_LINE].rstrip(_IN_A_SECRET) + _GAP
