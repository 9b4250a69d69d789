from random import Random

import pytest
from django.test import Client

from games.models import Player
from sentences import shipped

from .helpers import NOW, add_sentence


@pytest.fixture(autouse=True)
def quick_passwords(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def random():
    return Random(7)


@pytest.fixture
def player(db):
    return Player.objects.create(created_at=NOW)


@pytest.fixture
def other_player(db):
    return Player.objects.create(created_at=NOW)


@pytest.fixture
def anna(db):
    return add_sentence("anna has apples", clue="Fruit in a basket", collection="Everyday")


@pytest.fixture
def library(db):
    shipped.add_new()


@pytest.fixture
def game_url(client, anna):
    return client.post("/games/new/", {"mode": "sentence"}).url


@pytest.fixture
def stranger(anna):
    """Another browser, which has a player and a game of its own."""
    browser = Client()
    browser.post("/games/new/")
    return browser
