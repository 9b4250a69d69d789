"""The `quick` managers and writers do what the ORM would."""

import pytest
from django.utils import timezone

from games.models import Game, Room, RosterEntry, Round, Seat, Session
from hangman_site.rules import Action
from tests.helpers import NOW, queries


def fields_of(row):
    """With their types, since SQLite's 1 equals True."""
    values = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
    return {name: (type(value), value) for name, value in values.items()}


@pytest.fixture
def race(table):
    t = table(players=3, round_seconds=60).start()
    t.move(t.players[0], "x")
    t.solve(t.players[1])
    Seat.objects.filter(player=t.players[2]).update(removed=True)
    return t


@pytest.mark.parametrize("lock", [False, True])
def test_a_room_and_a_players_game_are_read_whole(race, lock):
    room, game = race.room, Game.objects.finished().get()
    assert fields_of(Room.quick.by_code(room.code, lock=lock)) == fields_of(room)
    assert fields_of(Room.quick.by_id(room.pk, lock=lock)) == fields_of(room)
    assert fields_of(Game.quick.of_player(game.player_id, game.pk, lock=lock)) == fields_of(game)
    assert Game.quick.of_player(race.host.pk, game.pk, lock=lock) is None


def test_a_rounds_boards_are_found_by_id_and_by_seat(race, table):
    for game in Game.objects.all():
        assert fields_of(Game.quick.by_id(game.pk)) == fields_of(game)
        assert fields_of(Game.quick.of_seat(game.round_id, game.seat_id)) == fields_of(game)
    team = table("team").start().room.round
    assert fields_of(Game.quick.shared_in(team.pk)) == fields_of(team.games.get())


def test_what_no_row_could_hold_finds_nothing(race):
    assert [Game.quick.by_id(2**70), Room.quick.by_code("\0"), Room.quick.by_id(0)] == [None] * 3


def test_the_round_and_a_seat_come_in_one_query_and_either_may_be_missing(race, table):
    room, seat = race.room, Seat.objects.get(player=race.players[0])
    Seat.objects.filter(player=race.players[1]).update(player=None)
    with queries() as made:
        found = Room.quick.load_round_and_seat(room, seat.player_id)
        assert room.round.room is room
    assert (len(made), fields_of(found)) == (1, fields_of(seat))
    assert fields_of(room.round) == fields_of(Round.objects.get())
    assert Room.quick.load_round_and_seat(room, None) is None
    lobby = table()
    assert Room.quick.load_round_and_seat(lobby.room, lobby.players[0].pk).name == "P0"


def test_the_roster_and_the_progress_are_the_orms_values(race):
    room = race.room
    seats = room.seats.taken().values_list(*RosterEntry._fields)
    assert sorted(Seat.quick.roster(room.pk)) == list(seats)
    assert Game.quick.progress_by_seat(room.round_id) == {
        game.seat_id: (game.status, game.percent_open, game.misses) for game in Game.objects.all()
    }


def test_a_session_is_read_whole(client, game_url):
    stored = Session.objects.get()
    assert fields_of(Session.quick.by_key(stored.pk)) == fields_of(stored)
    assert Session.quick.by_key("another") is None


def test_a_move_is_stored_as_save_would(start, play, anna):
    game = play(start(), Action.SOLVE, "anna has apples").game
    assert fields_of(Game.objects.get()) == fields_of(game)
    assert game.finished_at == NOW


def test_a_room_and_a_seat_store_their_state_and_nothing_else(race):
    room, seat, now = race.room, Seat.objects.first(), timezone.now()
    room.locked, room.due_at, room.round, room.round_count = True, now, None, 99
    seat.away, seat.seen_at, seat.name = True, now, "Changed"
    room.save_state()
    seat.save_presence()
    room.round_count, seat.name = 2, "P0"
    assert fields_of(race.room) == fields_of(room)
    assert fields_of(Seat.objects.first()) == fields_of(seat)
