"""How often simulated players win the adaptive level: `python -m benchmarks.adaptive`.

They play the real rules on the shipped English words, with no database. Each knows a random share
of the words. They guess the commonest letter among the known words that fit the board, else by
English letter frequency, and after six guesses take a hint whenever there is one.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from random import Random
from statistics import mean

from hangman_site.rules import Action, Hangman, Status, adaptive

FIXTURE = Path(__file__).resolve().parent.parent / "fixtures" / "sentences.json"
BY_FREQUENCY = "ETAOINSHRDLCUMWFGYPBVKJXQZ"
GAMES, WARM_UP = 200, 30


def shipped_words() -> dict[str, int]:
    """Each English word, in upper case, with its familiarity."""
    rows = [row["fields"] for row in json.loads(FIXTURE.read_text(encoding="utf-8"))]
    return {
        row["text"].upper(): row["familiarity"]
        for row in rows
        if row.get("familiarity") and row["language"] == "en"
    }


def play(game: Hangman, known: list[str], random: Random) -> bool:
    fitting = [word for word in known if len(word) == len(game.masked)]
    while game.in_progress:
        if game.count(Action.GUESS) >= 6 and not game.hint_refusal:
            game.hint(random)
            continue
        masked = game.masked
        tried = set(game.proposed) | set(masked)
        fitting = [w for w in fitting if "".join(c if c in tried else "_" for c in w) == masked]
        counts = Counter(letter for word in fitting for letter in set(word))
        game.guess(max((c for c in BY_FREQUENCY if c not in tried), key=lambda c: counts[c]))
    return game.status is Status.WON


def win_rate(words: dict[str, int], share: float, seed: int) -> float:
    """The share of games 31 to 200 that one player wins."""
    random = Random(seed)
    known = random.sample(sorted(words), round(share * len(words)))
    rating, results, seen = adaptive.FIRST_RATING, [], set()
    for _ in range(GAMES):
        level = adaptive.level_at(rating)
        pool = [w for w, familiarity in words.items() if level.words.admit(len(w), familiarity)]
        word = random.choice([word for word in pool if word not in seen] or pool)
        seen.add(word)
        results.append(play(level.setup.start(word, "en"), known, random))
        rating = adaptive.rating_after(results[-1:], rating)
    return mean(results[WARM_UP:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=30, help="for each share; default: 30")
    players, words = parser.parse_args().players, shipped_words()
    print("| Words known | Mean win rate | Lowest | Highest |\n|---|---|---|---|")
    for share in (0.2, 0.6, 1.0):
        rates = [win_rate(words, share, seed) for seed in range(players)]
        print(f"| {share:.0%} | {mean(rates):.0%} | {min(rates):.0%} | {max(rates):.0%} |")


if __name__ == "__main__":
    main()
