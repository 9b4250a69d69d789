"""The repository: what is stored, and the QuerySet methods that find it."""

from .challenges import MAX_ENTRIES, MAX_TITLE_LENGTH, Attempt, Challenge, Entry
from .contributions import Contribution
from .games import Game, Puzzle, Venue, after
from .players import MAX_NAME_LENGTH, Player
from .rooms import KINDS, Room, Round, Seat

__all__ = [
    "KINDS",
    "MAX_ENTRIES",
    "MAX_NAME_LENGTH",
    "MAX_TITLE_LENGTH",
    "Attempt",
    "Challenge",
    "Contribution",
    "Entry",
    "Game",
    "Player",
    "Puzzle",
    "Room",
    "Round",
    "Seat",
    "Venue",
    "after",
]
