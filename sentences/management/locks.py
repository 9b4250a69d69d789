"""One process at a time sets a site up, however many start at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection
from filelock import FileLock

ADVISORY_LOCK = int.from_bytes(b"hangman")


def data_directory_lock() -> FileLock:
    """The lock among the processes of one data directory. It dies with its holder."""
    return FileLock(Path(settings.DATA_DIR) / "setup.lock")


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
