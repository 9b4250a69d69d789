import re

import pytest
from django.test import Client

from games.models import Challenge, Game, Pupil
from tests.helpers import add_sentence, queries, text_of


def test_home_offers_to_continue_and_says_what_a_new_game_costs(client, game_url):
    assert client.post("/games/new/").url == game_url
    assert "Give up and start" not in client.get("/").text
    client.post(game_url + "guess/", {"letter": "n"})
    page = client.get("/")
    assert f'href="{game_url}"' in page.text
    assert "Give up and start a new game" in text_of(page)
    assert "A new game gives up" in text_of(client.get("/alone/"))


def test_a_game_comes_from_the_chosen_collection_and_so_does_the_next(client, anna):
    add_sentence("Owls can hoot", collection="<Birds>")
    url = client.post("/games/new/", {"collection": "birds"}).url
    page = client.post(url + "give-up/", follow=True).text
    assert "Owls can hoot" in page
    assert "&lt;Birds&gt;" in page
    assert 'name="collection" value="birds"' in page


@pytest.mark.parametrize(
    ("data", "message"),
    [({"mode": "x"}, "no such game"), ({"collection": "x"}, "no such collection"), ({}, "Add one")],
)
def test_a_game_that_cannot_start_says_why(client, db, data, message):
    assert message in text_of(client.post("/games/new/", data, follow=True))
    assert not Game.objects.exists()


def test_a_game_starts_only_by_post(client, db):
    assert client.get("/games/new/").status_code == 405


def test_the_home_page_takes_a_flat_number_of_queries(client, anna, words):
    counts = []
    for _ in range(2):
        for _ in range(3):
            client.post("/challenges/new/", {"entries": "zebra"})
            client.post(f"/c/{Challenge.objects.last().token}/", {"name": "Ann"})
            client.post("/rooms/new/")
            client.post("/duels/new/", {"name": "Ann", "secret": "zebra"})
            client.post(client.post("/games/new/").url + "guess/", {"letter": "x"})
        with queries() as made:
            client.get("/")
        counts.append(len(made))
    with queries() as made:
        Client().get("/")
    assert (counts[0] == counts[1] <= 11, len(made) == 0) == (True, True)


def test_the_three_ways_offer_all_that_the_site_has(client, anna, words):
    home = client.get("/").text
    for way, addresses in {
        "/alone/": ["/games/new/", "/games/custom/", "/stump/", "/daily/archive/"],
        "/together/": ["/rooms/new/", "/tv/", "/duels/new/", "/rooms/computer/"],
        "/teach/": ["/classes/new/", "/challenges/new/"],
    }.items():
        page = client.get(way).text
        assert f'href="{way}"' in home
        assert [address for address in addresses if f'="{address}' not in page] == []


def test_a_pupils_home_page_has_no_gallows_and_no_teaching(client, anna):
    Client().post("/classes/new/", {"pupils": "Ada"})
    client.post(f"/p/{Pupil.objects.get().code}/")
    page = client.get("/")
    assert "Hello, Ada" in text_of(page)
    assert ("gallows" in page.text, "/teach/" in page.text) == (False, False)
    assert client.get("/teach/").status_code == 403


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/stump/", {"secret": "zebra", "max_misses": 99}),
        ("/duels/new/", {"secret": "zebra", "name": "Ann", "clue": "x" * 201}),
        ("/games/custom/", {"shortest": 9, "longest": 3}),
        ("/rooms/new/", {"rounds": 999}),
        ("/challenges/new/", {"entries": "zebra", "title": "x" * 81}),
    ],
)
def test_a_fold_is_closed_until_it_holds_an_error(client, anna, path, fields):
    assert 'class="more" open' not in client.get(path).text
    folds = re.findall(r"<details(.*?)>(.*?)</details>", client.post(path, fields).text, re.DOTALL)
    assert ["open" in tag for tag, inside in folds if 'class="error"' in inside] == [True]
