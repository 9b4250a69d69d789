"""The library as a text file or a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import chain

from django.db.models import QuerySet

from .lists.exports import EXPORT_HEADER, guard
from .models import Collection, Sentence

BOM = "\ufeff"


def spreadsheet_csv(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    """One CSV line for each row, the first after the BOM by which Excel knows UTF-8.

    A text that a spreadsheet would run as a formula gets an apostrophe before it. Numbers stay
    numbers, and None is an empty cell.
    """
    line = io.StringIO()
    line.write(BOM)
    writer = csv.writer(line)
    for row in rows:
        writer.writerow(
            cell if cell is None or isinstance(cell, int | float) else guard(str(cell))
            for cell in row
        )
        yield line.getvalue()
        line.seek(0)
        line.truncate()
    if line.getvalue():
        yield BOM


def as_txt(sentences: QuerySet[Sentence]) -> Iterator[str]:
    """The texts as written, one a line, oldest first."""
    for text in _plain(sentences).order_by("pk").values_list("text", flat=True).iterator():
        yield text + "\n"


def as_csv(sentences: QuerySet[Sentence], only: Collection | None = None) -> Iterator[str]:
    """A header, and a row for each collection that a sentence is in, or one row if it is in none.

    With `only`, the rows of that collection alone.
    """
    chosen = _plain(sentences)
    if only:
        chosen = chosen.filter(collections=only)
    rows = chosen.values_list("text", "clue", "collections__name", "language", "state")
    return spreadsheet_csv(
        chain([EXPORT_HEADER], rows.order_by("pk", "collections__name").iterator())
    )


def _plain(sentences: QuerySet[Sentence]) -> QuerySet[Sentence]:
    """The same rows without the admin's joins, annotations and prefetching."""
    return Sentence.objects.filter(pk__in=sentences.values("pk"))
