from django.contrib.auth.models import User
from django.db import models
from django.utils.translation import gettext as _

MAX_NAME_LENGTH = 24


class Player(models.Model):
    """A guest in one browser, or an account's player in many. Their id lives in the session."""

    user = models.OneToOneField(User, models.SET_NULL, null=True, related_name="player")
    recovery_hash = models.CharField(max_length=64, blank=True)
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return _("Player %(number)s") % {"number": self.pk}

    def lock(self) -> None:
        """Make this player's other requests wait until the current transaction ends."""
        Player.objects.select_for_update(no_key=True).values("pk").get(pk=self.pk)
