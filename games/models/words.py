"""What a player knows of each word that they are learning."""

from django.db import models

from hangman_site.rules import MAX_LENGTH
from sentences.models import MAX_CLUE_LENGTH

from .players import Player

MAX_STARS = 3


class Word(models.Model):
    """One player's record of one text, over all the lists, rooms and games that have had it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="words")
    #: Set once it has come up in the work of the player's class, whose teacher then sees it.
    school_class = models.ForeignKey(
        "SchoolClass", models.CASCADE, null=True, related_name="words", db_index=False
    )
    language = models.CharField(max_length=8)
    #: The text's `fingerprint`, by which the same word in two lists is one word.
    key = models.TextField()
    #: As it came up last.
    text = models.CharField(max_length=MAX_LENGTH)
    clue = models.CharField(max_length=MAX_CLUE_LENGTH, blank=True)

    tries = models.PositiveIntegerField(default=0)
    right = models.PositiveIntegerField(default=0)
    #: The latest few, as typed, the oldest first.
    misspellings = models.JSONField(default=list)
    stars = models.PositiveSmallIntegerField(default=0)
    #: Whether it has been missed, and not been learnt since.
    is_tricky = models.BooleanField(default=False)
    seen_at = models.DateTimeField()
    due_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "language", "key"], name="one_record_a_word")
        ]
        indexes = [
            models.Index(fields=["school_class", "is_tricky", "language", "key"], name="to_reteach")
        ]

    def __str__(self) -> str:
        return self.text
