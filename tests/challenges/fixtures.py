import re

import pytest

from games.challenges.services import attempts, challenges
from hangman_site.rules import Action, Setup
from tests.helpers import NOW

WORDS = [("Käse", "cheese"), ("es ist kalt", "it is cold"), ("Fuß", "")]


@pytest.fixture
def make(other_player):
    def make(entries=WORDS, **choices):
        defaults = {"title": "Week 3", "language": "de", "rules": vars(Setup(7)), "shuffle": False}
        return challenges.create(other_player, entries, now=NOW, **defaults | choices)

    return make


@pytest.fixture
def go(player, random):
    return lambda challenge, name="": attempts.play(
        player, challenge.token, name, now=NOW, random=random
    )


@pytest.fixture
def sit(go, play):
    """Play the next entries as `name`: "w" wins one, and "l" loses one."""

    def sit(challenge, name, results):
        for result in results:
            game = go(challenge, name)
            play(game, Action.SOLVE if result == "w" else Action.GIVE_UP, game.text)
        return game

    return sit


@pytest.fixture
def url(client, db):
    return client.post("/challenges/new/", {"entries": "zebra - stripy\nquokka - smiley"}).url


@pytest.fixture
def link(client, url):
    return re.search(r"/c/\w+/", client.get(url).text)[0]
