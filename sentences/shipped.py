"""The shipped sentences: how they join a library that curators and players have added to.

A database keeps a digest of each entry as it was shipped. While the entry still has that digest,
no curator has touched it. So a correction is an edit of the fixture, and nothing more.
"""

import hashlib
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.core.serializers.base import DeserializedObject
from django.db import IntegrityError, transaction
from django.db.models import Q

from hangman_site.rules import DEFAULT_LANGUAGE, clean

from .importing import BATCH, insert
from .models import Collection, Keyed, LoadedKey, Sentence
from .staging import batches

COLLECTION, SENTENCE = "sentences.collection", "sentences.sentence"
#: The label of the fixture as a whole, which is all that most starts look at.
WHOLE = "fixture"
#: What a correction can change besides the collections, and the values that a fixture may omit.
CORRECTED = {"text": "", "clue": "", "language": DEFAULT_LANGUAGE, "familiarity": None}

Fields = dict[str, Any]


class Changes(NamedTuple):
    """How many sentences a start added to the library, and how many it corrected."""

    added: int = 0
    corrected: int = 0


def fixture_path() -> Path:
    return Path(settings.FIXTURE_DIRS[0]) / "sentences.json"


def catch_up(fixture: Path | None = None) -> Changes:
    """Add the entries that this database has never loaded, and correct those that have changed.

    What a curator has edited, moved, unpublished or deleted stays so, and a duplicate is skipped.
    Processes that may start together must hold `database_lock`.
    """
    contents = (fixture or fixture_path()).read_bytes()
    if LoadedKey.objects.filter(label=WHOLE, digest=_digest(contents)).exists():
        return Changes()
    rows = json.loads(contents)
    shipped = _digests(rows) | {WHOLE: _digest(contents)}
    loaded = dict(LoadedKey.objects.values_list("label", "digest"))
    new: dict[str, list[Fields]] = {COLLECTION: [], SENTENCE: []}
    changed = {}
    for row in rows:
        label = _label(row["model"], row["fields"]["key"])
        if label not in loaded:
            new[row["model"]].append(row["fields"])
        elif loaded[label] != shipped[label]:
            changed[row["fields"]["key"]] = row["fields"]
    with transaction.atomic():
        for fields in new[COLLECTION]:
            collection = Collection(**fields)
            _avoid_taken_names(collection)
            collection.save()
        corrected = 0
        for sentence in _untouched(changed, loaded):
            if _correct(sentence, changed[sentence.key]):
                corrected += 1
            else:  # It is still as it was shipped before, so a later upgrade tries again.
                del shipped[_label(SENTENCE, sentence.key)]
        _note({label: digest for label, digest in shipped.items() if loaded.get(label) != digest})
        return Changes(_add_sentences(new[SENTENCE]), corrected)


def add_new(fixture: Path | None = None) -> int:
    """As `catch_up`, but return only how many sentences were added."""
    return catch_up(fixture).added


def _digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:12]


def _digest_of(fields: Fields) -> str:
    """Of a sentence as a fixture has it. Databases store these, so it can never change."""
    text, clue, language, familiarity = _corrected_part(fields).values()
    homes = sorted(key for (key,) in fields["collections"])
    return _digest(json.dumps([clean(text), clean(clue), language, familiarity, homes]).encode())


def _corrected_part(fields: Fields) -> Fields:
    return {name: fields.get(name, default) for name, default in CORRECTED.items()}


def _digests(rows: Iterable[dict[str, Any]]) -> dict[str, str]:
    """A fixture's digests by label. A collection is never corrected, and has none."""
    return {
        _label(row["model"], row["fields"]["key"]): (
            _digest_of(row["fields"]) if row["model"] == SENTENCE else ""
        )
        for row in rows
    }


def _note(digests: dict[str, str]) -> None:
    LoadedKey.objects.bulk_create(
        [LoadedKey(label, digest) for label, digest in digests.items()],
        update_conflicts=True,
        update_fields=["digest"],
        unique_fields=["label"],
    )


def _untouched(keys: Iterable[str], loaded: dict[str, str]) -> Iterable[Sentence]:
    """Those of these sentences that are as they were shipped, locked against a curator's edit."""
    sentences = Sentence.objects.published().select_for_update().prefetch_related("collections")
    for batch in batches(keys, BATCH):
        for sentence in sentences.filter(key__in=batch).order_by("pk"):
            homes = [collection.natural_key() for collection in sentence.collections.all()]
            digest = _digest_of(vars(sentence) | {"collections": homes})
            if digest == loaded[_label(SENTENCE, sentence.key)]:
                yield sentence


def _correct(sentence: Sentence, fields: Fields) -> bool:
    """Say False, and change nothing, if it would be a duplicate or join a deleted collection."""
    keys = {key for (key,) in fields["collections"]}
    homes = list(Collection.objects.filter(key__in=keys))
    if len(homes) < len(keys):
        return False
    for name, value in _corrected_part(fields).items():
        setattr(sentence, name, value)
    try:
        with transaction.atomic():
            sentence.save()
    except IntegrityError:
        return False
    sentence.collections.set(homes)
    return True


def _label(model: str, key: str) -> str:
    return f"{model}:{key}"


def _add_sentences(entries: list[Fields]) -> int:
    """In bulk, because a first start waits for this."""
    collections = dict(Collection.objects.values_list("key", "pk"))
    known = set(Sentence.objects.values_list("language", "fingerprint"))
    new = []
    for fields in entries:
        homes = [collections[key] for (key,) in fields.pop("collections") if key in collections]
        sentence = Sentence(**fields)
        sentence.derive()
        # With no collection left, a curator deleted it, and so does not want more of it.
        if homes and (sentence.language, sentence.fingerprint) not in known:
            new.append((sentence, homes))
    insert(new)
    return len(new)


def admit(row: DeserializedObject) -> bool:
    """For `loaddata`: make a row safe to save beside what people added, or say False to skip it."""
    entry = row.object
    if not isinstance(entry, Keyed):
        return True
    label = _label(entry._meta.label_lower, entry.key)
    LoadedKey.objects.bulk_create([LoadedKey(label)], ignore_conflicts=True)
    if isinstance(entry, Collection):
        _avoid_taken_names(entry)
    elif isinstance(entry, Sentence):
        entry.derive()
        if Sentence.objects.same_as(entry.text, entry.language).exclude(key=entry.key).exists():
            return False
        # Not the row's own digest: the file may be a dump that holds a curator's edits.
        _note({label: _shipped_digests(fixture_path()).get(label, "")})
        if entry.pk and row.m2m_data:
            # Putting it into another collection is something that a curator added.
            now_in = entry.collections.values_list("pk", flat=True)
            row.m2m_data["collections"] = [*row.m2m_data["collections"], *now_in]
    return True


@cache
def _shipped_digests(fixture: Path) -> dict[str, str]:
    return _digests(json.loads(fixture.read_bytes()))


def _avoid_taken_names(collection: Collection) -> None:
    others = Collection.objects.exclude(key=collection.key)
    name, slug, number = collection.name, collection.slug, 1
    while others.filter(Q(name=collection.name) | Q(slug=collection.slug)).exists():
        number += 1
        collection.name, collection.slug = f"{name} {number}", f"{slug}-{number}"
