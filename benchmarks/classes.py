"""A class of 200 that has played 40 lists of 20 words: each page's CPU against a game page's."""

import re
from collections.abc import Callable
from statistics import median

import psutil

from tests.servers import Site

from .harness import Client, Figures, cpu_seconds, processes

PUPILS, LISTS, WORDS_EACH = 200, 40, 20
STEMS = [a + b + c for a in "bcfghlmn" for b in "aeiou" for c in "dnrsw"]
WORDS = [stem + end for stem in STEMS for end in ("dle", "ter", "ing", "ock")]
#: The pages take turns, so that a slow minute is slow for all. CPU time comes in steps of 10 ms.
TURNS, CPU_SECONDS_A_TURN = 5, 0.3

BACKENDS = """
from django.db import connection
with connection.cursor() as cursor:
    if connection.vendor == "postgresql":
        cursor.execute("SELECT pid FROM pg_stat_activity WHERE datname = current_database()"
                       " AND backend_type = 'client backend' AND pid <> pg_backend_pid()")
        print(*(pid for (pid,) in cursor.fetchall()))
"""


def cpu_clock(site: Site) -> Callable[[], float]:
    """The CPU time of the server, and of the PostgreSQL processes that it is connected to now."""
    working = [*processes(site), *(psutil.Process(int(n)) for n in site.python(BACKENDS).split())]
    return lambda: sum(sum(process.cpu_times()[:2]) for process in working)


async def played_class(site: Site, teacher: Client) -> str:
    """The address of a new class with a year's work behind it."""
    names = "\n".join(f"Pupil {stem.title()}" for stem in STEMS[:PUPILS])
    await teacher.request("/classes/new/", {"title": "Year 3", "pupils": names})
    class_id = re.findall(r"\d+", teacher.location)[0]
    lists = [WORDS[at * WORDS_EACH :][:WORDS_EACH] for at in range(LISTS)]
    for at in range(0, LISTS, 10):  # A term at a time, as a command has a time limit.
        term = lists[at : at + 10]
        site.python(f"from benchmarks import terms; terms.fill({class_id}, {term}, {LISTS})")
    return teacher.location


async def measure(site: Site) -> Figures:
    teacher, pupil = Client(site.port), Client(site.port)
    home = await played_class(site, teacher)
    await teacher.request("/games/new/", {"mode": "sentence"})
    game = teacher.location
    await teacher.request(home + "link/on/", {})

    async def link(path: str, pattern: str) -> str:
        return re.findall(pattern, await teacher.request(path))[0]

    before = cpu_seconds(site)
    card = await link(home + "cards/", r"/p/\w+/")
    drawing_cards = cpu_seconds(site) - before
    await pupil.request(card, {})
    report = await link(home + "results/", r'href="([^"]+/report/)"')
    pages = {
        "A game": (teacher, game),
        "The class": (teacher, home),
        "Assigning a list": (teacher, home + "assign/"),
        "A list's dates": (teacher, report.removesuffix("report/")),
        "The roster": (teacher, home + "pupils/"),
        "The cards": (teacher, home + "cards/"),
        "The grid": (teacher, home + "results/"),
        "A list's report": (teacher, report),
        "One pupil's results": (teacher, await link(home + "results/", home + r"results/\d+/")),
        "Reteach": (teacher, home + "reteach/"),
        "Tap your name": (pupil, await link(home + "pupils/", r"/t/\w+/")),
        "The pupil's own page": (pupil, "/me/"),
        "Their tricky words": (pupil, "/tricky/"),
    }
    for client, path in [*pages.values()] * 4:  # Until each of the server's threads is connected.
        await client.request(path)
    clock = cpu_clock(site)

    async def cost(client: Client, path: str) -> float:
        before, count = clock(), 0
        while clock() - before < CPU_SECONDS_A_TURN:
            for _ in range(10):
                await client.request(path)
            count += 10
        return (clock() - before) / count

    turns = [{name: await cost(*page) for name, page in pages.items()} for _ in range(TURNS)]
    figures = {"A game page: CPU, ms": 1000 * median(turn["A game"] for turn in turns)}
    for name in list(pages)[1:]:
        figures[f"{name}, in game pages"] = median(turn[name] / turn["A game"] for turn in turns)
    figures["The cards, the first time: CPU, s"] = drawing_cards
    before = clock()
    await teacher.request(home + "report.csv")
    return figures | {"The CSV of 160,000 rows: CPU, s": clock() - before}
