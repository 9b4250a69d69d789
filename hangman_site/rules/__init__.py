"""The rules of Hangman, in plain Python.

>>> game = Hangman("bell", max_misses=3)
>>> game.guess("l"), game.masked
(<Result.CORRECT: 'correct'>, '__LL')
>>> game.guess("x"), game.remaining
(<Result.INCORRECT: 'incorrect'>, 2)
>>> game.solve("Bell!"), game.status
(<Result.CORRECT: 'correct'>, <Status.WON: 'won'>)
"""

from . import adaptive, adversary, contests, keep_close, runs, scoring
from .alphabets import ALPHABETS, DEFAULT_LANGUAGE, Alphabet, get_alphabet
from .comparing import Pair, Slip, compare
from .few_keys import few_keys
from .game import Hangman
from .head_starts import NO_HEAD_START, HeadStart
from .layouts import LAYOUTS
from .levels import (
    ADAPTIVE,
    ADVERSARY,
    BLANK_SENTENCE,
    CUSTOM,
    FIRST_LETTERS,
    LEVELS,
    MODES,
    RUN,
    SENTENCE,
    Familiarity,
    Level,
    Words,
    level_of,
)
from .moves import Action, Move, Result, Status, Turn
from .refusals import Refusal
from .setups import SENTENCE_GAME, Aids, Setup
from .spelling import is_spelt
from .text import (
    MAX_LENGTH,
    MIN_WORD_LENGTH,
    Cell,
    check_text,
    clean,
    fingerprint,
    resembles,
    split_cells,
)
from .week import DAILY_WORD, WEEK, weekday_of

__all__ = [
    "ADAPTIVE",
    "ADVERSARY",
    "ALPHABETS",
    "BLANK_SENTENCE",
    "CUSTOM",
    "DAILY_WORD",
    "DEFAULT_LANGUAGE",
    "FIRST_LETTERS",
    "LAYOUTS",
    "LEVELS",
    "MAX_LENGTH",
    "MIN_WORD_LENGTH",
    "MODES",
    "NO_HEAD_START",
    "RUN",
    "SENTENCE",
    "SENTENCE_GAME",
    "WEEK",
    "Action",
    "Aids",
    "Alphabet",
    "Cell",
    "Familiarity",
    "Hangman",
    "HeadStart",
    "Level",
    "Move",
    "Pair",
    "Refusal",
    "Result",
    "Setup",
    "Slip",
    "Status",
    "Turn",
    "Words",
    "adaptive",
    "adversary",
    "check_text",
    "clean",
    "compare",
    "contests",
    "few_keys",
    "fingerprint",
    "get_alphabet",
    "is_spelt",
    "keep_close",
    "level_of",
    "resembles",
    "runs",
    "scoring",
    "split_cells",
    "weekday_of",
]
