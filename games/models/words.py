"""What a player knows of each word that they are learning."""

from datetime import datetime
from typing import Self

from django.db import models

from hangman_site.rules import MAX_LENGTH
from sentences.models import MAX_CLUE_LENGTH

from .players import Player

MAX_STARS = 3


class WordQuerySet(models.QuerySet["Word"]):
    def tricky(self) -> Self:
        """Those that were missed and are not learnt yet, the one due soonest first."""
        return self.filter(is_tricky=True).order_by("due_at", "pk")

    def due(self, now: datetime) -> Self:
        """The tricky ones that it is time to play again, the longest overdue first."""
        return self.tricky().filter(due_at__lte=now)

    def overcome(self) -> Self:
        """Those that have been missed, and have all their stars now."""
        return self.filter(stars=MAX_STARS, tries__gt=models.F("right"))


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
    #: The `Game.options` that it comes back with: its latest list's, or else its first game's.
    options = models.JSONField(default=dict)

    tries = models.PositiveIntegerField(default=0)
    right = models.PositiveIntegerField(default=0)
    #: The latest few, as typed, the oldest first.
    misspellings = models.JSONField(default=list)
    stars = models.PositiveSmallIntegerField(default=0)
    #: Whether it has been missed, and not been learnt since.
    is_tricky = models.BooleanField(default=False)
    seen_at = models.DateTimeField()
    due_at = models.DateTimeField()

    # What fsrs knows of it. All are empty until a try has tested the player's own memory.
    stability = models.FloatField(null=True)
    difficulty = models.FloatField(null=True)
    tested_at = models.DateTimeField(null=True)

    objects = WordQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "language", "key"], name="one_record_a_word")
        ]
        indexes = [
            models.Index(
                fields=["school_class", "is_tricky", "language", "key", "stars"], name="to_reteach"
            ),
            models.Index(
                fields=["player", "due_at"], condition=models.Q(is_tricky=True), name="tricky_words"
            ),
        ]

    def __str__(self) -> str:
        return self.text
