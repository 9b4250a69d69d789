"""Which languages a list's letters fit."""

from collections import Counter

from django.utils.translation import gettext as _

from hangman_site.rules import ALPHABETS, split_cells

from .values import Option

MAX_OFFERS = 3


def opens(text: str, language: str) -> bool:
    """Whether this language's keyboard opens every letter of the text."""
    return all(cell.key for cell in split_cells(text, language) if cell.is_letter)


def better_languages(texts: list[str], language: str) -> list[Option]:
    """The languages that open more of these texts, or have a key for each marked letter."""
    letters = Counter(char for text in texts for char in text if char.isalpha())
    if all(char.isascii() for char in letters) and opens("a", language):
        return []
    marked = [char for char, _count in letters.most_common(100) if not char.isascii()]

    def fit(code: str) -> tuple[int, bool]:
        alphabet = ALPHABETS[code]
        has_keys = bool(marked) and all(alphabet.upper(char) in alphabet.keys for char in marked)
        return sum(opens(text, code) for text in texts), has_keys

    fits = {code: fit(code) for code in ALPHABETS}
    best = max(fits.values())
    codes = [code for code in fits if fits[code] == best > fits[language]]
    return [
        Option(
            _("Read it as %(language)s") % {"language": _(ALPHABETS[code].name)}, "language", code
        )
        for code in codes[:MAX_OFFERS]
    ]
