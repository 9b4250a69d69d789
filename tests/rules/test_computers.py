from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman_site.rules import ALPHABETS, Hangman, Status
from hangman_site.rules.computers import STRENGTHS, chances_on
from hangman_site.rules.solver import Solver

WORDS = ["bell", "ball", "bill", "book", "look", "lake", "bake", "cake", "tell", "tall", "took"]
SOLVER = Solver("en", [(word, rank + 1) for rank, word in enumerate(WORDS)])


@settings(max_examples=40)
@given(
    secret=st.text("abeklot", min_size=3, max_size=6),
    tried=st.text("abeklotxy", max_size=3),
    other=st.sampled_from("qzjw"),
    seed=st.integers(0, 99),
)
def test_the_choice_is_a_function_of_the_masked_board(secret, tried, other, seed):
    """Whatever the blanks hide, the same board and the same dice give the same letter."""
    twin = "".join(letter if letter in tried else other for letter in secret)
    games = Hangman(secret), Hangman(twin)
    for game in games:
        for letter in tried:
            game.guess(letter)
    assert games[0].masked == games[1].masked
    for strength in STRENGTHS.values():
        for solver in (SOLVER, None):
            picks = {strength.pick(chances_on(game, solver), Random(seed)) for game in games}
            assert len(picks) == 1


def test_each_strength_misses_less_and_thinks_faster_than_the_one_before():
    random, misses, seconds = Random(1), [], []
    for strength in STRENGTHS.values():
        games = [Hangman(word, max_misses=26) for word in WORDS * 2]
        for game in games:
            while game.in_progress:
                game.guess(strength.pick(chances_on(game, SOLVER), random))
        misses.append(mean(game.misses for game in games))
        pauses = [strength.pause(random) for _ in range(50)]
        assert strength.seconds[0] <= min(pauses) < max(pauses) <= strength.seconds[1]
        seconds.append(mean(pauses))
    assert misses == sorted(set(misses), reverse=True)
    assert seconds == sorted(set(seconds), reverse=True)


@pytest.mark.parametrize("language", ALPHABETS)
def test_without_a_solver_it_still_finishes_and_never_repeats_a_key(language):
    keys = ALPHABETS[language].keys
    game, random = Hangman(keys[3] + keys[-1], len(keys), language=language), Random(1)
    for made in range(len(keys)):
        if game.in_progress:
            game.guess(STRENGTHS["fair"].pick(chances_on(game, None), random))
            assert len(game.turns) == made + 1
    assert game.status is Status.WON


def test_with_no_idea_left_it_takes_any_key():
    assert STRENGTHS["fair"].pick({"Q": 0.0}, Random(2)) == "Q"
