"""From a Word document to its lines and the rows of its tables."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from django.utils.translation import gettext as _
from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml

from sentences.lists.values import MAX_COLUMNS, Row, Unreadable

from .office import Package

#: A document is held in memory whole. Its tags cost less than a workbook's, and pack tighter.
MAX_TAGS = 120_000
_PARAGRAPH, _TABLE, _ROW, _CELL, _BREAK = map(qn, ["w:p", "w:tbl", "w:tr", "w:tc", "w:br"])
_TEXT = [_BREAK, *map(qn, ["w:t", "w:tab", "w:ptab", "w:cr", "w:noBreakHyphen"])]
# Tab stops, tracked deletions, and the copy of a text box that is kept for old programs.
_UNSEEN = [*map(qn, ["w:pPr", "w:del", "w:moveFrom", "w:rt"]), "{*}Fallback"]


def read_document(package: Package, path: str) -> str | list[Row]:
    """The text, or the rows if a table has columns. Tracked changes count as accepted."""
    package.tags_left = MAX_TAGS
    # python-docx's `Document` would pass over insertions, and repeat a cell as often as it spans.
    document: Any = parse_xml(package.read(path))
    for unseen in list(document.iter(_UNSEEN)):
        unseen.clear()
    for box in list(document.iter(qn("w:txbxContent"))):
        next(box.iterancestors(_PARAGRAPH)).addnext(box)
    rows = []
    for line, cells in enumerate(_rows(document), 1):
        package.count_text(text := "".join(cells))
        if text.strip():
            rows.append(Row(line, cells))
            package.limits.check_rows(len(rows), with_headings=True)
    if all(len(row.cells) == 1 for row in rows):
        return "\n".join(_lines(document))
    return [Row(n, cells if cells[1:] else cells[0].split("\t", 1)) for n, cells in rows]


def _rows(parent: Any) -> Iterator[list[str]]:
    for child in parent:
        if child.tag == _PARAGRAPH:
            yield from ([line] for line in _lines(child))
        elif child.tag == _ROW and next(child.iter(_TABLE), None) is None:
            yield from _table_rows(child)
        else:
            yield from _rows(child)


def _table_rows(row: Any) -> Iterator[list[str]]:
    columns: list[list[str]] = [[]] * min(row.grid_before, MAX_COLUMNS)
    for cell in row.iter(_CELL):
        if len(columns) >= MAX_COLUMNS:
            raise Unreadable(_("That is too many cells. Delete the columns that are not needed."))
        columns.append([line for line in _lines(cell) if line.strip()])
        columns += [[]] * min(cell.grid_span - 1, MAX_COLUMNS - len(columns))
    if all(len(lines) > 2 for lines in columns if lines):  # Whole lists, set side by side.
        yield from map(list, zip_longest(*columns, fillvalue=""))
    else:
        yield ["\n".join(lines) for lines in columns]


def _lines(parent: Any) -> list[str]:
    paragraphs = (paragraph.iter(_TEXT) for paragraph in parent.iter(_PARAGRAPH))
    texts = ("".join("\n" if x.tag == _BREAK else str(x) for x in text) for text in paragraphs)
    return "\n".join(texts).split("\n")
