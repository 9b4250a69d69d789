"""From a file's bytes to its text, or to the reason why it has none."""

import codecs
import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from hangman_site.rules import get_alphabet
from sentences.lists.values import Choices, Reading, Unreadable

#: The encodings from before Unicode that a person can choose.
CODE_PAGES = {
    "cp1252": gettext_lazy("Windows, Western European"),
    "cp1250": gettext_lazy("Windows, Central European"),
    "cp1251": gettext_lazy("Windows, Cyrillic"),
    "cp1253": gettext_lazy("Windows, Greek"),
    "cp1254": gettext_lazy("Windows, Turkish"),
    "cp1255": gettext_lazy("Windows, Hebrew"),
    "cp1256": gettext_lazy("Windows, Arabic"),
    "mac-roman": gettext_lazy("Macintosh"),
    "cp850": gettext_lazy("MS-DOS"),
}
ENCODINGS = {"utf-8": "UTF-8", "utf-16-le": "UTF-16", "utf-16-be": "UTF-16 BE", **CODE_PAGES}
_NO_LISTS = [
    # Translators: This and the next fill "That file is %(kind)s, not a list."
    (rb"\s*%PDF-", gettext_lazy("a PDF")),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*", gettext_lazy("a picture")),
    (rb"\xd0\xcf\x11\xe0", gettext_lazy("an old or password-protected Office file")),
    (rb"\{\\rtf", gettext_lazy("a rich text document")),
    (rb"(?i)\s*<(!doctype|html|\?xml|svg)", gettext_lazy("a web page or XML")),
    (rb'\s*(\[\s*)?\{\s*"[^"]*"\s*:|\s*\[\s*"[^"]*"\s*,', gettext_lazy("JSON")),
]


def not_a_list(kind: object) -> Unreadable:
    """The refusal of a file that is something else."""
    message = _(
        "That file is %(kind)s, not a list. Copy the words out of it and paste them, "
        "or save them as .txt, .csv, .xlsx or .docx."
    )
    return Unreadable(message % {"kind": kind})


def decode(data: bytes, choices: Choices, reading: Reading) -> str:
    """The text of a file in Unicode, or in the chosen encoding or else the language's."""
    from charset_normalizer import from_bytes

    for signature, kind in _NO_LISTS:
        if re.match(signature, data[:1000].removeprefix(codecs.BOM_UTF8), re.DOTALL):
            raise not_a_list(kind)
    usual = ["utf_16_le", get_alphabet(choices.language).code_page]
    allowed = ["utf_8", "utf_16", "utf_32", *([choices.encoding] if choices.encoding else usual)]
    # A list in two scripts is messier than the prose that the default threshold is meant for.
    found = from_bytes(data, cp_isolation=allowed, threshold=9 if choices.encoding else 0.5).best()
    if found is None:
        raise Unreadable(
            _("The letters of that file cannot be read. Check the language, or save it as UTF-8.")
        )
    reading.encoding = codecs.lookup(found.encoding).name
    return str(found)
