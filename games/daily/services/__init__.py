"""The daily puzzle. A `zone` is the player's time zone; without one, days are the site's."""

from .days import ONE_DAY, check_day, first_day, next_midnight
from .puzzles import has_begun, has_daily, languages, level_for, lock_days, puzzle_for, schedule
from .results import Everyone, Mark, Standing, everyone, marks_of, par_for
from .tries import game_of, left_from_yesterday, play, streak
from .wording import goes_unnamed, rules_in_words, share_text, shared_result, spoken

__all__ = [
    "ONE_DAY",
    "Everyone",
    "Mark",
    "Standing",
    "check_day",
    "everyone",
    "first_day",
    "game_of",
    "goes_unnamed",
    "has_begun",
    "has_daily",
    "languages",
    "left_from_yesterday",
    "level_for",
    "lock_days",
    "marks_of",
    "next_midnight",
    "par_for",
    "play",
    "puzzle_for",
    "rules_in_words",
    "schedule",
    "share_text",
    "shared_result",
    "spoken",
    "streak",
]
