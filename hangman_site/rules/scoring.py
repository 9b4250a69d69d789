"""Points and streaks."""

from collections.abc import Iterable
from typing import NamedTuple

from .game import Hangman
from .moves import Action, Status
from .refusals import gettext_noop


class Line(NamedTuple):
    """One line of the sum."""

    label: str
    times: int
    each: int

    @property
    def points(self) -> int:
        return self.times * self.each


def won_by_hints(game: Hangman) -> bool:
    """Whether this is a win in which hints opened over half the letters. It earns nothing."""
    by_hints = sum(turn.opened for turn in game.turns if turn.move.action is Action.HINT)
    return game.status is Status.WON and 2 * by_hints > sum(cell.is_letter for cell in game.cells)


def score(game: Hangman, base: int, *, clock_off: bool = False, early: int = 0) -> list[Line]:
    """The sum for a game whose level is worth `base`. It is empty where nothing was earned.

    Each letter that was still hidden when the whole answer was typed earns `early`.

    >>> game = Hangman("bell", max_misses=7)
    >>> _ = game.guess("x"), game.solve("bell")
    >>> [(line.label, line.points) for line in score(game, 100)]
    [('Win', 100), ('Misses left', 60)]
    """
    if not base or game.status is not Status.WON or won_by_hints(game):
        return []
    tenth, last = base // 10, game.turns[-1]
    still_hidden = last.opened if last.move.action is Action.SOLVE else 0
    lines = [
        # Translators: A noun: the line of a score for having won.
        Line(gettext_noop("Win"), 1, base),
        Line(gettext_noop("Misses left"), game.remaining, tenth),
        Line(gettext_noop("Solved early"), still_hidden if early else 0, early),
        Line(gettext_noop("Hints"), game.count(Action.HINT), -(tenth // 2)),
        Line(gettext_noop("Clue"), game.count(Action.CLUE), -clue_price(base)),
        Line(gettext_noop("Clock off"), clock_off, -3 * tenth),
    ]
    return [line for line in lines if line.times]


def clue_price(base: int) -> int:
    return base // 5


def streaks(results: Iterable[bool]) -> tuple[int, int]:
    """The current and the longest run of wins (True), oldest first.

    >>> streaks([True, True, False, True])
    (1, 2)
    """
    current = best = 0
    for won in results:
        current = current + 1 if won else 0
        best = max(best, current)
    return current, best
