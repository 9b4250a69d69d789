"""Which rows of a table are entries, and which are titles, headers or totals."""

from django.utils.translation import gettext as _

from sentences.export_format import is_export_header
from sentences.lists.layout import headings
from sentences.lists.layout.headings import header_name, is_section, looks_like_title
from sentences.lists.values import MAX_COLUMNS, MAX_HEADING_ROWS, Choices, Option, Reading, Row


def take_rows(choices: Choices, reading: Reading) -> tuple[list[str], list[Row]]:
    """The cells of the grid's header, if it has one, and the rows that are entries, as edited."""
    rows, header = dict(enumerate(reading.grid)), _leave_out(reading.grid, choices, reading)
    for (index, column), cell in choices.edits.items():
        if index in rows and 0 < column <= MAX_COLUMNS:
            rows[index] = rows[index].with_cell(column, cell)
    return header, [row for index, row in rows.items() if index not in reading.left_out]


def _leave_out(rows: list[Row], choices: Choices, reading: Reading) -> list[str]:
    """Set `reading.left_out`, name each of those rows, and give the header's cells if any."""
    start, header, unsure = (0, [], []) if choices.header == "no" else _find_top(rows)
    if rows and (choices.header == "yes" if choices.header else "columns" in reading.declared):
        start, header, unsure = start or 1, header if start else rows[0].cells, []
    reading.is_export = is_export_header(",".join(header))
    between = [] if choices.header == "no" or reading.is_export else _find_between(rows, header)
    used = dict.fromkeys([*range(start), *between], False) | dict(choices.used)
    reading.left_out = frozenset(n for n in used if not used[n] and 0 <= n < len(rows))
    for index in reading.left_out:
        reason = _("The header.") if rows[index].cells == header else _("A title, or no entry.")
        reading.skip(rows[index].line, ", ".join(rows[index].filled), reason)
    # A label shares its line with entries. "dog:" may be a text, with its clue below or missing.
    labels = [n for n in between if rows[n].cells[-1].endswith(":")]
    keep = Option(_("Keep it as an entry"), {"header": "no"})
    if reading.separator == "labels":
        keep = Option(_("Each label is a text, with its clue"), {"separator": "colon"})
    elif labels[-2:] == [len(rows) - 4, len(rows) - 2]:
        labels = [n for n in labels if not is_section(rows[n].cells[-1])]
    else:
        labels = [n for n in labels if n >= start and reading.separator == "colon"]
    if (unsure := unsure + labels) and not choices.used:
        reading.doubt_heading(", ".join(rows[unsure[0]].filled), keep)
    return header if start - 1 in reading.left_out else []


def _find_top(rows: list[Row]) -> tuple[int, list[str], list[int]]:
    """How many rows the titles and the header take, the header, and which may be entries."""
    top = rows[:MAX_HEADING_ROWS]
    for index, row in enumerate(top):
        is_apart = index and row.line > top[index - 1].line + 1
        is_widest = all(len(above.filled) < len(row.filled) for above in top[:index])
        if (is_widest or is_apart) and headings.names_columns(row.cells):
            return index + 1, row.cells, []
    is_table = sum(len(row.filled) > 1 for row in top) > len(top) / 2
    titles, unsure = 0, []
    for index, row in enumerate(top[:-1]):
        (first, *others), rest = row.filled, rows[index + 1 : index + 300]
        repeats = row.cells[2:] and set(row.cells[:2]) == set(rest[0].cells[:2])
        if rest[0].line == row.line or repeats:
            break
        is_name = not is_table and header_name(first) in headings.LIST_NAMES
        if headings.could_name_columns(row.filled) if others else is_name:
            return index + 1, row.cells, [index]
        is_dense = rest[-1].line - rest[0].line < 1.5 * len(rest) - 1
        is_apart = rest[0].line > row.line + 1 and is_dense
        lacks_clue = len(rest) > 1 and all(len(other.cells) > 1 for other in rest)
        is_title = looks_like_title(" ".join(row.filled))
        if titles == index < 3 and not others and (is_title or (is_apart and lacks_clue)):
            titles += 1
            is_set_off = is_apart or lacks_clue or is_section(first) or first.endswith(":")
            unsure += [] if is_title and is_set_off else [index]
        elif not (is_title or (is_table and not others)):
            break
    return titles, [], unsure


def _find_between(rows: list[Row], header: list[str]) -> list[int]:
    """The headings among the entries, and a spreadsheet's total below them."""
    are_labels = sum(row.cells[0].endswith(":") for row in rows[:300]) > len(rows[:300]) / 2
    are_parts = sum(is_section(row.cells[0]) for row in rows[:300]) > len(rows[:300]) / 2
    found = []
    for index, (_line, cells) in enumerate(rows):
        first = cells[0].strip()
        if first.endswith(":") and len(cells) == 1 and not are_labels:
            is_heading = looks_like_title(first)
        else:  # Before a clue in every row, "Unit 5" is rather a column than a heading.
            is_heading = is_section(first) and len(cells) <= (1 if are_parts else 2)
        if is_heading or (cells == header and len(header) > 1):
            found.append(index)
    if header and header_name(rows[-1].filled[0]) in headings.TOTALS and rows[-1].filled[1:]:
        found += [] if any(map(str.isalpha, "".join(rows[-1].filled[1:]))) else [len(rows) - 1]
    return found
