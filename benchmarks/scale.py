"""Each player's page on a huge site, against the same on a new one: `python -m benchmarks.scale`.

Two servers take turns at each request, and the medians are compared. The huge site has 100,000
more sentences and 1,000,000 games of 50,000 other players, a tenth of them daily puzzles over a
year. The measured player has the same history on both.
"""

import argparse
import asyncio
import re
import time
from collections import defaultdict
from collections.abc import Callable
from statistics import median

from .harness import Client, board_of, scratch_site

SENTENCES, PLAYERS, GAMES, REPEATS = 100_000, 50_000, 1_000_000, 40


def fill() -> None:
    """Runs in the huge site's shell, once the measured player has games to copy."""
    from datetime import timedelta
    from itertools import islice, product

    from django.db import connection, transaction
    from django.utils import timezone

    from games.models import Game, Player
    from sentences.importing import insert
    from sentences.models import Collection, Sentence

    big = Collection.objects.get(slug="animals").pk
    words = (
        "".join(letters) for letters in islice(product("bdfglmnprst", "aeiou", repeat=3), SENTENCES)
    )
    new = [Sentence(text=f"Every {word} tells stories", clue="Made up") for word in words]
    for sentence in new:
        sentence.derive()
    today, model = timezone.localdate(), Game.objects.solo().finished().first()
    fields = [field for field in Game._meta.concrete_fields if not field.primary_key]
    row = {f.column: f.get_db_prep_save(getattr(model, f.attname), connection) for f in fields}
    names, marks = ", ".join(map(connection.ops.quote_name, row)), ", ".join(["%s"] * len(row))
    sql = f"INSERT INTO games_game ({names}) VALUES ({marks})"
    with transaction.atomic(), connection.cursor() as cursor:
        insert([(sentence, [big]) for sentence in new])
        players = Player.objects.bulk_create(
            Player(created_at=timezone.now()) for _ in range(PLAYERS)
        )
        ids = list(Sentence.objects.values_list("pk", flat=True))

        def game(number: int) -> list[object]:
            own = {"player_id": players[number % PLAYERS].pk, "sentence_id": ids[number % len(ids)]}
            if number < GAMES // 10:
                own |= {
                    "venue": "daily",
                    "on_the_day": True,
                    "day": str(today - timedelta(number % 365)),
                }
            return list((row | own).values())

        for first in range(0, GAMES, 20_000):
            cursor.executemany(sql, [game(number) for number in range(first, first + 20_000)])
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")  # As its autovacuum would within a minute.


async def visit(client: Client, times: dict[str, list[float]]) -> None:
    """One round of all that a player does."""

    async def timed(name: str, path: str, fields: dict[str, object] | None = None) -> str:
        start = time.perf_counter()
        page = await client.request(path, fields)
        times[name].append(time.perf_counter() - start)
        return page

    for wish in (
        {},
        {"mode": "easy"},
        {"mode": "adaptive"},
        {"collection": "animals"},
        {"collection": "space"},
    ):
        await timed(f"POST /games/new/ {' '.join(wish.values())}", "/games/new/", wish)
        game = client.location
        await timed("a game", game)
        await timed("a guess", game + "guess/", {"letter": "e"})
        await client.request(game + "give-up/", {})
    await timed("a game's end", game)
    await timed("POST /daily/", "/daily/", {})
    game = client.location
    await client.request(game + "give-up/", {})
    await timed("the daily's end", game)
    for path in [
        "/",
        "/stats/",
        "/daily/archive/",
        "/games/custom/",
        "/sentences/add/",
        "/rooms/new/",
        "/account/download/",
    ]:
        await timed(path, path)


async def gather(client: Client, times: dict[str, list[float]]) -> None:
    """A room and a challenge."""
    await client.request("/rooms/new/", {"rounds": 200})
    room = client.location
    await client.request(room + "join/", {"name": "Ann"})
    await client.request("/challenges/new/", {"entries": "zebra\nokapi"})
    own = client.location
    link = re.findall(r"/c/\w+/", await client.request(own))[0]
    await client.request(link, {"name": "Ann"})
    for _ in range(REPEATS):
        for name, path, fields in [
            ("POST a round's start", room + "start/", {}),
            ("a room", room, None),
            ("POST a round's end", room + "end/", {}),
            ("a challenge", link, None),
            ("a report", own + "report/", None),
        ]:
            start = time.perf_counter()
            page = await client.request(path, fields)
            times[name].append(time.perf_counter() - start)
            assert name != "a room" or board_of(page)


async def measure(small: int, huge: int, grow: Callable[[], object]) -> None:
    clients, times = [Client(small), Client(huge)], [defaultdict(list), defaultdict(list)]
    for client in clients:
        await visit(client, defaultdict(list))
    await asyncio.to_thread(grow)
    for _ in range(REPEATS):
        for client, own in zip(clients, times, strict=True):
            await visit(client, own)
    for client, own in zip(clients, times, strict=True):
        await gather(client, own)
    print("| Page | New site | Huge site | Ratio |\n|---|---|---|---|")
    for name in times[0]:
        before, after = (1000 * median(own[name]) for own in times)
        print(f"| {name} | {before:.1f} ms | {after:.1f} ms | {after / before:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--database-urls", nargs=2, default=["", ""], help="two empty databases; default: SQLite"
    )
    first, second = parser.parse_args().database_urls
    with scratch_site(first) as small, scratch_site(second) as huge:
        small.start()
        huge.start()
        asyncio.run(
            measure(
                small.port,
                huge.port,
                lambda: huge.python("from benchmarks.scale import fill; fill()"),
            )
        )


if __name__ == "__main__":
    main()
