"""SQLite has one write lock, which an import or a restore may hold for seconds."""

from django.db import OperationalError, connection

MOST_MILLISECONDS = 30


def can_write_soon() -> bool:
    """Whether a write would get its turn at once. A page asks before one that can wait."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return True
    with connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout = {MOST_MILLISECONDS}")
        try:
            cursor.execute("BEGIN IMMEDIATE")
            cursor.execute("ROLLBACK")
        except OperationalError:
            return False
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")
    return True
