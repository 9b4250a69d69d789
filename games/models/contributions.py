from django.db import models

from sentences.models import Sentence

from .players import Player


class Contribution(models.Model):
    """Who added a sentence. It is kept here because the library knows nothing of players."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="contributions")
    sentence = models.OneToOneField(Sentence, models.CASCADE, related_name="contribution")

    def __str__(self) -> str:
        return f"{self.player}: {self.sentence}"
