import html
import re

import pytest

from games.daily import services as daily
from games.daily.services import Mark, results
from games.models import DailyPuzzle, Game, Player, Puzzle
from hangman_site.rules import SENTENCE, Action, Move
from sentences.lexicon import solver_for
from tests.helpers import NOW, text_of

from .conftest import TODAY, days


def played(text, letters, *last):
    game = Game.of(Puzzle(text, "A clue"), SENTENCE, day=TODAY, on_the_day=True)
    game.reveal_edges = False
    moves = [*(Move(Action.GUESS, letter) for letter in letters), *last]
    game.absorb(game.replay().replay(moves), NOW)
    return game


@pytest.mark.parametrize(
    ("game", "row", "spoken"),
    [
        (("one two", "oxxnetw"), "✅❌❌✅✅✅⭐", "1 hit, 2 misses, 3 hits, solved"),
        (("one two", "o", Move(Action.SOLVE, "one two")), "✅⭐", "1 hit, solved"),
        (
            ("fox", "e", Move(Action.CLUE), Move(Action.SOLVE, "box"), Move(Action.GIVE_UP)),
            "❌💡❌🛑",
            "1 miss, the clue, 1 miss, gave up",
        ),
        (("fox", "abcdegh"), "❌" * 7, "7 misses"),
    ],
)
def test_a_result_is_a_row_of_marks_to_see_and_to_hear(game, row, spoken):
    game = played(*game)
    assert daily.shared_result(game, 1, 3).splitlines()[1] == f"{row} Par 3"
    assert daily.shared_result(game, 1, None) == f"{daily.share_text(game, 1)}\n{row}"
    assert daily.spoken(daily.marks_of(game)) == spoken


def test_it_is_the_same_whatever_the_letters_and_the_words_length():
    games = [played("fox", "oefx"), played("quartz", "aiqurtz"), played("banana", "azbn")]
    assert len({daily.shared_result(game, 1, 2) for game in games}) == 1
    assert daily.marks_of(games[0]) == [Mark.HIT, Mark.MISS, Mark.WON]


def test_the_end_shows_and_shares_the_solvers_par_which_is_worked_out_once(
    client, try_day, monkeypatch
):
    solver = solver_for("en")
    url = client.post("/daily/").url
    game = Game.objects.get()
    par = solver.par(game.text, game.setup)
    client.post(url + "guess/", {"letter": "z"})
    page = client.post(url + "solve/", {"answer": game.text}, follow=True).text
    assert 'role="img" aria-label="Your moves: 1 miss, solved"' in page
    assert html.unescape(re.search(r'id="share"[^>]*>([^<]*)', page)[1]).splitlines() == [
        "Daily Hangman, 2030-03-01: I solved it with 1 miss.",
        f"❌⭐ Par {par}",
        "http://testserver/daily/",
    ]
    monkeypatch.delattr(results, "par_of")
    assert daily.par_for(TODAY, try_day(TODAY)) == DailyPuzzle.objects.get().par == par


def test_a_day_is_played_and_shared_while_the_solver_is_not_ready(client, monkeypatch):
    monkeypatch.setattr("games.play.services.review.ready_solver", lambda language: None)
    page = client.post(client.post("/daily/").url + "give-up/", follow=True)
    assert "It beat me. 🛑 http" in text_of(page)
    assert DailyPuzzle.objects.get().par is None
    pending = re.findall(r'id="(result|share)"[^>]* data-pending="([^"]*)"', page.text)
    assert len(pending) == 2
    monkeypatch.setattr("games.play.services.review.ready_solver", solver_for)
    for part, url in pending:
        assert "data-pending" not in re.search(f'id="{part}"[^>]*', client.get(url).text)[0]


def test_a_place_goes_by_misses_with_losses_last_and_catch_ups_apart(begin, play, client, clock):
    def finish(misses, won=True, now=NOW):
        game = begin(TODAY, now, Player.objects.create(created_at=NOW))
        for letter in "zqx"[:misses]:
            play(game, Action.GUESS, letter)
        return play(game, Action.SOLVE if won else Action.GIVE_UP, game.text).game

    games = [finish(0), finish(2), finish(2), finish(0, won=False), finish(1, now=NOW + days(2))]
    assert [daily.everyone(TODAY).standing(game) for game in games] == [
        (1, 0, 4),
        (2, 1, 4),
        (2, 1, 4),
        (4, 0, 4),
        (2, 0, 5),
    ]
    page = client.post(client.post("/daily/").url + "give-up/", follow=True)
    assert "You are in place 4 of 5 , level with 1 other." in text_of(page)
