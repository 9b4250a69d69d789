"""Computer players, through the services and with a clock that the test moves."""

from datetime import timedelta

import pytest

from games.accounts.services import retention
from games.common.errors import NotFound, Refused
from games.models import Game, Room, Seat, Word
from games.reports import services as reports
from games.reports.services import sheets
from games.rooms.services import (
    computer_moves,
    computer_seats,
    host_commands,
    moves,
    presence,
    referee,
    seating,
    standings,
)
from hangman_site.rules import Action
from hangman_site.rules.computers import STRENGTHS
from sentences import lexicon
from tests.helpers import NOW


@pytest.fixture(autouse=True)
def solver_is_loaded():
    lexicon.solver_for("en")


def seat(t, strength="expert"):
    return t.do(computer_seats.seat_computer, strength)


def moves_of(computer):
    return Game.objects.filter(seat=computer).latest("pk").moves


def look(t, seconds, by=None):
    """Time passes, and then one member looks."""
    t.now += timedelta(seconds=seconds)
    t.do(referee.current_place, by=by or t.players[0])


def until_due(t, computer):
    return (t.room.round.computer_deadlines[computer.pk] - t.now).total_seconds()


def play_out(t):
    for _ in range(4):
        look(t, 2)
    assert t.room.round.played_out


def test_the_host_alone_seats_up_to_five_and_removes_them(table):
    t = table()
    with pytest.raises(NotFound):
        t.do(computer_seats.seat_computer, by=t.players[0])
    t.do(seating.set_locked, True)
    seated = [t.do(computer_seats.seat_computer), *(seat(t) for _ in range(4))]
    assert [one.name for one in seated[:3]] == ["Fair Bot", "Expert Bot", "Expert Bot 2"]
    assert seated[0].label == "Fair Bot (computer)"
    assert [row.is_computer for row in standings.standings(t.room)] == [False] * 2 + [True] * 5
    with pytest.raises(Refused, match="at most 5"):
        seat(t)
    with pytest.raises(Refused):
        t.do(seating.offer_seat, seated[0].pk)
    t.start().do(seating.remove, seated[0].pk)
    assert seated[0].pk not in t.room.round.computer_deadlines
    seats = t.room.seats
    assert (seats.people().count(), seats.computers().count()) == (2, 5)
    assert (seats.removable().count(), seats.restorable().count()) == (6, 0)
    assert seat(t).pk in t.room.round.computer_deadlines


def test_some_rooms_seat_none(table, monkeypatch):
    closed, full = table(), table()
    closed.do(seating.close)
    monkeypatch.setattr(seating, "MAX_SEATS", 2)
    for t, why in [(closed, "ended"), (table("screen", 0), "one screen"), (full, "full")]:
        with pytest.raises(Refused, match=why):
            seat(t)
    assert "results" in computer_seats.why_not_seat(Room(kind="team", school_class_id=1))


def test_it_moves_when_its_deadline_has_come_and_once_however_many_look(table):
    t = table()
    computer = seat(t)
    wait = until_due(t.start(), computer)
    assert 2 <= wait <= 6
    look(t, wait - 0.01)
    assert moves_of(computer) == []
    t.now += timedelta(seconds=0.02)
    for player in t.players:
        look(t, 0, player)
        referee.settle_due(t.room.pk, **t.when)
    assert len(moves_of(computer)) == 1
    assert until_due(t, computer) > 1.9


def test_it_waits_for_the_countdown(table):
    t = table(counts_down=True)
    computer = seat(t)
    assert until_due(t.start(), computer) >= 3 + 2


def test_its_pause_stops_with_the_round(table):
    t = table()
    computer = seat(t)
    wait = until_due(t.start(), computer)
    t.do(host_commands.pause)
    t.wait(100)
    t.do(host_commands.resume)
    assert (moves_of(computer), until_due(t, computer)) == ([], wait)


@pytest.mark.parametrize("kind", ["race", "team"])
def test_it_keeps_no_room_going_that_the_people_have_left(table, kind):
    t = table(kind, players=1, round_seconds=60)
    computer = seat(t)
    t.start()
    if kind == "team":
        t.move(t.players[0], "x")
    wait, made = until_due(t, computer), list(Game.objects.values_list("moves"))
    for _ in range(5):  # As a TV that was left on does.
        t.now += timedelta(minutes=2)
        referee.settle_due(t.room.pk, **t.when)
        assert t.room.due_at > t.now
    assert (t.room.active_at, t.room.seats.filter(away=True).count()) == (NOW, 0)
    look(t, 0)
    assert (list(Game.objects.values_list("moves")), until_due(t, computer)) == (made, wait)
    assert retention.clean_up(t.now + timedelta(days=31))["rooms"] == 1
    assert not Game.objects.exists()


def test_a_short_outage_gives_it_no_lead(table):
    t = table()
    computer = seat(t)
    look(t.start(), 40)
    assert len(moves_of(computer)) == 1


def test_a_computer_is_no_sign_of_life_and_no_stand_in(table):
    t = table(players=1).start()
    t.now += timedelta(minutes=10)
    computer = seat(t)
    assert not t.room.seats.filter(away=True).exists()
    t.wait(310, without=[t.host])
    assert (t.room.host_away, t.room.stand_in) == (True, None)
    assert not Seat.objects.get(pk=computer.pk).away
    with pytest.raises(NotFound):  # Nor is a visitor without a player taken for it.
        seating.take_over(None, t.code, **t.when)


def test_alone_they_play_only_while_the_host_watches(table):
    t = table(players=0)
    computer = seat(t)
    look(t.start(), 6, t.host)
    made = moves_of(computer)
    t.now += timedelta(seconds=60)
    referee.settle_due(t.room.pk, **t.when)
    assert not presence.has_people(t.room, [computer], t.now)
    assert (moves_of(computer), t.room.round.computer_deadlines) == (made, {})
    look(t, 0, t.host)
    look(t, 6, t.host)
    assert len(moves_of(computer)) > len(made) > 0


def test_a_clock_that_is_set_back_leaves_it_no_more_than_a_pause(table):
    t = table()
    computer = seat(t)
    look(t.start(), -3600)
    assert until_due(t, computer) <= STRENGTHS["expert"].seconds[1]


def test_they_hurry_once_the_people_are_done(table):
    t = table()
    computers = [seat(t, "beginner") for _ in range(5)]
    t.start().solve(t.players[0])
    assert min(until_due(t, one) for one in computers) >= 4
    t.solve(t.players[1])
    assert {until_due(t, one) for one in computers} == {computer_moves.HURRIED}
    play_out(t)
    assert not any(game.was_stopped for game in Game.objects.all())


def test_it_makes_no_move_after_the_rounds_time(table):
    t = table(round_seconds=3)
    computer = seat(t, "beginner")
    look(t.start(), 20)
    assert moves_of(computer) == [["stop", ""]]


def test_it_plays_on_while_the_index_is_missing(table, monkeypatch):
    monkeypatch.setattr(computer_moves, "loaded_solver", lambda language: None)
    t = table()
    computer = seat(t)
    look(t.start(), until_due(t, computer))
    assert moves_of(computer) == [["guess", "E"]]  # A is showing.


def test_it_plays_with_its_head_start(table):
    t = table(players=1)
    computer = seat(t, "beginner")
    Seat.objects.filter(pk=computer.pk).update(head_start={"keys": 50, "misses": 2})
    t.start().solve(t.players[0])
    play_out(t)
    board = Game.objects.get(seat=computer).replay()
    assert (board.max_misses, len(board.removed_keys) > 5, board.in_progress) == (9, True, False)


def test_it_takes_its_turn_and_puts_no_clock_on_one_person(table):
    t = table("team", players=1, turn_seconds=10)
    computer = seat(t)
    t.start().wait(60)
    assert (t.room.round.turn.name, t.room.round.shared_game.moves) == ("P0", [])
    t.move(t.players[0], "x")
    assert t.room.round.turn == computer
    look(t, until_due(t, computer))
    current = t.room.round
    assert (current.turn.name, current.credits[1][0]) == ("P0", [computer.pk])
    assert current.deadlines() == []


def test_five_computers_neither_outvote_nor_rush_nor_hold_up_two_people(table):
    t = table("team", turn_seconds=10)
    for _ in range(5):
        seat(t)
    t.start().wait(40)
    assert all(row.voted == row.is_computer for row in standings.standings(t.room))
    assert (t.room.round.shared_game.moves, standings.tally(t.room)) == ([], [])
    with pytest.raises(Refused, match="Nobody has voted"):
        t.do(host_commands.play_vote)
    for letter in "qz":  # The second time, no computer has had the time to think.
        for player in t.players:
            t.move(player, letter)
    assert [letter for _, letter in t.room.round.shared_game.moves] == ["Q", "Z"]


def test_computers_decide_between_letters_that_are_level(table):
    t = table("team")
    for _ in range(3):
        seat(t)
    t.start()
    for wrong in "qz":
        t.wait(5)
        (favourite,) = set(t.room.seats.computers().values_list("vote", flat=True))
        t.move(t.players[0], wrong)
        t.move(t.players[1], favourite)
        assert t.room.round.shared_game.moves[-1] == ["guess", favourite]
        assert len(t.room.round.credits[-1][0]) == 4


def test_in_a_setter_room_they_only_race_and_leave_the_average_to_people(table):
    t = table("setter", players=0, round_count=3)
    computer = seat(t)
    with pytest.raises(Refused, match="write no secrets"):
        t.start()
    t.players = [t.join("P0")]
    t.start().do(moves.set_secret, "water", by=t.players[0])
    play_out(t)
    raced, set_it = t.room.round.seat_results()
    assert (raced.seat, set_it.points) == (computer.pk, raced.points)

    t.players.append(t.join("P1"))
    t.start().do(moves.set_secret, "water", by=t.players[1])
    t.move(t.players[0], "", Action.GIVE_UP)
    play_out(t)
    assert sorted(result.points for result in t.room.round.seat_results()) == [0, 0, raced.points]
    assert t.start().room.round.turn.name == "P0"


def test_they_count_in_no_report_and_no_figure(table, admin_client):
    t = table(players=1)
    seat(t)
    t.start().move(t.players[0], "x")
    t.move(t.players[0], "", Action.GIVE_UP)
    play_out(t)
    report = reports.of_room(t.room)
    assert [row.name for row in report.rows] == ["P0"]
    assert [(column.played, column.won) for column in report.columns] == [(1, 0)]
    assert [(score.name, score.place) for score in report.matches[0].scores] == [("P0", 1)]
    assert "Bot" not in str(list(sheets.table(report)))
    assert list(Word.objects.values_list("player", flat=True)) == [t.players[0].pk]
    assert Game.objects.without_computers().get().player == t.players[0]

    team = table("team", players=1)
    seat(team)
    team.start().solve(team.players[0])
    alone = table("team", players=1).start()
    alone.solve(alone.players[0])
    (anna,) = admin_client.get("/admin/sentences/sentence/").context["cl"].result_list
    assert (anna.plays, anna.win_rate) == (2, 50)
    assert admin_client.get("/admin/games/game/").context["cl"].result_count == 3


def test_a_race_against_the_computer_begins_at_once(player, other_player, anna, random):
    room = computer_seats.race_the_computer(player, "beginner", now=NOW, random=random)
    assert [one.name for one in room.taken_seats] == ["You", "Beginner Bot"]
    assert (room.host, room.round.playing, room.round.games.count()) == (player, True, 2)
    assert computer_seats.has_one_person(room)
    seating.join(other_player, room.code, "Bo", now=NOW, random=random)
    assert not computer_seats.has_one_person(room)
