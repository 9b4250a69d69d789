"""What the site keeps about itself and its visitors' browsers."""

from django.contrib.sessions.base_session import AbstractBaseSession, BaseSessionManager
from django.db import models

from . import rows


class Milestone(models.Model):
    """When something that concerns the whole site happened."""

    BEGAN, CLEANED, CHECKED = "began", "cleaned", "checked"

    name = models.CharField(max_length=20, primary_key=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class QuickSessions(models.Manager["Session"]):
    """The read of every request, by SQL that is built once."""

    def by_key(self, key: str) -> "Session | None":
        """The stored session, even if it has expired."""
        return rows.fetch(Session, session_key=key)


class Session(AbstractBaseSession):
    """Django's session, and whose it is: to end an account's sessions, and to find lost guests."""

    user_id = models.BigIntegerField(null=True, db_index=True)
    guest_id = models.BigIntegerField(null=True, db_index=True)

    objects = BaseSessionManager()  # type: ignore[misc]
    quick = QuickSessions()


class Usage(models.Model):
    """How much of one rate limit an address or a player has used."""

    key = models.CharField(max_length=40, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    until = models.DateTimeField()

    def __str__(self) -> str:
        return self.key
