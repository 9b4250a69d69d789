from django.contrib.auth.models import User
from django.db import models
from django.utils.translation import gettext as _

MAX_NAME_LENGTH = 24


class Player(models.Model):
    """A guest in one browser, or an account's player in many. Their id lives in the session."""

    user = models.OneToOneField(User, models.SET_NULL, null=True, related_name="+")
    recovery_hash = models.CharField(max_length=64, blank=True)
    #: The terminal has no session. Its one player keeps its wins and unlocks this way.
    at_console = models.BooleanField(default=False)
    #: The prizes that a pupil uses, by kind. Anyone else's last as long as their session.
    prizes = models.JSONField(default=dict, db_default={}, blank=True)
    created_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["at_console"], condition=models.Q(at_console=True), name="one_console"
            )
        ]

    def __str__(self) -> str:
        return _("Player %(number)s") % {"number": self.pk}

    def lock(self) -> None:
        """Make this player's other requests wait until the current transaction ends."""
        Player.objects.select_for_update(no_key=True).values("pk").get(pk=self.pk)
