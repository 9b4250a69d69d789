"""From lines to rows of cells, once the separator is known."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from sentences.lists.values import LATIN, MAX_COLUMNS, NOT_LATIN, Row

from .headings import looks_like_title

#: A quoted cell may hold this many line breaks. Past that, its quotation mark is just a character.
MAX_BREAKS = 10
MAX_SEPARATOR_LENGTH = 20
PART_OF_SPEECH = r"(?:[nv]|adj|adv|prep|noun|verb|adjective|adverb)\.?"
_WRAPPED = re.compile(r"""\s*+(?:["“„]([^"“”„]*+)["”“]|['‘]([^'‘’]*+)['’])\s*""")


class Line(NamedTuple):
    """A line that is not empty."""

    number: int
    text: str


class Separator(NamedTuple):
    """One way to cut a line."""

    label: Any
    pattern: str
    #: The character of a spreadsheet's format, which has quoted cells and any number of them.
    #: What people type between a text and its clue cuts a line once, and has none.
    delimiter: str = ""
    #: Whether the pieces are entries, each of its own, and not the cells of one row.
    between_entries: bool = False

    @property
    def is_typed(self) -> bool:
        """Whether it is what people type between a text and its clue."""
        return not (self.delimiter or self.between_entries or self is SEPARATORS["none"])


SEPARATORS = {
    "none": Separator(_("Each line is one entry"), r"(?!)"),
    "tab": Separator(_("Columns, with tabs between"), "\t", "\t"),
    "semicolon": Separator(_("Columns, with semicolons between"), ";", ";"),
    "comma": Separator(_("Columns, with commas between"), ",", ","),
    "bar": Separator(_("Columns, with | between"), r"\|", "|"),
    "dash": Separator(_("Text - clue"), r"\s[-–—−]{1,3}(?:\s|$)|(?<=\w)-\s(?!und |en )|[–—]"),
    "equals": Separator(_("Text = clue"), r"=(?!>)"),
    "colon": Separator(_("Text: clue"), r"(?<!:):(?![:/]|\d\d)"),
    "hyphen": Separator(_("Text-clue"), "-"),
    "gap": Separator(
        _("Text, several spaces or dots, clue"),
        r"(?<=[^\s.!?,;:…])(?:\s*+(?:\.{4,}+|…{2,}+)\s*+|\s{2,}+)(?=\S)",
    ),
    "grammar": Separator(  # But not "Roe v. Wade".
        _("Text (part of speech) clue"),
        rf"\s(?:\({PART_OF_SPEECH}\)|(?:n|v(?!\. [A-Z])|adj|adv|prep)\.)\s++(?=\w)",
    ),
    "script": Separator(
        _("Text, then its clue in other letters"),
        rf"(?<={LATIN})[\s,]++(?={NOT_LATIN})|(?<={NOT_LATIN})[\s,،]++(?={LATIN})",
    ),
    "lines": Separator(_("Text, then its clue on the next line"), "\n"),
    "list": Separator(
        _("Entries, with commas between"),
        r"[,;،、，](?:\s(?:and|und|et|&)\s)?|[\t•·|]|\s[-–—/]\s|\s{3}",
        between_entries=True,
    ),
    "words": Separator(_("Each word is one entry"), r"[\s,;،]+", between_entries=True),
}


def separator_for(name: str) -> Separator:
    """The separator of this name, or else one that is these very characters."""
    for key, separator in SEPARATORS.items():
        if name in (key, separator.delimiter or key):
            return separator
    if name == r"\t":
        return SEPARATORS["tab"]
    return Separator(_("Text %(sign)s clue") % {"sign": name}, re.escape(name))


def lines_of(text: str) -> Iterator[Line]:
    """The lines that hold more than spaces and separators, numbered as an editor does."""
    number, position = 1, 0
    for found in re.finditer(r"(?m)^(?![\t ,;]*+$).+", text):
        number += text.count("\n", position, found.start())
        position = found.start()
        if not found[0].isspace():
            yield Line(number, found[0])


def split(lines: list[Line], separator: Separator, *, quoted: bool = False) -> Iterator[Row]:
    """The rows that hold anything. With `quoted`, a whole line may be a quoted cell."""
    pattern = re.compile(separator.pattern)
    if separator.between_entries:
        for number, text in lines:
            for piece in _pieces(text.rstrip(". "), pattern):
                if piece.strip():
                    yield Row(number, [_unwrap(piece)])
    elif separator.delimiter or quoted:
        yield from _split_delimited(lines, separator.delimiter or "\0")
    else:
        for number, text in _in_twos(lines) if separator.pattern == "\n" else lines:
            cells = pattern.split(text, maxsplit=1)
            yield Row(number, [_unwrap(cell) for cell in cells] if len(cells) > 1 else cells)


def _in_twos(lines: list[Line]) -> Iterator[Line]:
    """Every other line joined to the one before it. A title stays by itself."""
    rest = iter(lines)
    for line in rest:
        below = None if looks_like_title(line.text) else next(rest, None)
        yield Line(line.number, f"{line.text}\n{below.text}") if below else line


def _pieces(text: str, pattern: re.Pattern[str]) -> Iterator[str]:
    """Lazily, as one line may be the whole file. A comma inside brackets cuts nothing."""
    start = 0
    for found in re.finditer(rf"\([^()]{{0,80}}\)|({pattern.pattern})", text):
        if found[1]:
            yield text[start : found.start()]
            start = found.end()
    yield text[start:]


def _unwrap(cell: str) -> str:
    found = _WRAPPED.fullmatch(cell)
    return found[1] or found[2] or "" if found else cell


def _split_delimited(lines: list[Line], delimiter: str) -> Iterator[Row]:
    """Not the csv module: it drops the quotes of `"Hi," she said`, and lets an unclosed quotation
    mark swallow the rest of the file. Here a cell is quoted only if it is so from end to end.
    """
    end = re.escape(delimiter)
    cell = re.compile(
        rf' *+(?:"((?:[^"]++|"")*+)"|[“„]([^“”„\n]*+)[”“]) *+(?={end}|\n|\Z)|([^{end}\n]*+)'
    )
    index = 0
    while index < len(lines):
        number, text = lines[index]
        if '"' in text or "“" in text or "„" in text:
            if text.count('"') % 2:
                text = "\n".join(line.text for line in lines[index : index + MAX_BREAKS + 1])
            cells: list[str] = []
            position = 0
            while len(cells) < MAX_COLUMNS and (found := cell.match(text, position)):
                cells.append(
                    found[1].replace('""', '"') if found[1] else found[2] or found[3] or ""
                )
                position = found.end() + 1
                if text[found.end() : position] != delimiter:
                    break
            index += text.count("\n", 0, position - 1)
        else:
            cells = text.split(delimiter, MAX_COLUMNS)[:MAX_COLUMNS]
        index += 1
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            yield Row(number, cells)
