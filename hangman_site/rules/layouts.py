"""Where each language's keys lie on its own keyboards, for those who want them so on the board."""

from collections.abc import Mapping

_QWERTY = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")

#: The rows from the top, each from the left, in every script. A letter that the real keyboard has
#: outside its three rows, or makes with a second key, is at the edge or in a row of its own.
LAYOUTS: Mapping[str, tuple[str, ...]] = {
    "ar": ("ضصثقفغعهخحجد", "شسيبلاتنمكط", "ذءرةوزظ"),
    "da": ("QWERTYUIOPÅ", "ASDFGHJKLÆØ", "ZXCVBNM"),
    "de": ("QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNMẞ"),
    "el": ("ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"),
    "en": _QWERTY,
    "es": ("QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"),
    "fa": ("ضصثقفغعهخحجچ", "شسیبلاتنمکگ", "ظطزژرذدءپو"),
    "fr": ("AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"),
    "he": ("קראטופ", "שדגכעיחל", "זסבהנמצת"),
    "it": _QWERTY,
    "nl": _QWERTY,
    "pl": (*_QWERTY, "ĄĆĘŁŃÓŚŹŻ"),
    "pt": _QWERTY,
    "ro": ("QWERTYUIOPĂÎ", "ASDFGHJKLȘȚÂ", "ZXCVBNM"),
    "ru": ("ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"),
    "sv": ("QWERTYUIOPÅ", "ASDFGHJKLÖÄ", "ZXCVBNM"),
    "tr": ("QWERTYUIOPĞÜ", "ASDFGHJKLŞİ", "ZXCVBNMÖÇ"),
    "uk": ("ЙЦУКЕНГШЩЗХЇ", "ФІВАПРОЛДЖЄ", "ҐЯЧСМИТЬБЮ"),
}
