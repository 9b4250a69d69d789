"""A player's run. It has no table: each of its games knows its step, and holds the stock."""

from typing import Any, NamedTuple

from django.db.models import Max, QuerySet

from games.models import Game, Player
from hangman_site.rules import RUN, Status, runs
from sentences.prepared import prepared

#: An id that every game comes before.
NO_GAME_YET = 2**63 - 1


class Standing(NamedTuple):
    """Where a run stands after one of its games."""

    solved: int
    #: The misses for the next puzzle, and how many of them the last solve added. 0 if it is over.
    stock: int
    top_up: int
    #: The most that the player has solved in any run before this one.
    best_before: int

    @property
    def best(self) -> int:
        return max(self.solved, self.best_before)


def next_puzzle(player: Player) -> tuple[int, int]:
    """The step and the stock of the player's next puzzle. A run goes on until a puzzle is lost."""
    last = player.games.filter(mode=RUN.key).order_by("-pk").first()
    if last and last.run_step and last.status == Status.WON:
        return last.run_step + 1, runs.stock_after(last.max_misses, last.misses)
    return 1, RUN.setup.max_misses


def best(player: Player | None) -> int:
    """The most puzzles that the player has solved in one run."""
    return next(iter(_furthest(player.pk, NO_GAME_YET)), 0) if player else 0


def standing_after(game: Game) -> Standing:
    """Where its run stood when this finished game ended."""
    step, won = game.run_step or 1, game.status == Status.WON
    stock = runs.stock_after(game.max_misses, game.misses) if won else 0
    firsts = Game.objects.filter(player=game.player_id, run_step=1, pk__lte=game.pk)
    began = firsts.aggregate(at=Max("pk"))["at"] or game.pk
    return Standing(
        solved=step if won else step - 1,
        stock=stock,
        top_up=stock - (game.max_misses - game.misses) if won else 0,
        best_before=next(iter(_furthest(game.player_id, began)), 0),
    )


@prepared
def _furthest(player_id: int, before_game: int) -> QuerySet[Game, Any]:
    won = Game.objects.filter(player=player_id, pk__lt=before_game, status=Status.WON)
    return won.exclude(run_step=None).order_by("-run_step").values_list("run_step", flat=True)[:1]
