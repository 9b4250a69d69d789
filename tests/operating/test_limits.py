import asyncio
import logging
from datetime import timedelta
from http.client import HTTPConnection

import pytest
from django.test import Client

from games.common import limits
from games.common.errors import TooMany
from games.models import Challenge, Player
from hangman_site import bodies
from hangman_site.logs import SafeFormatter
from tests.helpers import NOW
from tests.servers import Site, Visitor

EVERY_LIMIT = [value for value in vars(limits).values() if isinstance(value, limits.Limit)]


def test_a_school_of_500_fits_every_limit_twice_over(db):
    assert min(limit.per_address for limit in EVERY_LIMIT) >= 1000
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


def test_a_log_line_holds_no_token_and_no_answer(client, db, monkeypatch):
    client.post("/challenges/new/", {"entries": "zebra"})
    token, lines = Challenge.objects.get().token, []
    monkeypatch.setattr("games.challenges.services.attempts.progress", lambda *_: {}["zebra"])
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: lines.append(SafeFormatter().format(record))
    monkeypatch.setattr(logging.getLogger("django"), "handlers", [handler])
    Client(raise_request_exception=False).get(f"/c/{token}/")
    (line,) = lines
    assert "500 GET /c/<slug:token>/ KeyError at views/attempts.py:" in line
    assert not any(part in line for part in ("zebra", token, "\n"))


def test_a_body_that_never_arrives_is_given_up_on(monkeypatch):
    monkeypatch.setattr(bodies, "ORDINARY", bodies.Allowance(100, 0))
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"path": "/", "headers": [(b"content-length", b"9")]}
    assert asyncio.run(bodies.Intake().take(scope, asyncio.Queue().get, send)) is None
    assert (sent[0]["status"], b"took too long" in sent[1]["body"]) == (408, True)


def test_large_and_slow_bodies_leave_the_server_free_and_a_strangers_proxy_header_is_ignored(
    tmp_path,
):
    with Site(tmp_path).start() as site:
        slow = [HTTPConnection("127.0.0.1", site.port) for _ in range(20)]
        for connection in slow:
            connection.request(
                "POST",
                "/games/new/",
                headers={"Content-Length": "999", "Cookie": "csrftoken=" + "t" * 32},
            )
        visitor = Visitor(site.url)
        assert "at most 2 MB" in visitor.post("/sentences/add/", text="x" * 3_000_000)
        assert visitor.status == 413
        visitor.opener.addheaders = [
            ("X-Forwarded-For", "127.0.0.9"),
            ("X-Forwarded-Proto", "https"),
        ]
        assert f'value="{site.url}/r/' in visitor.post("/rooms/new/")
