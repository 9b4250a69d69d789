import pytest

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
