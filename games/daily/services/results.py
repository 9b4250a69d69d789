"""What a finished daily game came to: its marks, its par, and its place among everyone's."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from django.db.models import Count

from games.models import DailyPuzzle, Game
from games.play.services.review import par_of
from hangman_site.rules import DEFAULT_LANGUAGE, SENTENCE, Action, Result, Status, Turn


class Mark(StrEnum):
    """The values are the classes that draw them."""

    HIT = "hit"
    MISS = "miss"
    CLUE = "clue-shown"
    WON = "won"
    GAVE_UP = "gave-up"


class Standing(NamedTuple):
    #: 1 and the number of players who did better.
    place: int
    #: How many others did just as well.
    level_with: int
    players: int


class Everyone(NamedTuple):
    #: How many won with 0, 1, 2... misses.
    won_with: list[int]
    lost: int

    @property
    def players(self) -> int:
        return sum(self.won_with) + self.lost

    @property
    def win_rate(self) -> int:
        return round(100 * sum(self.won_with) / (self.players or 1))

    def standing(self, game: Game) -> Standing:
        """Where a finished game of that day stands: wins by their misses, and then all losses.

        A catch-up, which is not among them, gets the place that it would have had.
        """
        if game.status == Status.WON:
            better, no_worse = (
                sum(self.won_with[: game.misses]),
                sum(self.won_with[: game.misses + 1]),
            )
        else:
            better, no_worse = sum(self.won_with), self.players
        own = 1 if game.on_the_day else 0
        return Standing(better + 1, no_worse - better - own, self.players - own + 1)


def everyone(day: date, language: str = DEFAULT_LANGUAGE) -> Everyone:
    """How all who played it on the day did, in whichever time zone."""
    games = Game.objects.finished().filter(day=day, day_language=language, on_the_day=True)
    rows = list(games.values_list("max_misses", "status", "misses").annotate(Count("pk")))
    won_with, lost = [0] * max((row[0] for row in rows), default=SENTENCE.setup.max_misses), 0
    for _, status, misses, count in rows:
        if status == Status.WON:
            won_with[misses] += count
        else:
            lost += count
    return Everyone(won_with, lost)


def marks_of(game: Game) -> list[Mark]:
    """A mark for each move, whichever letter it was and however many places it filled.

    The hits that finish a single word are one mark, or counting them would tell its length.
    """
    marks = [_mark(turn) for turn in game.replay().turns]
    if game.status == Status.WON:
        marks.pop()
        while " " not in game.text and marks and marks[-1] is Mark.HIT:
            marks.pop()
        marks.append(Mark.WON)
    return marks


def _mark(turn: Turn) -> Mark:
    if turn.move.action is Action.CLUE:
        return Mark.CLUE
    if turn.move.action is Action.GIVE_UP:
        return Mark.GAVE_UP
    return Mark.HIT if turn.result is Result.CORRECT else Mark.MISS


def par_for(day: date, game: Game) -> int | None:
    """A day's par, which is worked out once, from a game of it, and kept with the day.

    It is None while the solver is not ready.
    """
    stored = DailyPuzzle.objects.of_day(day, game.day_language)
    par = stored.values_list("par", flat=True).first()
    if par is None and (par := par_of(game)) is not None:
        stored.update(par=par)
    return par
