"""Who got what, for a challenge or a room. Only those who keep it may ask."""

from .results import (
    MOST_MISSED,
    Cell,
    Column,
    Report,
    Row,
    challenge_from_missed,
    of_challenge,
    of_room,
)
from .sheets import table

__all__ = [
    "MOST_MISSED",
    "Cell",
    "Column",
    "Report",
    "Row",
    "challenge_from_missed",
    "of_challenge",
    "of_room",
    "table",
]
