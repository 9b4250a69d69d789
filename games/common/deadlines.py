"""Deadlines are stored as times of day, and a system's clock can be set back."""

from datetime import datetime, timedelta

#: What a request may have waited for a lock, or one server's clock be behind another's.
SLACK = timedelta(seconds=0.5)


def within(deadline: datetime | None, now: datetime, seconds: int | None) -> datetime | None:
    """The deadline, but no further off than its own period."""
    if deadline is None or not seconds:
        return deadline
    latest = now + timedelta(seconds=seconds)
    return latest if deadline > latest + SLACK else deadline
