"""From an .xlsx file to the rows of one sheet."""

import io
import zipfile
from itertools import islice

from django.utils.translation import gettext as _

from sentences.lists.values import Choices, Limits, Option, Reading, Row, Unreadable, excerpt

from .decoding import not_a_list
from .xlsx import Workbook

#: A workbook's XML may be this many times the limit. The text in its cells is held to the limit.
MARKUP_ALLOWANCE = 5
#: What even an empty workbook needs, and the most for a part that is loaded whole, such as styles.
SMALL_PART = 2 * 2**20
#: Time and memory go by the number of tags, which real workbooks have about this many bytes for.
BYTES_PER_TAG = 12
MAX_PARTS = 500
#: A sheet with fewer rows is taken for a cover if a fuller one follows.
FEW_ROWS = 4


def is_workbook(content: bytes) -> bool:
    """Whether this is a zip file, as a workbook is, whatever its name says."""
    return content.startswith(b"PK\3\4")


def read_workbook(data: bytes, choices: Choices, limits: Limits, reading: Reading) -> list[Row]:
    """The rows of the chosen sheet, or else of the first visible one that holds a list."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_unpacked(archive, limits)
            book = Workbook(archive)
            if len({path for _title, path in book.sheets}) < len(book.sheets):
                raise ValueError("Two sheets are one part, which would be parsed again and again.")
            sizes = {path: len(list(islice(book.rows(path), FEW_ROWS))) for _t, path in book.sheets}
            sheets = [(title, path) for title, path in book.sheets if sizes[path]]
            if not sheets:
                return []
            likeliest = max(range(len(sheets)), key=lambda index: sizes[sheets[index][1]])
            _choose_sheet([title for title, _path in sheets], likeliest + 1, choices, reading)
            rows, size = [], 0
            for row in book.rows(sheets[reading.sheet - 1][1]):
                rows.append(row)
                size += len("".join(row.cells).encode())
                limits.check_size(size)
                limits.check_rows(len(rows), with_headings=True)
            return rows
    except Unreadable:
        raise
    except Exception as error:  # A damaged file can fail anywhere in zip, zlib or XML.
        message = _("That workbook is damaged. Open it and save it again, or paste its cells.")
        raise Unreadable(message) from error


def _check_unpacked(archive: zipfile.ZipFile, limits: Limits) -> None:
    """Refuse what is too large before any XML is parsed, which is the slow part."""
    most = limits.max_bytes * MARKUP_ALLOWANCE + SMALL_PART
    message = _("Unpacked, that workbook is too large: the limit is %(size)s of text. Split it.")
    too_large = Unreadable(message % {"size": limits.size})
    parts = archive.infolist()
    if not any(part.filename == "xl/workbook.xml" for part in parts):
        raise not_a_list(_("a document or an archive"))
    # zipfile never yields more than the size that a part declares.
    if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > most:
        raise too_large
    tags = 0
    for part in parts:
        if part.filename.startswith("xl/media/") and not part.filename.endswith(".xml"):
            continue
        with archive.open(part) as file:
            xml = file.read(part.file_size)
        tags += xml.count(b"<")
        is_loaded = part.filename.endswith(("styles.xml", "workbook.xml", ".rels"))
        if tags > most / BYTES_PER_TAG or (is_loaded and len(xml) > SMALL_PART):
            raise too_large
        if limits.max_rows >= 10_000:  # Fewer are quickly counted in the chosen sheet alone.
            filled = xml.count(b"</v></c></row>") + xml.count(b"</is></c></row>")
            limits.check_rows(filled, with_headings=True)


def _choose_sheet(titles: list[str], likeliest: int, choices: Choices, reading: Reading) -> None:
    reading.sheets = [excerpt(title, 31) for title in titles]
    if choices.sheet and choices.sheet > len(titles):
        raise Unreadable(_("The workbook has no sheet %(number)d.") % {"number": choices.sheet})
    reading.sheet = choices.sheet or likeliest
    if len(titles) > 1 and not choices.sheet:
        why = _("The workbook has %(count)d sheets, and only “%(first)s” is read.")
        reading.doubt(
            why % {"count": len(titles), "first": reading.sheets[likeliest - 1]},
            *(
                Option(_("Read “%(sheet)s”") % {"sheet": title}, {"sheet": str(number)})
                for number, title in enumerate(reading.sheets[:6], 1)
                if number != likeliest
            ),
        )
