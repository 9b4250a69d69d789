"""The site outside its own pages: on a home screen, and as a link in a chat."""

import re
import struct
from pathlib import Path

from django.contrib.staticfiles import finders
from django.test import Client

from games.common.previews import PREVIEWS


def size_of(url):
    png = Path(finders.find(re.sub(r"\.\w{12}\.", ".", url.split("/static/")[1]))).read_bytes()
    return "{}x{}".format(*struct.unpack(">II", png[16:24]))


def test_the_manifest_names_icons_of_the_sizes_that_it_says(client, db):
    home = client.get("/")
    assert "manifest-src 'self'" in home["Content-Security-Policy"]
    assert size_of(re.search(r'"apple-touch-icon" href="(.+?)"', home.text)[1]) == "180x180"
    icons = client.get(re.search(r'"manifest" href="(.+?)"', home.text)[1]).json()["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    assert [size_of(icon["src"]) for icon in icons] == [icon["sizes"] for icon in icons]


def test_every_shared_link_has_a_preview_that_gives_nothing_away(
    client, anna, class_url, cards, link
):
    client.post(class_url + "link/on/")
    links = [
        "/",
        "/daily/",
        link,
        cards[0],
        re.search(r"/t/\w+/", client.get(class_url + "pupils/").text)[0],
        client.post("/rooms/new/", {"kind": "race"}).url,
        client.post("/duels/new/", {"name": "Bo", "secret": "zebra", "clue": "stripy"}).url,
    ]
    routes = set()
    for path in links:
        page = Client().get(path, follow=True)
        tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', page.text))
        assert tags["image"].startswith("http://testserver/")
        assert size_of(tags["image"]) == "1200x630"
        assert not re.search("(?i)zebra|stripy|apples|Adaeze|Otters", " ".join(tags.values()))
        routes.add(page.resolver_match.url_name)
    assert routes == PREVIEWS.keys() - {"day"}
    assert "og:" not in client.get(class_url).text
