"""The reader's steps, in order."""

from django.utils.translation import gettext as _

from hangman_site.rules import ALPHABETS
from sentences.lists.entries.columns import choose_columns, rejoin_cells
from sentences.lists.entries.judging import Judge
from sentences.lists.entries.languages import offer_languages
from sentences.lists.entries.rows import doubt_odd_rows, take_headings
from sentences.lists.layout.separators import separator_option
from sentences.lists.layout.splitting import SEPARATORS, separator_for
from sentences.lists.layout.tables import read_table

from .values import (
    CLUE,
    GRID_ROWS,
    TEXT,
    Choices,
    Limits,
    Progress,
    Reading,
    Row,
    Source,
    Unreadable,
)

PROGRESS_STEP = 5000


def read_list(
    source: Source,
    limits: Limits,
    choices: Choices | None = None,
    *,
    one_language: bool = False,
    progress: Progress | None = None,
) -> Reading:
    """Read a list. Raises `Unreadable` if it is empty, past a limit, or no list at all.

    The rows of the site's own export each name their language. With `one_language`, the list has
    the language that they share, and rows in any other are refused.
    """
    choices = choices or Choices()
    reading = Reading(choices.language)
    table = read_table(source, choices, limits, reading)
    reading.grid = [Row(row.line, list(row.cells)) for row in table[:GRID_ROWS]]
    header, rows = take_headings(table, choices, reading)
    kept = set(map(id, rows[:GRID_ROWS]))
    reading.left_out = frozenset(
        n for n, row in enumerate(table[:GRID_ROWS]) if id(row) not in kept
    )
    if choices.left_out is not None:
        reading.left_out = choices.left_out
        rows = [row for n, row in enumerate(table) if n not in choices.left_out]
    for (index, column), cell in choices.edits.items():
        if 0 <= index < len(reading.grid) and 0 < column <= max(len(r.cells) for r in reading.grid):
            table[index].cells.extend([""] * (column - len(table[index].cells)))
            table[index].cells[column - 1] = cell
    del table
    if not rows and not reading.skipped:
        raise Unreadable(_("The list is empty. Write one entry a line."))
    limits.check_rows(len(rows))
    if reading.separator in ("comma", "semicolon") and not reading.is_export:
        rejoin_cells(rows, header, SEPARATORS[reading.separator].delimiter)
    choose_columns(header, rows, choices, reading)
    if TEXT in choices.roles:
        reading.text_column = choices.roles.index(TEXT) + 1
        reading.clue_column = choices.roles.index(CLUE) + 1 if CLUE in choices.roles else 0
    named = {reading.clue_column: CLUE, reading.text_column: TEXT}
    width = max((len(row.cells) for row in reading.grid), default=1)
    reading.roles = tuple(named.get(column, "") for column in range(1, width + 1))
    if TEXT in choices.roles:
        reading.roles = (*choices.roles, *[""] * width)[:width]
        if choices.roles.count(TEXT) > 1:
            texts, clues = (
                [n for n, role in enumerate(choices.roles, 1) if role == kind]
                for kind in (TEXT, CLUE)
            )
            rows = [
                Row(row.line, [row.cell(text), row.cell(clue)])
                for text, clue in zip(texts, clues + [0] * len(texts), strict=False)
                for row in rows
                if row.cell(text).strip()
            ]
            reading.text_column, reading.clue_column = 1, 2
    if reading.separator:
        reading.layout_name = str(separator_for(reading.separator).label)
        others = [key for key in ("none", "list", "dash") if key != reading.separator]
        reading.layouts = [separator_option(key) for key in others]
    doubt_odd_rows(rows, reading)
    if not reading.is_export:
        offer_languages(header, rows, reading)
    elif one_language:
        codes = [code for row in rows if (code := row.cell(4).strip()) in ALPHABETS]
        if codes and reading.language not in codes:
            reading.language = codes[0]

    judge, total = Judge(choices, reading, one_language), len(rows)
    rows.reverse()
    while rows:  # Each row is let go as its entry is made, which halves the memory.
        judge.take(rows.pop())
        if progress and ((done := total - len(rows)) % PROGRESS_STEP == 0 or not rows):
            progress(done, total)
    judge.conclude()
    return reading
