from dataclasses import replace
from datetime import timedelta
from itertools import pairwise
from random import Random

import pytest

from games.common.errors import Refused
from games.play.services import descriptions, moves, narration, selection, stats
from games.play.services.boards import board_for
from hangman_site.rules import (
    ADAPTIVE,
    CUSTOM,
    LEVELS,
    Action,
    Hangman,
    Move,
    Words,
    adaptive,
    scoring,
)
from sentences.models import Collection, Sentence
from tests.helpers import NOW, add_sentence

EASY, MEDIUM, HARD, EXPERT = (LEVELS[key] for key in ("easy", "medium", "hard", "expert"))


def after(seconds):
    return NOW + timedelta(seconds=seconds)


@pytest.fixture
def win(start, play):
    def win(*level, **wish):
        game = start(*level, **wish)
        return play(game, Action.SOLVE, game.text).game

    return win


@pytest.mark.parametrize(
    ("level", "row"),
    [
        (EASY, ("bell", 10, None, None)),
        (MEDIUM, ("trumpet", 7, 2, None)),
        (HARD, ("harpsichord", 5, 0, 20)),
    ],
)
def test_each_level_is_its_row(start, play, words, anna, level, row):
    assert [word.text for word in selection.pool_for(level, None, "en", now=NOW)] == [row[0]]
    game = start(level)
    assert (game.text, game.max_misses, game.max_hints, game.seconds) == row
    assert set(game.replay().masked) == {"_"}
    assert [play(game, Action.GUESS, "z").game.misses for _ in range(2)] == [1, 1]


def test_words_are_found_by_length_familiarity_and_language(words):
    add_sentence("flûte", familiarity=3, language="fr")
    add_sentence("guten Morgen", language="de")
    assert Sentence.objects.languages(of_words=True) == [("en", "English"), ("fr", "French")]
    assert Sentence.objects.languages(of_words=False) == [("de", "German")]
    assert {s.text for s in Sentence.objects.of_length(Words(4, 4))} == {"bell", "lyre"}
    assert {s.text for s in Sentence.objects.fitting(EASY.words)} == {"bell", "flûte"}
    assert [s.text for s in selection.pool_for(EASY, None, "fr", now=NOW)] == ["flûte"]
    with pytest.raises(Refused, match="no such words in French"):
        selection.pool_for(HARD, None, "fr", now=NOW)
    with pytest.raises(Refused, match="nothing in French"):
        selection.pool_for(EASY, Collection.objects.get(), "fr", now=NOW)


def test_a_chosen_collection_is_played_with_the_nearest_that_it_has(start, db):
    mine = add_sentence("cello", "Mine").collections.get()
    add_sentence("violoncello", "Mine")
    assert [start(level, collection=mine).text for level in (EASY, HARD)] == [
        "cello",
        "violoncello",
    ]
    assert start(MEDIUM, collection=mine).base_points == 0


def test_sentence_games_draw_words_only_from_a_chosen_list(start, words, anna):
    assert list(selection.pool_for(LEVELS["sentence"], None, "en", now=NOW)) == [anna]
    assert start(collection=Collection.objects.get(name="Sounds")).topic == "Sounds"


def test_an_easy_hint_is_a_vowel_while_one_is_hidden_and_affordable():
    for seed in range(10):
        game = EASY.setup.start("banana", "en")
        game.hint(Random(seed))
        assert game.masked == "_A_A_A"
        game = replace(EASY.setup, max_misses=3).start("banana", "en")
        game.hint(Random(seed))
        assert game.masked in ("B_____", "__N_N_")


def test_a_hint_says_its_cost_and_a_resent_one_costs_nothing(start, play, words):
    game = start(EASY)
    assert narration.news(play(game, Action.HINT, seen=0).hangman) == (
        "The hint opened E and cost 1 miss. 9 misses left."
    )
    assert play(game, Action.HINT, seen=0).game.moves == [["hint", "E"]]


def test_an_overdue_game_takes_one_miss_and_restarts_when_seen(start, player, words):
    game = start(HARD)
    looks = [
        moves.game_to_show(player, game.pk, now=after(t)) for t in (100, 119, 9000, 9019, 9020)
    ]
    assert [look.misses for look in looks] == [0, 0, 1, 1, 2]
    assert [look.deadline for look in looks] == [after(t) for t in (120, 120, 9020, 9020, 9040)]
    assert looks[-1].moves == [["time_out", ""]] * 2


def test_only_a_real_guess_restarts_the_clock(start, play, player, words):
    game = moves.game_to_show(player, start(HARD).pk, now=NOW)
    assert play(game, Action.GUESS, "a", now=after(5)).game.deadline == after(25)
    for action, value in [
        (Action.GUESS, "a"),
        (Action.GUESS, "7"),
        (Action.HINT, ""),
        (Action.CLUE, ""),
    ]:
        assert play(game, action, value, now=after(20)).game.deadline == after(25)
    late = play(game, Action.GUESS, "h", now=after(26))
    assert (late.late, late.game.misses, late.hangman.masked) == (True, 1, "HA_____H___")


def test_the_clock_can_lose_the_game_before_a_late_answer(start, play, player, words):
    game = start(HARD)
    for letter in "zxqj":
        play(game, Action.GUESS, letter)
    lost = play(game, Action.SOLVE, "harpsichord", now=after(21)).game
    assert (lost.status, lost.points) == ("lost", 0)
    assert moves.game_to_show(player, game.pk, now=after(999)).misses == 5


def test_the_clock_can_be_off_for_fewer_points(win, words):
    timed, untimed = win(HARD), win(HARD, clock_off=True)
    assert (timed.points, untimed.points, untimed.seconds) == (300, 240, None)
    assert win(EASY, clock_off=True).points == 100


def test_the_score_is_a_sum_of_level_misses_hints_and_clue(start, play, player, words):
    game = start(EASY)
    for action, value in [
        (Action.HINT, ""),
        (Action.CLUE, ""),
        (Action.GUESS, "x"),
        (Action.SOLVE, "bell"),
    ]:
        game = play(game, action, value).game
    assert [(line.label, line.points) for line in board_for(player, game).score] == [
        ("Win", 50),
        ("Misses left", 40),
        ("Hints", -2),
        ("Clue", -10),
    ]
    assert game.points == 78


@pytest.mark.parametrize(("hints", "earns"), [("L", True), ("LE", False)])
def test_hints_may_open_half_the_letters_and_no_more(hints, earns):
    game = Hangman("bell").replay(Move(Action.HINT, letter) for letter in hints)
    game.solve("bell")
    assert bool(scoring.score(game, 50)) is earns


def test_custom_games_and_wins_by_hints_earn_nothing_and_keep_the_streak(
    start, play, win, player, words
):
    win(EASY)
    win(CUSTOM)
    play(start(CUSTOM), Action.GIVE_UP)
    game = start(EASY)
    for _ in range(3):
        hinted = play(game, Action.HINT)
    assert "over half" in narration.why_no_points(hinted.game, hinted.hangman)
    win(EASY)
    found = stats.statistics(player)
    assert (found.streak, found.total, player.games.wins()) == (2, ("All", 5, 4, 200), 2)
    assert player.games.counting().count() == 2
    play(start(EASY), Action.GIVE_UP)
    found = stats.statistics(player)
    assert (found.streak, found.best_streak) == (0, 2)
    assert [(tally.name, tally.win_rate) for tally in found.by_level] == [
        ("Easy", 75),
        ("Custom", 50),
    ]
    assert stats.standing(player) == (2, False)


def test_wins_unlock_categories_and_the_expert_level(start, win, words):
    bonus = add_sentence("fossil", "Bonus", familiarity=3).collections.get()
    bonus.wins_needed = 2
    bonus.save()
    with pytest.raises(Refused, match="2 more wins"):
        start(EASY, collection=bonus)
    assert [win(EASY).text for _ in range(3)] == ["bell", "bell", "fossil"]
    assert stats.progress(2) == (2, ("Expert", 10), ["Bonus"])
    assert "fossil" in [word.text for word in selection.pool_for(EASY, None, "en", now=NOW)]
    for _ in range(7):
        with pytest.raises(Refused, match="locked"):
            start(EXPERT)
        win(EASY)
    assert (start(EXPERT).text, start(EXPERT).max_misses) == ("lyre", 4)
    assert stats.progress(10).next == ("Plum ink", 18)


def test_each_step_of_the_ladder_is_harder_and_says_how():
    assert (adaptive.LADDER[0].setup.max_misses, adaptive.LADDER[-1].setup.max_misses) == (10, 4)
    for step, (low, high) in enumerate(pairwise(adaptive.LADDER)):
        assert high.setup.max_misses <= low.setup.max_misses
        assert high.words.shortest <= low.words.shortest
        assert high.setup.max_hints <= (99 if low.setup.max_hints is None else low.setup.max_hints)
        assert descriptions.adaptation(6 * step, 6 * step + 6) != "A step up: ."


def test_adaptive_follows_results_and_says_what_it_changed(start, play, win, player, words):
    told = [
        win(ADAPTIVE),
        win(ADAPTIVE),
        play(start(ADAPTIVE), Action.GIVE_UP).game,
        start(ADAPTIVE),
    ]
    assert [board_for(player, game).adaptation for game in told] == [
        "To begin with: 7 to 10 letters, 8 misses, 4 hints.",
        "No change: 7 to 10 letters, 8 misses, 4 hints.",
        "A step up: shorter words, rarer words, fewer hints.",
        "A step down: longer words, commoner words, more misses, more hints.",
    ]


def test_adaptive_starts_from_recent_games_of_other_levels(start, win, words):
    for _ in range(6):
        win(EASY)
    assert start(ADAPTIVE).max_misses == 7


def test_games_and_their_moves_are_named_in_words():
    game = Hangman("שלום", language="he").replay([Move(Action.TIME_OUT), Move(Action.GUESS, "ק")])
    assert [narration.describe(turn) for turn in game.turns] == [
        narration.too_late(),
        "No \u2068ק\u2069.",
    ]
    assert [narration.misses_left(count) for count in (1, 2)] == ["1 miss left", "2 misses left"]
    assert [descriptions.kind_of_game(venue, "easy") for venue in ("solo", "room")] == [
        "Easy",
        "Room",
    ]


def test_a_category_without_the_language_names_those_that_have_it(words):
    add_sentence("pomme", "Food", familiarity=3, language="fr")
    Collection.objects.update(is_word_list=True)
    with pytest.raises(Refused, match=r"nothing in French\. Try one that has: Food\.$"):
        selection.pool_for(EASY, Collection.objects.get(name="Sounds"), "fr", now=NOW)
