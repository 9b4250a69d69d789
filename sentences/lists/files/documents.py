"""From a Word document to its lines and the rows of its tables."""

from itertools import zip_longest
from typing import Any

from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml

from sentences.lists.values import MAX_COLUMNS, TOO_MANY_CELLS, Row, Unreadable

from .office import Package

#: A document is held in memory whole. Its tags cost less than a workbook's, and pack tighter.
MAX_TAGS, MAX_BYTES = 120_000, 10 * 2**20
_PARAGRAPH, _TABLE, _ROW, _CELL = map(qn, ["w:p", "w:tbl", "w:tr", "w:tc"])
_TEXT = [*map(qn, ["w:t", "w:tab", "w:ptab", "w:noBreakHyphen"])]
_BREAKS = [_PARAGRAPH, *map(qn, ["w:br", "w:cr"])]
# Tab stops, tracked deletions, and the copy of a text box that is kept for old programs.
_UNSEEN = [*map(qn, ["w:pPr", "w:del", "w:moveFrom", "w:rt"]), "{*}Fallback"]


def read_document(package: Package, path: str) -> str | list[Row]:
    """The text, or the rows if a table has columns. Tracked changes count as accepted."""
    package.tags_left, package.bytes_left = MAX_TAGS, min(package.bytes_left, MAX_BYTES)
    # python-docx's `Document` would pass over insertions, and repeat a cell as often as it spans.
    document: Any = parse_xml(package.read(path))
    for unseen in list(document.iter(_UNSEEN)):
        unseen.clear()
    for box in list(document.iter(qn("w:txbxContent"))):
        next(box.iterancestors(_PARAGRAPH)).addnext(box)
    package.count_text(text := "\n".join(_lines(document)))
    found: list[list[str]] = []
    _add_rows(document, found)
    rows = package.limits.collect(Row(line, cells) for line, cells in enumerate(found, 1))
    if all(len(row.cells) == 1 for row in rows):
        return text
    return [Row(n, cells if cells[1:] else cells[0].split("\t", 1)) for n, cells in rows]


def _add_rows(parent: Any, rows: list[list[str]]) -> None:
    for child in parent:
        if child.tag == _PARAGRAPH:
            rows += ([line] for line in _lines(child))
        elif child.tag == _ROW and len(child) and next(child.iter(_TABLE), None) is None:
            rows += _table_rows(child)
        else:
            _add_rows(child, rows)


def _table_rows(row: Any) -> list[list[str]]:
    columns: list[list[str]] = [[]] * min(row.grid_before, MAX_COLUMNS)
    for cell in (x for x in row.iter(_CELL) if next(x.iterancestors(_CELL, _ROW)) is row):
        if len(columns) >= MAX_COLUMNS:
            raise Unreadable(TOO_MANY_CELLS)
        columns.append([line for line in _lines(cell) if line.strip()])
        columns += [[]] * min(cell.grid_span - 1, MAX_COLUMNS - len(columns))
    if all(len(lines) > 2 for lines in columns if lines):  # Whole lists, set side by side.
        return list(map(list, zip_longest(*columns, fillvalue="")))
    return [["\n".join(lines) for lines in columns]]


def _lines(parent: Any) -> list[str]:
    tags = parent.iter(*_BREAKS, *_TEXT)
    text = "".join("\n" if tag.tag in _BREAKS else str(tag).replace("\n", " ") for tag in tags)
    return text.removeprefix("\n").split("\n")
