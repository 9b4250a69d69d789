"""Who got what, for a challenge or a room. Only those who keep it may ask."""

from .cells import skim
from .outcomes import Outcome
from .report import Cell, Column, Report, Row
from .results import MOST_MISSED, challenge_from_missed, of_challenge, of_room
from .sheets import table

__all__ = [
    "MOST_MISSED",
    "Cell",
    "Column",
    "Outcome",
    "Report",
    "Row",
    "challenge_from_missed",
    "of_challenge",
    "of_room",
    "skim",
    "table",
]
