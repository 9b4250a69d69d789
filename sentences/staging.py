"""Saving many sentences at once, with the database locked for as short a time as can be.

On SQLite every player waits for a write transaction. So the rows are first gathered in temporary
tables, which lock nothing, and the transaction only has the database copy them.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, count, islice
from typing import Any, NamedTuple, TypeVar

from django.db import IntegrityError, connection, transaction

from .models import Collection, Membership, Sentence

#: The most parameters that every supported SQLite takes in one statement.
MAX_PARAMETERS = 999
#: With SQLite's default of 2 MB, a large copy writes each page of the indexes over and over.
CACHE_KB = 32_000
MANY_ROWS = 1000
T = TypeVar("T")


class SentenceRow(NamedTuple):
    """The columns of a `Sentence`, which is many times slower to make."""

    key: str
    text: str
    clue: str
    language: str
    state: str
    familiarity: int | None
    length: int
    fingerprint: str
    lot: int


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """The items, so many at a time."""
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


class Stage:
    """Rows that wait to be saved. `staging` makes one."""

    def __init__(self) -> None:
        self.places = count()
        self.members = 0

    def add(self, sentences: Iterable[SentenceRow], members: Iterable[tuple[str, str]]) -> None:
        """Gather new sentences, and the keys of sentences with those of collections to join."""
        placed = [(next(self.places), *row) for row in sentences]
        _gather("staged_sentence", placed)
        joining = list(members)
        _gather("staged_member", joining)
        self.members += len(joining)

    def save(self, new_collections: Iterable[Collection] = ()) -> None:
        """Save these collections and all that was gathered, in one transaction.

        If the library has changed against them meanwhile, that is an `IntegrityError`.
        """
        columns = ", ".join(map(connection.ops.quote_name, SentenceRow._fields))
        sentence, collection, membership = (
            model._meta.db_table for model in (Sentence, Collection, Membership)
        )
        with _larger_cache(), transaction.atomic():
            Collection.objects.bulk_create(new_collections)
            added = _run(
                f"INSERT INTO {sentence} ({columns}) "
                f"SELECT {columns} FROM staged_sentence ORDER BY place"
            )
            joined = _run(
                f"INSERT INTO {membership} (sentence_id, collection_id) "
                f"SELECT s.id, c.id FROM staged_member "
                f'JOIN {sentence} s ON s."key" = sentence_key '
                f'JOIN {collection} c ON c."key" = collection_key'
            )
            if joined != self.members:
                raise IntegrityError("A collection or a sentence has been deleted.")
        if max(added, joined) >= MANY_ROWS and connection.vendor == "postgresql":
            # Until autovacuum came by, it would plan its queries for a library without these.
            _run(f"ANALYZE {sentence}, {membership}, {collection}")


@contextmanager
def staging() -> Iterator[Stage]:
    """An empty stage. Whatever is not saved by the end of the block is dropped."""
    columns = ", ".join(
        f"{connection.ops.quote_name(field.name)} {field.db_type(connection)}"
        for name in SentenceRow._fields
        for field in Sentence._meta.fields
        if field.name == name
    )
    with (
        _temporary_table("staged_sentence", f"place integer PRIMARY KEY, {columns}"),
        _temporary_table("staged_member", "sentence_key text, collection_key text"),
    ):
        yield Stage()


@contextmanager
def _temporary_table(name: str, columns: str) -> Iterator[None]:
    _run(f"CREATE TEMPORARY TABLE {name} ({columns})")
    try:
        yield
    finally:
        _run(f"DROP TABLE {name}")


@contextmanager
def _larger_cache() -> Iterator[None]:
    if connection.vendor != "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA cache_size")
        (usual,) = cursor.fetchone()
    _run(f"PRAGMA cache_size = -{CACHE_KB}")
    try:
        yield
    finally:
        _run(f"PRAGMA cache_size = {usual}")


def _gather(table: str, rows: Sequence[Sequence[Any]]) -> None:
    """Insert many rows a statement. Outside a transaction, `executemany` commits each one."""
    width = len(rows[0]) if rows else 1
    marks = f"({', '.join(['%s'] * width)})"
    for batch in batches(rows, MAX_PARAMETERS // width):
        _run(f"INSERT INTO {table} VALUES {', '.join([marks] * len(batch))}", [*chain(*batch)])


def _run(sql: str, parameters: Sequence[Any] | None = None) -> int:
    """Returns the number of rows that it changed."""
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return int(cursor.rowcount)
