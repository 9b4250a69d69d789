"""A player's skill over time."""

from statistics import mean
from typing import NamedTuple

from games.models import Game, Player
from hangman_site.rules import Status

from .review import fill_in

#: How many of the latest games are followed, and how many of them one look may have to mark.
LATEST, AT_A_TIME = 50, 5
#: The games in a running average.
RECENT = 10


class Point(NamedTuple):
    skill: int
    #: Of this game and those just before it.
    average: float


class History(NamedTuple):
    #: Oldest first.
    points: list[Point]
    #: The average luck of the same games, if any had a guess.
    luck: int | None
    #: In how many games the player solved the puzzle with no more misses than par.
    made_par: int
    #: How many of the latest games have no marks yet.
    waiting: int

    @property
    def skill(self) -> int | None:
        """The average of the most recent games."""
        return round(self.points[-1].average) if self.points else None

    @property
    def change(self) -> int | None:
        """How far that is above the average of as many games before them, once there are any."""
        if len(self.points) <= RECENT:
            return None
        return round(self.points[-1].average) - round(self.points[-1 - RECENT].average)


def history(player: Player | None) -> History:
    """The marks of the player's latest games that they may review.

    A few that have none get them now, the newest first, so that old games fill in over some looks.
    """
    own = player.games.reviewable().coached() if player else Game.objects.none()
    games = list(own.order_by("-finished_at", "-pk")[:LATEST])
    fill_in(games, AT_A_TIME)
    judged = [game for game in reversed(games) if game.skill is not None]
    skills = [game.skill for game in judged if game.skill is not None]
    lucks = [game.luck for game in judged if game.luck is not None]
    return History(
        points=[Point(one, mean(skills[:count][-RECENT:])) for count, one in enumerate(skills, 1)],
        luck=round(mean(lucks)) if lucks else None,
        made_par=sum(g.status == Status.WON and g.misses <= (g.par or 0) for g in judged),
        waiting=sum(game.marks is None for game in games),
    )
