"""One reader for every list: pasted text, text files and workbooks, as people really save them.

`read_list` takes a `Source` to a `Reading`, and touches no database. Its steps are the modules
here:

1. `tables` makes rows of cells, from a workbook (`workbooks`, `xlsx`) or from text (`decoding`,
   `markers`, `separators`, `splitting`).
2. `rows` and `columns` find the entries among them, by the words in `headings`.
3. `languages` offers the languages that the letters fit.
4. `judging` accepts or refuses each row, after `tidying`, or literally if it is one of `exports`.

`forms`, `previews` and `parcels` put the reader on a page.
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
