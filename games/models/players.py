from django.db import models
from django.utils.translation import gettext as _

MAX_NAME_LENGTH = 24


class Player(models.Model):
    """Whoever plays in one browser. Their id lives in the session."""

    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return _("Player %(number)s") % {"number": self.pk}

    def lock(self) -> None:
        """Make this player's other requests wait until the current transaction ends."""
        Player.objects.select_for_update(no_key=True).values("pk").get(pk=self.pk)
