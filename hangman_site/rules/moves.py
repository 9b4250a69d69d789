"""What a player can do, and what can come of it. The values are stored: never change one."""

from enum import Enum, StrEnum
from typing import NamedTuple


class Status(StrEnum):
    IN_PROGRESS = "in_progress"
    WON = "won"
    LOST = "lost"


class Result(Enum):
    CORRECT = "correct"
    INCORRECT = "incorrect"
    DUPLICATE = "duplicate"
    INVALID = "invalid"
    GAME_OVER = "game_over"


class Action(StrEnum):
    GUESS = "guess"
    SOLVE = "solve"
    HINT = "hint"
    CLUE = "clue"
    TIME_OUT = "time_out"
    GIVE_UP = "give_up"
    #: The round that the game belongs to is over.
    STOP = "stop"


class Move(NamedTuple):
    """An action and what goes with it: the letter of a guess or hint, the answer of a solve."""

    action: Action
    value: str = ""


class Turn(NamedTuple):
    """A move that was played, and what it did."""

    move: Move
    result: Result
    #: The misses that it cost.
    cost: int = 0
    #: The cells that it opened.
    opened: int = 0
