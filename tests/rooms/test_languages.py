"""One room, followed in several languages."""

import json
from collections import Counter

import pytest
from django.test import Client
from django.utils import translation

from games.rooms.live import watcher as watching
from tests.helpers import tags_in

from .fixtures import channels_for

pytestmark = pytest.mark.usefixtures("tagged")


@pytest.mark.parametrize("kind", ["race", "team"])
def test_each_audience_hears_of_a_move_in_its_own_language_alone(table, check, kind):
    room = table(kind).start()
    channels = channels_for(room, "es", "ar")
    check(channels)
    room.move(room.players[0], "z")
    check(channels)
    for audience, channel in channels.items():
        assert channel.number == 2
        assert tags_in(channel.change.decode()) == {audience.language}
        assert tags_in(channel.whole().decode()) == {audience.language}
        assert ("board" in json.loads(channel.change[5:])) == (kind == "team")
    assert translation.get_language() == "en"


def test_a_change_is_rendered_once_a_language_however_many_listen(table, check, monkeypatch):
    rendered, scoreboard_of = Counter(), watching.scoreboard_of

    def counting(room):
        rendered[translation.get_language()] += 1
        return scoreboard_of(room)

    monkeypatch.setattr(watching, "scoreboard_of", counting)
    channels = channels_for(table(players=6).start(), "es", "fr")
    check(channels)
    check(channels)
    assert rendered == {"es": 1, "fr": 1}


def test_a_page_and_its_polling_are_in_the_viewers_language(table):
    room = table()
    viewers = {language: Client(headers={"Accept-Language": language}) for language in ("es", "de")}
    for language, viewer in viewers.items():
        viewer.post(f"/r/{room.code}/join/", {"name": language})
    for language, viewer in viewers.items():
        page = viewer.get(f"/r/{room.code}/")
        parts = viewer.get(f"/r/{room.code}/state/").json()["parts"]
        assert tags_in(page.text) == tags_in("".join(parts)) == {language}
