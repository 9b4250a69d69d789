"""How a list's entries join the library: all of them, or none."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from operator import attrgetter

from django.core.exceptions import ValidationError
from django.db import IntegrityError, OperationalError
from django.utils.formats import number_format
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from hangman_site.rules import Familiarity, Refusal, clean
from sentences.lists.values import Progress, Remark

from .excerpts import excerpt
from .lists import Entry
from .models import Collection, Sentence, State, new_key, new_lot
from .staging import SentenceRow, batches, staging
from .validation import check_collection_name, has_short_word

#: Rows are handled so many at a time, which bounds memory and the parameters of a query.
BATCH = 900
PUBLISHED = State.PUBLISHED.value


@dataclass
class Outcome:
    """What an import did, or would do."""

    added: int = 0
    #: Entries that the library had already, and how many of those joined a collection.
    known: int = 0
    joined: int = 0
    new_collections: list[Collection] = field(default_factory=list)
    #: The known entries that say something else than the library, which keeps its own.
    differing: list[Remark] = field(default_factory=list)

    def differences(self) -> str:
        """The number of `differing` entries in words."""
        number = len(self.differing)
        return ngettext(
            "%(count)s row differs from the library, which keeps its own",
            "%(count)s rows differ from the library, which keeps its own",
            number,
        ) % _count(number)

    def summary(self) -> str:
        """The counts in words, which fit before the import as well as after."""
        parts = [
            ngettext("%(count)s new sentence.", "%(count)s new sentences.", self.added)
            % _count(self.added)
        ]
        if self.known:
            known = ngettext(
                "%(count)s is in the library already.",
                "%(count)s are in the library already.",
                self.known,
            )
            parts.append(known % _count(self.known))
        if self.joined:
            parts.append(_("Of those, new to a collection: %(count)s.") % _count(self.joined))
        if self.differing:
            parts.append(f"{self.differences()}.")
        if names := [made.name for made in self.new_collections if not made.is_word_list]:
            new = ngettext("New collection: %s.", "New collections: %s.", len(names))
            parts.append(new % _listed(names))
        if names := [made.name for made in self.new_collections if made.is_word_list]:
            new = ngettext("New word list: %s.", "New word lists: %s.", len(names))
            parts.append(new % _listed(names))
        return " ".join(parts)


def _count(number: int) -> dict[str, str]:
    return {"count": number_format(number, force_grouping=True)}


def _listed(names: list[str]) -> str:
    return ", ".join(f"“{name}”" for name in names[:10]) + (", …" if len(names) > 10 else "")


def insert(new: Sequence[tuple[Sentence, Iterable[int]]]) -> None:
    """Save sentences in bulk, each into the collections with the given ids.

    They must be derived, and be no duplicates.
    """
    columns, keys = (
        attrgetter(*SentenceRow._fields),
        dict(Collection.objects.values_list("pk", "key")),
    )
    with staging() as stage:
        stage.add(
            (SentenceRow(*columns(sentence)) for sentence, _homes in new),
            ((sentence.key, keys[home]) for sentence, homes in new for home in homes),
        )
        stage.save()


def import_entries(
    entries: Sequence[Entry],
    collection: str = "",
    *,
    allow_short_words: bool = False,
    word_list: bool = False,
    familiarity: int = Familiarity.BROADER,
    dry_run: bool = False,
    progress: Progress | None = None,
) -> Outcome:
    """Publish a reading's entries in one transaction, or with `dry_run` only count.

    Each goes into the collection of this name or slug, and into those that it names itself. A
    missing collection is created. A sentence that the library has joins them and is otherwise
    left as it is, so a second import does nothing. A new one in a word list gets `familiarity`.

    With `word_list`, the named collection is created as a word list, and so is each one that the
    entries name and mostly fill with words. A collection that exists is never changed.

    Raises `ValidationError`, with nothing saved, for a bad name or a clash with another change.
    """
    collection = clean(collection)
    try:
        check_collection_name(collection)
    except Refusal as refusal:
        raise ValidationError(refusal.explain(_)) from None
    homes = _Homes(collection, entries, allow_short_words=allow_short_words, word_list=word_list)
    outcome = Outcome(new_collections=homes.new)
    try:
        with staging() as stage:
            for batch in batches(entries, BATCH):
                new, members = _compare(batch, homes, outcome)
                if not dry_run:
                    stage.add((_row(key, entry, homes, familiarity) for key, entry in new), members)
                if progress:
                    progress(outcome.added + outcome.known, len(entries))
            if not dry_run:
                stage.save(homes.new)
    except (IntegrityError, OperationalError) as error:
        raise ValidationError(
            _("Nothing was imported: the library changed meanwhile. Try again.")
            if isinstance(error, IntegrityError)
            else _("Nothing was imported: the database is busy, down or full. Try again.")
        ) from error
    return outcome


class _Homes:
    """The collections that an import fills. Those that are `new` are not saved yet."""

    def __init__(
        self, name: str, entries: Sequence[Entry], *, allow_short_words: bool, word_list: bool
    ) -> None:
        existing = list(Collection.objects.all())
        self.slugs = {found.slug for found in existing}
        #: By slug and by folded name, as `Collection.objects.named` finds them.
        self.by_name = {found.slug: found for found in existing}
        self.by_name |= {found.name.casefold(): found for found in existing}
        self.name = name
        self.by_names: dict[tuple[str, ...], list[Collection]] = {}
        self.new: list[Collection] = []
        if name and entries and name.casefold() not in self.by_name:
            self._make(name, allow_short_words=allow_short_words, is_word_list=word_list)
        # An export holds no settings of collections, but their entries hint at them.
        missing = defaultdict(list)
        for entry in entries:
            for own in entry.collections:
                if own.casefold() not in self.by_name:
                    missing[own.casefold()].append((own, entry))
        for named in missing.values():
            held = [entry for _name, entry in named]
            self._make(
                named[0][0],
                allow_short_words=allow_short_words
                or any(has_short_word(entry.text, entry.language) for entry in held),
                is_word_list=word_list and _are_mostly_words(held),
            )

    def of(self, entry: Entry) -> list[Collection]:
        if entry.collections not in self.by_names:
            names = filter(None, (self.name, *entry.collections))
            found = (self.by_name[name.casefold()] for name in names)
            self.by_names[entry.collections] = list({home.key: home for home in found}.values())
        return self.by_names[entry.collections]

    def _make(self, name: str, **settings: bool) -> None:
        stem = slugify(name)[:60] or "collection"
        slugs = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        slug = next(slug for slug in slugs if slug not in self.slugs)
        self.slugs.add(slug)
        self.by_name[name.casefold()] = made = Collection(name=name, slug=slug, **settings)
        self.new.append(made)


def _are_mostly_words(entries: list[Entry]) -> bool:
    """Whether over half are one word, or two as in "der Hund" and "ice cream"."""
    return sum(len(entry.text.split()) <= 2 for entry in entries) > len(entries) / 2


def _compare(
    batch: list[Entry], homes: _Homes, outcome: Outcome
) -> tuple[list[tuple[str, Entry]], list[tuple[str, str]]]:
    """Count a batch. Returns its new entries, each with a key, and who joins which collection."""
    found = Sentence.objects.filter(fingerprint__in=[entry.fingerprint for entry in batch])
    known, present = {}, set()
    columns = ("language", "fingerprint", "key", "text", "clue", "state", "collections__key")
    for row in found.values_list(*columns, named=True):
        known[row.language, row.fingerprint] = row
        present.add((row.key, row.collections__key))
    new, members = [], []
    for entry in batch:
        old = known.get((entry.language, entry.fingerprint))
        key = old.key if old else new_key()
        joining = [(key, home.key) for home in homes.of(entry) if (key, home.key) not in present]
        members += joining
        if old:
            outcome.known += 1
            outcome.joined += bool(joining)
            if reason := _difference(entry, old.text, old.clue, old.state):
                outcome.differing.append(Remark(entry.line, excerpt(entry.text), reason, "differs"))
        else:
            outcome.added += 1
            new.append((key, entry))
    return new, members


def _difference(entry: Entry, text: str, clue: str, state: str) -> str:
    """What the library has in place of this entry's own, in words, or "" if they agree.

    Only an export has states, and only there does an empty clue say that there is none.
    """
    parts = []
    if entry.text != text:
        parts.append(_("The library writes it “%s”.") % text)
    if entry.clue != clue and (entry.clue or entry.state):
        parts.append(
            _("The library’s clue is “%s”.") % clue if clue else _("The library has no clue.")
        )
    if entry.state and entry.state != state:
        parts.append(_("In the library it is %s.") % State(state).label)
    return " ".join(parts)


def _row(key: str, entry: Entry, homes: _Homes, familiarity: int) -> SentenceRow:
    # The reader has worked out what `Sentence.derive` would.
    return SentenceRow(
        key=key,
        text=entry.text,
        clue=entry.clue,
        language=entry.language,
        state=entry.state or PUBLISHED,
        familiarity=int(familiarity) if any(h.is_word_list for h in homes.of(entry)) else None,
        length=entry.length,
        fingerprint=entry.fingerprint,
        lot=new_lot(),
    )
