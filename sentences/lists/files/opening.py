"""From a source, whatever its format, to its text or its cells."""

from sentences.lists.values import Choices, Limits, Reading, Row, Source

from .decoding import decode
from .workbooks import is_workbook, read_workbook


def open_source(
    source: Source, choices: Choices, limits: Limits, reading: Reading
) -> str | list[Row]:
    """The text, with "\\n" for every line end, or the rows of a workbook or a Word document.

    `reading` is told what was left out or guessed. Raises `Unreadable` if the source is past a
    limit, damaged, or no list at all.
    """
    content = source.content
    limits.check_size(
        len(content.encode(errors="replace") if isinstance(content, str) else content)
    )
    if isinstance(content, bytes) and is_workbook(content):
        return read_workbook(content, choices, limits, reading)
    return decode(content, choices, reading)
