"""The verdict on each row: an entry, a duplicate, or refused with a reason."""

from operator import attrgetter

from django.utils.translation import gettext as _

from hangman_site.rules import Refusal, check_text, clean, fingerprint
from sentences.lists.exports import unguard
from sentences.lists.layout.markers import without_marker
from sentences.lists.values import Choices, Entry, Option, Reading, Remark, Row, excerpt
from sentences.models import MAX_CLUE_LENGTH, Collection, State

from . import tidying

MAX_COLLECTION_NAME_LENGTH = Collection._meta.get_field("name").max_length or 0
#: A longer cell is refused as it is, without the work of tidying it.
MAX_CELL_LENGTH = 5000
_IS_LETTER = attrgetter("is_letter")


def check_collection_name(name: str) -> None:
    """Raise a `Refusal` unless a collection can have this name."""
    if len(name) > MAX_COLLECTION_NAME_LENGTH or "\ufffd" in excerpt(name):
        message = _("A collection's name is at most %(limit)d printable characters.")
        raise Refusal("collection", message, limit=MAX_COLLECTION_NAME_LENGTH)


class Judge:
    """Sorts rows into a reading's entries, refused rows and duplicates."""

    def __init__(self, choices: Choices, reading: Reading, one_language: bool) -> None:
        self.choices, self.reading, self.one_language = choices, reading, one_language
        self.places: dict[tuple[str, str], int] = {}
        self.may_have_cut_too_much = False

    def take(self, row: Row) -> None:
        reading = self.reading
        text, clue = row.cell(reading.text_column), row.cell(reading.clue_column)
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
            reading.entries[place] = first._replace(
                collections=first.collections + entry.collections
            )
        else:
            reason = _("A duplicate of line %(line)d.") % {"line": first.line}
            reading.duplicates.append(Remark(row.line, excerpt(text), reason, "duplicate"))

    def _entry(self, row: Row, text: str, clue: str) -> tuple[Entry, str]:
        """The row's entry, and what to say if its text was shortened."""
        reading, change = self.reading, ""
        language, state = reading.language, ""
        collections: tuple[str, ...] = ()
        if not text.strip():
            message = _("Column %(number)d, which holds the texts, is empty in this row.")
            raise Refusal("empty", message, number=reading.text_column)
        if reading.is_export:
            text, clue = clean(unguard(text)), unguard(clue)
            language, collections, state = self._exported(row)
        elif self.choices.as_written or len(text) + len(clue) > MAX_CELL_LENGTH:
            text = clean(text[:MAX_CELL_LENGTH])
        else:
            text, clue, change = self._tidy(text, clue)
        # What the library held once it may hold again, whichever collection allowed it.
        allow_short_words = self.choices.allow_short_words or reading.is_export
        clue = clean(clue[:MAX_CELL_LENGTH])
        _check_clue(clue)
        cells = check_text(text, language, allow_short_words=allow_short_words)
        found, length = fingerprint(text, language), sum(map(_IS_LETTER, cells))
        return Entry(text, clue, row.line, language, found, collections, state, length), change

    def _tidy(self, text: str, clue: str) -> tuple[str, str, str]:
        whole = clean(tidying.plain(text))
        if self.reading.text_column > 1 or self.reading.separator in ("", "list"):
            whole = without_marker(whole)  # Otherwise it went with the line's start.
        tidying.check_intact(whole)
        bare, meaning = tidying.without_notes(whole)
        text, clue = tidying.first_form(bare), tidying.plain(clue)
        if text == whole:
            return text, clue, ""
        self.may_have_cut_too_much |= text != bare or bool(meaning)
        if meaning and not clue.strip():
            clue = meaning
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

    def conclude(self) -> None:
        """Add what can only be said of the list as a whole."""
        reading = self.reading
        reading.skipped.sort()
        if self.may_have_cut_too_much:
            reading.doubt(
                _("Notes in brackets, and forms after a “/”, are left out of the texts."),
                Option(_("Keep everything as written"), {"as_written": "on"}),
            )
        if any(remark.code == "short_word" for remark in reading.refused):
            reading.offers.append(Option(_("Allow short words"), {"allow_short_words": "on"}))


def _check_clue(clue: str) -> None:
    if len(clue) > MAX_CLUE_LENGTH:
        message = _("The clue is too long: the limit is %(limit)d characters.")
        raise Refusal("long_clue", message, limit=MAX_CLUE_LENGTH)
    if "\ufffd" in clue or (not clue.isprintable() and "\ufffd" in excerpt(clue, MAX_CLUE_LENGTH)):
        raise Refusal("unprintable", _("The clue holds a character that cannot be shown."))
