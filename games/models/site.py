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


class Sessions(BaseSessionManager):
    def sign_pupil_out(self, player_id: int) -> None:
        """On every device where this pupil is signed in. Each is its own player's again."""
        self.filter(pupil_id=player_id).update(pupil_id=None)


class Session(AbstractBaseSession):
    """Django's session, and whose it is: to end an account's sessions, and to find lost guests."""

    user_id = models.BigIntegerField(null=True, db_index=True)
    guest_id = models.BigIntegerField(null=True, db_index=True)
    #: The player of the pupil who is signed in. Emptying it signs them out.
    pupil_id = models.BigIntegerField(null=True, db_index=True)

    objects = Sessions()  # type: ignore[misc]
    quick = QuickSessions()


class Usage(models.Model):
    """How much of one rate limit an address or a player has used."""

    key = models.CharField(max_length=40, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    until = models.DateTimeField()

    def __str__(self) -> str:
        return self.key


class Receipt(models.Model):
    """What came of a form, for when it is sent again."""

    #: A keyed digest of the browser, the form and all that was typed in it.
    key = models.CharField(max_length=64, primary_key=True)
    sent_at = models.DateTimeField(db_index=True)
    #: The session that it came with, if any.
    session_key = models.CharField(max_length=40, blank=True)
    #: The page that it led to. Empty while it is being dealt with.
    location = models.TextField(blank=True)
    #: The `Set-Cookie` headers of its reply.
    cookies = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.key
