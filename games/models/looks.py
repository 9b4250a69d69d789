from typing import Any

from django.db import models


class Look(models.Model):
    """How a list's owner wants its boards shown. A room and a game each keep a copy."""

    class Clue(models.TextChoices):
        ON_REQUEST = "on_request"
        SHOWN = "shown"
        AT_THE_END = "at_the_end"

    #: Empty leaves it to the player.
    drawing = models.CharField(max_length=20, blank=True)
    lower_case = models.BooleanField(default=False)
    clue_mode = models.CharField(max_length=12, choices=Clue, default=Clue.ON_REQUEST)

    class Meta:
        abstract = True

    @property
    def look(self) -> dict[str, Any]:
        return {"drawing": self.drawing, "lower_case": self.lower_case, "clue_mode": self.clue_mode}
