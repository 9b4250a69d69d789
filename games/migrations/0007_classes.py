
import django.db.models.deletion
import games.models.challenges
import games.models.classes
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0006_daily_rules_and_par'),
    ]

    operations = [
        migrations.AddField(
            model_name='attempt',
            name='finished_at',
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name='attempt',
            name='played',
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='attempt',
            name='right',
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='session',
            name='pupil_id',
            field=models.BigIntegerField(db_index=True, null=True),
        ),
        migrations.CreateModel(
            name='SchoolClass',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('secret', models.CharField(default=games.models.challenges.new_secret, max_length=40, unique=True)),
                ('token', models.CharField(blank=True, max_length=16, null=True, unique=True)),
                ('title', models.CharField(max_length=80)),
                ('created_at', models.DateTimeField()),
                ('active_at', models.DateTimeField()),
                ('teacher', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='classes', to='games.player')),
            ],
        ),
        migrations.CreateModel(
            name='Pupil',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60)),
                ('code', models.CharField(default=games.models.classes.new_pupil_code, max_length=8, unique=True)),
                ('player', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='pupil', to='games.player')),
                ('school_class', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='pupils', to='games.schoolclass')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.AddField(
            model_name='room',
            name='school_class',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='rooms', to='games.schoolclass'),
        ),
        migrations.CreateModel(
            name='Assignment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('for_all', models.BooleanField(default=True)),
                ('starts_on', models.DateField(null=True)),
                ('due_on', models.DateField(null=True)),
                ('with_tricky_words', models.BooleanField(default=True)),
                ('created_at', models.DateTimeField()),
                ('challenge', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='assignments', to='games.challenge')),
                ('pupils', models.ManyToManyField(related_name='assignments', to='games.pupil')),
                ('school_class', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='assignments', to='games.schoolclass')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('school_class', 'challenge'), name='assigned_once')],
            },
        ),
        migrations.CreateModel(
            name='Word',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('language', models.CharField(max_length=8)),
                ('key', models.TextField()),
                ('text', models.CharField(max_length=200)),
                ('clue', models.CharField(blank=True, max_length=200)),
                ('tries', models.PositiveIntegerField(default=0)),
                ('right', models.PositiveIntegerField(default=0)),
                ('misspellings', models.JSONField(default=list)),
                ('stars', models.PositiveSmallIntegerField(default=0)),
                ('is_tricky', models.BooleanField(default=False)),
                ('seen_at', models.DateTimeField()),
                ('due_at', models.DateTimeField()),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='words', to='games.player')),
                ('school_class', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='words', to='games.schoolclass')),
            ],
            options={
                'indexes': [models.Index(fields=['school_class', 'is_tricky', 'language', 'key'], name='to_reteach')],
                'constraints': [models.UniqueConstraint(fields=('player', 'language', 'key'), name='one_record_a_word')],
            },
        ),
    ]
