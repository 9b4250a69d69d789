"""The first release kept no digests. `first_release.json` has those of its fixture, by key."""

import json
from pathlib import Path

from django.db import migrations


def note_digests(apps, schema_editor):
    LoadedKey = apps.get_model("sentences", "LoadedKey")
    digests = json.loads(Path(__file__).with_name("first_release.json").read_bytes())
    loaded = list(LoadedKey.objects.filter(label__startswith="sentences.sentence:"))
    for entry in loaded:
        entry.digest = digests.get(entry.label.partition(":")[2], "")
    LoadedKey.objects.bulk_create(
        loaded, update_conflicts=True, update_fields=["digest"], unique_fields=["label"]
    )


class Migration(migrations.Migration):

    dependencies = [
        ('sentences', '0002_digests_and_pars'),
    ]

    operations = [
        migrations.RunPython(note_digests, migrations.RunPython.noop),
    ]
