"""Each language's keys, and the key that opens each letter. A language is one row here."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from .refusals import Refusal, gettext_noop

DEFAULT_LANGUAGE = "en"
#: What may be typed in place of a letter that few keyboards have.
SPELLED_OUT = {"ẞ": "SS", "Œ": "OE"}


@dataclass(frozen=True, eq=False)
class Alphabet:
    """The keyboard of one language.

    A marked letter that is no key opens with its base letter. The tables hold what Unicode's
    decomposition cannot tell.
    """

    code: str
    name: str
    keys: str
    vowels: str
    #: Letters that open with another letter's key.
    opens: Mapping[str, str] = field(default_factory=dict)
    #: Other code points for the very same letter, which therefore tell no two texts apart.
    same: Mapping[str, str] = field(default_factory=dict)
    #: Where this language's upper case differs from Unicode's default.
    capitals: Mapping[str, str] = field(default_factory=dict)
    right_to_left: bool = False
    #: The encoding in which Windows saves a list in this language.
    code_page: str = "cp1252"
    #: The marks that only help a reader, and that everyday writing leaves out.
    points: str = ""

    def upper(self, letter: str) -> str:
        """One letter, with its marks, in upper case. It stays one letter.

        >>> ALPHABETS["de"].upper("ß"), ALPHABETS["tr"].upper("i")
        ('ẞ', 'İ')
        """
        if letter in self.capitals:
            return self.capitals[letter]
        base, *marks = list(unicodedata.normalize("NFD", letter))
        capital = "ẞ" if base == "ß" else base.upper()
        return unicodedata.normalize(
            "NFC", (capital if len(capital) == 1 else base) + "".join(marks)
        )

    def key_for(self, letter: str) -> str | None:
        """The key that opens one letter, or None if this keyboard has none.

        >>> ALPHABETS["fr"].key_for("ñ"), ALPHABETS["es"].key_for("ñ"), ALPHABETS["es"].key_for("я")
        ('N', 'Ñ', None)
        """
        base, *marks = list(unicodedata.normalize("NFD", self.upper(letter)))
        for form in [*(unicodedata.normalize("NFC", base + mark) for mark in marks), base]:
            if len(form) == 1 and form in self.keys:
                return form
            if key := self.same.get(form) or self.opens.get(form):
                return key
        return None


A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_LATIN = {"Æ": "A", "Ø": "O", "Œ": "O", "Ł": "L"}
_STRESS = "\u0301"
# Not madda and hamza, which are part of the spelling.
_HARAKAT = "".join(map(chr, [*range(0x64B, 0x653), *range(0x656, 0x660), 0x670]))
_NIQQUD = "".join(chr(n) for n in range(0x591, 0x5C8) if unicodedata.combining(chr(n)))

ALPHABETS: Mapping[str, Alphabet] = {
    alphabet.code: alphabet
    for alphabet in [
        Alphabet("en", gettext_noop("English"), A_TO_Z, "AEIOU", _LATIN),
        Alphabet(
            "ar",
            gettext_noop("Arabic"),
            "ابتثجحخدذرزسشصضطظعغفقكلمنهويءة",
            "اوي",
            opens={"ٱ": "ا", "ى": "ي"},
            same={"ی": "ي"},
            right_to_left=True,
            code_page="cp1256",
            points=_HARAKAT,
        ),
        Alphabet("da", gettext_noop("Danish"), A_TO_Z + "ÆØÅ", "AEIOUYÆØÅ", _LATIN),
        Alphabet("nl", gettext_noop("Dutch"), A_TO_Z, "AEIOU", _LATIN),
        Alphabet("fr", gettext_noop("French"), A_TO_Z, "AEIOUY", _LATIN),
        Alphabet("de", gettext_noop("German"), A_TO_Z + "ÄÖÜẞ", "AEIOUÄÖÜ", _LATIN),
        Alphabet(
            "el", gettext_noop("Greek"), "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "ΑΕΗΙΟΥΩ", code_page="cp1253"
        ),
        Alphabet(
            "he",
            gettext_noop("Hebrew"),
            "אבגדהוזחטיכלמנסעפצקרשת",
            "אהוי",
            opens={"ך": "כ", "ם": "מ", "ן": "נ", "ף": "פ", "ץ": "צ"},
            right_to_left=True,
            code_page="cp1255",
            points=_NIQQUD,
        ),
        Alphabet("it", gettext_noop("Italian"), A_TO_Z, "AEIOU", _LATIN),
        Alphabet(
            "fa",
            gettext_noop("Persian"),
            "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیء",
            "اوی",
            opens={"ٱ": "ا", "ة": "ه", "ە": "ه"},
            same={"ك": "ک", "ي": "ی", "ى": "ی"},
            right_to_left=True,
            code_page="cp1256",
            points=_HARAKAT,
        ),
        Alphabet(
            "pl",
            gettext_noop("Polish"),
            "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ",
            "AĄEĘIOÓUY",
            _LATIN,
            code_page="cp1250",
        ),
        Alphabet("pt", gettext_noop("Portuguese"), A_TO_Z, "AEIOU", _LATIN),
        Alphabet(
            "ro",
            gettext_noop("Romanian"),
            "AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ",
            "AĂÂEIÎOU",
            _LATIN,
            same={"Ş": "Ș", "Ţ": "Ț"},
            code_page="cp1250",
        ),
        Alphabet(
            "ru",
            gettext_noop("Russian"),
            "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
            "АЕИОУЫЭЮЯ",
            code_page="cp1251",
            points=_STRESS,
        ),
        Alphabet("es", gettext_noop("Spanish"), "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "AEIOU", _LATIN),
        Alphabet("sv", gettext_noop("Swedish"), A_TO_Z + "ÅÄÖ", "AEIOUYÅÄÖ", _LATIN),
        Alphabet(
            "tr",
            gettext_noop("Turkish"),
            "ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ",
            "AEIİOÖUÜ",
            opens={**_LATIN, "Î": "İ", "Í": "İ", "Ì": "İ", "Ï": "İ"},
            capitals={"i": "İ"},
            code_page="cp1254",
        ),
        Alphabet(
            "uk",
            gettext_noop("Ukrainian"),
            "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
            "АЕЄИІЇОУЮЯ",
            code_page="cp1251",
            points=_STRESS,
        ),
    ]
}


def get_alphabet(language: str) -> Alphabet:
    """The alphabet of a language code. An unknown code is refused."""
    if language not in ALPHABETS:
        raise Refusal(
            "language", gettext_noop("There is no keyboard for “%(language)s”."), language=language
        )
    return ALPHABETS[language]
