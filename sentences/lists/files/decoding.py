"""From a file's bytes to its text, or to the reason why it has none."""

import codecs
import re
from contextlib import suppress
from itertools import islice

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from hangman_site.rules import get_alphabet
from sentences.lists.values import NOT_LATIN, Choices, Option, Reading, Unreadable, excerpt

#: The encodings from before Unicode, the likeliest first.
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
_BOMS = [
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
]
_NO_LISTS = [
    (rb"\s*%PDF-", gettext_lazy("a PDF")),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*", gettext_lazy("a picture")),
    (rb"\0...ftyp|ID3[\2-\4]|OggS\0", gettext_lazy("a photo, a sound or a video")),
    (rb"\xd0\xcf\x11\xe0", gettext_lazy("an old or password-protected Office file")),
    (rb"\{\\rtf", gettext_lazy("a rich text document")),
    (rb"(?i)\s*<(!doctype|html|\?xml|svg)", gettext_lazy("a web page or XML")),
    (rb'\s*(\[\s*)?\{\s*"[^"]*"\s*:|\s*\[\s*"[^"]*"\s*,', gettext_lazy("JSON")),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a", gettext_lazy("an archive")),
]
_CONTROLS = re.compile("[\0-\x08\x0e-\x19\x1c-\x1f]")
# BOMs and marks of direction, which would hide the number or the quote that starts a line.
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")

# What the wrong code page makes of words: signs and capitals inside them, accents in heaps,
# letters of no language here, and two scripts in one word.
_GARBLED = re.compile(
    r"[\ufffd\x80-\x9fþðýÞÐÝƒˆ˜¤¦¨¯¸\u2500-\u25ff]"
    r"|[^\W\d_][¡-©«¬®-³µ¶¹»-¿×÷†‡‰‹›„‚”“™•][^\W\d_]|[^\W\d_][¹³¿±]|[³¹£¥][^\W\d_]"
    r"|[a-zß-ÿ][À-ÞŠŒŽŸ]|[À-ÖØ-öø-ſ]{4}"
    rf"|[A-Za-zÀ-ÿ]{NOT_LATIN}|{NOT_LATIN}[A-Za-zÀ-ÿ]|[а-яα-ω][А-ЯΑ-Ω]|[ךםןףץς]\w"
    r"|[ЂЃЉЊЌЋЏђѓљњќћџЅѕЈј]"
)
# Fine in Slovak or French, which is why they count only against a guess and not to raise one.
_UNLIKELY = re.compile("[ŕĺľčďěňřůšžťőűđ]")
# UTF-8 that a program opened as Windows text and saved again: "KÃ¤se".
_TWICE_ENCODED = re.compile("[Â-ÅÈÎ-Ñ×-Û][\x80-\xbfŒœŠšŸŽžƒˆ˜–-›€™]|â€")
_AS_BYTES = {ord(bytes([n]).decode("cp1252", "ignore") or chr(n)): n for n in range(128, 160)}


def not_a_list(kind: object) -> Unreadable:
    """The refusal of a file that is something else."""
    message = _(
        "That file is %(kind)s, not a list. Copy the words out of it and paste them, "
        "or save them as .txt, .csv or .xlsx."
    )
    return Unreadable(message % {"kind": kind})


def decode(content: bytes | str, choices: Choices, reading: Reading) -> str:
    """The text, with "\\n" for every line end. `reading` gets the encoding, and any doubt."""
    text = content if isinstance(content, str) else _decode(content, choices, reading)
    text = _INVISIBLE.sub("", text).rstrip("\x1a\0")
    if (
        isinstance(content, bytes)
        and len(_CONTROLS.findall(text[:4000])) > 2 + len(text[:4000]) / 50
    ):
        raise not_a_list(_("something other than text"))
    if not choices.as_written and _TWICE_ENCODED.search(text):
        text = _mend_twice_encoded(text, reading)
    return _LINE_END.sub("\n", text)


def _decode(data: bytes, choices: Choices, reading: Reading) -> str:
    data = data.removeprefix(codecs.BOM_UTF8)
    for signature, kind in _NO_LISTS:
        if re.match(signature, data[:1000], re.DOTALL):
            raise not_a_list(kind)
    marked = next((name for bom, name in _BOMS if data.startswith(bom)), "")
    if encoding := marked or _utf16_without_bom(data):
        reading.encoding = encoding
        return data.decode(encoding, "replace")
    if choices.encoding and choices.encoding not in CODE_PAGES:
        reading.encoding = choices.encoding
        return data.decode(choices.encoding, "replace")
    with suppress(UnicodeDecodeError):
        reading.encoding = "utf-8"
        return data.decode()
    # Line by line, because a file that two programs wrote to holds two encodings.
    foreign = (found[0] for found in re.finditer(rb"[^\r\n]+", data) if not _is_utf8(found[0]))
    sample = [line[:300] for line in islice(foreign, 300)]
    if sum(len(_CONTROLS.findall(line.decode("latin-1"))) for line in sample) > 2 + len(sample):
        raise not_a_list(_("something other than text"))
    page = reading.encoding = choices.encoding or _code_page(sample, choices.language, reading)

    def to_utf8(found: re.Match[bytes]) -> bytes:
        return found[0] if _is_utf8(found[0]) else found[0].decode(page, "replace").encode()

    return re.sub(rb"[^\r\n]+", to_utf8, data).decode()


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _utf16_without_bom(data: bytes) -> str:
    """In UTF-16 every other byte of Latin, Greek, Cyrillic, Hebrew or Arabic text is below 7."""
    start = data[:2000]
    even, odd = (sum(byte < 7 for byte in start[first::2]) for first in (0, 1))
    if max(even, odd) < max(2, len(start) * 0.35) or min(even, odd) > max(even, odd) / 4:
        return ""
    return "utf-16-le" if odd > even else "utf-16-be"


def _code_page(lines: list[bytes], language: str, reading: Reading) -> str:
    """The language's own code page, unless it makes nonsense and another one does not."""
    usual = get_alphabet(language).code_page
    texts = {page: b"\n".join(lines).decode(page, "replace") for page in [usual, *CODE_PAGES]}
    faults = {page: len(_GARBLED.findall(text)) for page, text in texts.items()}
    better = [page for page in texts if faults[page] < faults[usual] / 2]
    if not better:
        return usual
    better.sort(key=lambda page: faults[page] + len(_UNLIKELY.findall(texts[page])))
    line = next((x for x in lines if _GARBLED.search(x.decode(usual, "replace"))), lines[0])
    shown = {page: excerpt(line.decode(page, "replace"), 30) for page in [*better[:4], usual]}
    why = _(
        "The file does not say how its letters are encoded, and the usual way for this language "
        "gives “%(garbled)s”. Check the language, or pick the reading that is right."
    )
    options = (
        Option(f"{text} ({CODE_PAGES[page]})", {"encoding": page}) for page, text in shown.items()
    )
    reading.doubt(why % {"garbled": shown[usual]}, *options, may_garble=True)
    return better[0]


def _mend_twice_encoded(text: str, reading: Reading) -> str:
    def mend(found: re.Match[str]) -> str:
        if _TWICE_ENCODED.search(found[0]):
            with suppress(UnicodeError):
                return found[0].translate(_AS_BYTES).encode("latin-1").decode()
        return found[0]

    mended = re.sub(r"[^\r\n]+", mend, text)
    if mended != text:
        reading.doubt(
            _("Some letters were saved in the wrong encoding, as in “Ã¤” for “ä”, and are mended."),
            Option(_("Keep everything as written"), {"as_written": "on"}),
        )
    return mended
