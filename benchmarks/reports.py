"""The report of a challenge of 200 entries that 400 and then 1,000 players have played through."""

import re

from tests.servers import Site

from .harness import Client, Figures, cpu_seconds, peak_memory

WORDS = [f"{a}{b}{c}dle" for a in "bcfghlmn" for b in "aeiou" for c in "dnrsw"]

#: For the site's shell. Each new player gets a copy of one of three games for each entry.
FILL = """
from random import Random
from django.db import connection, transaction
from django.utils import timezone
from games.models import Challenge, Game
from hangman_site.rules import Action, Move

made, random, now = Challenge.objects.get(pk=%d), Random(1), timezone.now()
fields = [field for field in Game._meta.concrete_fields if not field.primary_key]

def played(entry, guesses, typed):
    game = Game.of(entry.puzzle, made.level, venue="challenge", entry=entry, started_at=now)
    game.absorb(game.replay().replay(Move(Action.GUESS, letter) for letter in guesses), now)
    game.spellings = [typed]
    return {f.column: f.get_db_prep_save(getattr(game, f.attname), connection) for f in fields}

def three_ways(entry, word):
    ways = [("qz" + word, word), (word, word + "e"), ("jkpqvxz", word)]
    return [played(entry, guesses, typed) for guesses, typed in ways]

games = [three_ways(entry, entry.text) for entry in made.entries.all()]
names = ", ".join(connection.ops.quote_name(field.column) for field in fields)
sql = f"INSERT INTO games_game ({names}) VALUES ({', '.join(['%%s'] * len(fields))})"
with transaction.atomic(), connection.cursor() as cursor:
    for number in range(made.attempts.count(), %d):
        own = {"attempt_id": made.attempts.create(name=f"Pupil {number}").pk}
        cursor.executemany(sql, [list((random.choice(ways) | own).values()) for ways in games])
"""


async def played_challenge(site: Site, teacher: Client, players: int) -> str:
    """The address of a new challenge's report."""
    await teacher.request("/challenges/new/", {"entries": "\n".join(WORDS), "spell": "on"})
    report = teacher.location + "report/"
    add_players(site, report, players)
    return report


def add_players(site: Site, report: str, up_to: int) -> None:
    site.python(FILL % (int(re.findall(r"\d+", report)[0]), up_to))


async def measure(site: Site) -> Figures:
    teacher = Client(site.port)
    report = await played_challenge(site, teacher, 400)

    async def cost(path: str) -> float:
        before = cpu_seconds(site)
        await teacher.request(path)
        return cpu_seconds(site) - before

    figures = {
        "A report of 400 players: CPU for its page, s": await cost(report),
        "The same: CPU for its CSV, s": await cost(report + "?format=csv"),
    }
    add_players(site, report, 1000)
    await cost(report)
    await cost(report + "?format=csv")
    return figures | {"Peak memory with 1,000 players, page and CSV, MB": peak_memory(site) / 1e6}
