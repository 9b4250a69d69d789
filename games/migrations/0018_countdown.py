from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0017_head_starts'),
    ]

    operations = [
        migrations.AddField(
            model_name='room',
            name='counts_down',
            field=models.BooleanField(default=False),
        ),
    ]
