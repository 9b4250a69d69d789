import re

import pytest

from games.challenges.services import attempts
from games.classes.services import assignments, classes
from games.play.services import spelling
from tests.helpers import NOW


@pytest.fixture
def school_class(other_player):
    """Taught by the player who makes the lists of `make`."""
    return classes.create(other_player, "Year 3", ["Ada", "Ben", "Cem"], now=NOW)


@pytest.fixture
def pupils(school_class):
    return list(school_class.pupils.all())


@pytest.fixture
def assign(school_class, make):
    """Give the class a new list of these English words."""

    def assign(*words, choices=(), **terms):
        challenge = make([(word, "") for word in words], **{"language": "en", **dict(choices)})
        return assignments.assign(school_class, challenge, now=NOW, **terms)

    return assign


@pytest.fixture
def hand_in(random):
    """A pupil goes on with a list that is only spelt. "=" types a word as it should be."""

    def hand_in(pupil, assignment, *typings, now=NOW):
        token = assignment.challenge.token
        for typed in typings:
            game = attempts.play(pupil.player, token, pupil.short_name, now=now, random=random)
            for text in dict.fromkeys([game.text if typed == "=" else typed, game.text]):
                spelling.spell(pupil.player, game.pk, text, now=now)

    return hand_in


@pytest.fixture
def dictate(assign):
    """Give the class a list that is only spelt, with no tricky words mixed in."""

    def dictate(*words, title="Week 1", language="en", **terms):
        choices = {"spell": True, "spell_only": True, "title": title, "language": language}
        return assign(*words, choices=choices, with_tricky_words=False, **terms)

    return dictate


@pytest.fixture
def class_url(client, db):
    """The page of a class that `client` teaches."""
    return client.post("/classes/new/", {"title": "Otters", "pupils": "Adaeze\nBenno\nCemil"}).url


@pytest.fixture
def cards(client, class_url):
    """The paths on that class's cards."""
    return re.findall(r'href="http://testserver(/p/\w+/)"', client.get(class_url + "cards/").text)
