"""What the coach makes of players whose skill is known: `python -m benchmarks.coach`.

Each plays the same sample of the shipped English entries: the words from a blank board with 6
misses, and the sentences by the rules of the sentence game.
"""

import argparse
import json
import os
import time
from collections.abc import Callable
from random import Random
from statistics import mean, median, quantiles

import django

from hangman_site.rules import SENTENCE_GAME, Hangman, Setup, Status, coach
from hangman_site.rules.solver import Odds, Solver

from .adaptive import BY_FREQUENCY, FIXTURE

Player = Callable[[Odds, Random], str]

PLAYERS: dict[str, Player] = {
    "The solver": lambda odds, random: odds.best,
    "One of the three likeliest": lambda odds, random: random.choice(
        sorted(odds.chances, key=odds.chances.get)[-3:]
    ),
    "Letter frequency": lambda odds, random: min(odds.chances, key=BY_FREQUENCY.index),
    "Random letters": lambda odds, random: random.choice(list(odds.chances)),
}


def play(solver: Solver, game: Hangman, player: Player, random: Random) -> Hangman:
    while game.in_progress:
        game.guess(player(solver.odds(game), random))
    return game


def row(solver: Solver, texts: list[str], setup: Setup, player: Player) -> str:
    random, wins, skills, lucks, seconds = Random(1), [], [], [], []
    for text in texts:
        game = play(solver, setup.start(text, "en"), player, random)
        began = time.process_time()
        steps = coach.steps_of(solver, setup.start(text, "en"), game.moves)
        solver.par(text, setup)
        seconds.append(time.process_time() - began)
        wins.append(game.status is Status.WON)
        skills.append(coach.skill(steps))
        lucks.append(coach.luck(steps))
    return f"{mean(wins):.0%} | {spread(skills)} | {spread(lucks)} | {1000 * median(seconds):.0f}"


def spread(marks: list[int]) -> str:
    """The mean, and the range of the middle eight games in ten."""
    tenths = quantiles(marks, n=10)
    return f"{mean(marks):.0f} ({tenths[0]:.0f}–{tenths[-1]:.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each row; default: 300")
    games = parser.parse_args().games
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hangman_site.settings")
    django.setup()
    from sentences.lexicon import solver_for

    rows = [row["fields"] for row in json.loads(FIXTURE.read_text(encoding="utf-8"))]
    texts = [row["text"] for row in rows if row.get("text") and row["language"] == "en"]
    print("| Puzzles | Player | Won | Skill | Luck | ms to mark |\n|---|---|---|---|---|---|")
    for kind, setup, pool in [
        ("Words", Setup(), [text for text in texts if " " not in text]),
        ("Sentences", SENTENCE_GAME, [text for text in texts if " " in text]),
    ]:
        sample = Random(1).sample(pool, min(games, len(pool)))
        for name, player in PLAYERS.items():
            print(f"| {kind} | {name} | {row(solver_for('en'), sample, setup, player)} |")


if __name__ == "__main__":
    main()
