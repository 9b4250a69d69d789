"""The steps that the room services are built from, each on its own."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest

from games.models import KINDS, Game, SeatResult
from games.play.services import moves
from games.rooms.formats import FORMATS, boards, race, setter, team
from games.rooms.services import referee, round_flow, standings
from hangman_site.rules import Action, Move
from tests.helpers import board_of, text_of
from tests.servers import ROOT


def parts(t):
    room = t.room
    return room, room.round, list(room.seats.taken())


def test_a_change_that_fails_leaves_the_room_as_it_was(table):
    t = table()
    before = t.room.version

    def lock_and_fail():
        with referee.changing(t.host, t.code, t.now, t.random) as place:
            place.room.seats.update(vote="A")
            raise KeyError

    with pytest.raises(KeyError):
        lock_and_fail()
    assert (t.room.version, standings.tally(t.room)) == (before, [])


def test_a_room_is_next_due_at_its_earliest_deadline(table):
    t = table(round_seconds=30).start()
    room = t.room
    referee.advance(room, t.now, t.random)
    assert room.due_at == t.now + timedelta(seconds=30)


def test_setting_goes_round_the_table_and_play_begins_with_a_board_each(table):
    t = table("setter", 3, round_seconds=60).start()
    room, current, seats = parts(t)
    assert boards.seat_after(seats[-1].pk, seats) == seats[0]
    setter.ask_next_setter(room, current, seats, t.now)
    assert current.turn == seats[1]
    setter.ask_setter(room, current, seats[2], t.now)
    current.text, current.rules = "zebra", {"max_misses": 3}
    round_flow.begin_play(room, current, t.now)
    round_flow.advance(room, current, seats, t.now, t.random)
    assert [game.seat for game in Game.objects.order_by("pk")] == seats[:2]
    assert current.deadline == t.now + timedelta(seconds=60)
    assert (
        boards.new_game(room, current, t.now).max_misses,
        Game.objects.first().base_points,
    ) == (3, 0)


def test_a_tied_vote_goes_by_lot_and_its_voters_get_the_points(table):
    t = table("team", 5).start()
    room, current, seats = parts(t)
    assert not team.play_the_vote(room, current, current.games.get(), seats, t.now, t.random)
    seats[0].vote, seats[1].vote = "N", "P"
    assert team.play_the_vote(room, current, current.games.get(), seats, t.now, t.random)
    letter = current.games.get().moves[0][1]
    assert current.credits == [[[seats["NP".index(letter)].pk], 20]]
    assert not team.advance(room, current, seats, t.now, t.random)


def test_ending_a_round_stops_open_boards_and_scores_what_was_open(table):
    t = table().start()
    room, current, seats = parts(t)
    moves.apply(current.games.get(seat=seats[0]), Move(Action.GUESS, "n"), **t.when)
    round_flow.end_round(room, current, t.now + timedelta(seconds=2))
    assert sorted(current.results) == [(seats[0].pk, 16, 2000), (seats[1].pk, 0, 2000)]
    assert {game.moves[-1][0] for game in Game.objects.all()} == {"stop"}


def test_a_fifth_format_is_a_module_and_a_row(client, anna, monkeypatch):
    def all_for_one(room, current, boards, now):
        return [SeatResult(game.seat_id, 1, 0) for game, _ in boards]

    monkeypatch.setitem(KINDS, "fifth", replace(KINDS["race"], name="Fifth"))
    monkeypatch.setitem(FORMATS, "fifth", replace(race.FORMAT, score=all_for_one))
    url = client.post("/rooms/new/", {"kind": "fifth"}).url
    assert "Fifth · 5 rounds" in text_of(client.post(url + "join/", {"name": "Ann"}, follow=True))
    guess = board_of(client.post(url + "start/", follow=True))["guess-url"]
    assert "+1 point." in text_of(client.post(guess.replace("guess", "give-up"), follow=True))


def test_only_the_formats_ask_which_kind_a_room_is():
    sources = [*(ROOT / "games").rglob("*.py"), *(ROOT / "templates").rglob("*.html")]
    asking = re.compile(
        r"style\.(shared|written|one_screen)|kind (==|!=|in )\s*[\"(](?!drawing|ink|paper)"
    )
    assert [path.name for path in sources if asking.search(path.read_text("utf-8"))] == []
