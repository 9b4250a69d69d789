"""A reading, cut to the size of a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from sentences.lists.entries.languages import language_name
from sentences.lists.files.decoding import CODE_PAGES, ENCODINGS
from sentences.lists.layout.splitting import SEPARATORS, separator_for
from sentences.lists.values import NO_COLUMN, Choices, Entry, Reading, Remark

FIRST_ENTRIES = 12
MAX_ENTRIES = 200
MAX_REMARKS = 1000


class Menu(NamedTuple):
    """A choice that can be changed. An option is a value, a label and whether it is picked."""

    name: str
    label: str
    options: list[tuple[str, Any, bool]]


class Remarks(NamedTuple):
    """The rows of one kind, and how many more there are than a page can show."""

    title: str
    shown: list[Remark]
    more: int
    is_open: bool

    @classmethod
    def of(cls, title: str, rows: list[Remark], *, is_open: bool) -> "Remarks":
        return cls(title, rows[:MAX_REMARKS], max(0, len(rows) - MAX_REMARKS), is_open)


@dataclass(frozen=True)
class Preview:
    """What `lists/preview.html` shows."""

    reading: Reading
    choices: Choices

    @property
    def language_name(self) -> str:
        """The list's language, as the person's own calls it."""
        return language_name(self.reading.language)

    @property
    def has_clues(self) -> bool:
        """Whether any entry has a clue."""
        return any(entry.clue for entry in self.reading.entries)

    @property
    def first_entries(self) -> list[Entry]:
        """Enough entries to see that the list was understood."""
        return self.reading.entries[:FIRST_ENTRIES]

    @property
    def further_entries(self) -> list[Entry]:
        """The entries that are shown on request."""
        return self.reading.entries[FIRST_ENTRIES:MAX_ENTRIES]

    @property
    def unseen_entries(self) -> int:
        """How many entries are not shown at all."""
        return max(0, len(self.reading.entries) - MAX_ENTRIES)

    @property
    def remarks(self) -> list[Remarks]:
        """The rows that are no entries or were changed, by kind, the refused ones first."""
        found = self.reading
        kinds = [
            (
                found.refused,
                ngettext("%d row is refused", "%d rows are refused", len(found.refused)),
            ),
            (
                found.duplicates,
                ngettext(
                    "%d duplicate is left out", "%d duplicates are left out", len(found.duplicates)
                ),
            ),
            (
                found.shortened,
                ngettext("%d text is shortened", "%d texts are shortened", len(found.shortened)),
            ),
            (
                found.skipped,
                ngettext("%d heading is left out", "%d headings are left out", len(found.skipped)),
            ),
        ]
        return [
            Remarks.of(title % len(rows), rows, is_open=rows is found.refused)
            for rows, title in kinds
            if rows
        ]

    @property
    def menus(self) -> list[Menu]:
        """The choices that make sense for this list."""
        reading, menus = self.reading, []
        if len(reading.sheets) > 1:
            sheets = list(enumerate(reading.sheets, 1))
            menus.append(self._menu("sheet", _("Sheet"), sheets, reading.sheet))
        if len(reading.columns) > 1:
            columns = [(n, f"{n}: {name}") for n, name in enumerate(reading.columns, 1)]
            clues = [(NO_COLUMN, _("No clues")), *columns]
            menus.append(self._menu("text_column", _("Text column"), columns, reading.text_column))
            menus.append(self._menu("clue_column", _("Clue column"), clues, reading.clue_column))
        if reading.separator:
            names = dict.fromkeys([*SEPARATORS, reading.separator])
            ways = [(name, separator_for(name).label) for name in names]
            menus.append(self._menu("separator", _("Layout"), ways, reading.separator))
        if reading.encoding in CODE_PAGES or self.choices.encoding:
            encodings = list(ENCODINGS.items())
            menus.append(self._menu("encoding", _("Encoding"), encodings, reading.encoding))
        if reading.skipped or self.choices.header or len(reading.columns) > 1:
            tops = [("", _("Find out")), ("yes", _("A heading")), ("no", _("An entry"))]
            menus.append(self._menu("header", _("First row"), tops, self.choices.header))
        return menus

    def _menu(self, name: str, label: str, options: Sequence[tuple[Any, Any]], now: Any) -> Menu:
        # A guess is posted as no choice, so that the reader guesses anew if the list is edited.
        is_guess = getattr(self.choices, name) in (None, "")
        return Menu(
            name,
            label,
            [
                ("" if is_guess and value == now else str(value), text, value == now)
                for value, text in options
            ],
        )
