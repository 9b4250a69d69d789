"""A head start: what a seat in a race is promised, and what that comes to on one puzzle."""

from random import Random
from typing import NamedTuple

from .few_keys import wrong_keys
from .setups import Aids, Setup


class HeadStart(NamedTuple):
    """It is the same for every puzzle and names no letter, so everyone may see it."""

    misses: int = 0
    #: How many different letters are open from the start.
    letters: int = 0
    clue: bool = False
    #: The percentage of the wrong keys that are taken off the keyboard.
    keys: int = 0

    def __bool__(self) -> bool:
        return any(self)

    def aids(self, text: str, language: str, setup: Setup, random: Random) -> Aids:
        """What it gives on this puzzle. At least one letter stays hidden, and one wrong key stays.

        From the same `random`, a greater head start gives all that a lesser one does. So two
        players learn nothing more by comparing their boards.

        >>> aids = HeadStart(letters=1, keys=90).aids("bell", "en", Setup(), Random(1))
        >>> game = Setup().start("bell", "en", aids)
        >>> game.masked, "".join(game.keys)
        ('_E__', 'BEFKL')
        """
        game = setup.start(text, language)
        hidden = sorted({cell.key for cell in game.cells if cell.key and game.is_hidden(cell)})
        random.shuffle(hidden)
        wrong = wrong_keys(text, language, random=random)
        removed = min(len(wrong) - 1, round(len(wrong) * self.keys / 100))
        return Aids(
            spare_misses=self.misses,
            open_keys="".join(sorted(hidden[: min(self.letters, len(hidden) - 1)])),
            free_clue=self.clue,
            removed_keys="".join(sorted(wrong[:removed])),
        )


NO_HEAD_START = HeadStart()
