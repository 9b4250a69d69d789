import re

import pytest
from django.core.management import call_command
from django.test import Client

from games.models import Player
from tests.helpers import text_of

pytestmark = pytest.mark.django_db


def test_no_migration_is_missing():
    call_command("makemigrations", check=True, dry_run=True, verbosity=0)


@pytest.mark.parametrize("path", ["/", "/sentences/add/", "/preferences/", "/games/1/"])
def test_looking_creates_no_player_and_nothing_is_inline(client, anna, path):
    response = client.get(path)
    assert not Player.objects.exists()
    assert "sessionid" not in response.cookies
    assert "unsafe" not in response["Content-Security-Policy"]
    assert not re.search(r"<style|<script(?![^>]* src=)| style=| on\w+=", response.text)


def test_pages_are_styled_without_collectstatic(client):
    sheet = re.search(r'href="([^"]+\.css)"', client.get("/").text)[1]
    assert client.get(sheet).status_code == 200


def test_the_pages_for_machines(client):
    assert client.get("/healthz").text == "ok\n"
    assert client.get("/robots.txt").text.startswith("User-agent")


def test_an_unknown_host_is_refused(client):
    response = client.get("/", headers={"Host": "elsewhere.test"})
    assert (response.status_code, "HANGMAN_ALLOWED_HOSTS" in response.text) == (400, True)


def test_errors_have_pages_that_say_what_to_do(client, admin_client, monkeypatch):
    monkeypatch.setattr("games.solo.services.starting.current_game", lambda player: 1 / 0)
    pages = {
        (404, "Nothing here"): client.get("/nowhere/"),
        (403, "form has expired"): Client(enforce_csrf_checks=True).post("/games/new/"),
        (403, "not yours to do"): admin_client.get("/admin/games/game/add/"),
        (405, "not a page"): client.get("/games/new/"),
        (500, "on our side"): Client(raise_request_exception=False).get("/"),
    }
    for (status, words), response in pages.items():
        assert response.status_code == status
        assert words in text_of(response)
        assert "Go to the home page" in text_of(response)
