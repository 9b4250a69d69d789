"""Where a repeated letter is free, so is a repeated wrong answer, in new games only."""

import pytest

from games.models import Game, Room
from games.play.services import narration
from hangman_site.rules import LEVELS, Action, Hangman, Result

#: A challenge's or a room's rules, as they were stored before there was the option.
STORED_RULES = {"max_misses": 7, "repeats_cost": False}


def test_the_rules_charge_for_each_unless_told_not_to():
    for options, misses in [({}, 3), ({"free_answer_repeats": True}, 2)]:
        game = Hangman("bell", **options)
        for answer in ("ball", "Bàll!", "bull"):
            game.solve(answer)
        assert (game.misses, game.solve("bell")) == (misses, Result.CORRECT)


def test_it_is_free_in_a_word_game_and_says_so(start, play, words):
    game = start(LEVELS["easy"])
    play(game, Action.SOLVE, "ball")
    again = play(game, Action.SOLVE, "BALL", seen=1)
    assert (again.result, again.changed, again.game.misses) == (Result.DUPLICATE, False, 1)
    assert "No miss" in narration.why_unchanged(again)


def test_it_costs_in_the_sentence_game(start, play, anna):
    game = start()
    assert [play(game, Action.SOLVE, "no").game.misses for _ in range(2)] == [1, 2]


def test_a_stored_game_is_charged_as_it_was(start, play, words):
    game = start(LEVELS["easy"])
    Game.objects.update(free_answer_repeats=False, moves=[["solve", "ball"]] * 2)
    assert play(game, Action.SOLVE, "ball").game.misses == 3


def test_new_games_of_an_older_challenge_get_it(make, go, play):
    game = go(make(rules=STORED_RULES), "Ann")
    assert [play(game, Action.SOLVE, "no").game.misses for _ in range(2)] == [1, 1]


@pytest.mark.parametrize("rules", [None, STORED_RULES])
def test_new_games_of_any_room_get_it(table, rules):
    t = table(players=1)
    Room.objects.update(rules=rules)
    t.start()
    assert [t.move(t.players[0], "no", Action.SOLVE).game.misses for _ in range(2)] == [1, 1]
