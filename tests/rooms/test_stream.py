import json
import re

import pytest

from tests.helpers import board_of, letters_of
from tests.servers import Site, Stream, Visitor


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")).prepared().start("--workers", "2") as site:
        yield site


def open_room(site, *names, **choices):
    host = Visitor(site.url)
    host.post("/rooms/new/", **choices)
    players = [Visitor(site.url) for _ in names]
    for player, name in zip(players, names, strict=True):
        player.post(host.path + "join/", name=name)
    return host.path, host, *players


def paired_tv(site, host, room):
    tv = Visitor(site.url)
    host.post(room + "tv/", tv_code=re.search(r'id="tv-code"[^>]*>(\w+)', tv.get("/tv/"))[1])
    return tv


def test_no_byte_of_a_round_holds_the_answer_or_anothers_letters(site):
    # In Russian, so that any letter of a private board stands out from the page around it.
    room, host, setter, ann, bo, cy = open_room(
        site, "Set", "Ann", "Bo", "Cy", kind="setter", language="ru"
    )
    stranger = Visitor(site.url)
    tv = paired_tv(site, host, room)
    streams = [Stream(host, room), Stream(bo, room), Stream(tv, "/tv/")]
    anns_head_start = re.findall(r"head-starts/\d+/", host.get(room + "head-starts/"))[1]
    host.post(room + anns_head_start, letters="2", keys="25", clue="on")
    host.post(room + "start/")
    setter.post(room + "secret/", secret="жираф", clue="Длинная шея")
    anns_page = ann.get(room)
    assert (board_of(anns_page)["masked"].count("_"), "Длинная шея" in anns_page) == (3, True)
    anns_guess = board_of(anns_page)["guess-url"]
    for letter in "жщираф":
        ann.post(anns_guess, letter=letter)
    lost = bo.post(board_of(bo.get(room))["guess-url"].replace("guess", "give-up"))
    for stream in streams:
        stream.until("not solved")

    received = [lost, *(stream.heard for stream in streams), bo.post(anns_guess, letter="б")]
    for visitor in (host, bo, stranger, tv):
        paths = [
            "/tv/",
            "/tv/state/",
            room,
            room + "state/",
            room + "projector/",
            room + "head-starts/",
            room + anns_head_start,
            "/",
            "/stats/",
            anns_guess.split(room)[1].removesuffix("guess/"),
        ]
        for path in paths:
            received += [visitor.get("/" + path.lstrip("/")), str(visitor.headers)]
    assert "solved" in streams[1].heard
    assert all("2 letters open" in stream.heard for stream in streams)
    assert not re.search(r"[а-яА-Я]|\\u04", "".join(received))
    cys_page = cy.get(room)
    assert (board_of(cys_page)["masked"], "ЖИРАФ" in letters_of(cys_page)) == ("_____", False)
    assert "csrf" not in streams[1].heard

    host.post(room + "end/")
    assert all("жираф" in page for page in (bo.get(room), host.get(room + "projector/")))
    assert "жираф" in tv.get("/tv/")


def test_the_stream_checks_the_seat_and_the_host_name(site):
    room, _, ann = open_room(site, "Ann")
    _, _, elsewhere = open_room(site, "Bo")
    assert [Stream(v, room).status for v in (ann, elsewhere, Visitor(site.url))] == [200, 404, 404]
    assert Stream(ann, "/r/NOPE/").status == 404
    assert Stream(ann, room, Host="elsewhere.test").status == 400


def test_each_stream_is_in_the_language_of_its_viewers_own_pages(site):
    room, host, ann, bo = open_room(site, "Ann", "Bo")
    tv = paired_tv(site, host, room)
    bo.post("/preferences/", language="fr")
    viewers = [(host, room, "en"), (ann, room, "ar"), (bo, room, "es"), (tv, "/tv/", "de")]
    streams = [Stream(who, path, **{"Accept-Language": asked}) for who, path, asked in viewers]
    heard = [json.loads(stream.until("Ann").removeprefix("data:")) for stream in streams]
    polled = []
    for who, path, asked in viewers:
        who.opener.addheaders = [("Accept-Language", asked)]
        polled.append(json.loads(who.get(path + "state/")))
    assert heard == polled


def test_a_removed_players_stream_ends(site):
    room, host, ann = open_room(site, "Ann")
    stream = Stream(ann, room)
    seat = re.search(r"seat-(\d+)", stream.until("Ann"))[1]
    host.post(room + "players/", remove=seat)
    stream.until()
    assert Stream(ann, room).status == 404


def test_an_unpaired_tvs_stream_ends(site):
    room, host, _ = open_room(site, "Ann")
    tv, waiting = paired_tv(site, host, room), Visitor(site.url)
    waiting.get("/tv/")
    assert (Stream(waiting, "/tv/").status, Stream(tv, room).status) == (404, 404)
    stream = Stream(tv, "/tv/")
    stream.until("Ann")
    paired = re.search(r'name="tv" value="(\d+)', host.get(room + "tv/"))[1]
    host.post(room + "tv/unpair/", tv=paired)
    Visitor(site.url).post(room + "join/", name="Later")
    stream.until()
    assert ("Later" in stream.heard, Stream(tv, "/tv/").status) == (False, 404)


def test_the_server_ends_its_streams_when_it_stops(tmp_path):
    with Site(tmp_path).prepared().start() as site:
        room, _, ann = open_room(site, "Ann")
        streams = [Stream(ann, room) for _ in range(7)]
        assert [stream.status for stream in streams] == [200] * 6 + [429]
        streams[0].until("Ann")
        site.stop()
        streams[0].until()
        assert "ERROR" not in site.log.read_text()


def test_a_replaced_card_ends_its_pupils_stream_and_no_classmates(site):
    teacher, ann, bo = (Visitor(site.url) for _ in range(3))
    teacher.post("/classes/new/", pupils="Ann\nBo")
    own = teacher.path
    cards = re.findall(r'/p/(\w+)/"', teacher.get(own + "cards/"))
    teacher.post(own + "room/")
    room = teacher.path
    for pupil, card in zip((ann, bo), cards, strict=True):
        pupil.post(room + "pupil/", card=card)
    anns, bos = Stream(ann, room), Stream(bo, room)
    anns.until("Ann")
    first, second = re.findall(r'href="([^"]+/)edit/"', teacher.get(own + "pupils/"))
    teacher.post(first + "card/replace/")
    anns.until()
    teacher.post(second + "edit/", name="Boris")
    assert ("Boris" in bos.until("Boris"), Stream(ann, room).status) == (True, 404)


def test_signing_out_ends_that_sessions_streams_and_no_others(site):
    room, host, ann = open_room(site, "Ann")
    anns, hosts = Stream(ann, room), Stream(host, room)
    anns.until("Ann")
    old_cookie = f"sessionid={ann.cookie('sessionid')}"
    ann.post("/account/sign-out/")
    anns.until()
    Visitor(site.url).post(room + "join/", name="Later")
    assert "Later" in hosts.until("Later")
    assert (anns.response.isclosed(), "Later" in anns.heard) == (True, False)
    assert Stream(ann, room, Cookie=old_cookie).status == 404


def test_the_stream_alone_moves_a_computer_and_holds_none_of_its_letters(site):
    room, host, ann = open_room(site, "Ann", kind="setter")
    host.post(room + "computer/", strength="expert")
    stream = Stream(ann, room)
    host.post(room + "start/")
    ann.post(room + "secret/", secret="water")
    for command in ("pause/", "resume/"):  # Which spares the test the countdown.
        host.post(room + command)
    stream.until("solved")
    assert not re.search(r"(?i)water|data-masked|>[a-z_]<", stream.heard)


LOOK_AT_ONCE = """
from random import Random
from games.models import Player, Room
from games.rooms.services import computer_seats, referee
from django.utils import timezone
from tests.site.test_processes import together

player = Player.objects.create(created_at=timezone.now())
room = computer_seats.race_the_computer(
    player, "beginner", mode="blank", now=timezone.now(), random=Random(1)
)
for _ in range(4):
    ((seat, due),) = Room.objects.get(pk=room.pk).round.computer_deadlines.items()
    before = Room.objects.get(pk=room.pk).version
    room.seats.update(seen_at=due)
    together(lambda seed: referee.settle_due(room.pk, now=due, random=Random(seed)), range(6))
    print(len(room.round.games.get(seat=seat).moves), Room.objects.get(pk=room.pk).version - before)
"""


def test_a_computer_moves_once_when_many_connections_look_at_once(site):
    assert site.python(LOOK_AT_ONCE).splitlines() == ["1 1", "2 1", "3 1", "4 1"]
