"""The ways to cut lines into rows of cells."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice

from sentences.lists.values import MAX_COLUMNS, Row

from .headings import PART, looks_like_title, names_columns
from .lines import ORDINAL, Line

MAX_SEPARATOR_LENGTH = 20
ARROW, EQUALS = r"<?[-=–]{1,2}>|[→⇒↔⇔➔➜]", r"(?<![<=])=++(?!>)"
BETWEEN_ITEMS = r"[,;،؛、，](?:\s(?:and|und|et|&)\s)?|[\t•·|]|\s[-–—/]\s|\s{3}"
BEFORE_CLUE = re.compile(
    rf"(?<=\S)(?: *+\t|\s*+(?:{ARROW}|{EQUALS})|(?<![,+¨])\s++[-–—]++|:\s)(?=\s*+\S)"
)
LABEL = re.compile(rf"({PART.pattern})[\s:,;.)=–—-]++|([^,;:\t]{{1,60}}?)(?::|\t|\s[-–—=]\s)\s*+")
_IN_QUOTES = re.compile(r"""\s*+(?:["“„]([^"“”„]*+)["”“]|['‘]([^'‘’]*+)['’])\s*""")


def once(sign: str, lines: list[Line]) -> Iterator[Row]:
    """At the first sign, as people type it between a text and its clue. "Trees:" stays whole."""
    split = re.compile(sign).split
    for number, text, _marker in lines:
        cells = split(text, 1)
        if len(cells) == 1 or (not cells[1].strip() and text.rstrip().endswith(":")):
            yield Row(number, [text])
        else:
            yield Row(number, list(map(_unquoted, cells)))


def _unquoted(cell: str) -> str:
    found = _IN_QUOTES.fullmatch(cell)
    return found[1] or found[2] or "" if found else cell


@cache
def _cell(delimiter: str) -> re.Pattern[str]:
    """Not the csv module: it drops the marks of `"Hi," she said`, and knows no curly ones."""
    quoted = rf' *+(?:"((?:[^"]++|"")*+)"|[“„]([^“”„]*+)[”“]) *+(?=[{delimiter}]|\Z)'
    return re.compile(rf"[{delimiter}](?:{quoted}|([^{delimiter}]*+))")


def _cells(text: str, delimiter: str) -> list[str]:
    if '"' in text or "“" in text or "„" in text:
        found = list(islice(_cell(delimiter).finditer(delimiter + text), MAX_COLUMNS - 1))
        cells = [f[1].replace('""', '"') if f[1] else f[2] or f[3] or "" for f in found]
        cells += [rest] if (rest := text[found[-1].end() :]) else []
    else:
        cells = text.split(delimiter, MAX_COLUMNS - 1)
    while cells and not cells[-1].replace(delimiter, "").strip():
        cells.pop()
    return cells


def columns(delimiter: str, lines: list[Line]) -> Iterator[Row]:
    """At each delimiter outside quoted cells. The last column holds all that is too far right."""
    sample = [_cells(line.text, delimiter) for line in lines[:200]]
    widths = Counter(len(cells) for cells in sample if len(cells) > 1)
    headers = [len(cells) for cells in sample[:12] if names_columns(cells)]
    width = min(headers or widths, key=lambda n: (-widths[n], n), default=MAX_COLUMNS)
    for line in lines:
        cells = _cells(line.text, delimiter)
        # A row has too many cells where the comma of a sentence was not quoted.
        for n in range(len(cells) - 1, 0, -1) if len(cells) > width and delimiter in ",;" else ():
            if len(cells) > width and cells[n].startswith(" ") and cells[n - 1].strip():
                cells[n - 1 : n + 1] = [cells[n - 1] + delimiter + cells[n]]
        yield Row(line.number, cells)


def pieces(text: str, sign: str = BETWEEN_ITEMS) -> Iterator[str]:
    """What stands between the signs outside brackets. Lazily, as a line may be the whole file."""
    start = 0
    signs = (f.span() for f in re.finditer(rf"\([^()]{{0,80}}\)|({sign})", text) if f[1])
    for end, after in chain(signs, [(len(text), 0)]):
        if text[start:end].strip():
            yield _unquoted(text[start:end])
        start = after


def items(lines: list[Line], sign: str = BETWEEN_ITEMS) -> Iterator[Row]:
    """At each sign, into entries of their own. A title stays whole."""
    for number, text, _marker in lines:
        for piece in [text] if looks_like_title(text) else pieces(text.rstrip(". "), sign):
            yield Row(number, [piece])


def labelled(lines: list[Line]) -> Iterator[Row]:
    """Into a label, which becomes a title, and the entries after it."""
    for number, text, _marker in lines:
        if (found := LABEL.match(text)) and text[found.end() :] and not looks_like_title(text):
            yield Row(number, [(found[1] or found[2]).strip() + ":"])
            text = text[found.end() :]
        has_spaces = found and len(text.split()) > 2 and not re.search(BETWEEN_ITEMS, text)
        yield from items([Line(number, text)], r"\s+" if has_spaces else BETWEEN_ITEMS)


def cards(lines: list[Line]) -> Iterator[Row]:
    """Into the pairs that share a line, as in Quizlet's "cat,Katze;dog,Hund"."""
    for number, text, _marker in lines:
        sign = max(["\t", " - ", " – ", "=", ": "], key=text.count)
        sign = sign if sign in text else ","
        # The last ";" before a sign ends a pair, so that a clue may have others.
        end = next((e for e in (";", "\t", "   ", ",") if e in text and e != sign), ";")
        for card in pieces(text.rstrip("; "), rf"{end}(?=(?:(?!{end}).){{1,200}}?{sign})"):
            yield Row(number, card.split(sign, 1))


def wrapped(lines: list[Line]) -> Iterator[Row]:
    """Into pairs, with the lines below a clue that are marked as more of it, or read so."""
    row, lead = Row(0, []), ""
    for number, text, marker in lines:
        cells = BEFORE_CLUE.split(text.strip(), maxsplit=1)
        mark = text.removesuffix(text.lstrip()) + re.sub(r"\w+", "1", marker)
        mark = "1. " if ORDINAL.match(text) else mark
        goes_on = mark != lead if mark else text[0].islower() and (lead or " " in text)
        goes_on = goes_on and not (marker.startswith("1") or looks_like_title(text))
        if len(cells) == 1 and goes_on and row.cells[1:] and row.cells[1].count("\n") < 4:
            row.cells[1] += f"\n{marker}{text}"
        else:
            yield from [row] if row.cells else []
            row, lead = Row(number, [text] if looks_like_title(text) else cells), mark
    yield row


def in_twos(lines: list[Line]) -> Iterator[Row]:
    """Into pairs of a line and the next. A title stays by itself."""
    for line in (rest := iter(lines)):
        below = None if looks_like_title(line.text) else next(rest, None)
        yield Row(line.number, [line.text, below.text] if below else [line.text])
