"""How the solver fares against the adversary and in runs: `python -m benchmarks.skill_games`.

It plays the real services on a new site with the shipped English words. The solver knows nothing of
the library, and each simulated player goes on for several games, so that met words are avoided.
"""

import argparse
import os
import tempfile
from collections import defaultdict
from random import Random
from statistics import mean, median, quantiles

import django


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=20, help="default: 20")
    parser.add_argument("--games", type=int, default=15, help="for each player; default: 15")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            HANGMAN_DATA_DIR=folder, DATABASE_URL="", DJANGO_SETTINGS_MODULE="hangman_site.settings"
        )
        django.setup()
        simulate(options.players, options.games)


def simulate(players: int, games: int) -> None:
    from django.core.management import call_command
    from django.utils import timezone

    from games.common.players import new_guest
    from games.play.services.moves import make_move
    from games.solo.services.starting import Wish, start_game
    from hangman_site.rules import ADVERSARY, RUN, Action, Move, Status
    from sentences import lexicon, shipped

    call_command("migrate", verbosity=0)
    shipped.add_new()
    solver, random, now = lexicon.solver_for("en"), Random(1), timezone.now()

    def play(player, level):
        game = start_game(player, Wish(level), now=now, random=random)
        while game.in_progress:
            move = Move(Action.GUESS, solver.odds(game.replay()).best)
            game = make_move(player, game.pk, move, now=now, random=random).game
        return game

    won, solved = defaultdict(list), []
    for _ in range(players):
        player = new_guest(now=now)
        for _ in range(games):
            game = play(player, ADVERSARY)
            for length in (len(game.text), "any"):
                won[length].append(game.status == Status.WON)
        for _ in range(games // 3):
            while (game := play(player, RUN)).status == Status.WON:
                pass
            solved.append(game.run_step - 1)
    for length, results in sorted(won.items(), key=str):
        print(f"Adversary, {length} letters: the solver won {mean(results):.0%} of {len(results)}")
    low, *_, high = quantiles(solved, n=10)
    print(f"{len(solved)} runs: a median of {median(solved)} words; 80% from {low} to {high}")


if __name__ == "__main__":
    main()
