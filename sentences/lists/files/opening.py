"""From a source, whatever its format, to its text or its cells.

The libraries are imported on first use, so that a start and an idle worker do not pay for them.
"""

import re
from functools import cache
from itertools import count

from django.utils.translation import gettext as _

from sentences.lists.values import Choices, Limits, Reading, Row, Source, Unreadable

from .decoding import decode, not_a_list
from .office import Package

# BOMs and marks of direction, which would hide the number or the quote that starts a line.
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_LINE_END = re.compile("\r\r?\n|[\r\v\f\x85\u2028\u2029]")
# Line by line, because a file that two programs wrote to is garbled only in part.
# Garbling makes two such characters of one letter, of which the second may have become a space.
_SUSPECT_LINE = re.compile("(?m)^(?:[\0-\t\v-\x7f]*+[^\0-\x7f])+?(?:[^\0-\x7f]|(?<=[Â-ß]) ).*")


def open_source(
    source: Source, choices: Choices, limits: Limits, reading: Reading
) -> str | list[Row]:
    """The text, with "\\n" for every line end, or the rows of a workbook or of Word's tables.

    Garbled letters, as in "KÃ¤se", are mended. `reading` is told what was left out or guessed.
    Raises `Unreadable` if the source is past a limit, damaged, or no list at all.
    """
    import ftfy
    from ftfy.chardata import UTF8_DETECTOR_RE

    fix_encoding, mended = cache(ftfy.fix_encoding), count(1)

    def mend(line: re.Match[str]) -> str:
        fixed = fix_encoding(line[0]) if UTF8_DETECTOR_RE.search(line[0]) else line[0]
        if fixed != line[0]:
            limits.check_rows(next(mended) // 2)  # Mending is slow. A row has a text and a clue.
        return _INVISIBLE.sub("", fixed)

    def plain(text: str) -> str:
        if not text.isprintable():  # Most cells are, and this is the quickest way to tell.
            text = _INVISIBLE.sub("", _LINE_END.sub("\n", text)).rstrip("\x1a\0")
        return text if choices.as_written or text.isascii() else _SUSPECT_LINE.sub(mend, text)

    opened = _open(source.content, choices, limits, reading)
    if isinstance(opened, str):
        return plain(opened)
    for row in opened:
        row.cells[:] = map(plain, row.cells)
    return opened


def _open(data: bytes | str, choices: Choices, limits: Limits, reading: Reading) -> str | list[Row]:
    limits.check_size(len(data.encode(errors="replace") if isinstance(data, str) else data))
    if isinstance(data, str):
        return data
    if not data.startswith(b"PK\3\4"):  # As a zip file does, whatever its name says.
        return decode(data, choices, reading)
    try:
        with Package(data, limits) as package:
            for path in package.namelist():
                if path == "xl/workbook.xml":
                    from .workbooks import read_workbook

                    return read_workbook(package, choices, reading)
                if re.fullmatch(r"word/document\d*\.xml", path):
                    from .documents import read_document

                    return read_document(package, path)
    except Unreadable:
        raise
    except Exception as error:  # A damaged file can fail anywhere in zip, zlib or XML.
        message = _("That file is damaged. Open it and save it again, or paste the words.")
        raise Unreadable(message) from error
    raise not_a_list(_("an archive or another program’s document"))
