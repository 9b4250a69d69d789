"""Stump the computer: the solver plays a visitor's secret. Nothing of it is stored."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.play.services.steps import Chance, ShownStep, shown
from hangman_site.rules import Setup, Status, clean, coach
from sentences.lexicon import solver_for
from sentences.validation import validate_text

#: How many of the likeliest letters a step shows.
SHOWN_LETTERS = 3


class ComputerGame(NamedTuple):
    secret: str
    steps: list[ShownStep]
    stumped: bool
    #: The misses that the solver makes when it may play to the end.
    par: int


def stump(secret: str, language: str, max_misses: int) -> ComputerGame:
    """The solver's game of `secret`, from a blank board. It sees only what a player would.

    A secret that the rules refuse is a `ValidationError`. It waits for the language's solver.
    """
    validate_text(secret, language, allow_short_words=True)
    solver, setup = solver_for(language), Setup(max_misses)
    played = solver.play(setup.start(secret, language))
    steps = coach.steps_of(solver, setup.start(secret, language), played.moves)
    stumped = played.status is Status.LOST
    return ComputerGame(
        clean(secret),
        shown(setup.start(secret, language), steps, _likeliest),
        stumped,
        solver.par(secret, setup) if stumped else played.misses,
    )


def _likeliest(step: coach.Step) -> list[Chance]:
    chances, guess = step.odds.chances, step.turn.move.value
    others = sorted(chances.keys() - {guess}, key=lambda key: (-chances[key], key))
    return [
        Chance(guess, coach.percent(step.chance), _("its guess"), played=True),
        *(Chance(key, coach.percent(chances[key])) for key in others[: SHOWN_LETTERS - 1]),
    ]
