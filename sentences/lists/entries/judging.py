"""The verdict on each row: an entry, a duplicate, or refused with a reason."""

import re

from django.utils.translation import gettext as _

from hangman_site.rules import Refusal, check_text, clean, fingerprint
from sentences.excerpts import excerpt
from sentences.export_format import unguard
from sentences.lists.values import Choices, Entry, Reading, Remark, Row, as_written
from sentences.models import State
from sentences.validation import check_clue, check_collection_name

from . import tidying

#: A longer cell is refused as it is, without the work of tidying it.
MAX_CELL_LENGTH = 20_000
# Nearly all cells are only words, and have nothing to tidy. A short last word may be a note.
_BARE_TEXT, _BARE_CLUE = re.compile(r"[\w ]*+(?<=[^\W_]{5})"), re.compile(r"(?:[^\W_]++|[ ,.])*+")


class Judge:
    """Sorts rows into a reading's entries, refused rows and duplicates."""

    def __init__(self, choices: Choices, reading: Reading, one_language: bool) -> None:
        self.choices, self.reading, self.one_language = choices, reading, one_language
        self.places: dict[tuple[str, str], int] = {}
        #: Whether the rows are Anki's cards, whose back may start with their front.
        self.is_card = "html" in reading.declared

    def take(self, row: Row, text: str, clue: str) -> None:
        reading = self.reading
        try:
            entry, change = self._entry(row, text, clue)
        except Refusal as refusal:
            written = excerpt(text.strip() or ", ".join(filter(None, row.cells)))
            reading.refused.append(Remark(row.line, written, refusal.explain(_), refusal.code))
            return
        place = self.places.setdefault((entry.language, entry.fingerprint), len(reading.entries))
        if place == len(reading.entries):
            reading.entries.append(entry)
            if change:
                reading.shortened.append(Remark(row.line, excerpt(text), change))
            return
        first = reading.entries[place]
        if entry.collections and entry.collections[0] not in first.collections:
            # The export has a row for each collection that a sentence is in.
            collections = first.collections + entry.collections
            reading.entries[place] = first._replace(collections=collections)
        else:
            reason = _("A duplicate of line %(line)d.") % {"line": first.line}
            reading.duplicates.append(Remark(row.line, excerpt(text), reason, "duplicate"))

    def _entry(self, row: Row, text: str, clue: str) -> tuple[Entry, str]:
        """The row's entry, and what to say if its text was shortened."""
        reading, change = self.reading, ""
        language, state = reading.language, ""
        collections: tuple[str, ...] = ()
        if not text.strip():
            raise Refusal("empty", _("The column that holds the texts is empty in this row."))
        if reading.is_export:
            text, clue = clean(unguard(text)), unguard(clue)
            language, collections, state = self._exported(row)
        elif self.choices.as_written or len(text) + len(clue) > MAX_CELL_LENGTH:
            text = clean(text[:MAX_CELL_LENGTH])
        elif self.is_card or not (_BARE_TEXT.fullmatch(text) and _BARE_CLUE.fullmatch(clue)):
            text, clue, change = self._tidy(row.line, text, clue)
        else:
            text = clean(text)
        # What the library held once it may hold again, whichever collection allowed it.
        allow_short_words = self.choices.allow_short_words or reading.is_export
        clue = clean(clue[:MAX_CELL_LENGTH])
        check_clue(clue)
        cells = check_text(text, language, allow_short_words=allow_short_words)
        length = len((found := fingerprint(text, language)).replace(" ", ""))
        if len(cells) != len(text):  # Some letter has a mark of its own.
            length = sum(cell.is_letter for cell in cells)
        return Entry(text, clue, row.line, language, found, collections, state, length), change

    def _tidy(self, line: int, text: str, clue: str) -> tuple[str, str, str]:
        text, clue = tidying.sides(tidying.plain(text), tidying.plain(clue), is_card=self.is_card)
        whole = clean(text)
        tidying.check_intact(whole)
        bare, notes = tidying.without_notes(whole, self.reading.language)
        text = tidying.first_form(bare)
        if text == whole:
            return text, clue, ""
        if text != bare or notes:
            why = _("Line %(line)d, “%(row)s”, loses a note in brackets or a form after a “/”.")
            self.reading.doubt_row(why, line, whole, as_written())
        if notes and not clue.strip() and whole.endswith(")"):
            clue = notes[-1]
        return text, clue, _("Read as “%(text)s”.") % {"text": excerpt(text)}

    def _exported(self, row: Row) -> tuple[str, tuple[str, ...], str]:
        name = clean(unguard(row.cell(3)[:MAX_CELL_LENGTH]))
        language = excerpt(row.cell(4), 20).lower() or self.reading.language
        state = excerpt(row.cell(5), 20).lower()
        check_collection_name(name)
        if state and state not in State.values:
            message = _("“%(state)s” is no state. Use one of: %(states)s.")
            raise Refusal("state", message, state=state, states=", ".join(State.values))
        if self.one_language and language != self.reading.language:
            raise Refusal("language", _("It is in another language than the list."))
        return language, (name,) if name else (), state
