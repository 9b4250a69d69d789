import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0009_challenge_codes'),
    ]

    operations = [
        migrations.CreateModel(
            name='Paste',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('fields', models.JSONField()),
                ('is_checked', models.BooleanField()),
                ('challenge', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='paste', to='games.challenge')),
            ],
        ),
    ]
