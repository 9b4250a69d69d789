import re

import pytest

from games.common.errors import NotFound, Refused
from games.models import Game
from games.solo.services import starting
from hangman_site.rules import CUSTOM
from sentences.models import Collection
from tests.helpers import board_of

RULES = {"max_misses": 13, "max_hints": -1, "seconds": 60, "shortest": 7, "longest": 7}


def test_the_next_custom_game_has_the_same_rules_on_any_device(client, words):
    url = client.post("/games/custom/", {**RULES, "collection": "sounds", "repeats_cost": "on"}).url
    page = client.post(url + "give-up/", follow=True)
    session = client.session
    del session["custom"]
    session.save()
    form = dict(re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', page.text))
    assert board_of(client.post("/games/new/", form, follow=True))["remaining"] == "13"
    client.post("/games/new/", form)
    first, second = Game.objects.order_by("pk")
    assert (second.wish, second.setup, second.seconds) == (first.wish, first.setup, 60)


def test_only_ones_own_custom_game_gives_its_wish(start, player, other_player, words, anna):
    sounds = Collection.objects.get(slug="sounds")
    custom, plain = start(CUSTOM, collection=sounds), start()
    assert starting.custom_wish_of(player, custom.pk) == starting.Wish(CUSTOM, sounds)
    for asker, game in [(other_player, custom), (player, plain)]:
        with pytest.raises(NotFound):
            starting.custom_wish_of(asker, game.pk)
    sounds.delete()
    with pytest.raises(Refused, match="no such collection"):
        starting.custom_wish_of(player, custom.pk)
