"""Computer players: how each strength picks its letter, and how long it thinks about it.

>>> from hangman_site.rules import Hangman
>>> solver = Solver("en", [("bell", 5), ("ball", 9), ("bill", 2), ("book", 7)])
>>> game = Hangman("bell")
>>> _ = game.guess("l"), game.guess("b")
>>> STRENGTHS["expert"].pick(chances_on(game, solver), Random(1))
'A'
"""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from .game import Hangman
from .refusals import gettext_noop
from .solver import Solver
from .solver.patterns import read_board

#: What a player who knows no word expects of a vowel, and of any other key.
VOWEL, CONSONANT = 0.4, 0.15


@dataclass(frozen=True)
class Strength:
    key: str
    name: str
    #: It draws a key by its chance to this power. At 0 all keys are alike, and None takes the best.
    focus: float | None
    #: The share of its moves in which it presses any key at all.
    slips: float
    #: The seconds that it thinks about a move: the least and the most.
    seconds: tuple[float, float]

    def pick(self, chances: Mapping[str, float], random: Random) -> str:
        """One of these keys, given nothing but how likely each is to be right."""
        keys = list(chances)
        if random.random() < self.slips or not any(chances.values()):
            return random.choice(keys)
        if self.focus is None:
            return max(keys, key=chances.__getitem__)
        return random.choices(keys, [chances[key] ** self.focus for key in keys])[0]

    def pause(self, random: Random) -> float:
        """The seconds before its next move: mostly short, with now and then a long think."""
        least, most = self.seconds
        return random.triangular(least, most, least)


STRENGTHS: Mapping[str, Strength] = {
    strength.key: strength
    for strength in [
        Strength("beginner", gettext_noop("Beginner"), focus=0.7, slips=0.6, seconds=(4, 12)),
        # Translators: A computer player who is fairly good.
        Strength("fair", gettext_noop("Fair"), focus=1.5, slips=0.3, seconds=(3, 9)),
        Strength("expert", gettext_noop("Expert"), focus=None, slips=0, seconds=(2, 6)),
    ]
}
DEFAULT_STRENGTH = "fair"


def chances_on(game: Hangman, solver: Solver | None) -> dict[str, float]:
    """All that a computer player learns of its board: each open key's chance of being right.

    Both ways go through `read_board`, which sees no hidden letter. Without a solver, the player
    knows only that vowels are common.
    """
    if solver:
        return solver.odds(game).chances
    keys = [game.alphabet.keys[code] for code in read_board(game)[1]]
    return {key: VOWEL if key in game.alphabet.vowels else CONSONANT for key in keys}
