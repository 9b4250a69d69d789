from datetime import timedelta

from games.models import Puzzle, Room, Round, SeatResult
from tests.helpers import NOW


def test_a_mark_goes_stale_with_a_move_but_still_names_its_round():
    current = Round(pk=1, rules={"max_misses": 7})
    mark = current.mark
    assert [current.has_mark(sent) for sent in (mark, "", "2.0.7.0")] == [True, True, False]
    current.credit([5], 10)
    assert (current.has_mark(mark), current.had_mark(mark)) == (False, True)
    assert not current.had_mark(Round(pk=12).mark)


def test_credits_add_up_by_seat():
    current = Round()
    for seats, points in [([1, 2], 20), ([], 10), ([2], 30)]:
        current.credit(seats, points)
    assert current.points_credited() == {1: 20, 2: 50}


def test_a_turn_is_over_at_its_deadline():
    deadlines = [None, NOW + timedelta(seconds=1), NOW]
    assert [Round(turn_deadline=at).turn_is_over(NOW) for at in deadlines] == [False, False, True]


def test_results_are_read_by_name_from_the_rounds_that_were_played_out(table):
    t = table(players=1).start()
    assert t.room.round.results_so_far() == []
    t.wait(2)
    t.solve(t.players[0])
    result = SeatResult(seat=t.room.seats.get().pk, points=240, milliseconds=2000)
    assert t.room.round.results_so_far() == t.room.round.seat_results() == [result]


def test_those_present_are_neither_away_nor_removed_and_votes_can_be_cleared(table):
    seats = table(players=3).room.seats
    seats.filter(name="P0").update(away=True, vote="A")
    seats.filter(name="P1").update(removed=True)
    seats.clear_votes()
    assert [seat.name for seat in seats.present()] == ["P2"]
    assert {seat.vote for seat in seats.all()} == {""}


def test_a_rooms_list_is_read_as_puzzles():
    assert Room(puzzles=[["ox", "strong", "en", "Farm", None, 1]]).listed_puzzles() == [
        Puzzle("ox", "strong", topic="Farm")
    ]
