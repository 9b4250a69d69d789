"""One process at a time sets a site up, however many start at once."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection

ADVISORY_LOCK = int.from_bytes(b"hangman")


@contextmanager
def data_directory_lock() -> Iterator[None]:
    """An empty SQLite file is the one lock that works on every system and dies with its holder."""
    with closing(sqlite3.connect(Path(settings.DATA_DIR) / "setup.lock", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def database_lock() -> Iterator[None]:
    if connection.vendor != "postgresql":
        with data_directory_lock():
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])
