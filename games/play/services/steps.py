"""A game told move by move with the solver's odds, as a page or the console shows it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from hangman_site.rules import Alphabet, Hangman, coach

from . import narration
from .boards import Tile, words_of


class Chance(NamedTuple):
    letter: str
    percent: int
    #: What the letter is to this step: the one played, the best, or both.
    label: str = ""
    played: bool = False


@dataclass(frozen=True)
class ShownStep:
    number: int
    alphabet: Alphabet
    #: The board and the misses, after the move.
    masked: str
    words: list[list[Tile]]
    misses: int
    max_misses: int
    #: Whether the move opened letters, and whether it went wrong.
    opened: bool
    missed: bool
    #: What the move did, in words.
    news: str
    #: The odds before the move, and how many words the solver knew that fitted then.
    chances: list[Chance]
    fitting: int
    #: The coach's word on it, if it has one.
    remark: str = ""
    #: How the adversary met it.
    dodge: str = ""

    @property
    def fitted(self) -> str:
        """How many words fitted, in words."""
        if not self.fitting:
            return _("No known word fitted, so the odds go by spelling.")
        if len(self.words) == 1:
            said = ngettext("%(count)s word fitted.", "%(count)s words fitted.", self.fitting)
        else:
            said = ngettext(
                "%(count)s word fitted each unfinished word, at most.",
                "Up to %(count)s words fitted each unfinished word.",
                self.fitting,
            )
        return said % {"count": number_format(self.fitting, force_grouping=True)}


def shown(
    game: Hangman,
    steps: list[coach.Step],
    chances: Callable[[coach.Step], list[Chance]],
    remark: Callable[[coach.Step], str] = lambda step: "",
    *,
    lower_case: bool = False,
) -> list[ShownStep]:
    """Play the steps on a new `game`, and keep each board, with the chances to show beside it."""
    all_shown = []
    for step in steps:
        game.play(step.turn.move)
        all_shown.append(
            ShownStep(
                number=step.number,
                alphabet=game.alphabet,
                masked=game.masked,
                words=words_of(game, lower_case=lower_case),
                misses=game.misses,
                max_misses=game.max_misses,
                opened=step.turn.opened > 0,
                missed=step.is_wrong,
                news=narration.describe(step.turn),
                chances=chances(step),
                fitting=step.odds.fitting,
                remark=remark(step),
            )
        )
    return all_shown
