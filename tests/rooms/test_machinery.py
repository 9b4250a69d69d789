"""The steps that the room services are built from, each on its own."""

from datetime import timedelta

import pytest

from games.models import Game, Round, Seat, rows
from games.play.services import moves
from games.rooms.formats import shared_board
from games.rooms.services import referee, round_flow, standings
from hangman_site.rules import Action, Move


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


def test_the_pen_goes_round_the_table_and_play_begins_with_a_board_each(table):
    t = table("setter", 3, round_seconds=60).start()
    room, current, seats = parts(t)
    assert shared_board.seat_after(seats[-1].pk, seats) == seats[0]
    round_flow.pass_the_pen(room, current, seats, t.now)
    assert current.turn == seats[1]
    round_flow.hand_the_pen(room, current, seats[2], t.now)
    current.text, current.rules = "zebra", {"max_misses": 3}
    round_flow.begin_play(room, current, t.now)
    round_flow.advance(room, current, seats, t.now, t.random)
    assert [game.seat for game in Game.objects.order_by("pk")] == seats[:2]
    assert current.deadline == t.now + timedelta(seconds=60)
    assert (
        round_flow.new_game(room, current, t.now).max_misses,
        Game.objects.first().base_points,
    ) == (3, 0)


def test_a_tied_vote_goes_by_lot_and_its_voters_get_the_points(table):
    t = table("team", 5).start()
    room, current, seats = parts(t)
    assert not shared_board.play_the_vote(
        room, current, current.games.get(), seats, t.now, t.random
    )
    seats[0].vote, seats[1].vote = "N", "P"
    assert shared_board.play_the_vote(room, current, current.games.get(), seats, t.now, t.random)
    letter = current.games.get().moves[0][1]
    assert current.credits == [[[seats["NP".index(letter)].pk], 20]]
    assert not shared_board.advance(room, current, seats, t.now, t.random)


def test_ending_a_round_stops_open_boards_and_scores_what_was_open(table):
    t = table().start()
    room, current, seats = parts(t)
    moves.apply(current.games.get(seat=seats[0]), Move(Action.GUESS, "n"), **t.when)
    round_flow.end_round(room, current, t.now + timedelta(seconds=2))
    assert sorted(current.results) == [(seats[0].pk, 16, 2000), (seats[1].pk, 0, 2000)]
    assert {game.moves[-1][0] for game in Game.objects.all()} == {"stop"}


def test_two_rows_come_in_one_query_and_either_may_be_missing(table):
    t = table().start()
    room, current, seats = parts(t)
    room.seats.filter(pk=seats[1].pk).update(player=None)

    def both(round_id, player_id):
        return rows.fetch_both(
            Round, {"id": round_id}, Seat, {"room": room.pk, "player": player_id}
        )

    found, seat = both(current.pk, seats[0].player_id)
    assert (found.rules, found.started_at, seat.name) == (current.rules, t.now, "P0")
    assert both(None, seats[0].player_id) == (None, seats[0])
    assert both(current.pk, None) == (current, None)
