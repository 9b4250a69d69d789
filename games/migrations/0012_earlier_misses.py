"""Games that were played before words were kept: count each attempt, and bring misses back."""

from itertools import groupby
from typing import Any

from django.db import migrations
from django.db.models import Count, Q

from hangman_site.rules import RUN, fingerprint, is_spelt

RULES = (
    "max_misses",
    "reveal_edges",
    "repeats_cost",
    "max_hints",
    "vowel_hints",
    "first_letters_only",
)
LOOK = ("drawing", "lower_case", "clue_mode")


def settled(games: Any) -> Any:
    over = games.exclude(status="in_progress").select_related("entry")
    return (game for game in over.iterator(500) if game.spellings != [])


def is_right(game: Any) -> bool:
    if game.spellings is None:
        return bool(game.status == "won")
    texts = {game.text, (game.entry or game).text}
    return any(is_spelt(game.spellings[0], text, game.language) for text in texts)


def counts(game: Any) -> bool:
    """A solo board that was given up with no move had most likely been left for another."""
    actions = {action for action, _value in game.moves}
    if game.venue in ("solo", "daily"):
        return not is_right(game) and (game.venue == "daily" or actions != {"give_up"})
    if game.venue == "room":
        return bool(actions - {"stop", "clue"})
    return game.entry_id is not None or game.attempt_id is None


def count_attempts(apps: Any, schema_editor: Any) -> None:
    Attempt, Game = apps.get_model("games", "Attempt"), apps.get_model("games", "Game")
    totals = dict(Attempt.objects.values_list("pk").annotate(Count("challenge__entries")))
    first_tries = Game.objects.filter(practice=False, attempt__isnull=False, entry__isnull=False)
    for pk, group in groupby(settled(first_tries.order_by("attempt", "pk")), lambda g: g.attempt_id):
        games = list(group)
        Attempt.objects.filter(pk=pk).update(
            played=len(games),
            right=sum(map(is_right, games)),
            finished_at=games[-1].finished_at if len(games) >= totals[pk] else None,
        )


def note_misses(apps: Any, schema_editor: Any) -> None:
    Game, Word = apps.get_model("games", "Game"), apps.get_model("games", "Word")
    told = Game.objects.filter(Q(round=None) | Q(round__state="ended"), player__isnull=False)
    in_order = filter(counts, settled(told.order_by("player", "finished_at", "pk")))
    for player_id, games in groupby(in_order, lambda game: game.player_id):
        words: dict[tuple[str, str], Any] = {}
        for game in games:
            source, right = game.entry or game, is_right(game)
            key = (game.language, fingerprint(source.text, game.language))
            if right and key not in words:
                continue
            word = words.setdefault(key, Word(player_id=player_id, language=key[0], key=key[1]))
            word.text, word.clue, word.is_tricky = source.text, source.clue, True
            word.tries, word.right, word.stars = word.tries + 1, word.right + right, int(right)
            word.seen_at = word.due_at = game.finished_at or game.started_at
            word.options = {name: getattr(game, name) for name in LOOK}
            word.options["rules"] = {name: getattr(game, name) for name in RULES}
            word.options["spellings"] = None if game.spellings is None else []
            if game.run_step:
                word.options["rules"]["max_misses"] = RUN.setup.max_misses
        Word.objects.bulk_create(words.values(), ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0011_word_schedule")]

    operations = [
        migrations.RunPython(count_attempts, migrations.RunPython.noop),
        migrations.RunPython(note_misses, migrations.RunPython.noop),
    ]
