"""Computer players, as pages without JavaScript show them."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.models import Game, Room, Seat
from sentences import lexicon
from tests.helpers import board_of, letters_of, text_of


@pytest.fixture
def wait(monkeypatch):
    lexicon.solver_for("en")
    times = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: times[-1])
    return lambda seconds: times.append(times[-1] + timedelta(seconds=seconds))


def test_one_tap_on_the_home_page_lands_on_a_board(client, anna):
    assert "Race the computer" in text_of(client.get("/"))
    assert client.get("/rooms/computer/").status_code == 405
    page = client.post("/rooms/computer/", follow=True)
    assert (board_of(page)["status"], "Fair Bot" in text_of(page)) == ("in_progress", True)


@pytest.mark.parametrize(
    ("sent", "said"), [({}, "no sentences yet"), ({"strength": "x"}, "Pick one of the strengths")]
)
def test_a_race_that_cannot_begin_says_why_and_leaves_no_room(client, db, sent, said):
    assert said in text_of(client.post("/rooms/computer/", sent, follow=True))
    assert not Room.objects.exists()


def test_the_host_seats_and_removes_them_and_nobody_else_can(client, anna):
    url, ann = client.post("/rooms/new/", {"kind": "team"}).url, Client()
    assert "Add a computer" not in text_of(ann.post(url + "join/", {"name": "Ann"}, follow=True))
    for other in (ann, Client()):
        assert other.post(url + "computer/", {"strength": "x"}).status_code == 404
    assert client.get(url + "computer/").status_code == 405
    assert "Pick one" in text_of(client.post(url + "computer/", {"strength": "x"}, follow=True))
    for sent in ({}, {"strength": ""}, *({"strength": "expert"},) * 3):
        assert "Add a computer" in text_of(client.get(url))
        client.post(url + "computer/", sent)
    page = text_of(client.post(url + "computer/", follow=True))
    assert ("at most 5" in page, "Add a computer" in page) == (True, False)
    assert "Fair Bot 2 (computer) Remove" in text_of(client.get(url + "players/"))
    for seat in Seat.objects.computers().order_by("pk")[1:]:
        client.post(url + "players/", {"remove": seat.pk})
    client.post(url + "start/")
    page = ann.post(board_of(ann.get(url))["guess-url"], {"letter": "x"}, follow=True)
    assert "Fair Bot (computer) to play" in text_of(page)


def test_no_byte_of_a_page_depends_on_a_computers_letters(client, anna, wait):
    url = client.post("/rooms/computer/", {"strength": "expert"}).url
    board = Game.objects.filter(player=None)
    for _ in range(10):  # The frame of a page without JavaScript is all that looks.
        wait(3)
        client.get(url + "pulse/")
    assert board.get().status == "won"

    def received():
        paths = ("", "state/", "projector/", "players/", "report/", f"games/{board.get().pk}/")
        return [text_of(client.get(url + path)) for path in paths]

    with_its_letters = received()
    assert "solved" in with_its_letters[1]
    assert "APPLES" not in letters_of(client.get(url))
    guess = f"{url}games/{board.get().pk}/guess/"
    assert client.post(guess, {"letter": "x"}).status_code == 404
    board.update(moves=[])
    assert received() == with_its_letters
