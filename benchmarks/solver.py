"""The solver's figures: `python -m benchmarks.solver [LIST ...]`.

For each list, how often `rate_words` wins its words of 4 letters or more. A list has a word a
line, or is CSV with a `headword` column. Then, on the shipped entries: how often each tenth of
chance comes true, and how long a move takes. Last, an index's cost, and a worker's memory.
"""

import argparse
import csv
import gc
import json
import os
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import mean, median
from string import ascii_lowercase

import django

from hangman_site.rules import ALPHABETS, MAX_LENGTH, SENTENCE_GAME, Setup
from hangman_site.rules.solver import Solver
from sentences import lexicon
from sentences.lexicon import store
from tests.servers import ROOT, Site

WORKER = """
import psutil
import hangman_site.asgi
from django.test import Client
from hangman_site.rules import Setup
from sentences import lexicon
browser = Client(headers={"Host": "localhost"})
assert browser.post("/games/new/", follow=True).status_code == 200
before = psutil.Process().memory_info().rss
for language in %r:
    lexicon.solver_for(language)
print(before / 1e6, psutil.Process().memory_info().rss / 1e6)
"""


def words_in(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    if path.suffix == ".csv":
        lines = [row["headword"] for row in csv.DictReader(lines)]
    return sorted({word.lower() for word in lines if word.isalpha() and len(word) >= 4})


def wins(site: Site, lists: list[Path]) -> None:
    print("| List | Words | Won | Mean misses |\n|---|---|---|---|")
    for path in lists:
        words, rows = words_in(path), []
        for start in range(0, len(words), 2000):  # A command of the tests' site has a time limit.
            (part := site.folder / "words.txt").write_text("\n".join(words[start:][:2000]), "utf-8")
            rows += csv.DictReader(site.run("rate_words", part).stdout.splitlines())
        won = mean(row["status"] == "won" for row in rows)
        misses = mean(int(row["misses"]) for row in rows)
        print(f"| {path.name} | {len(rows):,} | {won:.1%} | {misses:.2f} |", flush=True)


def shipped_texts() -> tuple[list[str], list[str]]:
    """The English words, and the English sentences."""
    rows = json.loads((ROOT / "fixtures" / "sentences.json").read_text(encoding="utf-8"))
    texts = [row["fields"]["text"] for row in rows if row["fields"].get("language") == "en"]
    return [text for text in texts if " " not in text], [text for text in texts if " " in text]


def watch(solver: Solver, texts: list[str], setup: Setup) -> tuple[list, list, list]:
    """The (chance, was right) of the keys played and of all keys, and each move's milliseconds."""
    played, offered, times = [], [], []
    for text in texts:
        game = setup.start(text, solver.language)
        right = {cell.key for cell in game.cells}
        while game.in_progress:
            start = time.thread_time()
            odds = solver.odds(game)
            times.append(1000 * (time.thread_time() - start))
            played.append((odds.chances[odds.best], odds.best in right))
            offered += [(chance, key in right) for key, chance in odds.chances.items()]
            game.guess(odds.best)
    return played, offered, times


def tenths(guesses: list[tuple[float, bool]]) -> list[str]:
    """For each tenth of chance: the mean chance given, the share that was right, and how many."""
    found = [[] for _ in range(10)]
    for chance, right in guesses:
        found[min(9, int(10 * chance))].append((chance, right))
    return [
        "{:.0%} → {:.0%} of {:,}".format(*map(mean, zip(*tenth, strict=True)), len(tenth))
        if tenth
        else ""
        for tenth in found
    ]


def calibration_and_speed() -> None:
    solver, (words, sentences) = lexicon.solver_for("en"), shipped_texts()
    longest = [
        " ".join(texts[start:])[:MAX_LENGTH].rsplit(" ", 1)[0]
        for texts in (words, sentences)
        for start in range(0, len(texts) - 40, len(texts) // 25)
    ]
    gc.disable()  # A collection of all of Django would be put down to one move.
    runs = {
        "Words": watch(solver, words, Setup()),
        "Sentences, classic opening": watch(solver, sentences, SENTENCE_GAME),
        "Sentences, blank": watch(solver, sentences, Setup()),
        "200 characters, blank": watch(solver, longest, Setup()),
    }
    random = Random(1)
    nonsense = [
        " ".join("".join(random.choices(ascii_lowercase, k=size)) for _ in range(201 // (size + 1)))
        for size in (2, 3, 4, 5, 6, 8, 12, 24, 49, 200)
    ]
    runs["200 characters of nonsense"] = watch(solver, nonsense, Setup(26))
    columns = {
        "Words: keys played": runs["Words"][0],
        "Words: all keys": runs["Words"][1],
        "Sentences: all keys": runs["Sentences, classic opening"][1],
    }
    print(f"\n| Chance given | {' | '.join(columns)} |\n|---|---|---|---|")
    for tenth, row in enumerate(zip(*map(tenths, columns.values()), strict=True)):
        print(f"| {10 * tenth}-{10 * tenth + 10}% | {' | '.join(row)} |")
    print("\n| A move, in ms | Moves | Median | 99th percentile | Slowest |\n|---|---|---|---|---|")
    for name, (_, _, times) in runs.items():
        figures = median(times), sorted(times)[len(times) * 99 // 100], max(times)
        print(f"| {name} | {len(times):,} | {' | '.join(f'{ms:.1f}' for ms in figures)} |")


def indexes(site: Site, languages: list[str]) -> None:
    print("\n| Index | Seconds to build | MB |\n|---|---|---|")
    sizes = {}
    for language in languages:
        (path := store.path_of(store.INDEX, language)).unlink(missing_ok=True)
        start = time.monotonic()
        store.build(store.INDEX, language)
        sizes[language] = path.stat().st_size / 1e6
        print(f"| {language} | {time.monotonic() - start:.1f} | {sizes[language]:.1f} |")
    largest = sorted(sizes, key=sizes.get)[-2:]
    before, after = map(float, site.python(WORKER % largest).split())
    print(f"\nA worker: {before:.0f} MB, and {after:.0f} MB with {' and '.join(largest)}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="*", metavar="LIST", type=Path)
    parser.add_argument("--languages", nargs="+", choices=ALPHABETS, default=list(ALPHABETS))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder), DATABASE_URL="")
        os.environ.update(site.environment, DJANGO_SETTINGS_MODULE="hangman_site.settings")
        django.setup()
        site.run("migrate")
        site.run("loaddata", "sentences")
        wins(site, options.lists)
        calibration_and_speed()
        indexes(site, options.languages)


if __name__ == "__main__":
    main()
