import pytest
from django.test import Client

from games.duels.services import duels, standing
from games.models import Puzzle
from hangman_site.rules import Action
from tests.helpers import NOW


class Pair:
    """Ann has sent Bo a secret, which he has not accepted yet."""

    def __init__(self, ann, bo, play):
        self.ann, self.bo, self.move = ann, bo, play
        self.token = duels.start(ann, "Ann", Puzzle("zebra", "Stripes"), now=NOW).token

    @property
    def duel(self):
        return duels.find(self.token)

    def begin(self, player):
        return duels.play(player, self.token, "Bo", now=NOW)

    def solve(self, player):
        game = self.begin(player)
        return self.move(game, Action.SOLVE, game.text).game

    def lose(self, player):
        return self.move(self.begin(player), Action.GIVE_UP).game

    def send(self, player, text):
        duels.send(player, self.token, Puzzle(text), now=NOW)

    def stage(self, player):
        duel = self.duel
        return standing.stage_of(duel.side_of(player), duels.latest_secret(duel))

    def score(self, player):
        duel = self.duel
        standing.fill_in_pars(duel)
        return standing.score_of(duel, duel.side_of(player))

    def shown(self, player):
        duel = self.duel
        standing.fill_in_pars(duel)
        return standing.shown(player, duel, duel.secrets.newest_first())


@pytest.fixture(autouse=True)
def patient_pars(monkeypatch):
    """So that no test depends on how many pars a machine works out in a page's time."""
    monkeypatch.setattr(standing, "PAR_SECONDS", 600)


@pytest.fixture
def pair(player, other_player, play):
    return Pair(player, other_player, play)


@pytest.fixture
def duel_url(client, db):
    """The link of a duel that `client` has started as Ann."""
    return client.post("/duels/new/", {"name": "Ann", "secret": "zebra", "clue": "Stripes"}).url


@pytest.fixture
def bo():
    return Client()
