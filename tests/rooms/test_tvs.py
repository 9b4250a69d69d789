"""Pairing a TV, and how little it may do."""

import re
from datetime import timedelta
from random import Random

import pytest
from django.core.exceptions import ValidationError
from django.test import Client
from django.utils import timezone

from games.accounts.services import retention
from games.common import limits
from games.common.errors import NotFound, Refused
from games.models import KINDS, Player, Room, Tv
from games.rooms.services import referee, seating, tvs
from games.rooms.views.hosting import COMMANDS
from sentences.models import Sentence
from tests.helpers import HTMX, board_of, text_of


def code_on(tv):
    return re.search(r'id="tv-code"[^>]*>(\w+)', tv.get("/tv/").text)[1]


@pytest.fixture
def url(client, anna):
    return client.post("/rooms/new/", {"kind": "race", "rounds": 1}).url


@pytest.fixture
def tv(client, url):
    tv = Client()
    assert client.post(url + "tv/", {"tv_code": f" {code_on(tv).lower()} "}).url == url
    return tv


def test_a_tv_keeps_its_code_until_it_expires_and_is_no_player(db):
    tv = Client()
    code = code_on(tv)
    assert (code_on(tv), Player.objects.count(), "sessionid" in tv.cookies) == (code, 0, False)
    assert tv.get("/tv").url == "/tv/"
    assert "HX-Refresh" not in tv.get("/tv/", {"shown": code}, headers=HTMX)
    assert {tv.get(f"/tv/{part}/").status_code for part in ("state", "events")} == {404}
    Tv.objects.update(since=timezone.now() - timedelta(minutes=10))
    assert "HX-Refresh" in tv.get("/tv/", {"shown": code}, headers=HTMX)
    assert code_on(tv) != code


def test_the_qr_code_and_the_home_page_lead_a_host_to_one_button(client, url):
    tv = Client()
    code = code_on(tv)
    found = client.get("/rooms/find/", {"code": code}, follow=True)
    assert found.redirect_chain[0][0] == f"/tv/pair/?code={code}"
    assert f'action="{url}tv/"' in found.text
    client.post(url + "tv/", {"tv_code": code})
    assert "HX-Refresh" in tv.get("/tv/", {"shown": code}, headers=HTMX)
    assert url.split("/")[2] in tv.get("/tv/").text


@pytest.mark.parametrize("way_in", ["/tv/pair/", "/rooms/find/"])
def test_a_family_that_begins_at_the_tv_opens_a_room_on_it(client, anna, way_in):
    tv = Client()
    code = code_on(tv)
    new_room = f"/rooms/new/?tv={code}"
    assert f'href="{new_room}"' in client.get(way_in, {"code": code}, follow=True).text
    Sentence.objects.create(text="Anna isst Äpfel", language="de")
    assert f'href="?tv={code}&amp;language=de"' in client.get(new_room).text
    assert client.post(new_room).url.split("/")[2] in tv.get("/tv/").text
    too_late = Client().post(new_room, follow=True).text
    assert "No TV shows that code" in too_late
    assert 'name="tv_code"' in too_late


def test_a_tv_follows_every_match_and_has_the_answer_only_after_the_round(client, url, tv):
    client.post(url + "join/", {"name": "Ann"})
    for command in ("start/", "again/"):
        board = board_of(client.post(url + command, follow=True))
        client.post(board["guess-url"], {"letter": "p"})
        page = tv.get("/tv/")
        assert board_of(page)["masked"] == board["masked"]
        assert "apples" not in (page.text + tv.get("/tv/state/").text).lower()
        client.post(url + "end/")
        page = tv.get("/tv/")
        assert "The answer: anna has apples" in text_of(page)
        assert ('id="podium"' in page.text, "<form" in page.text) == (True, False)
    assert '<noscript><meta http-equiv="refresh"' in page.text


@pytest.mark.parametrize("kind", KINDS)
def test_the_hosts_projector_and_a_tv_show_the_same(client, anna, kind):
    url, tv = client.post("/rooms/new/", {"kind": kind}).url, Client()
    client.post(url + "tv/", {"tv_code": code_on(tv)})
    for name in ("Ann", "Bo"):
        Client().post(url + "join/", {"name": name})
    client.post(url + "start/")
    shown = text_of(tv.get("/tv/", headers=HTMX))
    assert "Round 1 of 5" in shown
    hosts = text_of(client.get(url + "projector/", headers=HTMX))
    assert re.sub(r"\d+ seconds", "", hosts) == re.sub(r"\d+ seconds", "", shown)


def test_a_tv_has_no_seat_and_no_rights(url, tv):
    for name in ["start", "tv", "tv/unpair", "avatar", *COMMANDS]:
        assert tv.post(f"{url}{name}/").status_code == 404, name
    for name in ["players", "projector", "report", "state", "events", "tv"]:
        assert tv.get(f"{url}{name}/").status_code == 404, name
    tv.post("/tv/leave/")
    assert tv.get("/tv/events/").status_code == 204


def test_an_unpaired_tv_shows_a_new_code(client, url, tv):
    paired = Tv.objects.get()
    assert f"TV {paired.code}" in text_of(client.get(url + "tv/"))
    client.post(url + "tv/unpair/", {"tv": paired.pk})
    assert tv.get("/tv/state/").status_code == 404
    assert "HX-Refresh" in tv.get("/tv/", headers=HTMX)
    assert code_on(tv) != paired.code


def test_a_tv_can_leave_a_room_that_has_ended(client, url, tv):
    client.post(url + "close/")
    assert "Show another room" in tv.get("/tv/").text
    assert 'id="tv-code"' in tv.post("/tv/leave/", follow=True).text


def test_wrong_codes_are_kept_beside_their_message_and_limited(client, url):
    for _ in range(limits.WRONG_TV_CODES.per_player):
        page = client.post(url + "tv/", {"tv_code": "nope"})
        assert ("No TV shows that code" in page.text, 'value="nope"' in page.text) == (True, True)
    assert client.post(url + "tv/", {"tv_code": code_on(Client())}).status_code == 429


def test_new_codes_are_limited(db, monkeypatch):
    monkeypatch.setattr(limits, "TVS", limits.TVS._replace(per_address=2))
    assert [Client().get("/tv/").status_code for _ in range(3)] == [200, 200, 429]


def test_a_code_that_is_in_use_is_drawn_again(table):
    now = table().now
    assert len({tvs.switch_on(now=now, random=Random(1)).code for _ in range(2)}) == 2


@pytest.mark.database
def test_only_the_host_pairs_and_only_a_tv_that_waits(table):
    t, other = table(), table()
    tv, late = tvs.switch_on(**t.when), tvs.switch_on(**t.when)
    with pytest.raises(NotFound):
        t.do(tvs.pair, tv.code, by=t.players[0])
    assert t.do(tvs.pair, tv.code) == t.do(tvs.pair, tv.code) == tv
    with pytest.raises(ValidationError):
        other.do(tvs.pair, tv.code)
    other.do(tvs.unpair, tv.pk)
    assert Tv.quick.ids_in(t.room.pk) == {tv.pk}
    t.now += timedelta(minutes=10)
    with pytest.raises(ValidationError):
        t.do(tvs.pair, late.code)


def test_a_full_or_a_closed_room_takes_no_tv(table):
    t = table()
    paired = [t.do(tvs.pair, tvs.switch_on(**t.when).code) for _ in range(tvs.MAX_TVS)]
    spare = tvs.switch_on(**t.when)
    with pytest.raises(Refused, match="Unpair one"):
        t.do(tvs.pair, spare.code)
    t.do(tvs.unpair, paired[0].pk)
    t.do(seating.close)
    with pytest.raises(Refused, match="has ended"):
        t.do(tvs.pair, spare.code)


def test_a_tvs_look_settles_deadlines_but_is_nobodys_presence(table):
    t = table(round_seconds=30).start()
    tv, began = t.do(tvs.pair, tvs.switch_on(**t.when).code), t.now
    t.now += timedelta(seconds=31)
    assert tvs.room_on(tv, **t.when).round.ended
    t.now += timedelta(minutes=6)
    room = referee.current_room(tv.room_id, **t.when)
    assert room.host_away
    assert {room.active_at, *room.seats.values_list("seen_at", flat=True)} == {began}


@pytest.mark.database
def test_old_codes_and_pairings_lapse_and_are_cleaned_up(table):
    t = table()
    waiting, paired = tvs.switch_on(**t.when), t.do(tvs.pair, tvs.switch_on(**t.when).code)
    for minutes, left in [(9, {waiting, paired}), (10, {paired}), (12 * 60, set())]:
        now = t.now + timedelta(minutes=minutes)
        assert {tvs.find(tv.key, now=now) for tv in (waiting, paired)} - {None} == left
        retention.clean_up(now)
        assert set(Tv.objects.all()) == left
    assert Room.objects.exists()
