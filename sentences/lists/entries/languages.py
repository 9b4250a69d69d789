"""Which languages a list's letters fit, and the offers to play it in them."""

from django.utils.translation import gettext as _

from hangman_site.rules import ALPHABETS, DEFAULT_LANGUAGE, MAX_LENGTH, clean, split_cells
from sentences.lists.layout.headings import language_named
from sentences.lists.values import Option, Reading, Row, excerpt

from .tidying import plain, without_notes

SAMPLE = 100
MAX_OFFERS = 3
#: A "café" in one text, or in fewer than this share, is a loanword and tells no language.
LOANWORDS = 0.05
#: The letters that a language writes without having a key for them. Where several languages fit,
#: they are offered in this order, and the rest after them.
_MARKED = {
    "de": "",
    "fr": "ÀÂÇÉÈÊËÎÏÔŒÙÛ",
    "es": "ÁÉÍÓÚÜ",
    "it": "ÀÈÉÌÒÙ",
    "pt": "ÁÂÃÀÇÉÊÍÓÔÕÚ",
    "nl": "ÉËÏ",
    "ru": "Ё",
    "ar": "أإآؤئى",
    "fa": "آأؤئ",
}


def language_name(code: str) -> str:
    """A language, as the person's own calls it."""
    return _(ALPHABETS[code].name)


def opens(text: str, language: str) -> bool:
    """Whether this language's keyboard opens every letter of the text."""
    return all(cell.key for cell in split_cells(text, language) if cell.is_letter)


def offer_languages(header: list[str], rows: list[Row], reading: Reading) -> None:
    """Offer the languages that fit the texts better, and to play the clues in theirs."""
    texts, clues = (_sample(rows, n) for n in (reading.text_column, reading.clue_column))
    for_texts = _better_than(reading.language, texts)
    for_clues = []
    # Any other language than the default was picked, and with it the column to play.
    if clues and reading.language == DEFAULT_LANGUAGE:
        text_name, clue_name = (
            language_named(Row(0, header).cell(n))
            for n in (reading.text_column, reading.clue_column)
        )
        for_texts = [text_name] if text_name else for_texts
        for_texts = [code for code in for_texts if code != DEFAULT_LANGUAGE]
        for_clues = [clue_name] if clue_name else _better_than(DEFAULT_LANGUAGE, clues)
        if for_texts and not for_clues:
            for_clues = [DEFAULT_LANGUAGE]
        reading.is_bilingual = bool(texts and for_clues) and for_clues != for_texts
    if not reading.is_bilingual:
        label = _("Read it as %(language)s")
        reading.offers += [
            Option(label % {"language": language_name(code)}, {"language": code})
            for code in for_texts
        ]
        return
    swap = {"text_column": str(reading.clue_column), "clue_column": str(reading.text_column)}
    for codes, cells, columns in [(for_texts, texts, {}), (for_clues, clues, swap)]:
        for code in codes:
            said = {"text": excerpt(cells[0], 24), "language": language_name(code)}
            label = _("Play “%(text)s” in %(language)s") % said
            reading.offers.append(Option(label, {"language": code, **columns}))


def _sample(rows: list[Row], column: int) -> list[str]:
    cells = (row.cell(column)[:MAX_LENGTH] for row in rows[:: max(1, len(rows) // SAMPLE)])
    return [text for cell in cells if (text := without_notes(clean(plain(cell)))[0])]


def _better_than(language: str, texts: list[str]) -> list[str]:
    """The languages that open more of these texts, or that write each of their marked letters."""
    marked = [{char for char in text if char.isalpha() and not char.isascii()} for text in texts]
    letters = set().union(*marked)
    if not letters and opens("a", language):
        return []
    are_telling = sum(map(bool, marked)) > max(1, len(texts) * LOANWORDS)

    def fit(code: str) -> tuple[int, bool]:
        alphabet = ALPHABETS[code]
        own = alphabet.keys + "".join(alphabet.same) + _MARKED.get(code, "")
        writes = are_telling and all(alphabet.upper(letter) in own for letter in letters)
        return sum(opens(text, code) for text in texts), writes

    if fit(language) == (len(texts), are_telling):  # None could do better.
        return []
    fits = {code: fit(code) for code in dict.fromkeys([DEFAULT_LANGUAGE, *_MARKED, *ALPHABETS])}
    best = max(fits.values())
    return [code for code in fits if fits[code] == best > fits[language]][:MAX_OFFERS]
