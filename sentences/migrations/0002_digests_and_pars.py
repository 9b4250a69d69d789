from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('sentences', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Par',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('digest', models.CharField(max_length=32, unique=True)),
                ('misses', models.PositiveSmallIntegerField()),
            ],
        ),
        migrations.AddField(
            model_name='loadedkey',
            name='digest',
            field=models.CharField(blank=True, default='', max_length=12),
        ),
    ]
