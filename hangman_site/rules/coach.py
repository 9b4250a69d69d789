"""The coach: a game's moves beside the solver's odds, and what they say of skill and luck.

It judges a move by what the player could see when they made it, and never by the answer.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from .game import Hangman
from .moves import Action, Move, Result, Turn
from .refusals import gettext_noop
from .solver import Odds, Solver

TOP_MARK = 99
#: A letter whose chance is within this of the best one's is as good a choice.
AS_GOOD = 0.05


@dataclass(frozen=True)
class Step:
    """A move, and the odds on the board that it was made on."""

    #: Its place in the game, from 1.
    number: int
    turn: Turn
    odds: Odds

    @property
    def is_guess(self) -> bool:
        """Whether it tried a letter that might have gone either way: no repeat, and not showing."""
        missed = self.turn.result is Result.INCORRECT
        return self.turn.move.action is Action.GUESS and (missed or self.turn.opened > 0)

    @property
    def is_right(self) -> bool:
        """Whether the player found something by it. What a hint opens, they did not find."""
        return self.turn.opened > 0 and self.turn.move.action is not Action.HINT

    @property
    def is_wrong(self) -> bool:
        """Whether it cost a miss or the game, and brought nothing. A round's end is no fault."""
        return self.turn.result is not Result.CORRECT and self.turn.move.action is not Action.STOP

    @property
    def best_chance(self) -> float:
        return self.odds.chances[self.odds.best]

    @property
    def chance(self) -> float:
        """A guess's chance. A right answer counts as the best letter, and any other move as 0."""
        if self.is_guess:
            return self.odds.chances[self.turn.move.value]
        return self.best_chance if self.is_right else 0.0

    @property
    def waste(self) -> float:
        """The chance that a wrong move gave away. A right one gives away none, however bold."""
        return max(0.0, self.best_chance - self.chance) if self.is_wrong else 0.0


def steps_of(solver: Solver, game: Hangman, moves: Iterable[Move]) -> list[Step]:
    """Play recorded moves on `game`, and ask the solver for the odds before each."""
    steps = []
    for move in moves:
        odds = solver.odds(game)
        game.play(move)
        steps.append(Step(len(game.turns), game.turns[-1], odds))
    return steps


def skill(steps: Sequence[Step]) -> int | None:
    """From 0 to 99: the chances that were taken, as a share of those taken and those given away.

    So a long shot that comes off adds little, and costs nothing. None if no move was a choice.
    """
    taken, wasted = sum(step.chance for step in steps), sum(step.waste for step in steps)
    if not any(
        step.is_guess or step.is_right or (step.is_wrong and step.turn.cost) for step in steps
    ):
        return None
    return round(TOP_MARK * taken / (taken + wasted)) if wasted else TOP_MARK


def luck(steps: Sequence[Step]) -> int | None:
    """From 0 to 99: how the number of right guesses ranks among those that their chances allow.

    At 50, as many were right as was to be expected. None if no letter was guessed.
    """
    guesses = [step for step in steps if step.is_guess]
    if not guesses:
        return None
    surplus = sum(step.is_right - step.chance for step in guesses)
    spread = sqrt(sum(step.chance * (1 - step.chance) for step in guesses))
    return min(TOP_MARK, int(100 * NormalDist().cdf(surplus / max(spread, 0.01))))


def percent(chance: float) -> int:
    """A chance for people. It is never 0 or 100, for the solver does not know every word.

    >>> percent(0.001), percent(0.456), percent(1.0)
    (1, 46, 99)
    """
    return min(99, max(1, round(100 * chance)))


class Check(NamedTuple):
    """A piece of advice, and how to find the steps that call for it. The first of them is cited."""

    name: str
    find: Callable[[Sequence[Step]], Sequence[Step]]
    #: It may cite the step's number, letter, chance, best and best_chance.
    advice: str


def _wrong(action: Action, result: Result = Result.INCORRECT) -> Callable[..., list[Step]]:
    return lambda steps: [
        s for s in steps if (s.turn.move.action, s.turn.result) == (action, result)
    ]


def _misses_by(least_waste: float) -> Callable[..., list[Step]]:
    """Finds the wrong guesses that gave away so much, the worst first."""
    return lambda steps: sorted(
        (step for step in steps if step.is_guess and step.waste > least_waste),
        key=lambda step: -step.waste,
    )


def _rare_letters(steps: Sequence[Step]) -> list[Step]:
    opening = [step for step in steps if step.is_guess][:4]
    rare = [step for step in opening if step.is_wrong and step.chance < min(0.15, step.waste)]
    return rare if len(rare) >= 2 else []


def _needless_hints(steps: Sequence[Step]) -> list[Step]:
    return [s for s in steps if s.turn.move.action is Action.HINT and s.best_chance >= 0.7]


def _flawless(steps: Sequence[Step]) -> list[Step]:
    if any(step.turn.cost or step.turn.result is not Result.CORRECT for step in steps):
        return []
    return list(steps)


def _bad_luck(steps: Sequence[Step]) -> list[Step]:
    misses = [step for step in steps if step.is_guess and step.is_wrong]
    return sorted(misses, key=lambda step: -step.chance)


#: The first check that finds something gives the advice. None of them cites a right guess.
CHECKS = [
    Check(
        "repeat",
        _wrong(Action.GUESS, Result.DUPLICATE),
        gettext_noop("Trying %(letter)s again cost a miss, so look at the used keys first."),
    ),
    Check(
        "time_out",
        _wrong(Action.TIME_OUT),
        gettext_noop(
            "When time runs short, try any likely letter: "
            "on move %(number)d, %(best)s had a chance of %(best_chance)d%%."
        ),
    ),
    Check(
        "rare_letters",
        _rare_letters,
        gettext_noop(
            "Begin with common letters such as %(best)s, "
            "and keep rare ones such as %(letter)s until the board points to them."
        ),
    ),
    Check(
        "long_shot",
        _misses_by(0.3),
        gettext_noop(
            "Think of words that fit before you pick: on move %(number)d, "
            "%(letter)s had a chance of %(chance)d%%, and %(best)s had %(best_chance)d%%."
        ),
    ),
    Check(
        "wrong_answer",
        _wrong(Action.SOLVE),
        gettext_noop(
            "Test an idea with one of its letters before you type the whole answer, "
            "for a right letter costs nothing."
        ),
    ),
    Check(
        "gave_up",
        _wrong(Action.GIVE_UP),
        gettext_noop(
            "Play on when you are stuck: as you gave up, "
            "%(best)s had a chance of %(best_chance)d%%."
        ),
    ),
    Check(
        "needless_hint",
        _needless_hints,
        gettext_noop(
            "Keep hints for when you are stuck: on move %(number)d, "
            "%(best)s had a chance of %(best_chance)d%%, and a right guess is free."
        ),
    ),
    Check(
        "near_thing",
        _misses_by(AS_GOOD),
        gettext_noop(
            "There was little to improve: on move %(number)d, "
            "%(letter)s had a chance of %(chance)d%%, and %(best)s had %(best_chance)d%%."
        ),
    ),
    Check(
        "bad_luck",
        _bad_luck,
        gettext_noop("Keep playing this way: even the letters that missed were good choices."),
    ),
    Check("flawless", _flawless, gettext_noop("Not one miss, so you are ready for a harder game.")),
]
OTHERWISE = gettext_noop("No guess went wrong, so trust your letters and try more of them.")
NO_MOVES = gettext_noop("Start with a common letter: even a miss tells you something.")


class Advice(NamedTuple):
    name: str
    #: To be translated, and then filled with the details.
    template: str
    details: dict[str, int | str]


def advice(steps: Sequence[Step]) -> Advice:
    """The one thing that would have helped most, by the first of `CHECKS` that applies."""
    for check in CHECKS:
        for step in check.find(steps):
            details: dict[str, int | str] = {
                "number": step.number,
                "letter": step.turn.move.value,
                "chance": percent(step.chance),
                "best": step.odds.best,
                "best_chance": percent(step.best_chance),
            }
            return Advice(check.name, check.advice, details)
    if any(step.is_right for step in steps):
        return Advice("sound", OTHERWISE, {})
    return Advice("no_guess", NO_MOVES, {})
