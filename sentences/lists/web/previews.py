"""What the preview says of a reading, beside its grid."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from sentences.lists.entries.languages import language_name
from sentences.lists.files.decoding import ENCODINGS
from sentences.lists.values import Choices, Reading

from .grids import Grid


class Menu(NamedTuple):
    """A choice that can be changed. An option is a value, a label and whether it is picked."""

    name: str
    label: str
    options: list[tuple[str, Any, bool]]


@dataclass(frozen=True)
class Preview:
    """What `lists/preview.html` shows."""

    reading: Reading
    choices: Choices
    grid: Grid

    @property
    def language_name(self) -> str:
        """The list's language, as the person's own calls it."""
        return language_name(self.reading.language)

    @property
    def has_clues(self) -> bool:
        """Whether any entry has a clue."""
        return any(entry.clue for entry in self.reading.entries)

    @property
    def menus(self) -> list[Menu]:
        """The ways to get another grid out of this source."""
        reading, menus = self.reading, []
        if len(reading.sheets) > 1:
            menus.append(self._menu("sheet", _("Sheet"), enumerate(reading.sheets, 1)))
        if reading.layouts:
            others = [(other.choices["separator"], other.label) for other in reading.layouts]
            layouts = [(reading.separator, reading.layout_name), *others]
            menus.append(self._menu("separator", _("Layout"), layouts))
        if self.choices.encoding or reading.encoding[:3] not in ("", "utf"):
            menus.append(self._menu("encoding", _("Encoding"), ENCODINGS.items()))
        return menus

    def _menu(self, name: str, label: str, options: Iterable[tuple[Any, Any]]) -> Menu:
        # A guess is posted as no choice, so that the reader guesses anew if the list is edited.
        now, chosen = getattr(self.reading, name), getattr(self.choices, name) or ""
        shown = [(str(chosen if key == now else key), text, key == now) for key, text in options]
        return Menu(name, label, shown)
