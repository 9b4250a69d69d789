"""What a board shows of a spelling: the word to type, and how the last typing differs from it."""

import re
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.models import Game
from hangman_site.rules import Pair, Slip, compare, get_alphabet, split_cells

from .narration import isolated

#: More slips than this are not worth a sentence each.
MOST_TOLD = 4
GAP = "…"


class Exercise(NamedTuple):
    """Where a game that asks for the spelling stands, once it is time to type."""

    #: Whether there was no Hangman before it.
    spell_only: bool
    capitals_count: bool
    tries: int
    #: Whether it is still to be typed: it has not been, or was wrong the last time.
    is_open: bool
    is_right: bool
    #: The clue, with a gap wherever it holds the answer.
    clue: str
    #: The last typing against the answer, if it was wrong.
    pairs: list[Pair]
    #: For young readers, the letters that they can tap.
    letters: list[str]

    @property
    def slips(self) -> list[str]:
        """The first few slips, in words. Places are counted in the right spelling."""
        told, place = [], 1
        for pair in self.pairs:
            if pair.slip is not Slip.NONE:
                told.append(_tell(pair, place))
            place += _letters_in(pair.wanted)
        return told[:MOST_TOLD]


def exercise_of(game: Game, answer: str, clue: str) -> Exercise | None:
    """None where no spelling is asked, or not yet. `answer` and `clue` are as far as known."""
    if not (answer and (game.awaits_spelling or game.spellings)):
        return None
    typed = game.spellings[-1] if game.spellings else ""
    is_wrong = bool(typed) and not game.is_spelt(typed)
    capitals = game.capitals_count
    return Exercise(
        spell_only=game.spell_only,
        capitals_count=capitals,
        tries=len(game.spellings or []),
        is_open=is_wrong or not typed,
        is_right=game.is_right,
        clue=without_answer(clue, answer),
        pairs=compare(typed, answer, game.language, capitals=capitals) if is_wrong else [],
        letters=_letters_to_tap(game) if game.young_readers else [],
    )


def without_answer(clue: str, answer: str) -> str:
    """A clue is often a sentence with the word in it, which must not show while that is typed.

    >>> without_answer("Said is hard, she said. Unsaid!", "said")
    '… is hard, she …. Unsaid!'
    """
    words = r"\W+".join(map(re.escape, re.sub(r"^\W+|[.!?…]+$", "", answer).split()))
    return re.sub(rf"(?<!\w){words}(?!\w)", GAP, clue, flags=re.IGNORECASE)


def _letters_to_tap(game: Game) -> list[str]:
    """The few keys in lower case, with the marked letters of the text and a space if it has one."""
    alphabet = get_alphabet(game.language)
    small = {capital: letter for letter, capital in alphabet.capitals.items()}
    if small:  # Where i has İ for its capital, I is that of ı.
        small["I"] = "ı"

    def lower(letter: str) -> str:
        return small.get(letter, letter.lower())

    cells = split_cells(game.text, game.language)
    letters: list[str] = []
    for key in game.start().keys:
        forms = [lower(cell.written) for cell in cells if cell.key == key]
        letters += dict.fromkeys([lower(key), *forms])
    return [*letters, " "] if " " in game.text else letters


def _letters_in(text: str) -> int:
    return sum(char.isalpha() for char in text)


def _tell(pair: Pair, place: int) -> str:
    said = {"place": place, "typed": isolated(pair.typed), "wanted": isolated(pair.wanted)}
    match pair.slip:
        case Slip.MISSING if pair.wanted == " ":
            return _("A space is missing before letter %(place)d.") % said
        case Slip.MISSING:
            return _("Letter %(place)d, “%(wanted)s”, is missing.") % said
        case Slip.EXTRA if pair.typed == " ":
            return _("There is a space too many.")
        case Slip.EXTRA:
            return _("There is an extra “%(typed)s”.") % said
        case Slip.SWAPPED if " " in pair.wanted:
            return _("A space is in the wrong place.")
        case Slip.SWAPPED:
            cut = next(at for at, char in enumerate(pair.wanted) if at and char.isalpha())
            order = {"first": isolated(pair.wanted[:cut]), "second": isolated(pair.wanted[cut:])}
            return _("Two letters are swapped: “%(first)s” comes before “%(second)s”.") % order
        case Slip.CASE if pair.wanted.isupper():
            return _("Letter %(place)d is a capital “%(wanted)s”.") % said
        case Slip.CASE:
            return _("Letter %(place)d is a small “%(wanted)s”.") % said
        case _:
            return _("Letter %(place)d is “%(wanted)s”, not “%(typed)s”.") % said
