"""How the computer players' strengths differ: `python -m benchmarks.computers`.

Each plays the shipped English entries of three levels, by the rules and points of a race, and so
does a simulated child. A match is five of those rounds, and a tie counts as half a win.
"""

import argparse
import json
import os
from collections.abc import Callable
from functools import partial
from itertools import islice
from random import Random
from statistics import mean

import django
from wordfreq import get_frequency_dict, iter_wordlist

from hangman_site.rules import LEVELS, Hangman, Level, Status, contests
from hangman_site.rules.computers import STRENGTHS, Strength, chances_on
from hangman_site.rules.solver import Solver

from .adaptive import FIXTURE

ROUNDS, MATCHES = 5, 10_000
#: The child knows this many of the commonest words, and plays any of the likeliest few letters.
CHILD_KNOWS, CHILD_CONSIDERS = 1000, 3

Player = Callable[[Hangman, Random], str]


def computer(strength: Strength, solver: Solver, game: Hangman, random: Random) -> str:
    return strength.pick(chances_on(game, solver), random)


def child() -> Player:
    frequencies = get_frequency_dict("en")
    known = islice(iter_wordlist("en"), CHILD_KNOWS)
    solver = Solver("en", [(word, frequencies[word]) for word in known])

    def guess(game: Hangman, random: Random) -> str:
        chances = solver.odds(game).chances
        return random.choice(sorted(chances, key=chances.get)[-CHILD_CONSIDERS:])

    return guess


def texts_of(level: Level) -> list[str]:
    rows = [row["fields"] for row in json.loads(FIXTURE.read_text(encoding="utf-8"))]
    rows = [row for row in rows if row.get("text") and row["language"] == "en"]
    if level.words is None:
        return [row["text"] for row in rows if not row.get("familiarity")]
    words = [(row["text"], row.get("familiarity") or 0) for row in rows]
    return [text for text, familiarity in words if level.words.admit(len(text), familiarity)]


def play(player: Player, level: Level, texts: list[str]) -> list[Hangman]:
    random, games = Random(1), [level.setup.start(text, "en") for text in texts]
    for game in games:
        while game.in_progress:
            game.guess(player(game, random))
    return games


def matches_won(own: list[Hangman], other: list[Hangman]) -> float:
    """The share of matches that the first player wins, on puzzles drawn from those played."""
    points = contests.race_points
    leads = [points(mine) - points(theirs) for mine, theirs in zip(own, other, strict=True)]
    random = Random(1)
    totals = [sum(random.sample(leads, ROUNDS)) for _ in range(MATCHES)]
    return mean(0.5 if total == 0 else total > 0 for total in totals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each row; default: 300")
    count = parser.parse_args().games
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hangman_site.settings")
    django.setup()
    from sentences.lexicon import solver_for

    solver, young = solver_for("en"), child()
    print("| Level | Strength | Solved | Misses | Seconds | Beats the row above | A child wins |")
    print("|---|---|---|---|---|---|---|")
    for level in (LEVELS["sentence"], LEVELS["easy"], LEVELS["medium"]):
        pool = texts_of(level)
        texts = Random(1).sample(pool, min(count, len(pool)))
        by_child, weaker, random = play(young, level, texts), None, Random(1)
        for strength in STRENGTHS.values():
            games = play(partial(computer, strength, solver), level, texts)
            cells = [
                "" if weaker else f"{level.name} ({len(texts)})",
                strength.name,
                f"{mean(game.status is Status.WON for game in games):.0%}",
                f"{mean(game.misses for game in games):.1f}",
                f"{mean(sum(strength.pause(random) for _ in game.turns) for game in games):.0f}",
                f"{matches_won(games, weaker):.0%}" if weaker else "",
                f"{matches_won(by_child, games):.0%}",
            ]
            print(f"| {' | '.join(cells)} |", flush=True)
            weaker = games


if __name__ == "__main__":
    main()
