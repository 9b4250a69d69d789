"""The puzzle's language follows the interface, until another is chosen."""

import re

import pytest
from django.core.management import call_command
from django.test import Client

from games.models import Challenge, Game, Room
from sentences.models import Collection, Sentence
from tests.helpers import add_sentence

FROM_THE_LIBRARY = ["/", "/alone/", "/together/", "/games/custom/", "/rooms/new/", "/daily/"]
TYPED = ["/duels/new/", "/challenges/new/", "/sentences/add/", "/stump/", "/rooms/new/?kind=screen"]


@pytest.fixture(autouse=True)
def three_languages(anna):
    add_sentence("los gatos duermen", "Everyday", language="es")
    add_sentence("les chats dorment", "Everyday", language="fr")
    Collection.objects.update(for_daily=True)


def speaking(code):
    return Client(headers={"accept-language": code})


def offered(browser, path):
    """The languages that the page's forms would send as they stand."""
    page = browser.get(path).text
    hidden = re.findall(r'name="language" value="(\w+)"', page)
    chosen = re.findall(r'(?s)<select name="language".*?value="(\w+)" selected', page)
    return {*hidden, *chosen}


def played(browser, **fields):
    url = browser.post("/games/new/", fields).url
    return Game.objects.get(pk=url.split("/")[2]).language


@pytest.mark.parametrize(("interface", "drawn"), [("en", "en"), ("es", "es"), ("ar", "en")])
def test_every_page_offers_the_interfaces_language_where_it_can(interface, drawn):
    browser = speaking(interface)
    expected = {path: {interface if path in TYPED else drawn} for path in FROM_THE_LIBRARY + TYPED}
    assert {path: offered(browser, path) for path in expected} == expected
    assert played(browser) == drawn


def test_arabic_follows_once_curators_have_added_some():
    add_sentence("القمر جميل الليلة", "Everyday", language="ar")
    assert (offered(speaking("ar"), "/"), played(speaking("ar"))) == ({"ar"}, "ar")


def test_a_level_follows_only_where_there_are_words(words):
    assert played(speaking("es"), mode="easy") == "en"


def test_a_collection_of_sentences_is_played_in_the_language_if_it_has_it(client):
    add_sentence("only english here", "Other")
    for code in ("en", "es", "fr"):
        assert played(client, collection="everyday", language=code) == code
    assert played(client, collection="other", language="es") == "en"


def test_a_choice_is_remembered_on_every_page_and_leaves_the_interface_alone():
    browser = speaking("es")
    browser.post(browser.post("/games/new/", {"language": "fr"}).url + "give-up/")
    for path in {*FROM_THE_LIBRARY, *TYPED} - {"/daily/"}:
        assert offered(browser, path) == {"fr"}, path
    assert browser.get("/").headers["Content-Language"] == "es"


def test_a_post_that_names_no_language_does_not_get_an_earlier_choice(client):
    assert [played(client, language="fr"), played(client)] == ["fr", "en"]


def test_what_was_only_accepted_goes_on_following_the_interface():
    browser = speaking("ar")
    played(browser, language="en")
    browser.post("/preferences/", {"language": "es"})
    played(browser, language="en", again="on")
    assert offered(browser, "/") == {"es"}
    played(browser, language="fr")
    played(browser, language="es")
    browser.post("/preferences/", {"language": "en"})
    assert offered(browser, "/") == {"en"}


def test_what_is_posted_without_a_language_is_in_the_interfaces():
    browser = speaking("es")
    browser.post("/sentences/add/", {"text": "una niña canta"})
    browser.post("/challenges/new/", {"entries": "niño\nmañana"})
    browser.post("/rooms/new/")
    browser.post("/rooms/computer/")
    assert Sentence.objects.get(text="una niña canta").language == "es"
    assert Challenge.objects.get().language == "es"
    assert [room.language for room in Room.objects.all()] == ["es", "es"]


@pytest.mark.parametrize(
    ("flags", "language"),
    [
        ({"interface": "es"}, "es"),
        ({"interface": "ar"}, "en"),
        ({"interface": "es", "language": "fr"}, "fr"),
    ],
)
def test_the_console_follows_its_interface(monkeypatch, flags, language):
    typed = ["1"]

    def ask(prompt):
        if not typed:
            raise EOFError
        return typed.pop()

    monkeypatch.setattr("builtins.input", ask)
    monkeypatch.setattr("games.management.commands.play.Command.adds_new_sentences", False)
    call_command("play", **flags)
    assert Game.objects.get().language == language
