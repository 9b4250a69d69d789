"""A shipped collection's name is in the reader's language, and a curator's is as written."""

import pytest
from django.utils import translation

from games.models import Game
from games.play.services import stats
from sentences import names
from sentences.models import Collection, by_shown_name
from tests.helpers import add_sentence, tags_in


@pytest.fixture
def animals(db):
    add_sentence("los gatos duermen", "Animals", language="es")
    Collection.objects.update(key="animals", description=str(names.DESCRIPTIONS["animals"]))
    return Collection.objects.get()


def in_spanish(words):
    with translation.override("es"):
        return str(words)


@pytest.mark.parametrize("path", ["/alone/", "/rooms/new/", "/games/custom/"])
def test_a_page_lists_it_in_the_readers_language(client, animals, tagged, path):
    name = in_spanish(names.NAMES["animals"])
    assert tags_in(name) == {"es"}
    assert name in client.get(path, headers={"accept-language": "es"}).text


def test_a_game_stores_it_in_english_and_shows_it_in_any_language(client, animals, tagged):
    page = client.post("/games/new/", headers={"accept-language": "es"}, follow=True)
    assert Game.objects.get().topic == "Animals"
    assert page.context["board"].topic == in_spanish(names.NAMES["animals"])
    assert client.get(page.redirect_chain[0][0]).context["board"].topic == "Animals"


def test_what_a_curator_wrote_is_as_written(animals, tagged):
    Collection.objects.update(wins_needed=1)
    with translation.override("es"):
        assert tags_in(stats.progress(0, with_prizes=False).next.name) == {"es"}
        animals.name = "Beasts"
        assert (animals.shown_name, tags_in(animals.shown_description)) == ("Beasts", {"es"})
        assert Collection(name="History").shown_name == "History"
        assert Game(topic="History").shown_topic == "History"


def test_names_are_sorted_whatever_their_case_and_accents():
    written = ["animaux", "École", "Espace", "Zoo"]
    assert [c.name for c in by_shown_name(Collection(name=n) for n in written[::-1])] == written
