"""The library as a text file or a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.formats import get_format
from django.utils.http import content_disposition_header
from django.utils.translation import get_language_from_request

from .export_format import EXPORT_HEADER, guard
from .models import Collection, Sentence

BOM = "\ufeff"
COMMA, SEMICOLON = ",", ";"
# It does not show, and the reader of lists drops it.
_WORD_JOINER = "\u2060"
_NO_TEXT = (int, float, type(None))


def separator_for(request: HttpRequest) -> str:
    """What the visitor's Excel most likely expects: a semicolon where decimals have a comma."""
    decimal = get_format("DECIMAL_SEPARATOR", get_language_from_request(request), use_l10n=True)
    return SEMICOLON if decimal == COMMA else COMMA


def download(lines: Iterable[str], name: str, kind: str = "text/csv") -> HttpResponse:
    """The lines as a file. Whole, because a slow download must not hold a thread and a cursor."""
    headers = {"Content-Disposition": str(content_disposition_header(True, name))}
    return HttpResponse("".join(lines), f"{kind}; charset=utf-8", headers=headers)


def spreadsheet_csv(rows: Iterable[Iterable[object]], separator: str = COMMA) -> Iterator[str]:
    """One CSV line for each row, the first after the BOM by which Excel knows UTF-8.

    A text that a spreadsheet would run as a formula gets an apostrophe before it. Numbers stay
    numbers, and None is an empty cell.
    """
    line = io.StringIO()
    line.write(BOM)
    writer = csv.writer(line, delimiter=separator)
    # The same names, entries and results come again and again.
    harmless = lru_cache(maxsize=4096)(lambda text: _harmless(text, separator))
    for row in rows:
        writer.writerow(
            [cell if isinstance(cell, _NO_TEXT) else harmless(str(cell)) for cell in row]
        )
        yield line.getvalue()
        line.seek(0)
        line.truncate()
    if line.getvalue():
        yield BOM


def _harmless(cell: str, separator: str) -> str:
    """The cell with no formula in it, even if a semicolon file is opened as one with commas."""
    if separator == SEMICOLON:
        first, *rest = cell.split(COMMA)
        inert = [part if guard(part) == part else _WORD_JOINER + part for part in rest]
        cell = COMMA.join([first, *inert])
    return guard(cell)


def as_txt(sentences: QuerySet[Sentence]) -> Iterator[str]:
    """The texts as written, one a line, oldest first."""
    for text in _plain(sentences).order_by("pk").values_list("text", flat=True).iterator():
        yield text + "\n"


def as_csv(
    sentences: QuerySet[Sentence], only: Collection | None = None, separator: str = COMMA
) -> Iterator[str]:
    """A header, and a row for each collection that a sentence is in, or one row if it is in none.

    With `only`, the rows of that collection alone.
    """
    chosen = _plain(sentences)
    if only:
        chosen = chosen.filter(collections=only)
    rows = chosen.values_list("text", "clue", "collections__name", "language", "state")
    return spreadsheet_csv(
        chain([EXPORT_HEADER], rows.order_by("pk", "collections__name").iterator()), separator
    )


def _plain(sentences: QuerySet[Sentence]) -> QuerySet[Sentence]:
    """The same rows without the admin's joins, annotations and prefetching."""
    return Sentence.objects.filter(pk__in=sentences.values("pk"))
