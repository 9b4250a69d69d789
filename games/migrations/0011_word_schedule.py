from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0010_pastes'),
    ]

    operations = [
        migrations.AddField(
            model_name='word',
            name='difficulty',
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name='word',
            name='options',
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name='word',
            name='stability',
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name='word',
            name='tested_at',
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name='game',
            name='venue',
            field=models.CharField(choices=[('solo', 'Solo'), ('daily', 'Daily'), ('room', 'Room'), ('challenge', 'Challenge'), ('tricky', 'Tricky words')], default='solo', max_length=12, verbose_name='venue'),
        ),
        migrations.AddIndex(
            model_name='word',
            index=models.Index(condition=models.Q(('is_tricky', True)), fields=['player', 'due_at'], name='tricky_words'),
        ),
    ]
