"""What other people's requests do to a game."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable
from contextlib import closing
from itertools import cycle
from random import Random

from tests.servers import Site

from .harness import Client, Figures, Refused
from .importing import make_rows, write
from .reports import played_challenge
from .rooms import open_room

PASSWORD = "purple elephant"
CURATOR = f"""
from django.contrib.auth.models import User
User.objects.create_superuser("curator", password="{PASSWORD}")
"""
#: Gives the teacher 10,000 games, for a large download.
OWN_GAMES = """
from games.models import Challenge, Game
ids = Game.objects.filter(venue="challenge").values("pk")[:10_000]
Game.objects.filter(pk__in=ids).update(player=Challenge.objects.last().creator)
"""


def tabs(client: Client, count: int) -> list[Client]:
    """The same browser, on more connections."""
    others = [Client(client.port) for _ in range(count)]
    for other in others:
        other.cookies = client.cookies
    return others


async def slowest_pages(site: Site) -> Figures:
    """A solo game's page and a room's are asked for in turn, while a third player guesses."""
    player, guesser, teacher, curator = (Client(site.port) for _ in range(4))
    await player.request("/games/new/", {})
    game = player.location
    await guesser.request("/games/new/", {})
    racer, _ = await open_room(site.port, "race", 2)
    report = await played_challenge(site, teacher, 100)
    site.python(CURATOR + OWN_GAMES)
    await curator.request("/admin/login/", {"username": "curator", "password": PASSWORD})
    largest_list = write(site.folder / "list.csv", make_rows(Random(1)))

    async def upload(tab: Client) -> None:
        page = await tab.upload("/admin/sentences/sentence/import/", largest_list, language="de")
        assert 'name="confirm"' in page, "The list got no preview."

    async def guess(path: str) -> None:
        while True:
            try:
                await guesser.request(path + "guess/", {"letter": "7"}, htmx=True)
            except Refused:
                guesser.close()
            await asyncio.sleep(0.1)

    async def slowest_during(*work: Awaitable[object]) -> float:
        working, slowest = asyncio.gather(*work), 0.0
        for client, path in cycle([(player, game), (racer.client, racer.room)]):
            start = time.perf_counter()
            await client.request(path)
            slowest = max(slowest, time.perf_counter() - start)
            if working.done():
                break
            await asyncio.sleep(0.03)
        working.result()
        return slowest

    async def hold_the_lock() -> None:
        with closing(sqlite3.connect(site.folder / "data/hangman.sqlite3", timeout=30)) as database:
            database.execute("BEGIN IMMEDIATE")
            await asyncio.sleep(15)  # Long enough for the racer's presence to be due.

    def crowd(page: str, **fields: str) -> list[Awaitable[str]]:
        forms = ({"username": f"pupil{number}", **fields} for number in range(30))
        return [Client(site.port).request(f"/account/{page}/", form) for form in forms]

    crowds = {
        "30 sign up": lambda: crowd("sign-up", password1=PASSWORD, password2=PASSWORD),
        "30 sign in": lambda: crowd("sign-in", password=PASSWORD),
        "4 large uploads": lambda: [upload(tab) for tab in tabs(curator, 4)],
        "4 reports": lambda: [tab.request(report) for tab in tabs(teacher, 4)],
        "4 reports as CSV": lambda: [t.request(report + "?format=csv") for t in tabs(teacher, 4)],
        "4 data downloads": lambda: [t.request("/account/download/") for t in tabs(teacher, 4)],
    }
    if not site.environment["DATABASE_URL"]:
        crowds["a held write lock"] = lambda: [hold_the_lock()]
    guessing = asyncio.create_task(guess(guesser.location))
    figures = {
        f"The slowest game page during {name}, s": await slowest_during(*make())
        for name, make in crowds.items()
    }
    guessing.cancel()
    return figures


async def overload(site: Site) -> Figures:
    """For 10 s, twice as many game pages as it can serve are asked for. Then one at a time."""
    player = Client(site.port)
    await player.request("/games/new/", {})
    game, waits, refusals = player.location, [], []

    async def ask(client: Client, times: int = 1) -> float:
        start = time.perf_counter()
        try:
            for _ in range(times):
                await client.request(game, htmx=True)
        except Refused as refusal:
            refusals.append(refusal.retry_after)
        client.close()
        return time.perf_counter() - start

    rate = 2 * 800 / max(await asyncio.gather(*(ask(tab, 100) for tab in tabs(player, 8))))
    start = time.perf_counter()
    for number, tab in enumerate(tabs(player, int(10 * rate))):
        await asyncio.sleep(start + number / rate - time.perf_counter())
        waits.append(asyncio.create_task(ask(tab)))
    ended = time.perf_counter()
    while await ask(player) > 0.1:
        pass
    recovery = time.perf_counter() - ended
    longest = max(await asyncio.gather(*waits))
    assert all(refusals), "A refusal had no Retry-After."
    return {
        "Offered twice its rate: the longest wait for an answer, s": longest,
        "The same: answered with 503, %": 100 * len(refusals) / len(waits),
        "The same: back to normal after, s": recovery,
    }
