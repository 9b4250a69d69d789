"""Files to download: a small one is sent whole, and a large one a piece at a time.

The server may ask for each piece on another thread, with another database connection. So whatever
makes a file's text keeps no cursor or transaction open while it yields: it reads in batches.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any, TypeVar

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Model, QuerySet
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils import translation
from django.utils.http import content_disposition_header

Row = TypeVar("Row", bound=Model)

#: In characters. A piece is a few hundredths of a second of work.
PIECE_SIZE = 20_000
MOST_PIECES_SENT_WHOLE = 4


def as_file(texts: Iterable[str], name: str, content_type: str) -> HttpResponseBase:
    """The texts, joined, as an attachment. Refuse before this: a stream cannot take back a 200."""
    headers = {"Content-Disposition": str(content_disposition_header(True, name))}
    pieces = _pieces(texts)
    start = list(islice(pieces, MOST_PIECES_SENT_WHOLE + 1))
    if len(start) <= MOST_PIECES_SENT_WHOLE:
        return HttpResponse("".join(start), content_type, headers=headers)
    rest = _made_in(translation.get_language(), pieces)
    return StreamingHttpResponse(chain(start, rest), content_type, headers=headers)


def _made_in(language: str, pieces: Iterator[str]) -> Iterator[str]:
    """The pieces that are made after the request has ended, and its language with it."""
    make_piece = translation.override(language)(next)
    while piece := make_piece(pieces, ""):
        yield piece


def _pieces(texts: Iterable[str]) -> Iterator[str]:
    piece, size = [], 0
    for text in texts:
        piece.append(text)
        size += len(text)
        if size >= PIECE_SIZE:
            yield "".join(piece)
            piece, size = [], 0
    if piece:
        yield "".join(piece)


def in_batches(rows: QuerySet[Row], size: int = 200) -> Iterator[Row]:
    """The rows in the order of their ids, by a query for each `size` of them."""
    rows = rows.order_by("pk")
    batch = list(rows[:size])
    yield from batch
    while len(batch) == size:
        batch = list(rows.filter(pk__gt=batch[-1].pk)[:size])
        yield from batch


def as_json(data: Mapping[str, Any]) -> Iterator[str]:
    """An indented JSON object, bit by bit. A value that is an iterator becomes a list."""
    encoder = DjangoJSONEncoder(indent=1, ensure_ascii=False)

    def indented(value: Any, margin: str) -> str:
        return encoder.encode(value).replace("\n", "\n" + margin)

    yield "{"
    for place, (key, value) in enumerate(data.items()):
        yield f"{',' if place else ''}\n {encoder.encode(key)}: "
        if isinstance(value, Iterator):
            is_empty = True
            for item in value:
                yield f"{'[' if is_empty else ','}\n  {indented(item, '  ')}"
                is_empty = False
            yield "[]" if is_empty else "\n ]"
        else:
            yield indented(value, " ")
    yield "\n}"
