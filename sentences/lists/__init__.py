"""One reader for every list: pasted text, text files and workbooks, as people really save them.

`read_list` takes a `Source` to a `Reading`, and touches no database. Its steps are the folders
here:

1. `files` turns bytes into text, or into the cells of a workbook.
2. `layout` makes a table of them.
3. `entries` finds the entries in the table, and accepts or refuses each.

`web` puts the reader on a page.
"""

from .reader import read_list
from .values import (
    CURATOR_LIMITS,
    Choices,
    Doubt,
    Entry,
    Limits,
    Reading,
    Remark,
    Source,
    Unreadable,
)

__all__ = [
    "CURATOR_LIMITS",
    "Choices",
    "Doubt",
    "Entry",
    "Limits",
    "Reading",
    "Remark",
    "Source",
    "Unreadable",
    "read_list",
]
