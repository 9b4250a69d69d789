"""How likely each key is to be right, from what a player sees.

>>> from hangman_site.rules import Hangman
>>> solver = Solver("en", [("bell", 5), ("ball", 9), ("bill", 2), ("book", 7)])
>>> game = Hangman("bell")
>>> _ = game.guess("l"), game.guess("b")
>>> odds = solver.odds(game)
>>> odds.best, odds.fitting
('A', 3)
>>> solver.play(game).incorrect_guesses
['A']
"""

from .odds import Odds, Solver

__all__ = ["Odds", "Solver"]
