"""A class's year, written straight into the database. It runs in a site's shell.

Each list is heard and then spelt. Pupils miss from 5% to 45% of the words, in one of five ways
each, and nobody practises: so about a quarter of all words stay tricky, which is the slow case.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random
from typing import Any

from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from games.challenges.services import challenges
from games.classes.services import assignments
from games.models import Attempt, Entry, Game, Pupil, SchoolClass, Venue, Word
from games.play.services import stars
from hangman_site.rules import Action, Move, fingerprint

Row = dict[str, Any]


def fill(class_id: int, lists: Sequence[Sequence[str]], weeks_in_all: int) -> None:
    """Give the class its next lists, one a week, and let every pupil play them all.

    The last of `weeks_in_all` was due yesterday.
    """
    school_class, random = SchoolClass.objects.get(pk=class_id), Random(1)
    pupils = {pupil: random.uniform(0.05, 0.45) for pupil in school_class.pupils.all()}
    for week, words in enumerate(lists, school_class.assignments.count() + 1):
        random.seed(week)
        now = timezone.now() - timedelta(weeks=weeks_in_all - week, days=1)
        choices = challenges.by_default().options | {"spell": True, "spell_only": True}
        pairs = [(word, "") for word in words]
        made = challenges.create(
            school_class.teacher, pairs, title=f"Week {week}", now=now, **choices
        )
        assignments.assign(school_class, made, due_on=timezone.localdate(now), now=now)
        ways = [_ways(entry, class_id, now) for entry in made.entries.all()]
        with transaction.atomic():
            for pupil, rate in pupils.items():
                played = [random.choice(w[1:]) if random.random() < rate else w[0] for w in ways]
                days_late = 1 if random.random() < 0.1 else 0
                _store(pupil, made.pk, played, now + timedelta(days=days_late))
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":  # As its autovacuum would have done by now.
            cursor.execute("VACUUM ANALYZE")


def _ways(entry: Entry, class_id: int, now: datetime) -> list[tuple[Row, Row]]:
    """The rows of a game and of its word: first spelt right, and then misspelt in five ways."""
    text, made, ways = entry.text, entry.challenge, []
    swapped = text[0] + text[2] + text[1] + text[3:]
    slips = [text + "e", text[:-1], text + text[-1], text[0] + text[2:], swapped]
    for typed in [text, *(slip if slip != text else text + "h" for slip in slips)]:
        game = Game.of(entry.puzzle, made.level, **made.game_options)
        game.venue, game.entry, game.started_at = Venue.CHALLENGE, entry, now
        game.spellings = list(dict.fromkeys([typed, text]))
        move = Move(Action.SOLVE, text) if game.is_right else Move(Action.GIVE_UP)
        game.absorb(game.replay().replay([move]), now)
        word = Word(school_class_id=class_id, language="en", key=fingerprint(text), text=text)
        word.options, word.misspellings = game.options, game.misspellings
        word.tries, word.right, word.seen_at = 1, int(game.is_right), now
        stars.award(word, right=game.is_right, now=now)
        ways.append((_row(game), _row(word)))
    return ways


def _store(pupil: Pupil, challenge_id: int, played: list[tuple[Row, Row]], now: datetime) -> None:
    attempt = Attempt.objects.create(
        challenge_id=challenge_id,
        player_id=pupil.player_id,
        name=pupil.short_name,
        played=len(played),
        right=sum(word["right"] for _game, word in played),
        finished_at=now,
    )
    own = {"player_id": pupil.player_id}
    _insert(Game, [game | own | {"attempt_id": attempt.pk} for game, _word in played])
    _insert(Word, [word | own for _game, word in played])


def _row(instance: Model) -> Row:
    fields = (field for field in instance._meta.concrete_fields if not field.primary_key)
    return {f.column: f.get_db_prep_save(getattr(instance, f.attname), connection) for f in fields}


def _insert(model: type[Model], rows: list[Row]) -> None:
    names = ", ".join(map(connection.ops.quote_name, rows[0]))
    marks = ", ".join([f"({', '.join(['%s'] * len(rows[0]))})"] * len(rows))
    with connection.cursor() as cursor:
        sql = f"INSERT INTO {model._meta.db_table} ({names}) VALUES {marks}"
        cursor.execute(sql, [value for row in rows for value in row.values()])
