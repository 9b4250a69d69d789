"""The repository: what is stored, and the QuerySet methods that find it."""

from .contributions import Contribution
from .games import Game, Puzzle
from .players import Player

__all__ = ["Contribution", "Game", "Player", "Puzzle"]
