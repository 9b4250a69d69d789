"""A duel, its two sides, and the secrets that they trade."""

from typing import Any, Self

from django.db import models

from hangman_site.rules import MAX_LENGTH
from sentences.models import MAX_CLUE_LENGTH

from .challenges import new_secret, new_token
from .games import Game
from .players import MAX_NAME_LENGTH, Player

#: The sides' numbers.
STARTER, TAKER = 0, 1


class DuelQuerySet(models.QuerySet["Duel"]):
    def of(self, player: Player | int) -> Self:
        """The duels in which this player has a side, each once."""
        return self.filter(pk__in=Side.objects.filter(players=player).values("duel"))

    def with_sides(self) -> Self:
        """With all that `Duel.sides_of` reads, in two more queries."""
        return self.prefetch_related("sides__players")


class Duel(models.Model):
    #: In the link that both use.
    token = models.CharField(max_length=16, unique=True, default=new_token)
    #: The side that did not write the latest secret. It guesses that one, then sends one back.
    turn = models.PositiveSmallIntegerField(default=TAKER)
    #: The side that ended it.
    ended_by = models.PositiveSmallIntegerField(null=True)
    #: When a secret was last sent or begun, or the duel ended.
    active_at = models.DateTimeField()

    objects = DuelQuerySet.as_manager()

    def __str__(self) -> str:
        return self.token

    @property
    def is_over(self) -> bool:
        return self.ended_by is not None

    def side(self, number: int) -> "Side | None":
        """The second side is None until somebody takes it."""
        return next((side for side in self.sides.all() if side.number == number), None)

    def name_of(self, number: int) -> str:
        """Empty for a side that is free, or whose player is deleted."""
        side = self.side(number)
        return side.name if side else ""

    def sides_of(self, player: Player | None) -> list["Side"]:
        """The player's sides. An account that took over its opponent's history has both."""
        return [side for side in self.sides.all() if player and player in side.players.all()]

    def side_of(self, player: Player | None) -> "Side | None":
        """The side that the player acts as: of two, the one whose turn it is."""
        return min(self.sides_of(player), key=lambda side: side.number != self.turn, default=None)


class SideQuerySet(models.QuerySet["Side"]):
    def listed_for(self, player: Player | int) -> models.QuerySet["Side", Any]:
        """A row for each of the player's sides: their turn first, ended duels last, else by date.

        It has the duel's token and date, whether it is their turn, whether it is over, and the
        other side's name if that is taken.
        """
        others = Side.objects.filter(duel=models.OuterRef("duel")).exclude(
            number=models.OuterRef("number")
        )
        return (
            self.filter(players=player)
            .annotate(
                is_own_turn=models.Q(duel__ended_by=None, duel__turn=models.F("number")),
                is_over=models.Q(duel__ended_by__isnull=False),
                other=models.Subquery(others.values("name")[:1]),
            )
            .order_by("is_over", "-is_own_turn", "-duel__active_at", "-pk")
            .values_list("duel__token", "duel__active_at", "is_own_turn", "is_over", "other")
        )


class Side(models.Model):
    """One of the two people in a duel."""

    duel = models.ForeignKey(Duel, models.CASCADE, related_name="sides")
    number = models.PositiveSmallIntegerField()
    #: Empty once they have deleted their data.
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    #: A guest is another player on each device, so one person may be several.
    players = models.ManyToManyField(Player, related_name="sides")
    #: In the private link that adds a device.
    key = models.CharField(max_length=40, unique=True, default=new_secret)

    objects = SideQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["duel", "number"], name="each_side_once")]

    def __str__(self) -> str:
        return self.name


class SecretQuerySet(models.QuerySet["Secret"]):
    def newest_first(self) -> Self:
        """With their games."""
        return self.select_related("game").order_by("-number")


class Secret(models.Model):
    duel = models.ForeignKey(Duel, models.CASCADE, related_name="secrets")
    #: From 1. The starter writes the odd ones.
    number = models.PositiveIntegerField()
    text = models.CharField(max_length=MAX_LENGTH)
    clue = models.CharField(max_length=MAX_CLUE_LENGTH, blank=True)
    language = models.CharField(max_length=8)
    #: Empty until the other side begins it.
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="duel_secret")
    #: Empty until it is worked out. It is kept, so that a better solver never changes a score.
    par = models.PositiveSmallIntegerField(null=True)
    #: Whether the duel ended before it was played out. Then it has no point.
    is_void = models.BooleanField(default=False)

    objects = SecretQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["duel", "number"], name="secrets_in_turn")]

    def __str__(self) -> str:
        return f"{self.duel} {self.number}"

    @property
    def author(self) -> int:
        return author_of(self.number)

    @property
    def guesser(self) -> int:
        return opposite(self.author)

    @property
    def finished_game(self) -> Game | None:
        return self.game if self.game and not self.game.in_progress else None


def author_of(number: int) -> int:
    """The side that writes the secret with this number."""
    return STARTER if number % 2 else TAKER


def opposite(side: int) -> int:
    return TAKER if side == STARTER else STARTER
