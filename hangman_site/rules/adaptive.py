"""A difficulty that follows the player: a ladder, climbed by wins and descended by losses.

A loss takes back about three wins, so a player settles where they win about three games in four.
"""

from collections.abc import Iterable
from dataclasses import replace

from .levels import ADAPTIVE, BROADER, RARE, Level, Words
from .setups import Setup

RATING_PER_STEP = 6
WIN, LOSS = 3, -8

# Easiest first. Long words are the easy ones: more guesses hit, and each hit tells more.
_STEPS: list[tuple[Words, int, int | None]] = [
    # words, misses, hints
    (Words(9, rarest=BROADER), 10, None),
    (Words(8, rarest=BROADER), 10, 5),
    (Words(8, rarest=BROADER), 9, 4),
    (Words(7, 10, rarest=BROADER), 8, 4),
    (Words(7, 9), 8, 3),
    (Words(6, 8), 7, 3),
    (Words(6, 8), 7, 2),
    (Words(5, 7), 6, 2),
    (Words(5, 7, commonest=BROADER), 6, 1),
    (Words(5, 6, commonest=BROADER), 5, 1),
    (Words(4, 6, commonest=BROADER), 5, 0),
    (Words(4, 5, commonest=RARE), 4, 0),
    # Hardest of all for someone who knows every word: common short ones have many look-alikes.
    (Words(4, 4), 4, 0),
]
LADDER = [
    replace(ADAPTIVE, words=words, setup=Setup(misses, max_hints=hints), points=50 + 20 * step)
    for step, (words, misses, hints) in enumerate(_STEPS)
]
FIRST_RATING = 3 * RATING_PER_STEP


def rating_after(results: Iterable[bool], rating: int = FIRST_RATING) -> int:
    """A rating moved by wins (True) and losses, oldest first.

    >>> rating_after([True, True, False], 20)
    18
    """
    for won in results:
        rating = max(0, min(len(LADDER) * RATING_PER_STEP - 1, rating + (WIN if won else LOSS)))
    return rating


def level_at(rating: int) -> Level:
    """The step of the ladder that a rating stands on."""
    return LADDER[min(rating // RATING_PER_STEP, len(LADDER) - 1)]
