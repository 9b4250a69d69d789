"""The site's own csv: its header, and how its cells are kept from running as formulas."""

import re

EXPORT_HEADER = ["text", "clue", "collection", "language", "state"]
# Where a cell starts: also after a semicolon, at which Excel cuts a csv in much of the world.
_CELL_START = r"(?:^|(?<=;))"
_FORMULA = r"""(?='*+(?:[\s"]*+[=+\-@＝＋－＠]|[\t\r\n]))"""
_UNGUARDED = re.compile(_CELL_START + _FORMULA)
_GUARDED = re.compile(_CELL_START + "'" + _FORMULA)


def is_export_header(line: str) -> bool:
    """Whether a line is the header, however a spreadsheet has saved it again."""
    return re.findall(r"\w+", line[:200].lower()) == EXPORT_HEADER


def guard(cell: str) -> str:
    """A cell that no spreadsheet runs as a formula: an apostrophe goes before one that it would."""
    return _UNGUARDED.sub("'", cell)


def unguard(cell: str) -> str:
    """The cell that `guard` was given."""
    return _GUARDED.sub("", cell) if "'" in cell else cell
