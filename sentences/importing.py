"""How a list's entries join the library: all of them, or none."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, islice
from operator import attrgetter
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db import IntegrityError, OperationalError, connection, transaction
from django.db.models import Model
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from hangman_site.rules import Familiarity, Refusal, check_text, clean

from .lists import Entry
from .lists.reader import check_collection_name
from .lists.values import Progress
from .models import Collection, Membership, Sentence, State

#: Rows are handled so many at a time, which bounds memory and the parameters of a query.
BATCH = 900
T = TypeVar("T")


@dataclass
class Outcome:
    """What an import did, or would do."""

    added: int = 0
    #: Entries that the library had already, and how many of those joined a collection.
    known: int = 0
    joined: int = 0
    new_collections: list[str] = field(default_factory=list)

    def summary(self) -> str:
        """The counts in words, which fit before the import as well as after."""
        parts = [ngettext("%s new sentence.", "%s new sentences.", self.added) % f"{self.added:,}"]
        if self.known:
            known = ngettext(
                "%s is in the library already.", "%s are in the library already.", self.known
            )
            parts.append(known % f"{self.known:,}")
        if self.joined:
            parts.append(_("Of those, new to a collection: %s.") % f"{self.joined:,}")
        if self.new_collections:
            names = ", ".join(f"“{name}”" for name in self.new_collections[:10])
            names += ", …" * (len(self.new_collections) > 10)
            new = ngettext("New collection: %s.", "New collections: %s.", len(self.new_collections))
            parts.append(new % names)
        return " ".join(parts)


def insert(new: Sequence[tuple[Sentence, Iterable[int]]]) -> None:
    """Save sentences in bulk, each into the collections with the given ids.

    They must be derived, and be no duplicates.
    """
    names = [field.attname for field in Sentence._meta.fields if not field.primary_key]
    for batch in _batches(new):
        _insert_rows(Sentence, names, [attrgetter(*names)(sentence) for sentence, _homes in batch])
        saved = Sentence.objects.filter(key__in=[sentence.key for sentence, _homes in batch])
        ids = dict(saved.values_list("key", "pk"))
        _join([(ids[sentence.key], home) for sentence, homes in batch for home in homes])


def import_entries(
    entries: Sequence[Entry],
    collection: str = "",
    *,
    allow_short_words: bool = False,
    familiarity: int = Familiarity.BROADER,
    dry_run: bool = False,
    progress: Progress | None = None,
) -> Outcome:
    """Publish a reading's entries in one transaction, or with `dry_run` only count.

    Each goes into the collection of this name or slug, and into those that it names itself. A
    missing collection is created. A sentence that the library has joins them and is otherwise
    left as it is, so a second import does nothing. A new one in a word list gets `familiarity`.

    Raises `ValidationError`, with nothing saved, for a bad name or a clash with another change.
    """
    collection = clean(collection)
    try:
        check_collection_name(collection)
    except Refusal as refusal:
        raise ValidationError(refusal.explain(_)) from None
    run = _Import(collection, allow_short_words, familiarity, dry_run)
    if dry_run:  # With no transaction, which on SQLite would hold up every player.
        return run.all_of(entries, progress)
    try:
        with transaction.atomic():
            return run.all_of(entries, progress)
    except (IntegrityError, OperationalError) as error:
        message = _("Nothing was imported, as the database refused: %(error)s. Try again.")
        raise ValidationError(message % {"error": error}) from error


class _Import:
    def __init__(self, name: str, allow_short_words: bool, familiarity: int, dry_run: bool) -> None:
        self.name, self.allow_short_words = name, allow_short_words
        self.familiarity, self.dry_run = familiarity, dry_run
        self.outcome = Outcome()
        #: By slug and by folded name, as `Collection.objects.named` finds them.
        self.collections: dict[str, Collection] = {}
        self.slugs: set[str] = set()
        self.created: set[str] = set()

    def all_of(self, entries: Sequence[Entry], progress: Progress | None) -> Outcome:
        existing = list(Collection.objects.all())
        self.slugs = {found.slug for found in existing}
        self.collections = {found.slug: found for found in existing}
        self.collections |= {found.name.casefold(): found for found in existing}
        done = 0
        for batch in _batches(entries):
            self._take(batch)
            done += len(batch)
            if progress:
                progress(done, len(entries))
        return self.outcome

    def _take(self, batch: list[Entry]) -> None:
        rows = Sentence.objects.filter(fingerprint__in=[entry.fingerprint for entry in batch])
        known = {row[:2]: row[2] for row in rows.values_list("language", "fingerprint", "pk")}
        members = Membership.objects.filter(sentence_id__in=known.values())
        present = set(members.values_list("sentence_id", "collection_id"))
        new, joining = [], []
        for entry in batch:
            homes = self._homes(entry)
            if pk := known.get((entry.language, entry.fingerprint)):
                missing = [(pk, home.pk) for home in homes if (pk, home.pk) not in present]
                joining += missing
                self.outcome.known += 1
                self.outcome.joined += bool(missing)
                continue
            self.outcome.added += 1
            if not self.dry_run:
                new.append((self._sentence(entry, homes), [home.pk for home in homes]))
        if not self.dry_run:
            insert(new)
            _join(joining)

    def _sentence(self, entry: Entry, homes: list[Collection]) -> Sentence:
        # The reader has worked out what `Sentence.derive` would.
        return Sentence(
            text=entry.text,
            clue=entry.clue,
            language=entry.language,
            fingerprint=entry.fingerprint,
            length=entry.length,
            state=entry.state or State.PUBLISHED.value,
            familiarity=int(self.familiarity) if any(h.is_word_list for h in homes) else None,
        )

    def _homes(self, entry: Entry) -> list[Collection]:
        found = (self._collection(name) for name in (self.name, *entry.collections) if name)
        homes = list({home.slug: home for home in found}.values())
        # An export does not say that a collection allows short words, but its entries show it.
        if entry.collections and not self.dry_run:
            strict = [h for h in homes if h.slug in self.created and not h.allow_short_words]
            if strict and _has_short_word(entry):
                for home in strict:
                    home.allow_short_words = True
                    home.save()
        return homes

    def _collection(self, name: str) -> Collection:
        if (key := name.casefold()) not in self.collections:
            stem = slugify(name)[:60] or "collection"
            slugs = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
            slug = next(slug for slug in slugs if slug not in self.slugs)
            made = Collection(name=name, slug=slug, allow_short_words=self.allow_short_words)
            if not self.dry_run:
                made.save()
            self.collections[key] = made
            self.slugs.add(slug)
            self.created.add(slug)
            self.outcome.new_collections.append(name)
        return self.collections[key]


def _has_short_word(entry: Entry) -> bool:
    try:
        check_text(entry.text, entry.language)
    except Refusal:
        return True
    return False


def _join(pairs: list[tuple[int, int]]) -> None:
    _insert_rows(Membership, ["sentence_id", "collection_id"], pairs)


def _insert_rows(model: type[Model], columns: list[str], rows: Sequence[Sequence[Any]]) -> None:
    """Texts and numbers, as they are. `bulk_create` prepares each value in Python, which takes
    longer than the insert itself, and on SQLite every player waits meanwhile.
    """
    quote = connection.ops.quote_name
    names, marks = ", ".join(map(quote, columns)), ", ".join(["%s"] * len(columns))
    with connection.cursor() as cursor:
        sql = f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({marks})"
        cursor.executemany(sql, rows)


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, BATCH)):
        yield batch
