import pytest

from games.models import Game
from games.play.services import stats
from games.solo.services import runs
from hangman_site.rules import LEVELS, RUN, Action
from hangman_site.rules import runs as rules
from sentences.models import Sentence
from tests.helpers import board_of, text_of


@pytest.fixture
def solve(play):
    def solve(game, misses=0):
        for number in range(misses):
            play(game, Action.SOLVE, "z" * (number + 1))
        return play(game, Action.SOLVE, game.text).game

    return solve


def test_misses_carry_over_and_good_solves_top_them_up(words, start, solve):
    games = [solve(start(RUN), misses) for misses in (5, 0, 1, 0, 0, 3)]
    assert [game.max_misses for game in games] == [10, 5, 9, 11, 15, 15]
    assert [game.run_step for game in games] == [1, 2, 3, 4, 5, 6]
    assert runs.standing_after(games[2]) == (3, 11, 3, 0)
    assert runs.next_puzzle(games[0].player) == (7, 13)


def test_a_loss_ends_the_run_and_leaves_the_best_and_the_streak(words, start, solve, play, player):
    solve(start(LEVELS["easy"]))
    assert runs.best(player) == runs.best(None) == 0
    solve(start(RUN)), solve(start(RUN))
    lost = play(start(RUN), Action.GIVE_UP).game
    assert runs.standing_after(lost) == (2, 0, 0, 0)
    again = solve(start(RUN))
    assert (again.run_step, again.max_misses) == (1, 10)
    assert (runs.standing_after(again).best_before, runs.best(player)) == (2, 2)
    assert stats.statistics(player).streak == 1


def test_asking_for_a_run_never_gives_up_the_one_under_way(words, start, solve, play):
    solve(start(RUN))
    second = play(start(RUN), Action.GUESS, "z").game
    assert start(RUN) == second


def test_a_run_waits_between_words_but_not_within_one(words, start, solve):
    solve(start(RUN))
    solve(start(LEVELS["easy"]))
    assert start(RUN).run_step == 2
    start(LEVELS["easy"])
    assert start(RUN).run_step == 1


def test_the_library_has_words_for_every_step(library):
    for step in range(1, 15):
        words = rules.level_at(step, 10).words
        assert Sentence.objects.filter(language="en").fitting(words).count() >= 30, step


def test_the_pages_of_a_run(client, words):
    url = client.post("/games/new/", {"mode": "run"}).url
    assert "Run, word 1" in text_of(client.get(url))
    assert "Show the clue" not in text_of(client.get(url))
    end = client.post(url + "solve/", {"answer": Game.objects.get().text}, follow=True)
    assert "misses in stock 4 earned 14 a new best! 1" in text_of(end)
    assert "Next word" in text_of(end)
    second = client.post("/games/new/", {"mode": "run"}).url
    assert board_of(client.get(second))["remaining"] == "14"
    assert "Back to your run" in text_of(client.get(url))
    assert "Your best is 1 word. Goes on with your run" in text_of(client.get("/alone/"))
    said = text_of(client.post(second + "give-up/", follow=True))
    assert "best run 1" in text_of(client.get("/stats/"))
    assert ("Your run is over" in said, "New run" in said) == (True, True)
