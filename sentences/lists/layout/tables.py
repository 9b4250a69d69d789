"""From a source, whatever its format, to rows of cells."""

import re
from collections.abc import Iterable
from itertools import islice
from pathlib import PurePath

from django.utils.translation import gettext as _

from sentences.lists.exports import is_export_header
from sentences.lists.files.opening import open_source
from sentences.lists.values import (
    MAX_HEADING_ROWS,
    TERM_WORDS,
    Choices,
    Limits,
    Reading,
    Row,
    Source,
    Unreadable,
    excerpt,
)

from .headings import looks_like_title, names_columns
from .markers import without_emphasis, without_markers
from .separators import find_separator, separator_option
from .splitting import MAX_BREAKS, SEPARATORS, Line, lines_of, separator_for, split

#: A table may have this many cells for each row that the limits allow.
CELLS_PER_ROW = 20
_DIRECTIVE = re.compile(
    r"(?i)#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)"
    r'|"?(sep)=(.)"?[,;]*$'
)
_ANKI_SEPARATORS = {"pipe": "bar", "space": " "}
_STRAY_SIGN = re.compile(r"(?<=\S)(?: *+\t|\s++[-–—]++>?|\s*+=>?|:\s)(?=\s*+\S)")
_COMMENT = re.compile(r"\s*+(?:#+\s|##|```|//\s|[-=_*~|:+ ]{3,}+$)")


def read_table(source: Source, choices: Choices, limits: Limits, reading: Reading) -> list[Row]:
    """The rows that hold anything, titles and header included."""
    opened = open_source(source, choices, limits, reading)
    suffix = PurePath(source.name).suffix.lower()
    if isinstance(opened, list):
        if any(len(row.cells) > 1 for row in opened):
            return opened
        # One column may hold whole lines, such as "Käse - cheese".
        lines = [Line(row.line, " ".join(row.cells[0].splitlines())) for row in opened]
    else:
        # Only quoted cells make more lines than rows.
        most = (limits.max_rows + MAX_HEADING_ROWS) * (3 if '"' in opened else 1) + MAX_BREAKS
        lines = list(islice(lines_of(opened), most + 1))
        if len(lines) > most:
            limits.check_rows(len(lines))
    return _cut(lines, suffix, choices, limits, reading)


def _cut(
    lines: list[Line], suffix: str, choices: Choices, limits: Limits, reading: Reading
) -> list[Row]:
    lines, declared = _take_directives(lines, reading)
    if lines and not choices.as_written and not is_export_header(lines[0].text):
        lines = _without_decoration(lines, reading)
    if not lines:
        return []
    name = choices.separator or declared.get("separator") or declared.get("sep")
    if not name:
        if len(lines) == 1:
            lines = _cards(lines[0], limits) or [_without_label(lines[0], reading)]
        name = find_separator(lines, suffix, reading)
    separator = separator_for(name)
    reading.separator = next((key for key in SEPARATORS if SEPARATORS[key] is separator), name)
    quoted = name == "none" and not choices.as_written and _has_quoted_lines(lines, suffix)
    rows = _collect(limits, split(lines, separator, quoted=quoted))
    if separator.is_typed or name == "tab":
        _cut_strays(rows, reading)
    _doubt_joined_lines(rows, separator.delimiter, reading)
    # Anki says which columns hold a note's id, type, deck and tags.
    for key, value in declared.items():
        if key.endswith(" column") and value.isdecimal() and len(value) < 4:
            for row in rows:
                if 0 < int(value) <= len(row.cells):
                    row.cells[int(value) - 1] = ""
    return [row for row in rows if any(map(str.strip, row.cells))]


def _take_directives(lines: list[Line], reading: Reading) -> tuple[list[Line], dict[str, str]]:
    """What Anki ("#separator:tab") and Excel ("sep=;") declare above a list."""
    declared: dict[str, str] = {}
    for index, line in enumerate(lines):
        if not (found := _DIRECTIVE.match(line.text)):
            return lines[index:], declared
        value = (found[2] or found[4] or "")[:20].lower()
        value = value.strip() or value
        declared[(found[1] or found[3]).lower()] = _ANKI_SEPARATORS.get(value, value)
        reading.skip(line.number, line.text, _("A setting of the program that saved the list."))
    return [], declared


def _without_decoration(lines: list[Line], reading: Reading) -> list[Line]:
    """Without comments, Markdown's headings and rules, numbering and bullets."""
    kept = []
    for line in lines:
        if _COMMENT.match(line.text) and not names_columns(re.split("[\t,;|]", line.text[:300])):
            reading.skip(line.number, line.text, _("A title or a comment."))
        else:
            kept.append(Line(line.number, without_emphasis(line.text)))
    # Before a tab, a number is a column, which may have a header of its own.
    if any("\t" in line.text and names_columns(line.text[:300].split("\t")) for line in kept[:12]):
        return kept
    return without_markers(kept)


def _cards(line: Line, limits: Limits) -> list[Line]:
    """The pairs of a line that has several, as in Quizlet's "cat,Katze;dog,Hund"."""
    for end in ";,":
        cards = [card for card in line.text.split(end, limits.max_rows + 1) if card.strip()]
        for between in ("\t", " - ", " – ", ",", "="):
            if len(cards) > 1 and all(between in card for card in cards):
                return [Line(line.number, card) for card in cards]
    return []


def _without_label(line: Line, reading: Reading) -> Line:
    """The words of "This week: cat, dog, bird"."""
    label, _colon, rest = line.text.partition(": ")
    sizes = [len(piece.split()) for piece in rest.split(",", 50)[:50]]
    is_sentence = rest.endswith(("!", "?")) or (
        rest.endswith(".") and sizes.count(1) < len(sizes) / 2
    )
    are_words = len(sizes) > 2 and max(sizes) <= TERM_WORDS and not is_sentence
    if not are_words or len(label) > 60 or "," in label:
        return line
    reading.skip(line.number, label, _("A title."))
    reading.doubt_heading(label, separator_option("colon"))
    return Line(line.number, rest)


def _cut_strays(rows: list[Row], reading: Reading) -> None:
    """Where most lines have one sign before its clue, cut those that have another."""
    if sum(len(row.cells) > 1 for row in rows) < len(rows) / 2:
        return
    unsure = []
    for row in rows:
        whole = row.cells[0] if len(row.cells) == 1 else ""
        sign = None if looks_like_title(whole) else _STRAY_SIGN.search(whole)
        if sign and len(whole[: sign.start()].split()) <= TERM_WORDS:
            row.cells[:] = whole[: sign.start()], whole[sign.end() :]
            if sign[0].strip() in (":", "="):  # As in "Mission: Impossible".
                unsure.append({"line": row.line, "row": excerpt(whole, 40)})
    if unsure:
        why = _("Line %(line)d, “%(row)s”, is read as a text and its clue, but could be one text.")
        reading.doubt(why % unsure[0])


def _has_quoted_lines(lines: list[Line], suffix: str) -> bool:
    """Whether quotation marks around a whole line are a spreadsheet's, and not the author's."""
    return suffix in (".csv", ".tsv") or all(line.text[0] in '"“„' for line in lines[:50])


def _collect(limits: Limits, rows: Iterable[Row]) -> list[Row]:
    kept, cells = [], 0
    for row in rows:
        kept.append(row)
        cells += len(row.cells)
        limits.check_rows(len(kept), with_headings=True)
        if cells > max(limits.max_rows, 1000) * CELLS_PER_ROW:
            raise Unreadable(_("That is too many cells. Delete the columns that are not needed."))
    return kept


def _doubt_joined_lines(rows: list[Row], delimiter: str, reading: Reading) -> None:
    """Two stray quotation marks make one cell of all the rows between them."""
    for row in rows if delimiter else []:
        if any("\n" in cell and delimiter in cell.partition("\n")[0] for cell in row.cells):
            why = _(
                "A quotation mark on line %(line)d closes only on a later line, so those lines "
                "are read as one row. If they are several, take the mark out."
            )
            reading.doubt(why % {"line": row.line})
            return
