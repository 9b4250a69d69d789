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
    #: Icons on the buttons and no typing fields. Outside a room, fewer keys too.
    young_readers = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def look(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in Look._meta.fields}


class Asking(models.Model):
    """How a list's owner wants its entries asked. A game keeps a copy, and a room does not."""

    #: Whether there is no Hangman: the entry is given, and then typed.
    spell_only = models.BooleanField(default=False)
    capitals_count = models.BooleanField(default=False)
    #: Whether the device says the entry and its clue, which puts them in the page.
    read_aloud = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def asking(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in Asking._meta.fields}
