"""Bring the catalogues in line with the source, compile them, and say what is left to translate.

    python -m tests.languages.make_catalogues [CODE ...]

It needs Babel, and no gettext. A second run changes nothing.
"""

import os
import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from io import BytesIO
from pathlib import Path

import django
from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.conf import settings
from django.utils.translation import templatize

from .faults import faults_of

ROOT = Path(__file__).parents[2]
SOURCES = {"games": "*.py", "hangman_site": "*.py", "sentences": "*.py", "templates": "*.html"}
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
    "npgettext_lazy": ((1, "c"), 2, 3),
}
HEADER = "# See docs/languages.md."
#: Babel writes dates into a header. This one keeps the files the same from run to run.
NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)


def translated_codes() -> list[str]:
    return [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]


def po_file(code: str) -> Path:
    return Path(settings.LOCALE_PATHS[0], code, "LC_MESSAGES", "django.po")


def source_files() -> Iterator[Path]:
    for folder, pattern in SOURCES.items():
        files = (ROOT / folder).rglob(pattern)
        yield from sorted((f for f in files if "migrations" not in f.parts), key=Path.as_posix)


@cache
def marked_texts() -> list[Message]:
    """Every text that the source marks, with its files and its `Translators:` comments."""
    found = Catalog()
    for file in source_files():
        code = file.read_text(encoding="utf-8")
        if file.suffix == ".html":
            code = re.sub(r"(?m)^[ \t]+", "", templatize(code))
        elif "gettext" not in code:
            continue
        texts = extract("python", BytesIO(code.encode()), KEYWORDS, ["Translators:"])
        for _line, text, comments, context in texts:
            place = (file.relative_to(ROOT).as_posix(), None)
            found.add(text, locations=[place], auto_comments=comments, context=context)
    return [message for message in found if message.id]


def read(code: str) -> Catalog:
    with po_file(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def _empty(code: str) -> Catalog:
    nobody = dict.fromkeys(["msgid_bugs_address", "last_translator", "language_team"], "-")
    dates = dict.fromkeys(["creation_date", "revision_date"], NO_DATE)
    return Catalog(
        code, None, HEADER, project="hangman-site", version="1", fuzzy=False, **nobody, **dates
    )


def updated(code: str) -> Catalog:
    """The marked texts, with the header and the translations of the language's catalogue."""
    old, new = read(code) if po_file(code).exists() else _empty(code), _empty(code)
    new.header_comment, new.mime_headers = old.header_comment, old.mime_headers
    for marked in marked_texts():
        message = new[marked.id] = marked.clone()
        if known := old.get(marked.id, marked.context):
            message.user_comments = known.user_comments
            if known.id == marked.id:  # Or else its plural has changed, or it has gained one.
                message.string = known.string
                message.flags |= known.flags & {"fuzzy"}
    return new


def compiled(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def main(codes: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hangman_site.settings")
    django.setup()
    if unknown := set(codes) - set(translated_codes()):
        sys.exit(f"LANGUAGES has no translated language {', '.join(sorted(unknown))}.")
    for code in codes or translated_codes():
        catalogue = updated(code)
        po_file(code).parent.mkdir(parents=True, exist_ok=True)
        with po_file(code).open("wb") as file:
            write_po(file, catalogue, width=0, include_lineno=False)
        po_file(code).with_suffix(".mo").write_bytes(compiled(catalogue))
        faults = list(faults_of(catalogue))
        print(f"{code}: {len(catalogue)} texts, {len(faults)} to mend", *faults[:20], sep="\n  ")


if __name__ == "__main__":
    main(sys.argv[1:])
