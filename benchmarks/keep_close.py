"""Whether "Keep it close" does, and whether cheating it pays: `python -m benchmarks.keep_close`.

Simulated players race series of five-round matches on the shipped English entries, by the real
rules. The learner knows the 2,000 commonest words, and draws each key in proportion to its chance.
A board is played once for each player, entry, head start and manner, and its result used again
whenever the draw comes to the same. Every strategy meets the same draws as honest play.
"""

import argparse
import os
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice, product, repeat
from random import Random
from statistics import fmean, mean, stdev
from typing import NamedTuple

import django

from hangman_site.rules import LEVELS, NO_HEAD_START, Hangman, HeadStart, contests, keep_close
from hangman_site.rules.keep_close import LADDER, Effort, Record
from hangman_site.rules.solver import Solver

from .adaptive import shipped_words
from .solver import shipped_texts

ROUNDS, MATCHES, KNOWN_WORDS = 5, 8, 2000
#: The runs that need the most boards draw from a sample of the entries, of these sizes.
CHEATING_ENTRIES, CROWD_ENTRIES = 120, 40
#: A lead that a player dares to spend.
SAFE_LEAD = 100

#: When to play badly, given the match and the round, both from 1, and the lead in this match.
Strategy = Callable[[int, int, int], bool]
STRATEGIES: dict[str, Strategy] = {
    "The first round of each match": lambda match, number, lead: number == 1,
    "The first two rounds of each match": lambda match, number, lead: number <= 2,
    "The first two rounds of the first match": lambda match, number, lead: (match, number) < (1, 3),
    "The last round of a won match": lambda match, number, lead: number == 5 and lead > SAFE_LEAD,
    "The end of a lost match": lambda match, number, lead: number >= 4 and lead < -SAFE_LEAD,
    "Every other round": lambda match, number, lead: (match + number) % 2 == 1,
    "The first match": lambda match, number, lead: match == 1,
    "The second match": lambda match, number, lead: match == 2,
    "Every other match": lambda match, number, lead: match % 2 == 1,
}
HONEST, GIVES_UP, LOSES, SHADES = "honest", "giving up", "wrong keys", "two more misses"
MANNERS = [GIVES_UP, LOSES, SHADES]


def never(match: int, number: int, lead: int) -> bool:
    return False


@cache
def solver_of(player: str) -> Solver:
    from sentences.lexicon import solver_for
    from sentences.lexicon.building import words_of

    if player == "solver":
        return solver_for("en")
    return Solver("en", islice(words_of("en"), KNOWN_WORDS))


def play(game: Hangman, player: str, manner: str, random: Random) -> Hangman:
    """To play badly, they are granted the knowledge of which keys are wrong."""
    if manner == GIVES_UP:
        game.give_up()
    wrong = [key for key in game.keys if key not in {cell.key for cell in game.cells}]
    for key in wrong if manner == LOSES else []:
        game.guess(key)
    while game.in_progress:
        odds = solver_of(player).odds(game)
        if manner == SHADES and any(turn.opened for turn in game.turns):
            untried = sorted(set(wrong) & set(odds.chances), key=lambda k: (odds.chances[k], k))
            for key in untried[:2]:
                game.guess(key)
            manner = HONEST
        elif player == "solver":
            game.guess(odds.best)
        else:
            chances = [chance + 1e-9 for chance in odds.chances.values()]
            game.guess(random.choices(list(odds.chances), chances)[0])
    return game


@cache
def texts_of(level: str, entries: int | None) -> list[str]:
    if words := LEVELS[level].words:
        texts = [word for word, known in shipped_words().items() if words.admit(len(word), known)]
    else:
        texts = shipped_texts()[1]
    return Random(1).sample(texts, min(entries, len(texts))) if entries else texts


@cache
def board(
    level: str, text: str, player: str, given: HeadStart, manner: str, version: int
) -> tuple[int, Effort]:
    setup = replace(LEVELS[level].setup, repeats_cost=False)
    game = setup.start(text, "en", given.aids(text, "en", setup, Random(text)))
    play(game, player, manner, Random(f"{text} {version}"))
    return contests.race_points(game), keep_close.effort_on(game, given)


class Series(NamedTuple):
    """How it went for the first player."""

    wins: list[bool]
    points: int
    #: How many rounds, from the second match on, were played on each step, by anyone.
    steps: Counter[int]


@dataclass(frozen=True)
class Race:
    level: str
    players: tuple[str, ...]
    #: When and how the first player plays badly.
    strategy: Strategy = never
    manner: str = HONEST
    kept_close: bool = True
    entries: int | None = None

    def series(self, seed: int) -> Series:
        random, seats = Random(seed), range(len(self.players))
        records = dict.fromkeys(seats, Record())
        wins, earned, steps = [], 0, Counter()
        for match in range(1, MATCHES + 1):
            totals = [0 for _ in seats]
            for number in range(1, ROUNDS + 1):
                text = random.choice(texts_of(self.level, self.entries))
                given = keep_close.head_starts(records) if self.kept_close else {}
                is_bad = self.strategy(match, number, totals[0] - max(totals[1:]))
                for seat, player in enumerate(self.players):
                    own = given.get(seat, NO_HEAD_START)
                    manner = self.manner if is_bad and seat == 0 else HONEST
                    # Two learners must not make the very same guesses.
                    version = self.players[:seat].count(player) if player == "learner" else 0
                    points, effort = board(self.level, text, player, own, manner, version)
                    records[seat] = records[seat].after(effort, number, ROUNDS)
                    totals[seat] += points
                    steps[LADDER.index(own)] += match > 1
            lots = [random.random() for _ in seats]  # In place of speed.
            winner = max(seats, key=lambda seat: (totals[seat], lots[seat]))
            records = keep_close.after_match(records, [winner])
            wins.append(winner == 0)
            earned += totals[0]
        return Series(wins, earned, steps)

    def repeated(self, count: int) -> list[Series]:
        return [self.series(seed) for seed in range(count)]


def steps_in(played: list[Series]) -> str:
    steps = sum((series.steps for series in played), Counter())
    return f"{steps[0] / steps.total():.0%}, {mean(steps.elements()):.1f}"


def closeness(level: str, count: int) -> str:
    """A row of the first table."""
    race = Race(level, ("learner", "solver"))
    without = mean(mean(s.wins) for s in replace(race, kept_close=False).repeated(count // 4))
    by_match = map(mean, zip(*(series.wins for series in race.repeated(count)), strict=True))
    first, *later = (f"{share:.0%}" for share in by_match)
    two = steps_in(Race(level, ("learner",) * 2).repeated(count // 4))
    thirty = steps_in(Race(level, ("learner",) * 30, entries=CROWD_ENTRIES).repeated(10))
    return f"| {level} | {without:.0%} | {first} | {' '.join(later)} | {two} | {thirty} |"


class Gain(NamedTuple):
    """What playing badly adds in a series."""

    matches: float
    #: Two standard errors of that.
    error: float
    points: float
    who: str


def cheating(level: str, count: int) -> dict[tuple[str, str], list[Gain]]:
    """For each strategy and manner, what it gains for the solver, the learner, and an equal."""
    found = defaultdict(list)
    for players in [("solver", "learner"), ("learner", "solver"), ("learner", "learner")]:
        race = Race(level, players, entries=CHEATING_ENTRIES)
        honest = race.repeated(count)
        for name, manner in product(STRATEGIES, MANNERS):
            played = replace(race, strategy=STRATEGIES[name], manner=manner).repeated(count)
            both = list(zip(played, honest, strict=True))
            wins = [sum(bad.wins) - sum(good.wins) for bad, good in both]
            points = fmean(bad.points - good.points for bad, good in both)
            who = f"{level}, {' v '.join(players)}"
            found[name, manner].append(Gain(fmean(wins), 2 * stdev(wins) / count**0.5, points, who))
    return found


def most_of(gains: list[Gain]) -> str:
    best, points = max(gains), max(gain.points for gain in gains)
    return f"{best.matches:+.2f} ±{best.error:.2f} ({best.who}), {points:+.0f} points"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--series", type=int, default=2000, help="a fifth for playing badly")
    parser.add_argument(
        "--levels", nargs="+", choices=LEVELS, default=["sentence", "easy", "medium", "hard"]
    )
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "hangman_site.settings"
    with ProcessPoolExecutor(len(options.levels), initializer=django.setup) as pool:
        print("| Level | Without | Match 1 | Matches 2 to 8 | Two learners | Thirty learners |")
        print("|---|---|---|---|---|---|")
        for row in pool.map(closeness, options.levels, repeat(options.series)):
            print(row, flush=True)
        by_level = list(pool.map(cheating, options.levels, repeat(options.series // 5)))
    print("\n| Played badly |", " | ".join(MANNERS), "|\n|---|---|---|---|")
    for name in STRATEGIES:
        gains = ([g for found in by_level for g in found[name, manner]] for manner in MANNERS)
        print(f"| {name} |", " | ".join(map(most_of, gains)), "|")


if __name__ == "__main__":
    main()
