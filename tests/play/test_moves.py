from datetime import timedelta

import pytest

from games.common.errors import NotFound
from games.models import Game
from games.play.services import access, moves, narration
from games.play.services.boards import board_for
from hangman_site.rules import LEVELS, Action, Result
from tests.helpers import NOW


def test_a_move_stores_its_result_and_a_finished_game_never_changes(start, play, anna):
    game = start()
    anna.text = "something else"
    anna.save()
    play(game, Action.GUESS, "x")
    play(game, Action.SOLVE, "anna has apples")
    assert play(game, Action.GIVE_UP).result is Result.GAME_OVER
    game = Game.objects.get()
    assert (game.status, game.misses, game.finished_at, len(game.moves)) == ("won", 1, NOW, 2)


def test_a_resend_changes_nothing_but_an_old_seen_loses_nothing(start, play, anna):
    game = start()
    tries = [("x", 0), ("X", 0), ("y", 0), ("x", 1), ("x", None)]
    misses = [play(game, Action.GUESS, letter, seen).game.misses for letter, seen in tries]
    assert misses == [1, 1, 2, 3, 4]


def test_only_its_player_gets_a_game_and_its_answer_only_at_the_end(
    start, play, player, other_player, anna
):
    game = start()
    assert access.own_game(player, game.pk) == game
    for viewer in (other_player, None):
        with pytest.raises(NotFound):
            access.own_game(viewer, game.pk)
    assert not access.may_know_answer(player, game)
    assert "apples" not in repr(board_for(player, game)).lower()
    game = play(game, Action.GIVE_UP).game
    assert [access.may_know_answer(v, game) for v in (player, other_player, None)] == [
        True,
        False,
        False,
    ]
    assert (board_for(player, game).answer, board_for(other_player, game).answer) == (anna.text, "")


def test_each_move_is_told_in_words(start, play, anna):
    game = start()
    assert narration.news(game.replay()) == "Pick a letter. Careful: a repeat costs a miss."
    assert [narration.news(play(game, Action.GUESS, letter).hangman) for letter in "naxx"] == [
        "Yes! N is in 2 places.",
        "A was showing already. No miss.",
        "No X. 6 misses left.",
        "You tried X before, and a repeat costs a miss. 5 misses left.",
    ]
    assert narration.why_unchanged(play(game, Action.HINT)) == "This game has no hints."


def test_a_guess_gets_no_more_than_its_time_after_the_clock_is_set_back(start, play, player, words):
    game, hour = start(LEVELS["hard"]), timedelta(hours=1)
    moves.game_to_show(player, game.pk, now=NOW)
    shown = moves.game_to_show(player, game.pk, now=NOW - hour)
    assert (shown.deadline, shown.misses) == (NOW - hour + timedelta(seconds=20), 0)
    play(game, Action.GUESS, "7", now=NOW - 2 * hour)
    assert player.games.get().deadline == NOW - 2 * hour + timedelta(seconds=20)
