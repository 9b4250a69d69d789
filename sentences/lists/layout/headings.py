"""The words by which titles and headers are known, in the languages that the site plays."""

import re
from enum import Enum, auto

from hangman_site.rules import ALPHABETS


class Role(Enum):
    """What a header says of its column."""

    TEXT = auto()
    CLUE = auto()
    #: It holds the clues if no other column does.
    ASIDE = auto()
    LANGUAGE = auto()
    OTHER = auto()


def _names(text: str) -> list[str]:
    return [name.strip().casefold() for name in text.split(",")]


#: These are a header even above a single column, where "answer" or "front" would be an entry.
LIST_NAMES = _names(
    """text, texts, word, words, headword, term, terms, sentence, sentences, phrase, phrases,
    vocabulary, vocab, entry, entries, spelling words, wort, wörter, begriff, vokabel, vokabeln,
    satz, mot, mots, terme, texte, palabra, palabras, término, texto, frase, parola, parole, testo,
    palavra, palavras, woord, woorden, tekst, ord, słowo, słówko, wyraz, cuvânt, kelime, sözcük,
    слово, слова, текст, λέξη, מילה, מילים, كلمة, الكلمة, کلمه, واژه"""
)
_TEXT = "answer, front, secret, puzzle, lemma, expression, idiom, proverb, solution, antwort"
_CLUE = """clue, clues, hint, hints, definition, definitions, meaning, meanings, translation,
    translations, back, question, description, explanation, gloss, hinweis, tipp, bedeutung,
    übersetzung, erklärung, frage, indice, définition, traduction, sens, pista, definición,
    significado, traducción, indizio, definizione, significato, traduzione, dica, definição,
    tradução, betekenis, vertaling, ledtråd, betydelse, översättning, betydning, oversættelse,
    podpowiedź, znaczenie, tłumaczenie, indiciu, traducere, ipucu, anlam, çeviri, подсказка,
    перевод, значение, підказка, переклад, значення, μετάφραση, σημασία, רמז, תרגום, פירוש, معنى,
    المعنى, ترجمة, الترجمة, تلميح, معنی, ترجمه, راهنما"""
_ASIDE = "note, notes, comment, comments, example, examples, example sentence, beispiel, notizen"
_OTHER = """pos, part of speech, word class, wortart, type, level, cefr, id, no, nr, #, number, tag,
    tags, unit, lesson, week, chapter, page, category, topic, gender, article, artikel, plural,
    frequency, rank, date, ipa, pronunciation, collection, language, state, deck, difficulty"""
_OWN_NAMES = {
    "en": "englisch, anglais, inglés, inglese, inglês, engels, engelska, engelsk, angielski, "
    "engleză, ingilizce, английский, англійська",
    "de": "deutsch, allemand, alemán, tedesco, duits, niemiecki, germană, немецкий",
    "fr": "français, französisch, francés, francese, frans",
    "es": "español, spanisch, espagnol, spagnolo, spaans",
    "it": "italiano, italienisch, italien",
    "ru": "русский, russisch",
    **{"pt": "português", "nl": "nederlands", "pl": "polski", "ro": "română", "tr": "türkçe"},
    **{"sv": "svenska", "da": "dansk", "uk": "українська", "el": "ελληνικά", "he": "עברית"},
    **{"ar": "العربية", "fa": "فارسی"},
}
_LANGUAGE_NAMES = {
    name: code
    for code, alphabet in ALPHABETS.items()
    for name in _names(f"{alphabet.name}, {_OWN_NAMES.get(code, alphabet.name)}")
}
_ROLES = {
    **dict.fromkeys(_LANGUAGE_NAMES, Role.LANGUAGE),
    **dict.fromkeys(_names(_OTHER), Role.OTHER),
    **dict.fromkeys(_names(_ASIDE), Role.ASIDE),
    **dict.fromkeys(_names(_CLUE), Role.CLUE),
    **dict.fromkeys([*LIST_NAMES, *_names(_TEXT)], Role.TEXT),
}
_PART = (
    "unit|lesson|week|chapter|module|list|set|level|grade|year|class|page|term|lektion|kapitel|"
    "woche|einheit|unité|leçon|semaine|unidad|lección|semana|tema|lezione|les|урок|тема"
)
_NUMBERED_PART = re.compile(rf"(?i)\b(?:{_PART})\s*#?\d+\b")
_SECTION = re.compile(_NUMBERED_PART.pattern + r"(?: of \d+|\s*[-–—:]\s.*[^.!?])?")
_COLUMN_LABEL = re.compile(
    r"(?i:(?:column|field|spalte|colonne|columna) ?\w|source|target)|" + "|".join(ALPHABETS).upper()
)
_LIST_WORD = re.compile(
    r"(?i)\b(?:vocab\w*|vokabel\w*|wortschatz|wortliste|word ?list|spelling (?:list|words|test)|"
    r"(?:week['’]s|my|our|new|key|sight) words|exported|generated)\b"
)


def header_name(cell: str) -> str:
    """A cell as a header's name: in lower case, without remarks and decoration."""
    name = re.sub(r"\(.*\)", "", cell[:60]).replace("_", " ").casefold()
    return " ".join(name.split()).strip(" \"'“”*:.")


def language_named(cell: str) -> str:
    """The code of the language that a header names, or ""."""
    return _LANGUAGE_NAMES.get(header_name(cell), "")


def role_of(cell: str) -> Role | None:
    """What a column under this header holds, or None if the cell is no known header."""
    name = header_name(cell).removeprefix("# ")
    if name in _ROLES or len(words := re.split("[ /]+", name)) != 2:
        return _ROLES.get(name)
    roles = {_ROLES.get(word) for word in words}  # As in "German word" and "Clue/hint".
    return None if None in roles else next(role for role in Role if role in roles)


def names_columns(cells: list[str]) -> bool:
    """Whether these cells are a header beyond doubt, and not the entry "word" with its clue."""
    roles = [role for cell in cells if (role := role_of(cell))]
    kinds = set(roles)
    if kinds == {Role.LANGUAGE}:
        return len(set(map(language_named, cells)) - {""}) > 1
    return len(kinds) > 1 and bool(kinds & {Role.TEXT, Role.LANGUAGE, Role.CLUE})


def looks_like_title(text: str) -> bool:
    """Whether a line reads as "Unit 4", "Animals:" or "German vocabulary" do."""
    text = text[:200].strip(" \t,;")
    words = len(text.split())
    if words > 8 or text.endswith((".", "!", "?")) or re.search(r"\t|\w[,;]\w", text):
        return False
    if text.endswith(":"):
        return True
    if part := _NUMBERED_PART.search(text):  # But "Lesson 1 was hard" goes on as a sentence.
        after = text[part.end() :].strip()
        return not after[:1].islower() or len(after.split()) == 1 or bool(_LIST_WORD.search(after))
    return words > 1 and bool(_LIST_WORD.search(text)) and not re.search(r" [-–—=] |,", text)


def is_section(text: str) -> bool:
    """Whether a line among entries is a heading, as "Unit 5" and "Unit 5: Food" are."""
    return len(text) < 60 and bool(_SECTION.fullmatch(text.strip(" :")))


def could_name_columns(cells: list[str]) -> bool:
    """Whether a first row may be a header, as "Latin, English" and "DE, EN" may."""
    roles = {role_of(cell) for cell in cells}
    are_labels = all(_COLUMN_LABEL.fullmatch(cell) for cell in cells)
    return are_labels or bool(roles & {Role.TEXT, Role.CLUE, Role.LANGUAGE})


def is_total(cells: list[str]) -> bool:
    """Whether these filled cells are a spreadsheet's last row: "Total", and then only numbers."""
    label, *numbers = cells
    is_label = header_name(label) in ("total", "sum", "count", "summe", "gesamt")
    return is_label and bool(numbers) and not any(map(str.isalpha, "".join(numbers)))
