"""How a duel's secret is played, and who gets its point."""

from dataclasses import replace
from enum import Enum

from .levels import CUSTOM
from .moves import Status
from .setups import Setup

DUEL = replace(CUSTOM, setup=Setup(7, max_hints=0))


class Verdict(Enum):
    SOLVED = "solved"
    #: Lost, where the solver would have won.
    STUMPED = "stumped"
    #: Lost, as the solver would have.
    TOO_HARD = "too_hard"

    @property
    def is_authors_point(self) -> bool:
        """Every other point is the guesser's. So an impossible secret is the worst one to send."""
        return self is Verdict.STUMPED


def verdict(status: Status, max_misses: int, par: int | None) -> Verdict | None:
    """What came of a secret. None while it is being played, or its loss waits for the par.

    >>> [verdict(Status.LOST, 7, par).name for par in (6, 7)]
    ['STUMPED', 'TOO_HARD']
    >>> verdict(Status.WON, 7, None).name, verdict(Status.LOST, 7, None)
    ('SOLVED', None)
    """
    if status is Status.WON:
        return Verdict.SOLVED
    if status is Status.IN_PROGRESS or par is None:
        return None
    return Verdict.STUMPED if par < max_misses else Verdict.TOO_HARD
