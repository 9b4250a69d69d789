"""A plain UTF-8 file of sentences, one a line, in place of the library."""

import stat
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ValidationError
from django.db.models import F
from django.utils.translation import gettext as _

from hangman_site.rules import DEFAULT_LANGUAGE, clean, fingerprint

from .files import replacing
from .models import SentenceQuerySet
from .validation import validate_text

CANDIDATES = 500
STARTERS = [
    "anna has apples",
    "Practice makes perfect",
    "Penguins swim but never fly",
    "Actions speak louder than words",
    "Rainbows need both sun and rain",
    "Many hands make light work",
]


class SentenceFile:
    """The file, read anew for each use, so that edits made meanwhile are not lost."""

    def __init__(self, path: Path, language: str = DEFAULT_LANGUAGE) -> None:
        self.path, self.language = path, language

    def create(self, library: SentenceQuerySet) -> int:
        """Write the file with a few sentences of its language, and return how many: maybe none."""
        texts = STARTERS if self.language == DEFAULT_LANGUAGE else self._starters_from(library)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(self.path, 0o644) as file:
            file.write("".join(f"{text}\n" for text in texts).encode())
        return len(texts)

    def read(self) -> tuple[list[str], list[str]]:
        """The good sentences, and a complaint for each bad line."""
        good: dict[str, str] = {}
        complaints = []
        lines = self.path.read_text(encoding="utf-8-sig", errors="replace").split("\n")
        for number, line in enumerate(lines, 1):
            try:
                if "\N{REPLACEMENT CHARACTER}" in line:
                    raise ValidationError(_("It is not UTF-8."))
                if text := clean(line):
                    good[self._check(text, good)] = text
            except ValidationError as error:
                said = {"number": number, "reason": error.messages[0]}
                complaints.append(_("Line %(number)d: %(reason)s") % said)
        return list(good.values()), complaints

    def add(self, text: str) -> None:
        """Append a sentence, atomically, and leave every other byte as it is."""
        self._check(text, {fingerprint(known, self.language): known for known in self.read()[0]})
        old = self.path.read_bytes()
        line_end = b"\r\n" if b"\r\n" in old else b"\n"
        if old and not old.endswith((b"\n", b"\r")):
            old += line_end
        with replacing(self.path, stat.S_IMODE(self.path.stat().st_mode)) as file:
            file.write(old + clean(text).encode() + line_end)

    def _starters_from(self, library: SentenceQuerySet) -> list[str]:
        """Sentences before words, and none with the short words that a file may not have."""
        rows = library.published().filter(language=self.language)
        texts = rows.order_by(F("familiarity").desc(nulls_first=True), "lot")
        starters = []
        for text in texts.values_list("text", flat=True)[:CANDIDATES]:
            with suppress(ValidationError):
                validate_text(text, self.language)
                starters.append(text)
        return starters[: len(STARTERS)]

    def _check(self, text: str, known: dict[str, str]) -> str:
        validate_text(text, self.language)
        if (found := fingerprint(text, self.language)) in known:
            raise ValidationError(_("That is a duplicate: the file has this sentence already."))
        return found
