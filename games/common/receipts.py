"""Receipts, by which a form that is sent twice acts once, whichever server gets each copy."""

from datetime import datetime, timedelta

from games.models import Receipt

KEPT = timedelta(days=1)
#: A form that has had no answer for this long went down with its server.
ABANDONED_AFTER = timedelta(minutes=1)


def claim(key: str, session_key: str, *, now: datetime) -> Receipt | None:
    """None if the caller is to deal with this form, and then `complete` or `release` it.

    Else it is the receipt of the copy that came first, which has a location once that is done.
    """
    fresh = {"sent_at": now, "session_key": session_key}
    receipt, is_first = Receipt.objects.get_or_create(key=key, defaults=fresh)
    if is_first:
        return None
    if not receipt.location and abs(now - receipt.sent_at) > ABANDONED_AFTER:
        unchanged = Receipt.objects.filter(key=key, location="", sent_at=receipt.sent_at)
        if unchanged.update(**fresh):
            return None
    return receipt


def complete(key: str, location: str, cookies: list[str]) -> None:
    """Note where the form led, and the cookies that its reply set."""
    Receipt.objects.filter(key=key).update(location=location, cookies=cookies)


def release(key: str) -> None:
    """The form was refused and did nothing, so another copy of it may try."""
    Receipt.objects.filter(key=key).delete()


def forget_old(now: datetime) -> None:
    """Remove the receipts that are past keeping."""
    Receipt.objects.filter(sent_at__lt=now - KEPT).delete()
