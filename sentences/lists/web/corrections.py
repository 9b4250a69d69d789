"""What a person has changed in the grid, carried from one preview to the next.

A page shows only some rows, so all corrections travel in one hidden field, by the names of the
fields that made them. A row's name comes from its cells. So its corrections still find it when
lines are added to the list, and never land on another row.
"""

import json
import re
import zlib
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from sentences.lists.values import CLUE, MAX_COLUMNS, TEXT, Choices, Doubt, Reading, Unreadable

MAX_CORRECTIONS = 2000
#: Twice what a text or a clue may have. A longer cell is shown cut, and stays whole until edited.
MAX_CELL_LENGTH = 400
FIELD_NAME = re.compile(r"(role|use|cell)-[-0-9a-f]{1,30}")


def as_cell(text: str) -> str:
    """The text as a field of the grid holds it: one line, which any database can store."""
    return " ".join(re.sub("[\0\ud800-\udfff]", "", text[:MAX_CELL_LENGTH]).split())


def checksum(*parts: object) -> str:
    """A short name for these values."""
    return f"{zlib.crc32(ascii(parts).encode()):x}"


class Corrections:
    """Those that a POST carries, with those that it makes on its own page of the grid."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.made, shown = _fields(data.get("corrections")), _fields(data.get("shown"))
        changed = {}
        for name, was in shown.items():
            # A box that is not ticked is not sent.
            now = as_cell(data.get(name, "" if name.startswith("use-") else was))
            if now != was:
                changed[name] = now
        if any(name.startswith("role-") for name in changed):
            self.made |= {name: was for name, was in shown.items() if name.startswith("role-")}
        self.made |= changed
        #: Whether some were one too many, and whether some are for rows that are not in this grid.
        self.has_too_many, self.has_strays = len(self.made) > MAX_CORRECTIONS, False
        self.made = dict(list(self.made.items())[:MAX_CORRECTIONS])

    def lay_over(self, guess: Reading, clicked: Mapping[str, str]) -> None:
        """Name the columns and rows of the reader's guess, and do as a clicked button says."""
        self.guess, width = guess, min(MAX_COLUMNS, len(guess.roles))
        shape = checksum(guess.separator, guess.sheet, width)
        self.role_names = [f"role-{shape}-{column}" for column in range(1, width + 1)]
        self.row_names, seen = [], Counter[str]()
        for row in guess.grid:
            seen[name := checksum(row.cells)] += 1
            self.row_names.append(f"{name}-{seen[name]}")
        if "undo" in clicked:
            self.made = {}
        elif "roles" in clicked:
            roles = [*map(as_cell, clicked["roles"].split(",")), *[""] * width]
            self.made |= zip(self.role_names, roles, strict=False)
        elif clicked.keys() & {"text_column", "clue_column"}:
            self.made = {k: value for k, value in self.made.items() if k not in self.role_names}

    @property
    def roles(self) -> tuple[str, ...]:
        """What the person has said that the columns are, or nothing."""
        roles = [self.made[name] for name in self.role_names if name in self.made]
        return tuple(role if role in (TEXT, CLUE) else "" for role in roles)

    def read(self, read: Callable[[Choices], Reading], choices: Choices) -> Reading:
        """The list as corrected. If that is no list, a reading without entries that says why."""
        if not self.made:
            return self.guess
        self.guess.entries.clear()  # A curator's list should not be in memory twice.
        try:
            if self.roles and TEXT not in self.roles:
                raise Unreadable(_("No column is the text. Say which one is to be guessed."))
            return read(self._applied_to(choices))
        except Unreadable as error:
            return replace(self.guess, doubts=[Doubt(str(error))], offers=[], refused=[])

    def _applied_to(self, choices: Choices) -> Choices:
        places, used, edits = {name: n for n, name in enumerate(self.row_names)}, {}, {}
        for name, value in self.made.items():
            kind, _dash, place = name.partition("-")
            row, _dash, column = place.rpartition("-")
            if kind == "use" and place in places:
                used[places[place]] = bool(value)
            elif kind == "cell" and row in places and column.isdecimal():
                # One that is typed back is as it came again, with its line breaks.
                if value != as_cell(self.guess.grid[places[row]].cell(int(column))):
                    edits[places[row], int(column)] = value
            elif kind != "role":
                self.has_strays = True
        return replace(choices, roles=self.roles, used=used, edits=edits)

    @property
    def packed(self) -> str:
        """The value of the field `corrections`."""
        return json.dumps(self.made, ensure_ascii=False)


def _fields(packed: str | None) -> dict[str, str]:
    try:
        fields = dict(json.loads(packed or "{}"))
        return {k: as_cell(value) for k, value in fields.items() if FIELD_NAME.fullmatch(k)}
    except (ValueError, TypeError, RecursionError):
        return {}
