"""What curators see of play. Importing a module registers its pages."""

from . import daily, games, sentences

__all__ = ["daily", "games", "sentences"]
