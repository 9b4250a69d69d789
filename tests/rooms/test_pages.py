import re

import pytest
from django.test import Client

from games.models import KINDS, Room, Seat
from games.rooms.views.hosting import COMMANDS
from games.rooms.views.scoreboard import scoreboard_of
from hangman_site.management.commands import serve
from tests.helpers import HTMX, board_of, queries, text_of


@pytest.fixture
def url(client, anna):
    return client.post("/rooms/new/", {"kind": "race"}).url


def seated(url, name):
    player = Client()
    assert player.post(url + "join/", {"name": name}).url == url
    return player


def test_a_race_by_plain_forms(client, url):
    ann = seated(url, "<b>Ann")
    assert "&lt;b&gt;Ann" in client.get(url).text
    assert "<b>Ann" not in client.get(url).text + ann.get(url).text
    client.post(url + "start/")
    page = ann.get(url)
    assert 'data-drawing="rocket"' in page.text
    assert "spelt" not in page.text
    guess = board_of(page)["guess-url"]
    for letter in "xxnple":
        page = ann.post(guess, {"letter": letter}, follow=True)
    assert (board_of(page)["status"], board_of(page)["remaining"]) == ("won", "6")
    assert "The answer: anna has apples" in text_of(client.get(url))


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_alone_opens_a_room(client, anna, kind):
    opened = client.post("/rooms/new/", {"kind": kind})
    room = Room.objects.get()
    assert (room.kind, opened.url) == (kind, f"/r/{room.code}/")
    assert f"{KINDS[kind].name} · 5 rounds" in text_of(client.get(opened.url))


def test_a_choice_without_puzzles_is_explained(client, anna):
    assert "no such words" in client.post("/rooms/new/", {"mode": "hard"}).text


def test_the_code_field_forgives_and_a_wrong_code_says_so(client, url):
    code = url.split("/")[2]
    assert client.get("/rooms/find/", {"code": f" {code[:3].lower()} {code[3:]}"}).url == url
    assert client.get(url.lower()).url == url
    for wrong in ("NOPE", "", "?"):
        page = client.get("/rooms/find/", {"code": wrong}, follow=True)
        assert (page.status_code, "No room has that code" in page.text) == (404, True)


def test_a_taken_name_is_kept_beside_its_message(url):
    seated(url, "Ann")
    page = Client().post(url + "join/", {"name": "ANN"})
    assert "Someone here has that name" in page.text
    assert 'value="ANN"' in page.text


def test_only_the_host_runs_the_room_and_only_members_listen(client, url):
    ann = seated(url, "Ann")
    for other in (ann, Client()):
        for name in ["start", *COMMANDS]:
            assert other.post(f"{url}{name}/").status_code == 404
        assert {other.get(f"{url}{name}/").status_code for name in ("players", "projector")} == {
            404
        }
    assert [c.get(url + "events/").status_code for c in (client, ann, Client())] == [204, 204, 404]
    assert [c.get(url + "pulse/").get("Refresh") for c in (ann, Client())] == ["3", None]
    assert [c.get(url + "state/").status_code for c in (client, ann, Client())] == [200, 200, 404]


def test_the_host_removes_a_player_and_hands_a_seat_back(client, url):
    ann, _ = seated(url, "Ann"), seated(url, "Bo")
    first, second = Room.objects.get().seats.taken()
    client.post(url + "players/", {"remove": first.pk, "offer": second.pk})
    second.refresh_from_db()
    assert second.claim_code in client.get(url + "players/").text
    assert "removed you" in ann.post(url + "join/", {"name": "Ann again"}, follow=True).text
    assert "You are in, Bo" in text_of(
        Client().post(url + "claim/", {"seat_code": second.claim_code}, follow=True)
    )


def test_the_projector_never_shows_the_hosts_own_board_or_secret(client, anna):
    url = client.post("/rooms/new/", {"kind": "setter"}).url
    client.post(url + "join/", {"name": "Host"})
    seated(url, "Ann")
    client.post(url + "start/")
    client.post(url + "secret/", {"secret": "zebra", "clue": "stripy"})
    assert "zebra" in client.get(url).text
    wall = client.get(url + "projector/")
    assert board_of(wall)["masked"] == "_____"
    assert "zebra" not in wall.text.lower()
    assert "stripy" not in wall.text
    assert wall.context["round"]["answer"] == ""


def test_queries_stay_flat_and_one_move_sends_one_row(client, url):
    ann, counts = seated(url, "Ann"), []
    Room.objects.update(counts_down=False)
    client.post(url + "start/")
    guess = board_of(ann.get(url))["guess-url"]
    for letter, more in [("x", 1), ("y", 20)]:
        for number in range(more):
            seated(url, f"{letter}{number}")
        before = scoreboard_of(Room.objects.get())
        with queries() as guessing:
            ann.post(guess, {"letter": letter}, headers=HTMX)
        with queries() as looking:
            ann.get(url)
        counts.append((len(guessing), len(looking)))
    assert counts[0] == counts[1]
    assert counts[0][0] <= 6
    parts = scoreboard_of(Room.objects.get()).since(before)["parts"]
    assert [part[:12] for part in parts if 'id="seat-' in part] == ['<li id="seat']


def test_a_link_says_how_to_let_others_in_and_then_uses_their_address(
    client, url, settings, monkeypatch, capsys
):
    on_localhost = {"Host": "localhost:8000"}
    assert "--host 0.0.0.0" in client.get(url, headers=on_localhost).text
    settings.SHARE_HOST, settings.ALLOWED_HOSTS = "", ["localhost"]
    monkeypatch.setattr(serve.os, "environ", {})
    monkeypatch.setattr(serve.network, "own_addresses", lambda: ["192.168.1.5"])
    serve.Command().open_to("0.0.0.0", 8000)
    assert "http://192.168.1.5:8000/" in capsys.readouterr().out
    page = client.get(url, headers=on_localhost).text
    assert f'value="http://192.168.1.5:8000{url}"' in page
    assert "this network only" in page
    assert client.get(url, headers={"Host": "192.168.1.5:8000"}).status_code == 200


def test_a_racer_is_told_the_puzzle_and_then_their_own_result(client, url):
    ann = seated(url, "Ann")
    assert client.post(url + "start/", {"next": url + "projector/"}).url == url + "projector/"
    assert "Go! Letters in each word: 4, 3, 6." in text_of(ann.get(url))
    page = ann.post(
        board_of(ann.get(url))["guess-url"].replace("guess", "solve"),
        {"answer": "anna has apples"},
        follow=True,
    )
    assert "+240 points. Your place: 1 of 1." in text_of(page)
    client.post(url + "close/")
    assert url + "report/" in client.get("/together/").text


def test_a_page_without_javascript_is_told_when_the_room_has_moved_on(client, url):
    ann = seated(url, "Ann")

    def frame():
        return re.search(r'<iframe src="([^"]+)"', ann.get(url).text)[1]

    in_the_lobby = frame()
    assert "Nothing new yet" in ann.get(in_the_lobby).text
    client.post(url + "start/")
    assert "moved on" in ann.get(in_the_lobby).text
    assert "Nothing new yet" in ann.get(frame()).text
    client.post(url + "players/", {"remove": Room.objects.get().seats.get().pk})
    removed = ann.get(in_the_lobby)
    assert ("moved on" in removed.text, removed.status_code) == (True, 404)


def test_a_language_without_sentences_is_refused_and_not_swapped_for_english(client, anna):
    page = client.post("/rooms/new/", {"kind": "race", "language": "es"})
    assert "There are no sentences in Spanish" in text_of(page)
    assert not Room.objects.exists()


def test_racers_are_told_the_clues_price_a_skip_and_a_pause(client, url):
    ann = seated(url, "Ann")
    client.post(url + "start/")
    said = text_of(ann.get(url))
    assert ("costs 10 points" in said, "skipped" in said, "paused" in said) == (True, False, False)
    client.post(url + "skip/")
    assert "The host skipped one. Go!" in text_of(ann.get(url))
    client.post(url + "pause/")
    assert "The round is paused." in text_of(ann.get(url))


def test_voters_are_not_offered_what_only_the_host_may_do(client, anna):
    url = client.post("/rooms/new/", {"kind": "team"}).url
    ann, *_ = [seated(url, name) for name in "ABCD"]
    client.post(url + "start/")

    def offered(browser):
        return re.findall(
            r'id="(answer-form|letter-form|clue-form)"(?![^>]* hidden)', browser.get(url).text
        )

    everything = ["answer-form", "letter-form", "clue-form"]
    assert offered(ann) == everything
    seated(url, "E")
    assert (offered(ann), offered(client)) == (["letter-form"], everything)


def test_a_lost_board_on_one_screen_says_what_to_do_and_calls_no_team(client, anna):
    url = client.post("/rooms/new/", {"kind": "screen"}).url
    guess = board_of(client.post(url + "start/", follow=True))["guess-url"]
    for letter in "bcdfgij":
        client.post(guess, {"letter": letter})
    page = client.get(url)
    assert "Round 1 of 5 · No misses left" in text_of(page)
    assert "Press Reveal" in text_of(page)


def test_a_host_is_led_back_to_every_room_and_at_home_to_the_latest(client, anna):
    urls = [client.post("/rooms/new/").url for _ in range(5)]
    links = re.findall(r'href="(/r/[^"]+)"', client.get("/together/").text)
    assert links == urls[::-1]
    assert re.findall(r'href="(/r/[^"]+)"', client.get("/").text) == links[:2]


def test_one_who_rejoined_under_another_name_takes_their_seat_back(client, url):
    old, new = seated(url, "Bob"), seated(url, "Bob2")
    assert f'action="{url}claim/"' in new.get(url).text
    client.post(url + "players/", {"offer": Seat.objects.get(name="Bob").pk})
    refused = new.post(url + "claim/", {"seat_code": "WRONG"}).text
    assert ("no seat code of this room" in refused, 'value="WRONG"' in refused) == (True, True)
    code = Seat.objects.get(name="Bob").claim_code
    assert "You are in, Bob The" in text_of(
        new.post(url + "claim/", {"seat_code": code}, follow=True)
    )
    assert "Your seat was moved to another device" in old.get(url).text


def test_the_host_lets_a_removed_player_back_in(client, url):
    ann = seated(url, "Ann")
    seat = Seat.objects.get().pk
    assert "Ann Let back in" in text_of(
        client.post(url + "players/", {"remove": seat}, follow=True)
    )
    client.post(url + "players/", {"restore": seat})
    assert "You are in, Ann" in text_of(ann.get(url))


def test_a_host_who_approves_is_told_that_they_will_not_score(client, anna):
    assert "cannot race on it or score" in client.get("/rooms/new/").text
    url = client.post("/rooms/new/", {"kind": "setter", "approve_secrets": "on"}).url
    seated(url, "Ann"), seated(url, "Bo")
    assert "score only when you set one" in client.get(url).text
    client.post(url + "join/", {"name": "Host"})
    assert "score nothing in this round" in client.post(url + "start/", follow=True).text
