"""The repository: what is stored, and the QuerySet methods that find it."""

from .avatars import AVATARS
from .challenges import (
    CHALLENGE_CODE_LENGTH,
    CODE_CHARACTERS,
    MAX_ENTRIES,
    MAX_TITLE_LENGTH,
    Attempt,
    Challenge,
    Entry,
    Paste,
)
from .classes import (
    MAX_PUPIL_NAME_LENGTH,
    MAX_PUPILS,
    PUPIL_CODE_LENGTH,
    Assignment,
    Pupil,
    SchoolClass,
)
from .contributions import Contribution
from .daily import DailyPuzzle, earliest_today
from .duels import Duel, Secret, Side
from .games import BoardProgress, Game, Marks, Venue, after
from .players import MAX_NAME_LENGTH, Player
from .puzzles import Puzzle
from .rooms import KINDS, Room
from .rounds import Round, SeatResult
from .seats import RosterEntry, Seat
from .site import Milestone, Receipt, Session, Usage
from .tvs import TV_CODE_LENGTH, Tv
from .words import MAX_STARS, Word

__all__ = [
    "AVATARS",
    "CHALLENGE_CODE_LENGTH",
    "CODE_CHARACTERS",
    "KINDS",
    "MAX_ENTRIES",
    "MAX_NAME_LENGTH",
    "MAX_PUPILS",
    "MAX_PUPIL_NAME_LENGTH",
    "MAX_STARS",
    "MAX_TITLE_LENGTH",
    "PUPIL_CODE_LENGTH",
    "TV_CODE_LENGTH",
    "Assignment",
    "Attempt",
    "BoardProgress",
    "Challenge",
    "Contribution",
    "DailyPuzzle",
    "Duel",
    "Entry",
    "Game",
    "Marks",
    "Milestone",
    "Paste",
    "Player",
    "Pupil",
    "Puzzle",
    "Receipt",
    "Room",
    "RosterEntry",
    "Round",
    "SchoolClass",
    "Seat",
    "SeatResult",
    "Secret",
    "Session",
    "Side",
    "Tv",
    "Usage",
    "Venue",
    "Word",
    "after",
    "earliest_today",
]
