from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman_site.rules import ALPHABETS, SENTENCE_GAME, Hangman, Setup, Status
from hangman_site.rules.solver import Solver
from hangman_site.rules.solver.patterns import HIDDEN
from hangman_site.rules.solver.unknown import MOST, UnknownWords

WORDS = "ball bell bill bull book cat cot dog don't well known the café".split()  # noqa: SIM905
SOLVER = Solver("en", [(word, 1) for word in WORDS])


def after(text, letters, language="en", **options):
    game = Hangman(text, 26, language=language, **options)
    for letter in letters:
        game.guess(letter)
    return game


@pytest.mark.parametrize(
    ("one", "other", "letters"),
    [("bell", "ball", "blx"), ("bell", "zqxj", "a"), ("the cat", "the cot", "thec")],
)
def test_two_secrets_with_the_same_board_give_the_same_odds(one, other, letters):
    assert after(one, letters).masked == after(other, letters).masked
    assert SOLVER.odds(after(one, letters)) == SOLVER.odds(after(other, letters))


@settings(max_examples=60)
@given(st.text("abelotc '-7", max_size=20), st.text("abelotxz", max_size=6), st.booleans())
def test_no_hidden_letter_changes_the_odds(text, letters, edges):
    game = after("q" + text, letters, reveal_edges=edges)
    twin = "".join("w" if game.is_hidden(cell) else cell.written for cell in game.cells)
    showing = [cell.key for cell in game.cells if cell.key and not game.is_hidden(cell)]
    odds = SOLVER.odds(game)
    assert odds == SOLVER.odds(after(twin, [*game.proposed, *showing]))
    assert set(odds.chances) == set(game.alphabet.keys) - set(game.proposed) - set(showing)
    assert all(0 <= chance <= 1 for chance in odds.chances.values())
    assert odds.chances[odds.best] == max(odds.chances.values())


@settings(max_examples=60)
@given(st.text("abcd", min_size=4, max_size=4), st.text("abcd", max_size=3))
def test_the_words_that_fit_are_those_that_would_show_the_same_board(secret, letters):
    words = ["".join(word) for word in product("abcd", repeat=4)][::3]
    solver = Solver("en", [(word, 1 + index**3) for index, word in enumerate(words)])
    game = after(secret, letters)
    assert solver.odds(game).fitting == sum(after(w, letters).masked == game.masked for w in words)


@pytest.mark.parametrize(("common", "rare"), [("bell", "bull"), ("bull", "bell")])
def test_the_commoner_word_is_the_likelier(common, rare):
    solver = Solver("en", [("the", 1e6), (common, 20), (rare, 0.2)])
    assert solver.odds(after("bill", "bl")).best == common[1].upper()


def test_a_plural_is_an_unlikely_puzzle_but_a_likely_word_of_a_sentence():
    nouns = ["lamp", "desk", "book", "door", "wall", "bird", "plan"]
    words = [(noun + ending, 1e-5) for noun in nouns for ending in ("", "s")]
    solver = Solver("en", [("a", 1), ("birch", 5e-6), *words])
    assert solver.odds(after("birch", "bir")).best in "CH"
    assert solver.odds(after("a birch", "abir")).best in "DS"


def test_an_unknown_word_is_guessed_by_the_letters_around_its_gaps():
    solver = Solver("en", [(word, 1) for word in ["quick", "quiet", "queen", "table", "eagle"]])
    odds = solver.odds(after("quibble", "qible"))
    assert (odds.best, odds.fitting) == ("U", 0)
    assert odds.chances["U"] > 0.8


def test_the_sum_over_unknown_words_is_that_over_each_filling():
    model = UnknownWords([b"\0\1\2", b"\1\1\0\2", b"\2\0\1\1\2", b"\0\2\2\1"], symbols=3)

    def chance(word):
        state, whole = model.successors[model.edge], 1
        for code in [*word, model.edge]:
            whole *= model.chances[state * model.width + code] / MOST
            state = model.successors[state * model.width + code]
        return whole

    two_gaps = model.weigh(bytes([HIDDEN, 1, HIDDEN]), b"\0\2", effort=99)
    assert two_gaps.weight == pytest.approx(sum(map(chance, product([0, 2], [1], [0, 2]))))
    one_gap = model.weigh(bytes([1, HIDDEN, 1]), b"\0\2", effort=99)
    assert one_gap.by_key == pytest.approx([chance([1, 0, 1]), chance([1, 2, 1])])


def test_every_word_of_a_sentence_counts():
    odds = SOLVER.odds(after("the bell dog", "theblo"))
    assert min(odds.chances["D"], odds.chances["G"]) > 0.9 > 0.1 > odds.chances["A"]
    assert SOLVER.odds(after("bell dog", "bl")).fitting == 4  # The word that most fit.


@pytest.mark.parametrize(
    "text", ["don't", "don’t", "well-known", "“the” cat's 2 dog!", "'cat'", "café"]
)
def test_signs_and_marks_hide_no_known_word(text):
    game = after(text, "s")
    assert SOLVER.odds(game).fitting > 0
    assert SOLVER.play(game).misses <= 4


def test_an_elided_word_is_read_as_two():
    solver = Solver("fr", [("l", 9), ("eau", 3), ("aujourd'hui", 1)])
    assert solver.play(Hangman("l'eau", language="fr")).misses == 0
    assert solver.play(Hangman("aujourd’hui", language="fr")).misses == 0


def test_an_opening_and_a_hint_are_read_from_the_board():
    assert SOLVER.odds(SENTENCE_GAME.start("bell", "en")).fitting == 4
    game = Hangman("book")
    game.hint(Random(1))
    assert not set(SOLVER.odds(game).chances) & set(game.masked)


@pytest.mark.parametrize("language", ALPHABETS)
def test_every_key_of_every_alphabet_is_learnt_and_played(language):
    keys = ALPHABETS[language].keys
    words = [keys[:length] for length in (5, len(keys))]
    solver = Solver(language, [(word, 1) for word in [*words, "中文", "a1"]])
    assert [solver.par(word, Setup()) for word in words] == [0, 0]
    assert solver.play(Hangman(keys[:-6:-1], len(keys), language=language)).status is Status.WON


def test_par_has_no_limit_and_starts_from_the_opening():
    assert SOLVER.play(Hangman("zqxj", 2)).status is Status.LOST
    assert SOLVER.par("zqxj", Setup(2)) == SOLVER.play(Hangman("zqxj", 26)).misses > 2
    assert SOLVER.par("dog", replace(SENTENCE_GAME, max_misses=1)) == 0 < SOLVER.par("dog", Setup())


def test_a_solver_without_words_still_finishes():
    assert Solver("en", []).play(Hangman("z" * 200, 26)).status is Status.WON


def test_a_finished_board_has_odds_too():
    odds = SOLVER.odds(after("bell", "bel"))
    assert (odds.fitting, max(odds.chances.values())) == (1, 0)


def test_a_game_in_another_language_is_refused():
    with pytest.raises(ValueError, match="plays en, not de"):
        SOLVER.odds(Hangman("Käse", language="de"))
