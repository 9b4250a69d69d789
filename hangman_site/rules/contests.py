"""The points of a round in a room, and the places that they come to."""

from collections.abc import Sequence

from .game import Hangman
from .moves import Action, Status, Turn

SOLVED, PER_MISS_LEFT, CLUE = 100, 20, 10
#: What an unsolved board is worth at most: less than any solved one.
UNSOLVED = 50
#: What a solved board is worth at least, however many spare misses it took.
LEAST_SOLVED = 60
PER_PLACE, TEAM_WIN = 10, 50


def percent_open(game: Hangman) -> int:
    """How much of what the opening hid is open now."""
    opened = sum(turn.opened for turn in game.turns)
    return 100 * opened // (opened + game.hidden_count)


def race_points(game: Hangman) -> int:
    """Solving counts most, then few misses. The clue costs less than a miss.

    Every miss costs the same, a spare one too, so those that are left over earn nothing.

    >>> game = Hangman("bell", max_misses=7)
    >>> _ = game.guess("l")
    >>> race_points(game), game.solve("bell").name, race_points(game)
    (25, 'CORRECT', 240)
    """
    if game.status is Status.WON:
        spent = PER_MISS_LEFT * game.misses + CLUE * game.count(Action.CLUE)
        return max(LEAST_SOLVED, most_points(game) - spent)
    return UNSOLVED * percent_open(game) // 100


def most_points(game: Hangman) -> int:
    """What a race's board is worth if it is solved without a miss."""
    return SOLVED + PER_MISS_LEFT * (game.max_misses - game.spare_misses)


def turn_points(turn: Turn) -> int:
    """What a move on a shared board earns those who made it."""
    return 0 if turn.move.action is Action.HINT else PER_PLACE * turn.opened


def places(ordered: Sequence[object]) -> list[int]:
    """The places of scores that are in order. Equal ones share a place.

    >>> places([9, 7, 7, 1])
    [1, 2, 2, 4]
    """
    found: list[int] = []
    for index, score in enumerate(ordered):
        found.append(found[-1] if index and score == ordered[index - 1] else index + 1)
    return found
