"""Which rows of a table are entries, and which are titles, headers or totals."""

import re
from itertools import pairwise

from django.utils.translation import gettext as _

from sentences.lists.exports import is_export_header
from sentences.lists.layout.headings import (
    LIST_NAMES,
    could_name_columns,
    header_name,
    is_section,
    is_total,
    looks_like_title,
    names_columns,
)
from sentences.lists.layout.splitting import separator_for
from sentences.lists.values import (
    MAX_HEADING_ROWS,
    TERM_WORDS,
    Choices,
    Option,
    Reading,
    Row,
    excerpt,
)

SAMPLE = 300


def _is_typed(reading: Reading) -> bool:
    return bool(reading.separator) and separator_for(reading.separator).is_typed


def _skip(row: Row, reason: str, reading: Reading) -> None:
    reading.skip(row.line, ", ".join(row.filled), reason)


def take_headings(
    rows: list[Row], choices: Choices, reading: Reading
) -> tuple[list[str], list[Row]]:
    """The header's cells, if there is one, and the rows that are neither it nor a title."""
    if choices.header == "no" or not rows:
        return [], rows
    start, header = _find_header(rows, choices, reading)
    if not header:
        start = _count_titles(rows, reading)
    if choices.header == "yes" and not start:
        start, header = 1, rows[0].cells
    for row in rows[:start]:
        _skip(row, _("The header.") if row.cells is header else _("A title."), reading)
    reading.is_export = is_export_header(",".join(header))
    # In a table, "Unit 5" before another cell is rather a column than a heading.
    heading_width = 2 if _is_typed(reading) else 1
    body = []
    for row in rows[start:]:
        if len(header) > 1 and row.cells == header:
            _skip(row, _("The header."), reading)
        elif len(row.cells) <= heading_width and not reading.is_export and is_section(row.cells[0]):
            _skip(row, _("A title."), reading)
        else:
            body.append(row)
    if len(body) > 1 and not reading.is_export and is_total(body[-1].filled):
        _skip(body.pop(), _("A spreadsheet's total."), reading)
    return header, body


def _find_header(rows: list[Row], choices: Choices, reading: Reading) -> tuple[int, list[str]]:
    """How many rows the header and what is above it take, and its cells."""
    top = rows[:MAX_HEADING_ROWS]
    for index, row in enumerate(top):
        is_apart = index and row.line > top[index - 1].line + 1
        is_widest = all(len(above.filled) < len(row.filled) for above in top[:index])
        if names_columns(row.cells) and (is_widest or is_apart):
            return index + 1, row.cells
    is_table = sum(len(row.filled) > 1 for row in top) > len(top) / 2
    for index, row in enumerate(top[:-1]):
        cells = row.filled
        if len(cells) == 1 and is_table:
            continue
        if len(cells) > 1:
            is_header = could_name_columns(cells)
        else:
            is_header = header_name(cells[0]) in LIST_NAMES and top[index + 1].line > row.line
        if not is_header and looks_like_title(" ".join(cells)):
            continue
        if not is_header:
            break
        if not choices.header:
            _doubt_heading(row, reading)
        return index + 1, row.cells
    return 0, []


def _count_titles(rows: list[Row], reading: Reading) -> int:
    """How many rows above a list without a header are titles."""
    count = 0
    for row, below in pairwise(rows[:4]):
        cells = row.filled
        if len(cells) > 1 or below.line == row.line:
            break
        rest = rows[count + 1 : count + SAMPLE]
        is_apart = below.line > row.line + 1 and rest[-1].line - below.line < 1.5 * len(rest) - 1
        lacks_clue = len(rest) > 1 and all(len(other.cells) > 1 for other in rest)
        if looks_like_title(cells[0]) or (is_apart and lacks_clue):
            is_set_off = is_apart or lacks_clue or is_section(cells[0]) or cells[0].endswith(":")
            if not (is_set_off and looks_like_title(cells[0])):
                _doubt_heading(row, reading)
            count += 1
            continue
        stands_out = cells[0][0].isupper() and not any(r.filled[0][0].isupper() for r in rest)
        if not count and ((is_apart and stands_out) or (lacks_clue and cells[0][0].isupper())):
            why = _("“%(row)s” is read as an entry, but it could be a title.")
            option = Option(_("Leave it out"), {"header": "yes"})
            reading.doubt(why % {"row": excerpt(cells[0], 40)}, option)
        break
    return count


def _doubt_heading(row: Row, reading: Reading) -> None:
    reading.doubt_heading(", ".join(row.filled), Option(_("Keep it as an entry"), {"header": "no"}))


def doubt_odd_rows(rows: list[Row], reading: Reading) -> None:
    """Point at a row that is unlike the others, and at entries that may stand side by side."""
    rows = rows[:SAMPLE]
    if reading.doubts or reading.is_export:
        return
    clues = [row.cells[1].strip() for row in rows if len(row.filled) > 1]
    expects_clue = _is_typed(reading) and len(clues) > len(rows) / 2
    is_dense = bool(rows) and rows[-1].line - rows[0].line < 1.5 * len(rows)
    are_labels = sum(row.cells[0].endswith(":") for row in rows) > len(rows) / 2
    for index, row in enumerate(rows):
        text, *rest = row.filled
        is_apart = is_dense and index and row.line > rows[index - 1].line + 1
        is_odd = is_apart or len(text.split()) > TERM_WORDS or ("-" in text and " " not in text)
        is_heading = (text.endswith(":") and not are_labels) or looks_like_title(text.rstrip(":"))
        if not rest and (is_heading or (expects_clue and is_odd)):
            why = _("Line %(line)d, “%(row)s”, is unlike the others. Check that it is an entry.")
            reading.doubt(why % {"line": row.line, "row": excerpt(text, 40)})
            return
    if reading.separator == "gap" and clues and all(re.search(r"\s{3}", clue) for clue in clues):
        why = _("Each line is read as a text and its clue, but these could all be entries.")
        reading.doubt(why, Option(_("Every cell is an entry"), {"separator": "list"}))
