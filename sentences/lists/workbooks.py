"""From an .xlsx file to the rows of one sheet."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from .decoding import not_a_list
from .values import MAX_COLUMNS, Choices, Limits, Option, Reading, Row, Unreadable, excerpt

#: A workbook's XML may be this many times the limit. The text in its cells is held to the limit.
MARKUP_ALLOWANCE = 5
#: What even an empty workbook needs, and the most for a part that is loaded whole, such as styles.
SMALL_PART = 2 * 2**20
#: Time and memory go by the number of tags, which real workbooks have about this many bytes for.
BYTES_PER_TAG = 12
MAX_PARTS = 500
LAST_ROW = 2**20


def is_workbook(content: bytes | str) -> bool:
    """Whether this is a zip file, as a workbook is, whatever its name says."""
    return isinstance(content, bytes) and content.startswith(b"PK\3\4")


def read_workbook(data: bytes, choices: Choices, limits: Limits, reading: Reading) -> list[Row]:
    """The rows of the chosen sheet, or else of the first visible one that has any."""
    # Here, so that only the process that meets a workbook pays for loading the library.
    from openpyxl import load_workbook

    try:
        _check_unpacked(data, limits)
        with warnings.catch_warnings(action="ignore"):  # About styles and extensions.
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheets = [s for s in book.worksheets if s.sheet_state == "visible" and any(_rows(s))]
            if not sheets:
                return []
            _choose_sheet([sheet.title for sheet in sheets], choices, reading)
            rows, size = [], 0
            for row in _rows(sheets[reading.sheet - 1]):
                rows.append(row)
                size += len("".join(row.cells).encode())
                limits.check_size(size)
                limits.check_rows(len(rows), with_headings=True)
            return rows
    except Unreadable:
        raise
    except Exception as error:  # A damaged file can fail anywhere in zip, zlib, XML or openpyxl.
        message = _("That workbook is damaged. Open it and save it again, or paste its cells.")
        raise Unreadable(message) from error


def _check_unpacked(data: bytes, limits: Limits) -> None:
    """Refuse what is too large before any XML is parsed, which is the slow part."""
    most = limits.max_bytes * MARKUP_ALLOWANCE + SMALL_PART
    message = _("Unpacked, that workbook is too large: the limit is %(size)s of text. Split it.")
    too_large = Unreadable(message % {"size": limits.size})
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if not any(part.filename.startswith("xl/workbook.xml") for part in parts):
            raise not_a_list(_("a document or an archive"))
        # zipfile never yields more than the size that a part declares.
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > most:
            raise too_large
        tags = 0
        for part in parts:
            if part.filename.startswith("xl/media/"):
                continue
            with archive.open(part) as file:
                xml = file.read(part.file_size)
            tags += xml.count(b"<")
            is_streamed = "worksheets/" in part.filename or "sharedStrings" in part.filename
            is_loaded = not is_streamed and "calcChain" not in part.filename
            if tags > most / BYTES_PER_TAG or (is_loaded and len(xml) > SMALL_PART):
                raise too_large
            if b"<!ENTITY" in xml:
                raise ValueError("No spreadsheet program declares entities.")
            if limits.max_rows >= 10_000:  # Fewer are quickly counted in the chosen sheet alone.
                filled = xml.count(b"</v></c></row>") + xml.count(b"</is></c></row>")
                limits.check_rows(filled, with_headings=True)


def _choose_sheet(titles: list[str], choices: Choices, reading: Reading) -> None:
    reading.sheets = [excerpt(title, 31) for title in titles]
    if choices.sheet and choices.sheet > len(titles):
        raise Unreadable(_("The workbook has no sheet %(number)d.") % {"number": choices.sheet})
    reading.sheet = choices.sheet or 1
    if len(titles) > 1 and not choices.sheet:
        why = _("The workbook has %(count)d sheets, and only “%(first)s” is read.")
        reading.doubt(
            why % {"count": len(titles), "first": reading.sheets[0]},
            *(
                Option(_("Read “%(sheet)s”") % {"sheet": title}, "sheet", str(number))
                for number, title in enumerate(reading.sheets[1:6], 2)
            ),
        )


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs declare a wrong size.
    found = sheet.iter_rows(max_row=LAST_ROW, max_col=MAX_COLUMNS, values_only=True)
    for line, values in enumerate(found, 1):
        if values.count(None) < len(values):
            cells = ["" if value is None else _as_text(value) for value in values]
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                yield Row(line, cells)


def _as_text(value: object) -> str:
    # A spreadsheet turns the typed words "true" and "false" into values.
    if isinstance(value, bool):
        return str(value).lower()
    return str(value).replace("_x000D_", "")
