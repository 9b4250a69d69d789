"""Whether a text that was typed from memory is spelt right."""

import re
import unicodedata

from .alphabets import DEFAULT_LANGUAGE, SPELLED_OUT, Alphabet, get_alphabet
from .text import clean, fingerprint, split_cells

#: The Hebrew maqaf and the Persian half space, for which most people type a space.
TIES = re.compile("[\u05be\u200c]")


def is_spelt(
    typed: str, text: str, language: str = DEFAULT_LANGUAGE, *, capitals: bool = False
) -> bool:
    """Whether `typed` is `text`. Accents count, punctuation does not, and case with `capitals`.

    SS does for ẞ, OE for Œ, and a space for a maqaf or a half space. Vowel points and stress marks
    may be left out, but not be wrong.

    >>> [is_spelt(typed, "Größe", "de") for typed in ("GRÖSSE", "größe!", "Große")]
    [True, True, False]
    >>> [is_spelt(typed, "Größe", "de", capitals=True) for typed in ("Grösse", "größe")]
    [True, False]
    """
    if not _has_the_letters(typed, text, language):
        return False
    return not capitals or _capitals(typed, language) == _capitals(text, language)


def _capitals(text: str, language: str) -> list[bool]:
    """Whether each letter is a capital, with ß and œ as two letters."""
    found = []
    for cell in split_cells(text, language):
        if cell.is_letter:
            found.append(cell.written.isupper())
            if cell.upper in SPELLED_OUT:  # Œuf is Oeuf, and ŒUF is OEUF.
                found.append(text.isupper())
    return found


def _has_the_letters(typed: str, text: str, language: str) -> bool:
    if fingerprint(typed, language) == fingerprint(text, language):
        return True
    if typed.isascii() and text.isascii():  # None of the rest applies, and a report asks often.
        return False
    alphabet = get_alphabet(language)
    parts = (_unpointed(part, alphabet) for part in TIES.split(clean(text)))
    pattern = " ?".join("".join(map(_ways_to_type, part)) for part in parts if part)
    if not re.fullmatch(pattern, _unpointed(typed, alphabet)):
        return False
    pairs = zip(_points(typed, alphabet), _points(text, alphabet), strict=False)
    return all(given <= wanted for given, wanted in pairs if wanted)


def _ways_to_type(char: str) -> str:
    return f"(?:{char}|{SPELLED_OUT[char]})" if char in SPELLED_OUT else re.escape(char)


def _unpointed(text: str, alphabet: Alphabet) -> str:
    decomposed = unicodedata.normalize("NFD", clean(text))
    return fingerprint("".join(c for c in decomposed if c not in alphabet.points), alphabet.code)


def _points(text: str, alphabet: Alphabet) -> list[set[str]]:
    """The points on each letter."""
    letters = (cell.written for cell in split_cells(text, alphabet.code) if cell.is_letter)
    return [set(unicodedata.normalize("NFD", letter)) & set(alphabet.points) for letter in letters]
