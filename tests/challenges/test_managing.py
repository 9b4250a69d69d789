"""Renaming a challenge, changing its rules and deleting it."""

import pytest
from django.test import Client
from django.utils import timezone
from django.utils.formats import date_format

from games.challenges.services import challenges
from games.common.errors import NotFound
from games.models import Challenge, Game
from tests.helpers import board_of, text_of


def test_new_rules_hold_from_the_next_game_and_a_new_title_keeps_them(client, url, link):
    player = Client()
    begun = player.post(link, {"name": "Ann"}).url
    client.post(url + "rules/", {"max_misses": 3, "lower_case": "on"})
    changed = Challenge.objects.get().options
    client.post(url + "rules/", {"title": "Week 4"})
    assert (Challenge.objects.get().title, Challenge.objects.get().options) == ("Week 4", changed)
    assert board_of(player.get(begun))["remaining"] == "7"
    player.post(begun + "give-up/")
    assert board_of(player.post(link, follow=True))["remaining"] == "3"
    assert player.post(url + "rules/", {"title": "Mine"}).status_code == 404


def test_a_deleted_challenge_leaves_its_players_their_finished_games(client, url, link):
    player = Client()
    player.post(player.post(link, {"name": "Ann"}).url + "give-up/")
    assert player.post(url + "delete/").status_code == 404
    assert "results of 1 player" in text_of(client.get(url + "delete/"))
    client.post(url + "delete/")
    assert (player.get(link).status_code, Game.objects.get().attempt) == (404, None)


def test_a_challenge_shows_its_day_and_its_code(client, url):
    challenge, page = Challenge.objects.get(), text_of(client.get(url))
    assert f"Made on {date_format(timezone.localdate())}" in page
    assert (challenge.code in page, challenge.code in client.get(url + "class/").text) == (
        True,
        True,
    )
    assert challenges.find_by_code(challenge.code.lower()) == challenge
    with pytest.raises(NotFound):
        challenges.find_by_code(challenge.token)
