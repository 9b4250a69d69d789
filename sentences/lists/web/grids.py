"""One page of a list's cells, as the fields that correct them."""

import json
from bisect import bisect_left, bisect_right
from typing import NamedTuple

from django.core.paginator import Paginator

from sentences.excerpts import excerpt
from sentences.lists.values import CLUE, TEXT, Reading

from .corrections import MAX_CELL_LENGTH, Corrections, as_cell

PAGE_ROWS = 50
#: Django takes 1,000 fields in a request, and the page has others too.
PAGE_FIELDS = 800


class Field(NamedTuple):
    """A column's role, a row's tick box or a cell."""

    name: str
    value: str
    role: str = ""


class GridRow(NamedTuple):
    """Its `number` is its line, or "3.2" for the second row that line 3 was cut into."""

    number: str
    use: Field
    cells: list[Field]
    note: str


class Grid:
    """What `lists/grid.html` shows: the page of this number, or else the one with this line."""

    max_cell_length = MAX_CELL_LENGTH

    def __init__(
        self, corrections: Corrections, reading: Reading, page: int | None, line: int | None
    ) -> None:
        self.corrections = corrections
        self.lines = [row.line for row in corrections.guess.grid]
        size = min(PAGE_ROWS, PAGE_FIELDS // (len(corrections.role_names) + 1))
        if line:
            page = bisect_left(self.lines, line) // size + 1
        self.page = Paginator(range(len(self.lines)), size).get_page(page or 1)
        roles = corrections.roles or reading.roles
        self.columns = [Field(*pair) for pair in zip(corrections.role_names, roles, strict=False)]
        lines = {self.lines[index] for index in self.page}
        self.remarks = [one for one in reading.refused + reading.duplicates if one.line in lines]
        self.rows = [self._row(index) for index in self.page]

    def _row(self, index: int) -> GridRow:
        guess, made = self.corrections.guess, self.corrections.made
        row, name = guess.grid[index], self.corrections.row_names[index]
        first, end = bisect_left(self.lines, row.line), bisect_right(self.lines, row.line)
        is_alone = end - first == 1
        use = made.get(f"use-{name}", "" if index in guess.left_out else "on")
        cells = []
        for number, column in enumerate(self.columns, 1):
            field = f"cell-{name}-{number}"
            cells.append(Field(field, made.get(field, as_cell(row.cell(number))), column.value))
        written = [excerpt(cell.value) for cell in cells]
        notes = [
            remark.reason
            for remark in self.remarks
            if remark.line == row.line and use and (is_alone or remark.written in written)
        ]
        number_shown = str(row.line) if is_alone else f"{row.line}.{index - first + 1}"
        return GridRow(number_shown, Field(f"use-{name}", use), cells, " ".join(notes))

    @property
    def swapped(self) -> str:
        """The roles with texts and clues changed over, or "" if they are not in pairs."""
        roles = [column.value for column in self.columns]
        swapped = ",".join({TEXT: CLUE, CLUE: TEXT}.get(role, "") for role in roles)
        return swapped if 0 < roles.count(TEXT) == roles.count(CLUE) else ""

    @property
    def shown(self) -> str:
        """Every field as it is sent out, so that what comes back different is a correction."""
        fields = [*self.columns, *(field for row in self.rows for field in (row.use, *row.cells))]
        return json.dumps({field.name: field.value for field in fields}, ensure_ascii=False)
