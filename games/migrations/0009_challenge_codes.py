from django.db import migrations, models

import games.models.challenges


def give_codes(apps, schema_editor):
    Challenge = apps.get_model("games", "Challenge")
    challenges, codes = list(Challenge.objects.only("pk")), set()
    while len(codes) < len(challenges):
        codes.add(games.models.challenges.new_code())
    for challenge, code in zip(challenges, codes, strict=True):
        challenge.code = code
    Challenge.objects.bulk_update(challenges, ["code"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("games", "0008_spelling_as_the_result")]

    operations = [
        migrations.AddField("challenge", "created_at", models.DateTimeField(null=True)),
        migrations.AddField("challenge", "code", models.CharField(max_length=7, null=True)),
        migrations.RunPython(give_codes, migrations.RunPython.noop),
        migrations.AlterField(
            "challenge",
            "code",
            models.CharField(default=games.models.challenges.new_code, max_length=7, unique=True),
        ),
    ]
