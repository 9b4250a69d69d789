"""Codes, the class's link, its rooms, and a device that several people share."""

import json
import re

import pytest
from django.contrib.auth.models import User
from django.test import Client

from games.common import limits
from games.models import Attempt, Challenge, Player, Pupil, SchoolClass, Seat
from tests.common.test_resends import SIGN_UP, hidden_fields
from tests.helpers import letters_of, text_of


@pytest.fixture
def tap_link(client, class_url):
    client.post(class_url + "link/on/")
    return f"/t/{SchoolClass.objects.get().token}/"


@pytest.fixture
def room(client, class_url, anna):
    return client.post(class_url + "room/").url


def test_one_field_takes_all_three_codes(client, cards, room, link):
    codes = {room: room[3:-1], cards[1]: cards[1][3:-1], link: Challenge.objects.get().code}
    for path, code in codes.items():
        assert client.get("/rooms/find/", {"code": f"{code[:4]}-{code[4:]}".lower()}).url == path
        page = client.get("/rooms/find/", {"code": "Q" * len(code)}, follow=True)
        assert (page.status_code, "has that code" in page.text) == (404, True)


@pytest.mark.parametrize(
    "way", ["/rooms/find/?code=QQQQQQQ", "/rooms/find/?code=QQQQQQQQ", "/p/Q/", "/t/q/", "door"]
)
def test_wrong_codes_are_limited_everywhere_and_then_right_ones_too(cards, room, way, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.Limit("codes", 2))
    guesser = Client()

    def guess():
        return guesser.post(room + "pupil/", {"card": "Q"}) if way == "door" else guesser.get(way)

    assert [guess().status_code == 429 for _ in range(3)] == [False, False, True]
    assert guesser.post(cards[0]).status_code == 429


def test_a_pupil_taps_their_name_and_leaves_the_tablet_at_the_names(
    client, class_url, tap_link, pupils
):
    tablet, benno = Client(), Pupil.objects.get(name="Benno")
    assert "no longer in the class" in tablet.post(tap_link, {"pupil": pupils[0].pk}).text
    assert "Hello, Benno" in text_of(tablet.post(tap_link, {"pupil": benno.pk}, follow=True))
    assert tablet.post("/me/sign-out/").url == tap_link
    assert benno.code not in tablet.get(tap_link).text
    client.post(class_url + "link/off/")
    assert tablet.post(tap_link, {"pupil": benno.pk}).status_code == 404


def test_a_pupil_sees_and_changes_nothing_of_the_owners_or_the_last_pupils(
    client, class_url, cards
):
    client.post("/challenges/new/", {"entries": "okapi", "title": "Ownerslist"})
    client.post(class_url + "assign/", {"entries": "zebra"})
    client.post("/account/sign-up/", SIGN_UP | {"username": "ownersname"})
    client.post("/account/welcome/", {"history": "keep"})
    client.post("/account/recovery-code/", {"password": SIGN_UP["password1"]})
    User.objects.update(is_staff=True, is_superuser=True)
    reply = client.post(cards[0])
    assert "To get back to your class" in client.get(reply.url).text
    client.post(reply.url + "give-up/")
    assert "turn" in client.post(cards[1]).cookies

    account = "", "welcome/", "download/", "delete/", "password/", "recovery-code/", "sign-in/"
    pages = ["/", "/me/", "/stats/", "/admin/", class_url, reply.url]
    for path in [*pages, *(f"/account/{page}" for page in account)]:
        page = client.get(path, follow=True)
        assert not re.search("OWNERS|ADAEZE|ZEBRA", letters_of(page)), path
        assert 'id="recovery-code"' not in page.text, path
    assert json.loads(client.get("/account/download/").content)["pupil_in"][0]["name"] == "Benno"
    for path in ("/account/delete/", "/account/sign-out/", "/account/sign-up/", "/classes/new/"):
        assert client.post(path, {"pupils": "X", **SIGN_UP}).status_code == 403

    assert f'name="next" value="{class_url}"' in client.get(class_url).text
    reply = client.post("/me/sign-out/", {"next": class_url})
    assert ("turn" in reply.cookies, client.get(reply.url).status_code) == (True, 200)
    assert "Ownerslist" in client.get("/teach/").text


def test_a_form_sent_again_brings_back_neither_its_text_nor_its_sender(cards):
    tablet = Client(enforce_csrf_checks=True)
    tablet.post("/rooms/new/", hidden_fields(tablet) | {"kind": "setter"})
    previewed = hidden_fields(tablet) | {"entries": "okapi\nokapi"}
    assert "okapi" in tablet.post("/challenges/new/", previewed).text
    first = hidden_fields(tablet)
    tablet.post(cards[0], first)
    assert "okapi" not in tablet.post("/challenges/new/", previewed).text
    tablet.post("/me/sign-out/", hidden_fields(tablet))
    assert "Adaeze" not in tablet.post(cards[0], first, follow=True).text


def test_a_pupil_plays_a_friends_link_as_themselves(cards, link):
    tablet = Client()
    tablet.post(cards[0])
    page = tablet.get(link)
    assert ("Play as Adaeze" in text_of(page), 'name="name"' in page.text) == (True, False)
    game = tablet.post(link).url
    assert tablet.post(link, {"name": "Other", "namesake": "on", "ask": "on"}).url == game
    assert Attempt.objects.get().name == "Adaeze"


def test_a_classs_room_seats_its_pupils_by_name_on_any_device(client, room, cards, pupils):
    signed_in, typing, stranger = Client(), Client(), Client()
    signed_in.post(cards[0])
    assert "Join as Adaeze" in text_of(signed_in.get(room))
    signed_in.post(room + "join/", {"name": "Rude"})
    assert "Benno" not in typing.get(room).text
    assert "No card of this class" in typing.post(room + "pupil/", {"card": pupils[0].code}).text
    tapped = {"pupil": Pupil.objects.get(name="Cemil").pk}
    assert stranger.post(room + "pupil/", tapped).status_code == 200
    stranger.post(room + "join/", {"name": "Cemil"})
    assert typing.post(room + "pupil/", {"card": cards[1][3:-1].lower()}).url == room
    assert [seat.name for seat in Seat.objects.taken()] == ["Adaeze", "Benno"]

    client.post(room + "lock/")
    page = Client().post(room + "pupil/", {"card": cards[0][3:-1]}, follow=True)
    assert "You are in, Adaeze" in text_of(page)
    client.post(room + "players/", {"offer": Seat.objects.first().pk})
    assert Seat.objects.first().claim_code == ""


def test_names_are_tapped_at_a_rooms_door_while_the_link_is_on(room, tap_link):
    tablet, cemil = Client(), Pupil.objects.get(name="Cemil")
    assert "Cemil" in tablet.get(room).text
    tablet.post(room + "pupil/", {"pupil": cemil.pk})
    assert (Seat.objects.get().player, Player.objects.count()) == (cemil.player, 4)
