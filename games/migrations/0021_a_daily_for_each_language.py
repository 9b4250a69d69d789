import sentences.models
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0020_class_language'),
        ('sentences', '0005_description_help'),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name='game',
            name='one_try_a_day',
        ),
        migrations.AddField(
            model_name='dailypuzzle',
            name='day_language',
            field=models.CharField(choices=sentences.models.language_choices, db_default='en', default='en', max_length=8, verbose_name='language'),
        ),
        migrations.AddField(
            model_name='game',
            name='day_language',
            field=models.CharField(db_default='en', default='en', max_length=8),
        ),
        migrations.AlterField(
            model_name='dailypuzzle',
            name='day',
            field=models.DateField(help_text='Today, if it has none yet, or later.', verbose_name='day'),
        ),
        migrations.AddConstraint(
            model_name='dailypuzzle',
            constraint=models.UniqueConstraint(fields=('day', 'day_language'), name='one_puzzle_a_day'),
        ),
        migrations.AddConstraint(
            model_name='game',
            constraint=models.UniqueConstraint(condition=models.Q(('day__isnull', False)), fields=('day', 'player', 'day_language'), name='one_try_a_day'),
        ),
    ]
