import pytest
from django.core.exceptions import ValidationError

from games.models import Game, Player
from games.solo.services import stump
from hangman_site.rules import ALPHABETS
from hangman_site.rules.solver import Solver
from tests.helpers import letters_of, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def few_words(monkeypatch):
    words = [("ball", 90), ("bell", 9), ("gull", 1)]
    monkeypatch.setattr(stump, "solver_for", lambda language: Solver(language, words))


def test_the_solver_plays_its_likeliest_letter_until_it_wins_or_is_stumped():
    won = stump.stump(" bell ", "en", 6)
    assert (won.secret, won.stumped, won.par, won.steps[-1].masked) == ("bell", False, 1, "BELL")
    for step in won.steps:
        percents = [chance.percent for chance in step.chances]
        assert len(percents) == 3
        assert percents == sorted(percents, reverse=True)
    lost = stump.stump("fizz", "en", 2)
    assert (lost.stumped, lost.steps[-1].misses) == (True, 2)
    assert lost.par > 2
    with pytest.raises(ValidationError):
        stump.stump("123", "en", 6)


def test_the_page_shows_the_game_and_keeps_nothing(client):
    assert "Let it guess" in client.get("/stump/").text
    page = client.post("/stump/", {"secret": "bell <b>"})
    assert page.status_code == 200
    assert "bell &lt;b&gt;" in page.text
    assert "1. Yes!" in text_of(page)
    assert "GULL" not in letters_of(page)
    assert (Game.objects.count(), Player.objects.count()) == (0, 0)
    assert "You stumped it" in client.post("/stump/", {"secret": "fizz", "max_misses": 1}).text
    assert "FIZZ" not in letters_of(client.get("/stump/?secret=fizz"))


def test_it_plays_every_language(client):
    for language, alphabet in ALPHABETS.items():
        page = client.post("/stump/", {"secret": alphabet.keys[:3], "language": language})
        assert 'id="verdict"' in page.text
        assert ('dir="rtl"' in page.text) == alphabet.right_to_left


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"secret": "щи"}, "Is the language right?"),
        ({"secret": "x" * 201}, "the limit is 200"),
        ({"secret": "bell", "max_misses": 0}, "greater than or equal to 1"),
        ({"secret": "bell", "language": "xx"}, "Select a valid choice"),
    ],
)
def test_a_refused_secret_stays_in_its_field(client, fields, message):
    page = client.post("/stump/", fields)
    assert message in text_of(page)
    assert f'value="{fields["secret"]}"' in page.text
