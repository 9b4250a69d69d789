import subprocess
import sys
from random import Random

import pytest

from hangman_site.rules import SENTENCE_GAME, Action, Hangman, Move, Result, Status


def sentence_game(text="anna has apples", language="en"):
    return SENTENCE_GAME.start(text, language)


def test_the_rules_need_the_standard_library_alone():
    code = "from hangman_site.rules import Hangman; print(Hangman('bell').masked)"
    # -S leaves out site-packages, and Django with it.
    assert subprocess.check_output([sys.executable, "-S", "-c", code], text=True).strip() == "____"


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("anna has apples", "A__A HAS A____S"),
        ("patricia has pears", "PA_____A HAS P_A_S"),
        ("eel", "___"),
        ("“hello,” world 42!", "“H___O,” WO__D 42!"),
        ("ʻohana", "ʻO_A_A"),
        ("4ever young", "4E_ER Y___G"),
    ],
)
def test_the_opening_shows_first_and_last_letters_everywhere(text, opening):
    assert sentence_game(text).masked == opening


def test_a_whole_sentence_game():
    game = sentence_game()
    steps = [(game.guess(letter).name, game.masked, game.misses) for letter in "mnmextpl"]
    assert steps == [
        ("INCORRECT", "A__A HAS A____S", 1),
        ("CORRECT", "ANNA HAS A____S", 1),
        ("DUPLICATE", "ANNA HAS A____S", 2),
        ("CORRECT", "ANNA HAS A___ES", 2),
        ("INCORRECT", "ANNA HAS A___ES", 3),
        ("INCORRECT", "ANNA HAS A___ES", 4),
        ("CORRECT", "ANNA HAS APP_ES", 4),
        ("CORRECT", "ANNA HAS APPLES", 4),
    ]
    assert (game.status, game.in_progress, game.remaining) == (Status.WON, False, 3)
    assert game.incorrect_guesses == ["M", "X", "T"]


def test_a_letter_of_the_opening_is_correct_once_and_then_a_repeat():
    game = sentence_game()
    assert (game.guess("a"), game.misses) == (Result.CORRECT, 0)
    assert (game.guess("A"), game.misses) == (Result.DUPLICATE, 1)
    assert game.incorrect_guesses == []


def test_repeats_are_free_by_default_and_are_no_move():
    game = Hangman("bell")
    assert [game.guess(letter).name for letter in "xXll"] == [
        "INCORRECT",
        "DUPLICATE",
        "CORRECT",
        "DUPLICATE",
    ]
    assert (game.misses, len(game.moves)) == (1, 2)


@pytest.mark.parametrize("typed", ["", " ", "7", "#", "BB", "я", "_", "\0", "\u0301", "\ud800"])
def test_anything_but_one_letter_is_invalid_and_free(typed):
    game = sentence_game()
    assert (game.guess(typed), game.misses, game.moves) == (Result.INVALID, 0, [])


def test_the_last_miss_loses_and_the_board_stays_hidden():
    game = Hangman("BELL", max_misses=3)
    for letter in "XLYZ":
        game.guess(letter)
    assert (game.status, game.masked, game.secret) == (Status.LOST, "__LL", "BELL")
    assert {game.guess("B"), game.solve("bell"), game.give_up(), game.hint(Random(0))} == {
        Result.GAME_OVER
    }


def test_giving_up_loses_without_a_miss():
    game = Hangman("bell")
    game.give_up()
    assert (game.status, game.misses, game.masked) == (Status.LOST, 0, "____")


@pytest.mark.parametrize(
    ("secret", "language", "answer", "result"),
    [
        ("anna has apples", "en", " ANNA, hasapples!! 7", "CORRECT"),
        ("élève", "fr", "eleve", "CORRECT"),
        ("Fuß", "de", "FUSS", "CORRECT"),
        ("Fuß", "de", "fuß", "CORRECT"),
        ("Fuß", "de", "fus", "INCORRECT"),
        ("cœur", "fr", "coeur", "CORRECT"),
        ("cœur", "fr", "CŒUR", "CORRECT"),
        ("schön", "de", "schon", "INCORRECT"),
        ("bell", "en", "bells", "INCORRECT"),
        ("bell", "en", "bellя", "INCORRECT"),
        ("bell", "en", "1 2 ?", "INVALID"),
        ("bell", "en", "звон", "INVALID"),
    ],
)
def test_solving_compares_letters_as_guesses_are(secret, language, answer, result):
    game = Hangman(secret, language=language)
    assert game.solve(answer).name == result
    assert game.misses == (result == "INCORRECT")
    assert (game.masked == game.secret) == (result == "CORRECT")


def test_a_hint_costs_a_miss_for_each_place_and_is_no_proposal():
    game = Hangman("aaa", max_misses=4)
    assert (game.hint(Random(0)), game.misses, game.status) == (Result.CORRECT, 3, Status.WON)
    game = Hangman("bell", repeats_cost=True).replay([Move(Action.HINT, "L")])
    assert (game.guess("l"), game.misses) == (Result.CORRECT, 2)


def test_a_hint_draws_among_all_affordable_letters_only():
    drawn = set()
    for seed in range(40):
        game = Hangman("bell", max_misses=2)
        game.hint(Random(seed))
        drawn.add(game.masked)
    assert drawn == {"B___", "_E__"}


@pytest.mark.parametrize(
    ("options", "hints", "code"),
    [
        ({"max_misses": 1}, 0, "too_dear"),
        ({"max_hints": 0}, 0, "no_hints"),
        ({"max_hints": 1}, 1, "hints_used"),
    ],
)
def test_a_refused_hint_is_free_and_has_a_reason(options, hints, code):
    game = Hangman("word", **options)
    for _ in range(hints):
        game.hint(Random(0))
    assert (game.hint(Random(0)), game.misses) == (Result.INVALID, hints)
    assert game.hint_refusal.code == code


def test_a_resend_is_the_same_move_made_since():
    game = Hangman("bell")
    game.solve("ball")
    game.hint(Random(0))
    game.guess("x")
    assert game.made_since(0, Move(Action.SOLVE, "BALL!"))
    assert game.made_since(1, Move(Action.HINT))
    assert not game.made_since(0, Move(Action.SOLVE, "bull"))
    assert not game.made_since(0, Move(Action.GUESS, "x!"))
    assert not game.made_since(2, Move(Action.HINT))


@pytest.mark.parametrize("options", [{"max_misses": 0}, {"language": "xx"}])
def test_impossible_options_are_refused(options):
    with pytest.raises(ValueError, match=r"miss|keyboard"):
        Hangman("bell", **options)
