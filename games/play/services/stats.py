"""What a player has done, and what it has unlocked."""

from dataclasses import dataclass
from operator import add
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet, Sum
from django.utils.translation import gettext as _

from games.common.prizes import PRIZES, Prize
from games.models import Game, Player, Venue
from hangman_site.rules import LEVELS, MODES, Status, scoring
from sentences import names
from sentences.models import Collection
from sentences.prepared import prepared

from .descriptions import kind_of_game


class Unlock(NamedTuple):
    name: str
    wins_needed: int


class Progress(NamedTuple):
    wins: int
    #: What the next wins open, or None when all is open.
    next: Unlock | None
    #: What the latest win opened.
    just_opened: list[str]

    @property
    def to_go(self) -> int:
        return self.next.wins_needed - self.wins if self.next else 0

    @property
    def prize(self) -> Prize | None:
        """The prize that the latest win opened."""
        return next((prize for prize in PRIZES if 0 < prize.wins_needed == self.wins), None)


class Tally(NamedTuple):
    name: str
    games: int
    won: int
    points: int

    @property
    def win_rate(self) -> int:
        return round(100 * self.won / self.games) if self.games else 0


@dataclass(frozen=True)
class Statistics:
    total: Tally
    by_level: list[Tally]
    streak: int
    best_streak: int


def progress(wins: int, *, with_prizes: bool = True) -> Progress:
    """Where so many wins stand among the unlocks: the locked levels, collections and prizes."""
    unlocks = [
        Unlock(_(level.name), level.wins_needed) for level in LEVELS.values() if level.wins_needed
    ]
    if with_prizes:
        # Those further on are left out, to spare translating them all for each page.
        ahead = [prize for prize in PRIZES if prize.wins_needed >= max(wins, 1)][:2]
        unlocks += [Unlock(str(prize.name), prize.wins_needed) for prize in ahead]
    unlocks += [
        Unlock(names.shown(key, name), needed) for key, name, needed in _locked_collections()
    ]
    unlocks.sort(key=lambda unlock: unlock.wins_needed)
    return Progress(
        wins,
        next((unlock for unlock in unlocks if unlock.wins_needed > wins), None),
        [unlock.name for unlock in unlocks if unlock.wins_needed == wins],
    )


@prepared
def _locked_collections() -> QuerySet[Collection, tuple[str, str, int]]:
    return Collection.objects.filter(wins_needed__gt=0).values_list("key", "name", "wins_needed")


def standing(player: Player | None) -> tuple[int, bool]:
    """In one query: the player's wins that count, and whether they have an unfinished solo game."""
    for wins, unfinished in _counts(player.pk) if player else []:
        return wins, unfinished > 0
    return 0, False


@prepared
def _counts(player_id: int) -> QuerySet[Game, tuple[int, int]]:
    return (
        Game.objects.filter(player=player_id)
        .values("player")
        .annotate(
            wins=Count("pk", filter=Q(points__gt=0)),
            unfinished=Count("pk", filter=Q(status=Status.IN_PROGRESS, venue=Venue.SOLO)),
        )
        .values_list("wins", "unfinished")
    )


def statistics(player: Player | None) -> Statistics:
    """The player's finished games, summed up. Streaks are made of the games that count."""
    games = player.games.finished() if player else Game.objects.none()
    rows = games.values_list("venue", "mode").annotate(
        Count("pk"), won=Count("pk", filter=Q(status=Status.WON)), total=Sum("points")
    )
    order = {key: place for place, key in enumerate(MODES)}
    sums: dict[str, Tally] = {}
    for venue, mode, *counts in sorted(
        rows, key=lambda r: (r[0] != Venue.SOLO, order.get(r[1], 0))
    ):
        name = kind_of_game(venue, mode)
        sums[name] = Tally(name, *map(add, counts, sums.get(name, Tally(name, 0, 0, 0))[1:]))
    by_level = list(sums.values())
    total = Tally(
        # Translators: All levels.
        _("All"),
        sum(tally.games for tally in by_level),
        sum(tally.won for tally in by_level),
        sum(tally.points for tally in by_level),
    )
    results = games.counting().order_by("finished_at", "pk").values_list("status", flat=True)
    return Statistics(total, by_level, *scoring.streaks(status == Status.WON for status in results))
