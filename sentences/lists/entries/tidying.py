"""From a cell as it was typed to the text that it means."""

import re

from django.utils.translation import gettext as _

from hangman_site.rules import Refusal
from sentences.lists.files.markup import without_markup
from sentences.lists.layout.markers import without_emphasis
from sentences.lists.values import TERM_WORDS

_STRAIGHT = str.maketrans("‘’‚‛“”„‟‐‑", "''''\"\"\"\"--")
_CURLY = re.compile("[‘’‚‛“”„‟‐‑]")
_BRACKETS = re.compile(r"(?<!\S)(?:\(([^()]*)\)|\[([^\[\]]*)\]|\{([^{}]*)\})(?![\w'])")
# As dictionaries put them after a term: "cat /kæt/", "die Katze, -n", "run, v.", "brave adj."
_TRAILING_NOTE = re.compile(
    r"(?:\s/[^\s/][^/]{0,60}/|,\s?(?:[-–¨][-–¨\"]{0,2}\w{0,5}|(?:[mfnv]|pl|adj|adv|prep)\.)"
    r"|\s(?:[nv]|adj|adv|prep)\.){1,3}$"
)
_GRAMMAR_WORDS = """
    m f n nt v c pl sg sing plural singular masc fem neut adj adv prep pron conj det interj num
    art vt vi vb tr intr irr reg refl inf fam fig ugs coll formal informal uk us ae be bre ame sb
    sth qc qn etw jdn jdm dat akk acc gen nom nm nf mf noun verb adjective adverb preposition
    pronoun conjunction determiner interjection phrasal countable uncountable irregular masculine
    feminine neuter to sich se der die das le la les el los las il lo de het en ett м ж ср мн
"""
_GRAMMAR = frozenset(_GRAMMAR_WORDS.split())
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|N/A|REF!|VALUE!|DIV/0!|NUM!|NULL!|ERROR!)")
_LOST_LETTER = re.compile(r"[^\W\d_]\?+[^\W\d_A-Z]|(?<!\S)\?+[^\W\d_]")


def is_grammar(note: str) -> bool:
    """Whether this is a note such as "m", "adj." or "pl. -en"."""
    words = re.findall(r"[-¨]?[^\W\d_]+", note.lower())
    return bool(words) and all(word in _GRAMMAR or word[0] in "-¨" for word in words)


def plain(cell: str) -> str:
    """A cell without flash-card markup, and with straight quotes."""
    cell = without_emphasis(without_markup(cell))
    return cell.translate(_STRAIGHT) if _CURLY.search(cell) else cell


def without_notes(text: str) -> tuple[str, str]:
    """The text without its notes, and the one in brackets that could be a clue."""
    if ("," in text or text.endswith(("/", "."))) and (found := _TRAILING_NOTE.search(text)):
        term = text[: found.start()]
        text = term if 0 < len(term.split()) <= TERM_WORDS else text
    if not ("(" in text or "[" in text or "{" in text):
        return text, ""
    bare = _BRACKETS.sub("", text).strip()
    is_term = len(bare.split()) <= TERM_WORDS + 1 and not bare.endswith((".", "!", "?"))
    meanings = []

    def drop(found: re.Match[str]) -> str:
        note = found[1] or found[2] or found[3] or ""
        if is_grammar(note) and (is_term or found.end() == len(text)):
            return ""
        if is_term and found[1] and found.end() == len(text):
            meanings.append(note.strip())
        return "" if is_term else found[0]

    if not bare:
        return text, ""
    return " ".join(_BRACKETS.sub(drop, text).split()).replace(" ,", ","), "".join(meanings)


def first_form(text: str) -> str:
    """The first of several forms, as of "gray/grey". Raises a `Refusal` if it cannot be told."""
    if "/" not in text or text.lower() in ("and/or", "km/h"):
        return text
    forms = [form.strip() for form in text.split("/")]
    sizes = [len(form.split()) for form in forms]
    are_words = all(any(map(str.isalpha, form)) for form in forms)
    if not are_words or max(sizes) > 3 or re.fullmatch("[A-Z]{1,3}/[A-Z]{1,3}", text):
        return text
    # "der/die Angestellte" is not about "der", but "percent/per cent" is about "percent".
    if sizes[0] < sizes[-1] and "/ " not in text and forms[0] != forms[-1].replace(" ", ""):
        raise Refusal("forms", _("It holds several forms with “/” between them. Keep one."))
    return forms[0]


def check_intact(text: str) -> None:
    """Raise a `Refusal` for a text that the program which saved it has already spoilt."""
    if text.startswith("#") and _SPREADSHEET_ERROR.fullmatch(text):
        raise Refusal("spoilt", _("That is a spreadsheet's error, not a text."))
    if "?" in text and _LOST_LETTER.search(text):
        message = _("A “?” stands where a letter was lost. Save the list as UTF-8 or .xlsx.")
        raise Refusal("spoilt", message)
