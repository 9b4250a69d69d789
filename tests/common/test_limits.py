from datetime import timedelta

import pytest
from django.test import Client

from games.common import limits
from games.common.errors import TooMany
from games.models import Player
from tests.helpers import NOW

EVERY_LIMIT = [value for value in vars(limits).values() if isinstance(value, limits.Limit)]
#: A school has one teacher or screen to many pupils.
FOR_HOSTS = [limits.CLASSES, limits.TVS, limits.WRONG_TV_CODES]


def test_a_school_of_500_fits_every_limit_twice_over(db):
    assert min(limit.per_address for limit in EVERY_LIMIT if limit not in FOR_HOSTS) >= 1000
    assert min(limit.per_address for limit in FOR_HOSTS) >= 2 * 500 / 20
    for number in range(1, 501):
        limits.spend(limits.ROOMS, "127.0.0.1", Player(pk=number), now=NOW)
    limits.check(limits.ROOMS, "127.0.0.1", None, now=NOW)


def test_a_limit_is_by_player_and_by_network_and_lifts_in_time(player, other_player):
    limit = limits.Limit("test", 2, 1)
    limits.spend(limit, "fd00::1", player, now=NOW)
    for _ in range(3):
        with pytest.raises(TooMany):
            limits.spend(limit, "fd00::1", player, now=NOW)
    limits.spend(limit, "fd00::2", other_player, now=NOW)
    with pytest.raises(TooMany) as refusal:
        limits.check(limit, "fd00::3", None, now=NOW + timedelta(minutes=9))
    assert refusal.value.seconds == 60
    limits.spend(limit, "fd00:1::1", None, now=NOW)
    limits.spend(limit, "fd00::1", player, now=NOW + limits.WINDOW)


@pytest.mark.parametrize(
    ("name", "path", "data"),
    [
        ("PLAYERS", "/games/new/", {}),
        ("PLAYERS", "/preferences/", {}),
        ("ROOMS", "/rooms/new/", {}),
        ("CHALLENGES", "/challenges/new/", {"entries": "zebra"}),
        ("SENTENCES", "/sentences/add/", {"text": "one more"}),
        ("WRONG_CODES", "/r/WRONG/join/", {}),
    ],
)
def test_past_a_limit_the_page_says_so(anna, monkeypatch, name, path, data):
    monkeypatch.setattr(limits, name, limits.Limit("test", 2))
    *allowed, refused = (Client().post(path, data) for _ in range(3))
    assert 429 not in [response.status_code for response in allowed]
    assert (refused.status_code, "try again in 10 min" in refused.text) == (429, True)
    assert 590 < int(refused["Retry-After"]) <= 600


def test_one_who_guesses_codes_cannot_tell_a_right_one_and_members_play_on(
    client, anna, monkeypatch
):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.Limit("test", 1))
    room = client.post("/rooms/new/").url
    assert [Client().get(path).status_code for path in (room, "/r/WRONG/", "/r/WRONG/", room)] == [
        200,
        404,
        429,
        429,
    ]
    assert client.get(room).status_code == 200


@pytest.mark.parametrize("ask", [limits.check, limits.spend])
def test_no_wait_outlasts_the_window_after_the_clock_is_set_back(db, ask):
    limit, set_back = limits.Limit("test", 1), NOW - timedelta(hours=3)
    limits.spend(limit, "fd00::1", None, now=NOW)
    with pytest.raises(TooMany) as refusal:
        ask(limit, "fd00::1", None, now=set_back)
    assert refusal.value.seconds == 600
    ask(limit, "fd00::1", None, now=set_back + limits.WINDOW)
