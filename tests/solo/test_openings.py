import pytest

from games.models import Game
from hangman_site.rules import LEVELS, SENTENCE, Action, Hangman
from tests.helpers import board_of, text_of


@pytest.mark.parametrize(
    ("mode", "masked", "points"),
    [
        ("sentence", "A__A HAS A____S", 80 + 56 + 2 * 6),
        ("initials", "A__A HA_ A_____", 100 + 70 + 2 * 8),
        ("blank", "____ ___ ______", 120 + 84 + 2 * 13),
    ],
)
def test_the_less_an_opening_shows_the_more_it_earns(client, anna, mode, masked, points):
    assert f'name="mode" value="{mode}"' in client.get("/alone/").text
    url = client.post("/games/new/", {"mode": mode}).url
    assert board_of(client.get(url))["masked"] == masked
    end = client.post(url + "solve/", {"answer": anna.text}, follow=True)
    assert Game.objects.get().points == points
    assert "Solved early" in text_of(end)
    assert f'name="mode" value="{mode}"' in end.text


def test_first_letters_that_would_show_everything_show_nothing():
    assert Hangman("aah ha", reveal_edges=True, first_letters_only=True).masked == "___ __"


def test_a_win_letter_by_letter_earns_nothing_early(anna, start, play):
    game = start(SENTENCE)
    assert [play(game, Action.GUESS, letter).game.points for letter in "nple"][-1] == 80 + 56


def test_a_game_begun_before_the_rule_and_a_word_game_earn_nothing_early(anna, words, start, play):
    game = start(SENTENCE)
    Game.objects.update(early_points=0)
    assert play(game, Action.SOLVE, anna.text).game.points == 80 + 56
    assert play(start(LEVELS["easy"]), Action.SOLVE, "bell").game.points == 50 + 50
