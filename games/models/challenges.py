"""Challenges: a private list, and the attempts that people make at it."""

import secrets
from collections.abc import Collection
from dataclasses import replace
from typing import Any, Self

from django.db import models

from hangman_site.rules import CUSTOM, MAX_LENGTH, Level, Setup
from sentences.models import MAX_CLUE_LENGTH

from . import defaults
from .looks import Asking, Look
from .players import MAX_NAME_LENGTH, Player
from .puzzles import Puzzle

MAX_ENTRIES = 200
MAX_TITLE_LENGTH = 80
#: For all that people copy off a wall. No vowels, so that a code spells nothing; none of 0/O,
#: 1/I/L, 2/Z, 5/S, 6/G, 8/B or U/V.
CODE_CHARACTERS = "CDFHJKMNPRTWXY3479"
#: A room's code has 6 characters and a pupil's 8, so one field can take all three.
CHALLENGE_CODE_LENGTH = 7


def random_code(length: int) -> str:
    return "".join(secrets.choice(CODE_CHARACTERS) for _ in range(length))


def new_token() -> str:
    """Short enough to copy off a board, and with no look-alike characters."""
    return random_code(12).lower()


def new_code() -> str:
    return random_code(CHALLENGE_CODE_LENGTH)


def new_secret() -> str:
    return secrets.token_urlsafe(24)


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def kept_by(self, player: Player | None, secrets: Collection[str]) -> Self:
        """Those that the player created or holds the secret link of, the newest first."""
        kept = models.Q(secret__in=secrets)
        return self.filter(kept | models.Q(creator=player) if player else kept).order_by("-pk")


class Challenge(Look, Asking):
    #: Empty once a guest is gone. The secret link still opens it.
    creator = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="challenges")
    #: In the players' link.
    token = models.CharField(max_length=16, unique=True, default=new_token)
    #: For typing into the home page.
    code = models.CharField(max_length=CHALLENGE_CODE_LENGTH, unique=True, default=new_code)
    #: In the link that opens the creator's page on another device.
    secret = models.CharField(max_length=40, unique=True, default=new_secret)
    title = models.CharField(max_length=MAX_TITLE_LENGTH)
    language = models.CharField(max_length=8)
    #: The `Setup` that it is played by, and the time for each guess.
    rules = models.JSONField()
    seconds = models.PositiveSmallIntegerField(null=True)
    shuffle = models.BooleanField(default=True)
    #: Whether each entry is typed from memory: after Hangman, or with `spell_only` in its place.
    spell = models.BooleanField(default=False)
    closed = models.BooleanField(default=False)
    #: Empty for one that is from before the site noted it.
    created_at = models.DateTimeField(null=True)
    active_at = models.DateTimeField()

    objects = ChallengeQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title

    @property
    def shown_title(self) -> str:
        return defaults.shown_title(self.title)

    @property
    def level(self) -> Level:
        return replace(CUSTOM, setup=Setup(**self.rules), seconds=self.seconds)

    @property
    def options(self) -> dict[str, Any]:
        """All that its creator chose but the title and the entries, as `Challenge` takes it."""
        own = ("language", "rules", "seconds", "shuffle", "spell")
        return {name: getattr(self, name) for name in own} | self.look | self.asking

    @property
    def game_options(self) -> dict[str, Any]:
        """What `Game.of` takes, beside its `level`, to play a puzzle as this list is played."""
        return {"spellings": [] if self.spell else None} | self.look | self.asking

    def puzzles(self) -> list[Puzzle]:
        return [entry.puzzle for entry in self.entries.all()]


class Entry(models.Model):
    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="entries")
    text = models.CharField(max_length=MAX_LENGTH)
    clue = models.CharField(max_length=MAX_CLUE_LENGTH, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.text, self.clue, self.challenge.language, self.challenge.title)


class Paste(models.Model):
    """A challenge's list as it was pasted. A file is not kept: it may hold more than its list."""

    challenge = models.OneToOneField(Challenge, models.CASCADE, related_name="paste")
    #: The text, the choices and the corrections, as the list's form takes them.
    fields = models.JSONField()
    #: Whether a person has seen how it was read.
    is_checked = models.BooleanField()

    def __str__(self) -> str:
        return str(self.challenge)


class Attempt(models.Model):
    """One person's way through a challenge. A shared tablet has one player and many attempts."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="attempts")
    #: Empty, as is the name, once the player has deleted their data.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="attempts")
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    #: Whether this is the one that the player is making now.
    current = models.BooleanField(default=True)
    #: The ids of the entries that are still to be practised.
    to_practise = models.JSONField(default=list)

    # What its first tries have come to, so that a class's pages need read no game
    played = models.PositiveSmallIntegerField(default=0)
    right = models.PositiveSmallIntegerField(default=0)
    #: When the last entry was played. Empty while any is left.
    finished_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "challenge"],
                condition=models.Q(current=True),
                name="one_current_attempt",
            ),
        ]

    def __str__(self) -> str:
        return self.name
