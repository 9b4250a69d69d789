"""The shipped sentences: how they join a library that curators and players have added to."""

import json
from pathlib import Path

from django.conf import settings
from django.core import serializers
from django.core.serializers.base import DeserializedObject
from django.db import transaction
from django.db.models import Q

from .models import Collection, Keyed, LoadedKey, Sentence


def fixture_path() -> Path:
    return Path(settings.FIXTURE_DIRS[0]) / "sentences.json"


def add_new(fixture: Path | None = None) -> int:
    """Add the entries that this database has never loaded, and return how many sentences.

    What a curator has changed or deleted stays so, and a duplicate is skipped.
    """
    entries = json.loads((fixture or fixture_path()).read_text(encoding="utf-8"))
    loaded = set(LoadedKey.objects.values_list("label", flat=True))
    new = [e for e in entries if f"{e['model']}:{e['fields']['key']}" not in loaded]
    if not new:
        return 0
    added = 0
    with transaction.atomic():
        for entry in new:
            if keys := [key for (key,) in entry["fields"].get("collections", [])]:
                kept = Collection.objects.filter(key__in=keys)
                entry["fields"]["collections"] = [c.natural_key() for c in kept]
                if not kept:  # A curator deleted its collection, and so does not want it.
                    LoadedKey.objects.get_or_create(
                        label=f"{entry['model']}:{entry['fields']['key']}"
                    )
                    continue
            for row in serializers.deserialize("python", [entry]):
                if admit(row):
                    row.save()
                    added += isinstance(row.object, Sentence)
    return added


def admit(row: DeserializedObject) -> bool:
    """Make a fixture's row safe to save beside what people added, or say False to skip it."""
    entry = row.object
    if not isinstance(entry, Keyed):
        return True
    LoadedKey.objects.bulk_create(
        [LoadedKey(f"{entry._meta.label_lower}:{entry.key}")], ignore_conflicts=True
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
