from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman_site.rules import SENTENCE_GAME, Action, Hangman, Move, Setup, coach
from hangman_site.rules.solver import Odds, Solver

CHANCES = {"E": 0.8, "A": 0.78, "L": 0.6, "T": 0.6, "B": 0.2, "Q": 0.05, "Z": 0.05}
MOVES = {
    "?": Move(Action.HINT, "B"),
    "!": Move(Action.SOLVE, "bell"),
    "~": Move(Action.SOLVE, "ball"),
    ".": Move(Action.TIME_OUT),
    "-": Move(Action.GIVE_UP),
    "|": Move(Action.STOP),
    "c": Move(Action.CLUE),
}


class FixedOdds:
    def odds(self, game):
        return Odds(CHANCES, "E", 10)


def steps(moves):
    """A game of BELL, where a capital is a guess and `MOVES` has the rest."""
    played = (MOVES.get(sign, Move(Action.GUESS, sign)) for sign in moves)
    return coach.steps_of(FixedOdds(), Hangman("bell", repeats_cost=True), played)


ADVICE = {
    "repeat": "EE!",
    "time_out": ".!",
    "rare_letters": "QZ!",
    "long_shot": "EQ!",
    "wrong_answer": "E~!",
    "gave_up": "E-",
    "needless_hint": "?EL",
    "near_thing": "T!",
    "bad_luck": "A!",
    "flawless": "cBLE",
    "sound": "E|",
    "no_guess": "|",
}


@pytest.mark.parametrize(("name", "moves"), ADVICE.items())
def test_each_piece_of_advice_has_its_game(name, moves):
    advice = coach.advice(steps(moves))
    assert advice.name == name
    assert (advice.template % advice.details).endswith(".")


def test_every_check_has_an_example():
    assert {check.name for check in coach.CHECKS} <= set(ADVICE)


def test_advice_cites_the_worst_miss():
    details = coach.advice(steps("TBQ!")).details
    assert details == {"number": 3, "letter": "Q", "chance": 5, "best": "E", "best_chance": 80}


@pytest.mark.parametrize(
    ("moves", "skill"),
    [("EL", 99), ("B", 99), ("!", 99), ("A", 97), ("T", 74), ("Q", 6), ("EE", 50), ("E?c|", 99)],
)
def test_skill_is_the_share_of_the_chances_that_was_taken(moves, skill):
    assert coach.skill(steps(moves)) == skill


def test_a_long_shot_that_comes_off_is_luck_more_than_skill():
    assert coach.skill(steps("QB")) < coach.skill(steps("QE"))
    assert coach.luck(steps("B")) > coach.luck(steps("E")) > 50 > coach.luck(steps("Q"))
    assert coach.luck(steps("Q")) > coach.luck(steps("A"))


@pytest.mark.parametrize("moves", ["", "|", "?c|", "-"])
def test_a_game_without_a_choice_has_no_marks(moves):
    assert (coach.skill(steps(moves)), coach.luck(steps(moves))) == (None, None)


def test_a_game_of_wrong_answers_has_no_skill():
    assert coach.skill(steps("~.")) == 0


SOLVER = Solver("en", [("bell", 5), ("ball", 9), ("has", 20), ("apples", 3), ("anna", 1)])


@settings(max_examples=40)
@given(
    st.sampled_from(["bell", "anna has apples", "it's 9 o'clock"]),
    st.sampled_from([Setup(), SENTENCE_GAME]),
    st.text("abehlnpsxz?!", max_size=20),
)
def test_any_game_has_a_step_for_each_move_and_no_right_guess_is_a_mistake(text, setup, typed):
    game = setup.start(text, "en")
    for sign in typed:
        if sign == "?":
            game.hint(Random(1))
        else:
            game.play(Move(Action.SOLVE, "bell") if sign == "!" else Move(Action.GUESS, sign))
    game.give_up()
    found = coach.steps_of(SOLVER, setup.start(text, "en"), game.moves)
    assert [step.turn for step in found] == game.turns
    assert not any(step.is_wrong or step.waste for step in found if step.turn.opened)
    assert {coach.skill(found), coach.luck(found)} <= {None, *range(100)}
    advice = coach.advice(found)
    if "%(letter)s" in advice.template:
        assert found[advice.details["number"] - 1].turn.cost
