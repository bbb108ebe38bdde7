"""Plain text, CSV and calendars as lines, each with the section, row or event that it belongs to."""

import csv
import io
import re
from contextlib import suppress

from scheduler.pages.content import CELL_SEPARATOR, WORDED, Body, Line, place, short_name

_SECTION = re.compile(r"\[+([^\[\]]+)\]+")
_MARKDOWN_HEADING = re.compile(r"#{1,6} (.+)")
_PARENTS_SHOWN = 3
_EVENT_START = re.compile(r"^(?=BEGIN:V(?:EVENT|TODO))", re.M)
_EVENT_NAME = re.compile(r"^SUMMARY[^:\n]*:(.*)", re.M)


def lines(body: Body) -> list[Line]:
    """Files are often served as `text/plain`, so the ending of the address counts too."""
    text, kinds = body.text(), {body.media_type.rpartition("/")[2], body.base.rpartition(".")[2].lower()}
    if text.startswith("BEGIN:VCALENDAR"):
        return _events(text)
    if kinds & {"csv", "tsv", "tab-separated-values"}:
        with suppress(csv.Error):
            return _rows(text)
    return _outline(text, _MARKDOWN_HEADING if kinds & {"md", "markdown"} else _SECTION)


def _outline(text: str, heading: re.Pattern[str]) -> list[Line]:
    """A line belongs to the last heading, and to the keys or list entries that it is indented under."""
    found, section = [], ""
    parents: list[tuple[int, str]] = []  # each with its indent
    for line in filter(None, map(str.rstrip, text.splitlines())):
        words = line.lstrip()
        indent = len(line) - len(words)
        while parents and parents[-1][0] >= indent:
            parents.pop()
        if title := heading.fullmatch(line):
            found.append(Line("", line))
            section = short_name(title[1])
            continue
        found.append(Line(place(section, *(name for _, name in parents[-_PARENTS_SHOWN:])), line))
        if words.endswith(":") or words.startswith("- "):
            parents.append((indent, short_name(words.strip("-: "))))
    return found


def _rows(text: str) -> list[Line]:
    delimiter = max(",;\t", key=text[:2000].count)
    rows = filter(None, csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True))
    found: list[Line] = []
    headers: dict[int, str] = {}
    for row in rows:
        cells = [f"{headers.get(column, '')}{cell}" for column, cell in enumerate(row)]
        if not found and all(WORDED.match(cell) or not any(map(str.isdigit, cell)) for cell in row):
            headers = {column: f"{short_name(cell)}: " for column, cell in enumerate(row) if cell}
        found.append(Line(short_name(next(filter(WORDED.match, row), row[0])), CELL_SEPARATOR.join(cells)))
    return found


def _events(text: str) -> list[Line]:
    """DTSTAMP is left out, as it says when the calendar was made."""
    found = []
    for event in _EVENT_START.split(re.sub(r"\r?\n[ \t]", "", text)):
        summary = _EVENT_NAME.search(event)
        name = short_name(summary[1]) if summary else ""
        found += [Line(name, line) for line in event.splitlines() if line and not line.startswith("DTSTAMP")]
    return found
