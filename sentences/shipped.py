"""The shipped sentences: how they join a library that curators and players have added to."""

import json
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.serializers.base import DeserializedObject
from django.db import transaction
from django.db.models import Q

from .importing import insert
from .models import Collection, Keyed, LoadedKey, Sentence


def fixture_path() -> Path:
    return Path(settings.FIXTURE_DIRS[0]) / "sentences.json"


def add_new(fixture: Path | None = None) -> int:
    """Add the entries that this database has never loaded, and return how many sentences.

    What a curator has changed or deleted stays so, and a duplicate is skipped.
    """
    rows = json.loads((fixture or fixture_path()).read_text(encoding="utf-8"))
    loaded = set(LoadedKey.objects.values_list("label", flat=True))
    new = {
        label: row
        for row in rows
        if (label := _label(row["model"], row["fields"]["key"])) not in loaded
    }
    if not new:
        return 0
    with transaction.atomic():
        LoadedKey.objects.bulk_create(map(LoadedKey, new))
        for fields in (
            row["fields"] for row in new.values() if row["model"] == "sentences.collection"
        ):
            collection = Collection(**fields)
            _avoid_taken_names(collection)
            collection.save()
        return _add_sentences(
            [r["fields"] for r in new.values() if r["model"] == "sentences.sentence"]
        )


def _label(model: str, key: str) -> str:
    return f"{model}:{key}"


def _add_sentences(entries: list[dict[str, Any]]) -> int:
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
    LoadedKey.objects.bulk_create(
        [LoadedKey(_label(entry._meta.label_lower, entry.key))], ignore_conflicts=True
    )
    if isinstance(entry, Collection):
        _avoid_taken_names(entry)
    elif isinstance(entry, Sentence):
        entry.derive()
        if Sentence.objects.same_as(entry.text, entry.language).exclude(key=entry.key).exists():
            return False
        if entry.pk and row.m2m_data:
            # Putting it into another collection is something that a curator added.
            now_in = entry.collections.values_list("pk", flat=True)
            row.m2m_data["collections"] = [*row.m2m_data["collections"], *now_in]
    return True


def _avoid_taken_names(collection: Collection) -> None:
    others = Collection.objects.exclude(key=collection.key)
    name, slug, number = collection.name, collection.slug, 1
    while others.filter(Q(name=collection.name) | Q(slug=collection.slug)).exists():
        number += 1
        collection.name, collection.slug = f"{name} {number}", f"{slug}-{number}"
