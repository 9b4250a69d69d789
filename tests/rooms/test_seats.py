import pytest
from django.core.exceptions import ValidationError

from games.common.errors import NotFound, Refused
from games.models import Room
from games.rooms.services import host_commands, moves, referee, seating
from hangman_site.rules import Action, Move
from sentences.models import Collection
from tests.helpers import add_sentence


@pytest.mark.parametrize(
    "name",
    [
        "p0",
        " Ｐ0 ",
        "P\u200d0",
        "",
        "\u200b",
        "x" * 25,
        "a\x07",
        "\u3164",
        "\u2800",
        "\u0301",
        "P0\ufe0f",
    ],
)
def test_a_taken_empty_long_or_unprintable_name_is_refused(table, name):
    with pytest.raises(ValidationError):
        table().join(name)


def test_joining_twice_keeps_the_one_seat(table):
    t = table()
    t.join("Other", t.players[0])
    assert [seat.name for seat in t.room.seats.taken()] == ["P0", "P1"]
    assert [list(Room.objects.open_to(p)) for p in (t.host, t.players[0], t.person())] == [
        [t.room],
        [t.room],
        [],
    ]


def test_a_hundred_get_friendly_names_and_the_next_hears_that_it_is_full(table):
    t = table(players=100, friendly_names=True)
    assert len({seat.name for seat in t.room.seats.all()} - {"P0"}) == 100
    with pytest.raises(Refused, match="full"):
        t.join("Late")


def test_a_locked_or_ended_room_says_which(table):
    t = table()
    t.do(seating.set_locked, True)
    with pytest.raises(Refused, match="locked"):
        t.join("Late")
    t.do(seating.set_locked, False)
    t.join("Late")
    t.start().do(seating.close)
    assert t.room.round.ended
    with pytest.raises(Refused, match="ended"):
        t.join("Later")


def test_a_removed_player_cannot_play_or_rejoin_and_blocks_nothing(table):
    t = table().start()
    stays, goes = t.players
    game = t.place(goes).game
    t.solve(stays)
    t.do(seating.remove, t.place(goes).seat.pk)
    assert t.room.round.ended
    with pytest.raises(Refused, match="removed"):
        t.join("Back", goes)
    with pytest.raises(NotFound):
        t.do(moves.make_move, game.pk, Move(Action.GUESS, "n"), by=goes)


def test_a_seat_code_moves_the_seat_and_its_board_once(table):
    t = table().start()
    old, new = t.players[0], t.join("Stopgap")
    t.move(old, "n")
    t.do(seating.set_locked, True)
    code = t.do(seating.offer_seat, t.place(old).seat.pk)
    t.do(seating.claim_seat, code.lower(), by=new)
    assert (t.place(new).seat.name, t.place(new).game.moves) == ("P0", [["guess", "N"]])
    assert (t.place(old).is_member, old.games.count(), len(t.scores())) == (False, 0, 2)
    for typed in (code, ""):
        with pytest.raises(ValidationError):
            t.do(seating.claim_seat, typed, by=old)


def test_after_five_minutes_another_runs_the_rounds_until_the_host_is_back(table):
    t = table()
    first, second = t.players
    t.wait(290, without=[t.host])
    with pytest.raises(Refused):
        t.do(seating.take_over, by=first)
    t.wait(10, without=[t.host])
    t.do(seating.take_over, by=first)
    with pytest.raises(Refused):
        t.do(seating.take_over, by=second)
    t.do(host_commands.start, by=first)
    with pytest.raises(NotFound):
        t.do(seating.remove, t.place(second).seat.pk, by=first)
    assert t.do(referee.current_place).runs
    with pytest.raises(NotFound):
        t.do(host_commands.end, by=first)


def test_no_lock_limits_a_host(table):
    add_sentence("fossil", "Bonus", familiarity=1)
    Collection.objects.update(wins_needed=50)
    assert table(mode="expert").start().room.round.text == "fossil"


def test_each_change_is_a_new_version(table):
    t = table()
    before = t.room.version
    Room.objects.lock_all_of(t.host)
    t.join("One more")
    assert Room.objects.versions([t.room.pk, 0]) == {t.room.pk: before + 1}


def test_a_locked_room_still_lets_its_host_join(table):
    t = table()
    t.do(seating.set_locked, True)
    assert [bool(seating.why_not_join(t.place(who))) for who in (t.host, None)] == [False, True]


def test_a_removal_can_be_undone_with_the_board_and_a_free_name(table):
    t = table().start()
    goes = t.players[0]
    t.move(goes, "n")
    seat = t.place(goes).seat.pk
    t.do(seating.remove, seat)
    t.join("p0")
    with pytest.raises(NotFound):
        t.do(seating.restore, seat, by=goes)
    for _ in range(2):
        t.do(seating.restore, seat)
    assert (t.place(goes).seat.name, t.place(goes).game.moves) == ("P0 2", [["guess", "N"]])
    assert not t.room.seats.restorable().exists()


def test_nobody_is_let_back_into_a_full_room(table, monkeypatch):
    t = table()
    seat = t.place(t.players[0]).seat.pk
    t.do(seating.remove, seat)
    monkeypatch.setattr(seating, "MAX_SEATS", 1)
    with pytest.raises(Refused, match="full"):
        t.do(seating.restore, seat)


def test_only_the_device_that_a_seat_left_is_told_of_it(table):
    t = table()
    old, new = t.players[0], t.person()
    t.do(seating.claim_seat, t.do(seating.offer_seat, t.place(old).seat.pk), by=new)
    assert [seating.was_moved(t.place(who)) for who in (old, new, t.host, None)] == [
        True,
        False,
        False,
        False,
    ]
