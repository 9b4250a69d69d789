import re

import pytest
from django.test import Client

from games.common.errors import NotFound, Refused
from games.models import Game, Room, Seat
from games.play.services import review
from games.play.services.boards import board_for
from games.rooms.services import head_starts, host_commands, moves, seating, standings
from hangman_site.rules import Action, Aids, HeadStart
from sentences.models import Sentence
from tests.helpers import board_of, text_of

ALL = HeadStart(misses=2, letters=1, clue=True, keys=50)
IN_WORDS = "2 more misses, 1 letter open, free clue, 50% of wrong keys gone"


def give(t, player, head_start):
    t.do(head_starts.give, t.place(player).seat.pk, head_start)


def shown(t):
    return {row.name: row.head_start for row in standings.standings(t.room) if row.head_start}


def lopsided_round(t, weak, *others):
    t.start()
    for player in others:
        t.solve(player)
    for letter in "nbcdfg":
        t.move(weak, letter)
    t.solve(weak)


@pytest.mark.database
def test_a_head_start_is_on_its_own_board_alone(table):
    Sentence.objects.update(clue="Fruit")
    t = table()
    ann, bo = t.players
    give(t, ann, ALL)
    assert shown(t) == shown(t.start()) == {"P0": IN_WORDS}
    own, other = (board_for(player, t.place(player).game) for player in t.players)
    assert (own.remaining, own.clue, len(own.keys)) == (9, "Fruit", 16)
    assert (other.remaining, other.clue, len(other.keys)) == (7, "", 26)
    assert own.masked.count("_") < other.masked.count("_")
    assert own.news.endswith("2 more misses, 1 letter open, free clue, 10 wrong keys gone.")
    t.move(ann, "", Action.CLUE)
    t.solve(ann), t.solve(bo)
    assert [points for __, __, points in t.scores()] == [240, 240]


def test_a_change_waits_for_the_next_round(table):
    t = table().start()
    give(t, t.players[0], ALL)
    assert (shown(t), t.place(t.players[0]).game.aids) == ({}, Aids())
    first = head_starts.entries(t.room)[0]
    assert (first.upcoming, first.running) == (ALL, HeadStart())
    t.do(host_commands.end)
    give(t.start(), t.players[0], None)
    assert (shown(t), t.place(t.players[0]).game.spare_misses) == ({"P0": IN_WORDS}, 2)


def test_racers_on_a_setters_secret_with_equal_head_starts_get_equal_boards(table):
    t = table("setter", 3)
    for player in t.players:
        give(t, player, ALL)
    t.start().do(moves.set_secret, "wonderful", by=t.players[0])
    first, second = (t.place(player).game for player in t.players[1:])
    assert first.aids == second.aids
    assert first.replay().masked.count("_") == 8


def test_the_review_begins_from_the_head_start(table):
    t = table(players=1)
    give(t, t.players[0], HeadStart(letters=3, keys=75))
    game = t.start().place(t.players[0]).game
    start = game.start()
    (last,) = {cell.key for cell in start.cells if start.is_hidden(cell)}
    t.move(t.players[0], last)
    (step,) = review.review_of(Game.objects.get()).steps
    assert step.masked == "ANNA HAS APPLES"
    assert {chance.letter for chance in step.chances} <= set(start.keys) - start.open_keys


def test_only_the_host_of_an_open_race_gives_one(table):
    t, team = table(), table("team")
    seat = t.place(t.players[0]).seat.pk
    with pytest.raises(NotFound):
        t.do(head_starts.give, seat, ALL, by=t.players[0])
    with pytest.raises(NotFound):
        head_starts.room_of(team.place(team.host))
    with pytest.raises(Refused, match="no longer"):
        t.do(head_starts.give, team.place(team.players[0]).seat.pk, ALL)
    t.do(seating.close)
    with pytest.raises(Refused, match="ended"):
        t.do(head_starts.set_keep_close, True)
    assert not Seat.objects.filter(head_start__isnull=False)


@pytest.mark.database
def test_keep_it_close_goes_by_the_rounds_so_far_and_yields_to_the_host(table):
    t = table(round_count=5)
    ann, bo = t.players
    give(t, ann, HeadStart())
    lopsided_round(t, ann, bo)
    lopsided_round(t, ann, bo)
    assert shown(t) == {}
    t.do(head_starts.set_keep_close, True)
    t.join("Late")
    automatic = shown(t)
    assert list(automatic) == ["P0"]
    give(t, ann, HeadStart())
    assert shown(t) == {}
    give(t, ann, None)
    assert shown(t.start()) == automatic
    assert t.place(ann).game.removed_keys
    t.do(head_starts.set_keep_close, False)
    t.do(host_commands.end)
    assert shown(t) == {}


def test_a_match_counts_for_those_who_played_all_of_it(table):
    t = table()
    ann, bo = t.players
    lopsided_round(t, ann, bo)
    lopsided_round(t, ann, bo, t.join("Late"))
    records = [seat.record for seat in t.room.seats.taken()]
    assert [record["matches"] for record in records] == [1, 1, 0]
    assert records[0]["surplus"] < records[2]["surplus"] == 0 < records[1]["surplus"]


def test_head_starts_by_plain_forms(client, anna):
    url, ann = client.post("/rooms/new/", {"keep_close": "on"}).url, Client()
    ann.post(url + "join/", {"name": "<b>Ann"})
    overview = client.get(url + "head-starts/")
    assert "Keep it close is on" in overview.text
    assert "<b>Ann" not in overview.text
    (page,) = re.findall(r'href="(/r/\w+/head-starts/\d+/)"', overview.text)
    assert ann.get(page).status_code == ann.post(page, {"misses": 5}).status_code == 404
    refused = client.post(page, {"misses": 99, "letters": 2})
    assert "99 is not one of the available choices" in refused.text
    assert re.search(r'name="letters" value="2"[^>]* checked', refused.text)
    assert "3 more misses Set by you" in text_of(client.post(page, {"misses": 3}, follow=True))
    client.post(url + "start/")
    assert board_of(ann.get(url))["remaining"] == "10"
    assert "From the next round" in client.post(page, {"clear": ""}, follow=True).text
    client.post(url + "head-starts/", {"keep_close": "off"})
    assert not Room.objects.get().keep_close
