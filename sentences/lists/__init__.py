"""One reader for every list: pasted text, text files and workbooks, as people really save them.

`read_list` takes a `Source` to a `Reading`, and touches no database. Its steps are the modules
here: `decoding` or `workbooks`, `separators` and `splitting`, `columns`, `tidying`, `languages`.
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
