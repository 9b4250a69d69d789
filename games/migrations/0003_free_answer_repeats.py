from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0002_receipts_and_moved_seats'),
    ]

    operations = [
        migrations.AddField(
            model_name='game',
            name='free_answer_repeats',
            field=models.BooleanField(default=False),
        ),
    ]
