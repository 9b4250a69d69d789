from collections import Counter

import django.db.models.deletion
from django.db import migrations, models

AVATARS = "fox frog owl whale pig lion octopus panda chick cat rabbit penguin"


def hand_out_avatars(apps, schema_editor):
    seats = apps.get_model("games", "Seat").objects
    avatars, seated, chosen = AVATARS.split(), Counter(), {}
    for pk, room in seats.order_by("removed", "pk").values_list("pk", "room"):
        chosen.setdefault(avatars[seated[room] % len(avatars)], []).append(pk)
        seated[room] += 1
    for avatar, ids in chosen.items():
        for start in range(0, len(ids), 500):
            seats.filter(pk__in=ids[start : start + 500]).update(avatar=avatar)


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0014_duels'),
    ]

    operations = [
        migrations.AddField(
            model_name='seat',
            name='avatar',
            field=models.CharField(blank=True, max_length=12),
        ),
        migrations.CreateModel(
            name='Tv',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=32, unique=True)),
                ('code', models.CharField(max_length=5, unique=True)),
                ('since', models.DateTimeField()),
                ('room', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='tvs', to='games.room')),
            ],
        ),
        migrations.RunPython(hand_out_avatars, migrations.RunPython.noop),
    ]
