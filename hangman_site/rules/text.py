"""From a text to the cells of a board, and which texts make a puzzle."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from .alphabets import ALPHABETS, DEFAULT_LANGUAGE, Alphabet, get_alphabet
from .refusals import Refusal, gettext_noop

MAX_LENGTH = 200
MIN_WORD_LENGTH = 3
BLANK = "_"

# These two shape Persian words and emoji, so a text keeps them. They get no cell.
_JOINERS = "\u200c\u200d"
# Typesetters' forms, as copied out of a PDF: ĳ, ﬁ, Arabic letter shapes, full-width Latin.
_TYPESET = re.compile("[\u0132\u0133\ufb00-\ufdc7\ufe70-\ufefc\uff01-\uff5e]")
# Unicode files these two under marks and letters, but they only pad: the grapheme joiner, tatweel.
_PADDING = "\u034f\u0640"


class Cell(NamedTuple):
    """One place on a board: a letter with its marks, or a space, digit or sign."""

    written: str
    upper: str
    is_letter: bool
    #: None for what is no letter, and for a letter that the keyboard cannot open.
    key: str | None


# Each step of judging a text cleans it again, which was a quarter of a large import's reading.
@lru_cache(maxsize=16)
def clean(text: str) -> str:
    r"""The text as it is stored: composed, singly spaced, without invisible formatting.

    >>> clean("  cafe\u0301\u00a0 ﬁ\u00adlter ")
    'café filter'
    """
    if text.isascii():
        return _singly_spaced(text)
    if not unicodedata.is_normalized("NFKC", text):  # Quicker than the search.
        text = _TYPESET.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    # Format characters are unprintable, so most texts need no look at each character.
    if text.isprintable() and _PADDING[0] not in text and _PADDING[1] not in text:
        return unicodedata.normalize("NFC", _singly_spaced(text))
    text = "".join(
        char
        for char in text
        if char in _JOINERS or (unicodedata.category(char) != "Cf" and char not in _PADDING)
    )
    words = (word.strip(_JOINERS) for word in text.split())
    return unicodedata.normalize("NFC", " ".join(word for word in words if word))


def _singly_spaced(text: str) -> str:
    """One that is so already is not copied, which keeps a long list in memory only once."""
    spaced = " ".join(text.split())
    return text if spaced == text else spaced


@lru_cache(maxsize=4096)
def _cell(written: str, alphabet: Alphabet) -> Cell:
    # Modifier letters (ʻ ʼ) and the ordinal signs read as punctuation.
    if unicodedata.category(written[0]) not in ("Lu", "Ll", "Lt", "Lo") or written[0] in "ªº":
        return Cell(written, written, is_letter=False, key=None)
    return Cell(written, alphabet.upper(written), is_letter=True, key=alphabet.key_for(written))


class _Plain(NamedTuple):
    """Tables for the texts whose every character is a cell that makes no trouble.

    Nearly all texts are such, and a list of 100,000 cannot afford a Python call for each letter.
    """

    cells: dict[str, Cell]
    #: For `str.translate`: to what a fingerprint keeps of a character.
    prints: dict[int, str | None]
    characters: frozenset[str]


@lru_cache(maxsize=len(ALPHABETS))
def _plain(alphabet: Alphabet) -> _Plain:
    cells, prints = {}, {}
    # Up to the end of Arabic, and then dashes and quotation marks.
    for point in [*range(0x700), *range(0x2010, 0x2028)]:
        char = chr(point)
        if char.isprintable() and char != BLANK and unicodedata.category(char)[0] != "M":
            cell = _cell.__wrapped__(char, alphabet)
            if not cell.is_letter or (cell.key and len(cell.upper) == 1):
                cells[char] = cell
                prints[point] = alphabet.same.get(cell.upper, cell.upper) if cell.key else None
    return _Plain(cells, prints | {ord(" "): " "}, frozenset(cells))


def split_cells(text: str, language: str = DEFAULT_LANGUAGE) -> list[Cell]:
    """The cells of a text.

    >>> [(cell.upper, cell.key) for cell in split_cells("été!", "fr")]
    [('É', 'E'), ('T', 'T'), ('É', 'E'), ('!', None)]
    """
    alphabet = get_alphabet(language)
    text, plain = clean(text), _plain(alphabet)
    if plain.characters.issuperset(text):
        return list(map(plain.cells.__getitem__, text))
    groups: list[str] = []
    for char in text:
        if char in _JOINERS:
            continue
        if groups and groups[-1] != " " and unicodedata.category(char).startswith("M"):
            groups[-1] += char
        else:
            groups.append(char)
    return [_cell(group, alphabet) for group in groups]


def split_words(cells: list[Cell]) -> list[list[Cell]]:
    """The words among the cells: the runs between spaces that hold a letter."""
    runs = (list(run) for _, run in groupby(cells, lambda cell: cell.written == " "))
    return [run for run in runs if any(cell.is_letter for cell in run)]


def fingerprint(text: str, language: str = DEFAULT_LANGUAGE) -> str:
    """What two duplicates have in common: their letters, word by word.

    >>> fingerprint("Schön,  oder?", "de")
    'SCHÖN ODER'
    """
    alphabet = get_alphabet(language)
    cleaned, plain, same = clean(text), _plain(alphabet), alphabet.same
    if plain.characters.issuperset(cleaned):
        return " ".join(cleaned.translate(plain.prints).split())
    return " ".join(
        "".join(same.get(cell.upper, cell.upper) for cell in word if cell.is_letter)
        for word in split_words(split_cells(text, language))
    )


def resembles(text: str, other: str, language: str = DEFAULT_LANGUAGE) -> bool:
    """Whether one text could be a misspelling of the other, and is not simply another text.

    >>> resembles("aple", "Apple"), resembles("giraffe", "Apple")
    (True, False)
    """
    return (
        SequenceMatcher(None, fingerprint(text, language), fingerprint(other, language)).ratio()
        >= 0.65
    )


def check_text(
    text: str, language: str = DEFAULT_LANGUAGE, *, allow_short_words: bool = False
) -> list[Cell]:
    """The cells of a text that makes a puzzle. Any other text raises a `Refusal`.

    >>> check_text("anna has an apple")
    Traceback (most recent call last):
    hangman_site.rules.refusals.Refusal: “an” is too short: every word needs at least 3 letters.
    """
    text = clean(text)
    if len(text) > MAX_LENGTH:
        raise Refusal(
            "too_long",
            gettext_noop("That is %(length)d characters long, and the limit is %(limit)d."),
            length=len(text),
            limit=MAX_LENGTH,
        )
    cells = split_cells(text, language)
    plain = _plain(get_alphabet(language))
    if plain.characters.issuperset(text):
        shortest = min(map(len, text.translate(plain.prints).split()), default=0)
        if shortest >= (1 if allow_short_words else MIN_WORD_LENGTH):
            return cells
    for char in text:
        if unicodedata.category(char) in ("Cc", "Cs", "Co") or char == "\ufffd":
            raise Refusal(
                "unprintable",
                gettext_noop("The character %(point)s cannot be shown. Take it out."),
                point=f"U+{ord(char):04X}",
            )
    if BLANK in text:
        raise Refusal("blank", gettext_noop("“_” would look like a hidden letter. Take it out."))
    for cell in cells:
        if cell.is_letter and cell.key is None:
            raise Refusal(
                "foreign_letter",
                gettext_noop("No key of this language opens “%(letter)s”. Is the language right?"),
                letter=cell.written,
            )
    words = split_words(cells)
    if not words:
        raise Refusal("no_word", gettext_noop("Write at least one word."))
    for word in words:
        if not allow_short_words and sum(cell.is_letter for cell in word) < MIN_WORD_LENGTH:
            raise Refusal(
                "short_word",
                gettext_noop(
                    "“%(word)s” is too short: every word needs at least %(least)d letters."
                ),
                word="".join(cell.written for cell in word),
                least=MIN_WORD_LENGTH,
            )
    return cells
