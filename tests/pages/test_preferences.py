import re

import pytest

from tests.helpers import add_sentence

pytestmark = pytest.mark.django_db


def test_the_drawing_and_the_colours_are_remembered(client, game_url):
    assert client.post("/preferences/", {"drawing": "rocket", "next": game_url}).url == game_url
    client.post("/preferences/", {"theme": "dark"})
    page = client.get(game_url).text
    assert 'data-drawing="rocket"' in page
    assert 'data-theme="dark"' in page


@pytest.mark.parametrize("page", ["https://elsewhere.test/", "//elsewhere.test", "/a\nb", "home"])
def test_preferences_return_only_to_this_site(client, page):
    assert client.post("/preferences/", {"next": page}).url == "/preferences/"


def test_an_unknown_drawing_is_refused(client):
    assert "Select a valid choice" in client.post("/preferences/", {"drawing": "x"}).text


@pytest.mark.parametrize(
    ("keys", "language", "text", "direction", "first"),
    [
        ("alphabet", "fr", "petit chat", "ltr", "ABC"),
        ("layout", "fr", "petit chat", "ltr", "AZE"),
        ("alphabet", "he", "שלום עולם", "rtl", "אבג"),
        ("layout", "he", "שלום עולם", "ltr", "קרא"),
    ],
)
def test_keys_lie_in_order_or_as_on_the_languages_keyboards(
    client, keys, language, text, direction, first
):
    add_sentence(text, language=language)
    client.post("/preferences/", {"keys": keys})
    page = client.post("/games/new/", follow=True).text
    assert "".join(re.findall(r'id="key-(.)"', page)).startswith(first)
    assert re.search(f'id="keyboard"[^>]* dir="{direction}"', page)


def test_the_fields_are_unfolded_for_those_who_type_only_there(client, game_url):
    assert '<details id="solve">' in client.get(game_url).text
    client.post("/preferences/", {"typing": "field"})
    assert '<details id="solve" open>' in client.get(game_url).text
