"""Where a table's entries start, and which columns hold the text and the clue."""

import re
from collections import Counter
from itertools import pairwise

from django.utils.translation import gettext as _

from .headings import (
    EXPORT_HEADER,
    LIST_NAMES,
    Role,
    could_name_columns,
    header_name,
    is_section,
    is_total,
    language_named,
    looks_like_title,
    names_columns,
    role_of,
)
from .languages import opens
from .splitting import separator_for
from .tidying import is_grammar
from .values import (
    MAX_HEADING_ROWS,
    NO_COLUMN,
    TERM_WORDS,
    Choices,
    Option,
    Reading,
    Row,
    Unreadable,
    excerpt,
)

SAMPLE = 300


def _filled(row: Row) -> list[str]:
    return [cell.strip() for cell in row.cells if cell.strip()]


def _is_typed(reading: Reading) -> bool:
    return bool(reading.separator) and separator_for(reading.separator).is_typed


def _skip(row: Row, reason: str, reading: Reading) -> None:
    reading.skip(row.line, ", ".join(_filled(row)), reason)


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
    reading.is_export = [header_name(cell) for cell in header] == EXPORT_HEADER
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
    if len(body) > 1 and not reading.is_export and is_total(_filled(body[-1])):
        _skip(body.pop(), _("A spreadsheet's total."), reading)
    return header, body


def _find_header(rows: list[Row], choices: Choices, reading: Reading) -> tuple[int, list[str]]:
    """How many rows the header and what is above it take, and its cells."""
    top = rows[:MAX_HEADING_ROWS]
    for index, row in enumerate(top):
        is_apart = index and row.line > top[index - 1].line + 1
        is_widest = all(len(_filled(above)) < len(_filled(row)) for above in top[:index])
        if names_columns(row.cells) and (is_widest or is_apart):
            return index + 1, row.cells
    is_table = sum(len(_filled(row)) > 1 for row in top) > len(top) / 2
    for index, row in enumerate(top[:-1]):
        cells = _filled(row)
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
        cells = _filled(row)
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
        stands_out = cells[0][0].isupper() and not any(_filled(r)[0][0].isupper() for r in rest)
        if not count and ((is_apart and stands_out) or (lacks_clue and cells[0][0].isupper())):
            why = _("“%(row)s” is read as an entry, but it could be a title.")
            option = Option(_("Leave it out"), {"header": "yes"})
            reading.doubt(why % {"row": excerpt(cells[0], 40)}, option)
        break
    return count


def _doubt_heading(row: Row, reading: Reading) -> None:
    why = _("“%(row)s” is left out as a heading, but it could be an entry.")
    option = Option(_("Keep it as an entry"), {"header": "no"})
    reading.doubt(why % {"row": excerpt(", ".join(_filled(row)), 40)}, option)


def doubt_odd_rows(rows: list[Row], reading: Reading) -> None:
    """Point at a row that is unlike the others, and at entries that may stand side by side."""
    rows = rows[:SAMPLE]
    if reading.doubts or reading.is_export:
        return
    clues = [row.cells[1].strip() for row in rows if len(_filled(row)) > 1]
    expects_clue = _is_typed(reading) and len(clues) > len(rows) / 2
    is_dense = bool(rows) and rows[-1].line - rows[0].line < 1.5 * len(rows)
    are_labels = sum(row.cells[0].endswith(":") for row in rows) > len(rows) / 2
    for index, row in enumerate(rows):
        text, *rest = _filled(row)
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


def rejoin(rows: list[Row], header: list[str], delimiter: str) -> None:
    """Mend rows that have too many cells because a comma in a sentence was not quoted."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    width = len(header) or min(widths, key=lambda width: (-widths[width], width), default=0)
    for row in rows:
        cells = row.cells
        for index in range(len(cells) - 1, 0, -1):
            if len(cells) > width and cells[index].startswith(" ") and cells[index - 1].strip():
                cells[index - 1 : index + 1] = [cells[index - 1] + delimiter + cells[index]]


def choose_columns(header: list[str], rows: list[Row], choices: Choices, reading: Reading) -> None:
    """Fill in `reading.columns`, `.text_column` and `.clue_column`."""
    width = max([len(header), *(len(row.cells) for row in rows)])
    for chosen in (choices.text_column, choices.clue_column):
        if chosen and chosen > width:
            message = _("There is no column %(number)d: the list has %(count)d.")
            raise Unreadable(message % {"number": chosen, "count": width})
    samples: dict[int, list[str]] = {number: [] for number in range(1, width + 1)}
    for row in rows:
        for number, cell in enumerate(row.cells, 1):
            if len(samples[number]) < SAMPLE and cell.strip():
                samples[number].append(cell.strip()[:200])
    names = dict(enumerate(header, 1))
    reading.columns = [
        excerpt(names.get(number, "").strip() or "".join(cells[:1]), 30)
        for number, cells in samples.items()
    ]
    roles = {number: role_of(names.get(number, "")) for number in samples}
    wordy = [n for n, cells in samples.items() if _holds_words(cells) and roles[n] != Role.OTHER]

    free = {n: role for n, role in roles.items() if n != choices.clue_column}
    text = choices.text_column or _text_column(names, free, samples, wordy, choices.language)
    rest = [number for number in wordy if number != text]
    clue = choices.clue_column
    if clue is None or clue == text:
        clue = _clue_column(roles, rest, has_header=bool(header))
        if len(rest) > 1 and roles.get(clue) != Role.CLUE and not header:
            why = _(
                "The list has %(count)d columns and no header. Column %(text)d is read as the "
                "text and column %(clue)d as the clue, and the others are left out."
            )
            options = [Option(_("Use no clues"), {"clue_column": str(NO_COLUMN)})]
            if reading.separator in ("comma", "semicolon", "tab"):
                options.append(Option(_("Every cell is an entry"), {"separator": "list"}))
            reading.doubt(why % {"count": width, "text": text, "clue": clue}, *options)
    reading.text_column, reading.clue_column = text, clue


def _holds_words(cells: list[str]) -> bool:
    """Not so a column of numbers, codes, articles or parts of speech."""
    worded = [c for c in cells if sum(map(str.isalpha, c)) > sum(map(str.isdigit, c))]
    return len(worded) > len(cells) / 2 and sum(map(is_grammar, worded)) < 0.9 * len(worded)


def _text_column(
    names: dict[int, str],
    roles: dict[int, Role | None],
    samples: dict[int, list[str]],
    wordy: list[int],
    language: str,
) -> int:
    for number, role in roles.items():
        if role == Role.TEXT:
            return number
    for number in roles:
        if language_named(names.get(number, "")) == language:
            return number
    open_to = [n for n in wordy if n in roles and roles[n] not in (Role.CLUE, Role.ASIDE)]
    # A Russian list of "cat, кошка" has its texts second. In English, the default, it may rather
    # be that nobody has picked the language yet, so the first column stays.
    fitting = [n for n in open_to[:2] if any(opens(cell, language) for cell in samples[n])]
    if fitting and not opens("a", language):
        return fitting[0]
    return next(iter(open_to or [n for n in roles if samples[n]]), 1)


def _clue_column(roles: dict[int, Role | None], rest: list[int], *, has_header: bool) -> int:
    for wanted in (Role.CLUE, Role.LANGUAGE):
        for number in rest:
            if roles[number] == wanted:
                return number
    # Under a header that names no clue, only a lone other column is taken for one.
    if rest and (not has_header or len(roles) == 2 or (len(rest) == 1 and len(roles) == 3)):
        return rest[0]
    return NO_COLUMN
