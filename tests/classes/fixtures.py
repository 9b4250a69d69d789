import pytest

from games.classes.services import assignments, classes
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
