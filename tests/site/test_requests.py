import asyncio
import logging
from http.client import HTTPConnection

import pytest
from django.test import Client

from games.models import Challenge
from hangman_site import bodies
from hangman_site.logs import SafeFormatter
from tests.servers import Site, Visitor


def test_a_log_line_holds_no_token_and_no_answer(client, db, monkeypatch):
    client.post("/challenges/new/", {"entries": "zebra"})
    token, lines = Challenge.objects.get().token, []
    monkeypatch.setattr("games.challenges.services.attempts.find", lambda *_: {}["zebra"])
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: lines.append(SafeFormatter().format(record))
    monkeypatch.setattr(logging.getLogger("django"), "handlers", [handler])
    Client(raise_request_exception=False).get(f"/c/{token}/")
    (line,) = lines
    assert "500 GET /c/<slug:token>/ KeyError at views/attempts.py:" in line
    assert not any(part in line for part in ("zebra", token, "\n"))


@pytest.mark.one_database
def test_a_body_that_never_arrives_is_given_up_on(monkeypatch):
    monkeypatch.setattr(bodies, "ORDINARY", bodies.Allowance(100, 0))
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"path": "/", "headers": [(b"content-length", b"9")]}
    assert asyncio.run(bodies.Intake().take(scope, asyncio.Queue().get, send)) is None
    assert (sent[0]["status"], b"took too long" in sent[1]["body"]) == (408, True)


@pytest.mark.one_database
def test_large_and_slow_bodies_leave_the_server_free_and_a_strangers_proxy_header_is_ignored(
    tmp_path,
):
    with Site(tmp_path).prepared().start() as site:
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


def test_the_end_of_a_session_tells_the_browser_to_drop_its_pages(client, game_url):
    assert "Clear-Site-Data" not in client.get(game_url).headers
    left = client.post("/account/sign-out/")
    assert left.headers["Clear-Site-Data"] == '"cache"'
    assert left.cookies["turn"].value
