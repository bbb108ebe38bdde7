"""A table's rows as lines in which each cell is named by its column."""

from dataclasses import dataclass, field

from scheduler.pages.content import CELL_SEPARATOR, short_name

_MAX_SPAN = 100


@dataclass(frozen=True)
class Cell:
    texts: list[str]
    is_header: bool
    columns: int
    rows: int

    @property
    def text(self) -> str:
        return " ".join(self.texts)


@dataclass
class Table:
    cells: list[Cell] = field(default_factory=list)  # of the row being read
    _rows: int = 0
    _headers: dict[int, str] = field(default_factory=dict)
    _taken_until: dict[int, int] = field(default_factory=dict)  # by a cell of an earlier row
    _taken_by: dict[int, str] = field(default_factory=dict)  # its text, which is about each of its rows

    def end_row(self) -> str:
        cells, self.cells = self.cells, []
        is_header = len(cells) > 1 and all(cell.is_header or not cell.text for cell in cells[1:])
        is_header = is_header and any(cell.is_header for cell in cells[1:])
        shown, column = [], 0
        for cell in cells:
            while self._taken_until.get(column, 0) > self._rows:
                if (above := self._taken_by[column]) and not is_header:
                    shown.append(above)
                column += 1
            spanned = range(column, column + cell.columns)
            if is_header:
                self._headers |= dict.fromkeys(spanned, short_name(cell.text))
            names = "/".join(dict.fromkeys(filter(None, map(self._headers.get, spanned))))
            text = cell.text or "(empty)"
            if names and column > 0 and not is_header:
                text = f"{names}: {text}"
            shown.append(text)
            self._taken_until |= dict.fromkeys(spanned, self._rows + cell.rows)
            self._taken_by |= dict.fromkeys(spanned, "")
            if cell.rows > 1:
                self._taken_by[column] = short_name(cell.text)
            column += cell.columns
        self._rows += 1
        return CELL_SEPARATOR.join(shown)


def span(attribute: str) -> int:
    if attribute.isdecimal() and len(attribute) < 9:
        return min(max(int(attribute), 1), _MAX_SPAN)
    return 1
