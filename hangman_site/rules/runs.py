"""A run: word after word, ever harder, on one stock of misses that good solves top up."""

from dataclasses import replace

from .levels import BROADER, EVERYDAY, RARE, RUN, Level, Words

#: The most that the stock holds, and what a clean solve adds. Each miss takes one off that.
MOST_MISSES, CLEAN_SOLVE = 15, 4
FIRST_POINTS, POINTS_PER_STEP = 40, 20

# Long and common words are the easy ones. A run that gets past the last row stays on it.
_STEPS = [
    Words(9, rarest=EVERYDAY),
    Words(8, 9, rarest=EVERYDAY),
    Words(9, commonest=BROADER),
    Words(8, 8, rarest=BROADER),
    Words(7, 7, rarest=BROADER),
    Words(8, 9, commonest=RARE),
    Words(6, 6, rarest=BROADER),
    Words(6, 7, commonest=RARE),
    Words(5, 5, rarest=BROADER),
    Words(5, 6, commonest=RARE),
    Words(4, 4, rarest=BROADER),
    Words(4, 4, commonest=RARE),
]


def level_at(step: int, stock: int) -> Level:
    """The rules for a run's puzzle number `step`, from 1, with so many misses in stock."""
    row = min(step, len(_STEPS)) - 1
    setup = replace(RUN.setup, max_misses=stock)
    return replace(RUN, words=_STEPS[row], setup=setup, points=FIRST_POINTS + POINTS_PER_STEP * row)


def stock_after(stock: int, misses: int) -> int:
    """What is in stock after a puzzle was solved with so many misses.

    >>> [stock_after(10, misses) for misses in (0, 1, 2, 3, 4, 5)]
    [14, 12, 10, 8, 6, 5]
    """
    return min(MOST_MISSES, stock - misses + max(0, CLEAN_SOLVE - misses))
