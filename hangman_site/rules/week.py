"""The daily puzzle's week: it hardens from Monday to Saturday, and Sunday is a long read.

A day keeps a copy of its rules, so a change here reaches only the days that are not yet set.
"""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from .levels import BLANK_SENTENCE, FIRST_LETTERS, LEVELS, SENTENCE, Level, Words
from .setups import Setup

#: The level that a day's word goes by. Its options are the weekday's.
DAILY_WORD = LEVELS["expert"]


class Weekday(NamedTuple):
    level: Level
    #: From 1 to 6, as the home page draws it.
    hardness: int
    #: The letters that its sentence should have at least.
    shortest: int = 1


def _blank(misses: int) -> Setup:
    return Setup(misses, max_hints=0)


def _word(words: Words, misses: int, points: int, *, offers_clue: bool) -> Level:
    return replace(
        DAILY_WORD, setup=_blank(misses), words=words, points=points, offers_clue=offers_clue
    )


#: From Monday on. `benchmarks/daily.py` says how often the solver wins each.
WEEK = (
    Weekday(SENTENCE, 1),
    Weekday(FIRST_LETTERS, 2),
    Weekday(replace(BLANK_SENTENCE, setup=_blank(4), points=140), 3),
    Weekday(_word(Words(7, 8), 4, 160, offers_clue=True), 4),
    Weekday(_word(Words(5, 6), 6, 200, offers_clue=False), 5),
    Weekday(_word(Words(3, 5), 6, 300, offers_clue=False), 6),
    Weekday(BLANK_SENTENCE, 2, shortest=30),
)


def weekday_of(day: date) -> Weekday:
    """The row of the week for a date.

    >>> weekday_of(date(2030, 3, 4)).level is SENTENCE
    True
    """
    return WEEK[day.weekday()]
