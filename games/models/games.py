from dataclasses import fields
from datetime import datetime
from typing import Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from hangman_site.rules import MAX_LENGTH, Action, Hangman, Move, Setup, Status
from sentences.models import MAX_CLUE_LENGTH, Collection, Sentence

from .players import Player

STATUS_NAMES = {
    Status.IN_PROGRESS.value: _("in progress"),
    Status.WON.value: _("won"),
    Status.LOST.value: _("lost"),
}


class Mode(models.TextChoices):
    SENTENCE = "sentence", _("Sentence")


class GameQuerySet(models.QuerySet["Game"]):
    def unfinished(self) -> Self:
        """The games that can still be played."""
        return self.filter(status=Status.IN_PROGRESS)

    def laps(self, pool: models.QuerySet[Sentence]) -> dict[int, int]:
        """For each sentence of `pool` that these games used, the last lap that it came up in."""
        in_pool = models.Exists(pool.filter(pk=models.OuterRef("sentence")))
        return dict(self.filter(in_pool).values_list("sentence").annotate(models.Max("lap")))


class Game(models.Model):
    """A snapshot of a puzzle and its options, and the moves made on it.

    The rules replay the moves for the board. Nothing here follows later edits to the library.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="games")
    mode = models.CharField(_("mode"), max_length=12, choices=Mode, default=Mode.SENTENCE)

    # How it was drawn
    sentence = models.ForeignKey(Sentence, models.SET_NULL, null=True, related_name="games")
    #: The collection that the player asked for, if any.
    collection = models.ForeignKey(Collection, models.SET_NULL, null=True, related_name="+")
    #: A lap is one pass through a pool of sentences, in which none comes up twice.
    lap = models.PositiveIntegerField(default=1)

    # The snapshot
    text = models.CharField(max_length=MAX_LENGTH)
    clue = models.CharField(max_length=MAX_CLUE_LENGTH, blank=True)
    language = models.CharField(_("language"), max_length=8)
    topic = models.CharField(_("collection"), max_length=80, blank=True)
    max_misses = models.PositiveSmallIntegerField(_("misses allowed"))
    reveal_edges = models.BooleanField()
    repeats_cost = models.BooleanField()
    max_hints = models.PositiveSmallIntegerField(null=True)
    vowel_hints = models.BooleanField()

    #: [action, value] pairs, in order. They share the game's row, so a move is one atomic write.
    moves = models.JSONField(default=list)

    # What the moves came to, for statistics and reports
    status = models.CharField(
        _("status"), max_length=12, choices=STATUS_NAMES, default=Status.IN_PROGRESS.value
    )
    misses = models.PositiveSmallIntegerField(_("misses"), default=0)
    started_at = models.DateTimeField(_("started"))
    finished_at = models.DateTimeField(_("finished"), null=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        verbose_name = _("game")
        verbose_name_plural = _("games")
        constraints = [
            models.UniqueConstraint(
                fields=["player"],
                condition=models.Q(status=Status.IN_PROGRESS.value),
                name="one_unfinished_solo_game",
            ),
        ]

    def __str__(self) -> str:
        return _("Game %(number)s") % {"number": self.pk}

    @property
    def in_progress(self) -> bool:
        return self.status == Status.IN_PROGRESS

    @property
    def setup(self) -> Setup:
        return Setup(**{option.name: getattr(self, option.name) for option in fields(Setup)})

    def replay(self) -> Hangman:
        """The game as the rules see it."""
        moves = (Move(Action(action), value) for action, value in self.moves)
        return self.setup.start(self.text, self.language).replay(moves)

    def record(self, hangman: Hangman, now: datetime) -> None:
        """Store the moves of `hangman`, and what they came to."""
        self.moves = [[action.value, value] for action, value in hangman.moves]
        self.status, self.misses = hangman.status.value, hangman.misses
        self.finished_at = None if hangman.in_progress else now
        self.save(update_fields=["moves", "status", "misses", "finished_at"])
