from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError

from games.common.errors import NotFound, Refused
from games.models import Game
from games.play.services import stats
from games.play.services.access import may_know_answer
from games.play.services.boards import board_for
from games.rooms.services import host_commands, moves, referee, seating, standings
from hangman_site.rules import Action, Move
from tests.helpers import add_sentence


def test_a_race_is_won_by_few_misses_and_then_by_speed(table):
    t = table(players=4).start()
    careless, quick, slow, stuck = t.players
    for _ in range(2):
        t.move(careless, "x")
    t.move(stuck, "p")
    for player in (careless, quick, slow):
        t.wait(1)
        t.solve(player)
    assert not t.room.round.ended
    t.do(host_commands.end)
    assert t.scores() == [(1, "P1", 240), (2, "P2", 240), (3, "P0", 220), (4, "P3", 16)]
    type(t.room).objects.update(speed_counts=False)
    assert [place for place, *_ in t.scores()] == [1, 1, 3, 4]


def test_a_loser_learns_the_answer_only_when_the_round_ends(table):
    t = table().start()
    loser, other = t.players
    t.move(loser, "", Action.GIVE_UP)
    assert board_for(loser, t.place(loser).game).answer == ""
    assert not any(may_know_answer(p, t.room.round) for p in (loser, other, t.host))
    t.solve(other)
    assert board_for(loser, t.place(loser).game).answer == "anna has apples"
    assert [may_know_answer(p, t.room.round) for p in (t.host, t.person())] == [True, False]


def test_nobody_moves_on_anothers_board(table):
    t = table().start()
    for intruder in (t.players[1], t.host, t.person()):
        with pytest.raises(NotFound):
            t.do(
                moves.make_move,
                t.place(t.players[0]).game.pk,
                Move(Action.GUESS, "x"),
                by=intruder,
            )


def test_time_ends_a_round_and_a_pause_stops_it(table):
    t = table(round_seconds=30).start()
    t.wait(20)
    t.do(host_commands.pause)
    t.wait(100)
    assert t.move(t.players[0], "x").note == "The round is paused."
    t.do(host_commands.resume)
    t.wait(9)
    assert t.move(t.players[0], "n").changed
    t.now += timedelta(seconds=1)
    assert not t.move(t.players[0], "p").changed
    assert t.room.round.ended
    assert not Game.objects.unfinished().exists()


def test_a_late_joiner_gets_a_board_and_an_absent_player_blocks_nothing(table):
    t = table().start()
    t.players.append(t.join("Late"))
    for player in t.players[1:]:
        t.solve(player)
    t.wait(40, without=t.players[:1])
    assert not t.room.round.ended
    t.wait(10, without=t.players[:1])
    assert t.room.round.ended
    t.start()
    assert t.do(referee.current_place, by=t.players[0]).game.in_progress


def test_after_the_server_was_down_nobody_is_taken_for_absent(table):
    t = table().start()
    t.solve(t.players[0])
    t.now += timedelta(minutes=3)
    assert not t.do(referee.current_place, by=t.players[0]).room.round.ended
    t.now += timedelta(minutes=3)
    assert t.do(referee.current_place, by=t.players[0]).room.round.ended


def test_starting_and_skipping_twice_do_it_once_and_no_puzzle_repeats(table):
    for text in ("second one", "third one"):
        add_sentence(text)
    t = table().start().start()
    mark = t.room.round.mark
    t.do(host_commands.skip, mark)
    t.do(host_commands.skip, mark)
    t.do(host_commands.end)
    t.start()
    played = list(t.room.rounds.order_by("pk").values_list("number", "state", "text"))
    assert [row[:2] for row in played] == [(1, "skipped"), (1, "ended"), (2, "playing")]
    assert len({row[2] for row in played}) == 3


def test_after_the_last_round_the_same_people_play_again_from_nothing(table):
    t = table(players=1, round_count=1).start()
    t.solve(t.players[0])
    assert t.start().room.finished
    t.do(host_commands.play_again)
    assert (t.room.round.number, t.room.round.playing, t.scores()) == (1, True, [(1, "P0", 0)])
    assert stats.statistics(t.players[0]).total == ("All", 1, 1, 0)


def test_a_round_needs_players(table):
    for kind, players in [("race", 0), ("setter", 1)]:
        with pytest.raises(Refused):
            table(kind, players).start()


def test_up_to_four_take_turns_and_a_slow_or_absent_one_is_passed(table):
    t = table("team", 4, turn_seconds=20).start()
    a, b, c, d = t.players
    assert t.move(b, "n").note == "It is P0’s turn."
    assert t.move(a, "n").changed
    assert not t.move(b, "n").changed
    t.wait(20)
    assert t.move(c, "x").changed
    type(t.room).objects.update(turn_seconds=0)
    t.move(d, "e")
    t.wait(60, without=[a])
    t.solve(b)
    assert t.scores() == [(1, "P1", 80), (2, "P3", 60), (3, "P2", 50), (4, "P0", 20)]


def test_thirty_pressing_at_once_make_one_move(table):
    t = table("team", 30).start()
    for number, player in enumerate(t.players[:-1]):
        t.move(player, "nx"[number % 3 == 0], seen=0)
    assert standings.tally(t.room) == [("N", 19), ("X", 10)]
    assert Game.objects.get().moves == []
    t.move(t.players[-1], "x", seen=0)
    assert "too late" in t.move(t.players[0], "q", seen=0).note
    assert (Game.objects.get().moves, standings.tally(t.room)) == ([["guess", "N"]], [])


def test_a_vote_closes_when_time_is_up_or_the_host_says_so(table):
    t = table("team", 5, turn_seconds=20).start()
    with pytest.raises(Refused, match="Nobody has voted"):
        t.do(host_commands.play_vote)
    t.move(t.players[0], "x")
    t.move(t.players[0], "p")
    t.wait(20)
    t.move(t.players[1], "l")
    t.do(host_commands.play_vote)
    for action in (Action.SOLVE, Action.GIVE_UP):
        assert not t.move(t.players[2], "wrong answer", action).changed
    assert Game.objects.get().moves == [["guess", "P"], ["guess", "L"]]


def test_setters_take_turns_and_watch(table):
    t = table("setter", 3).start()
    setter, *racers = t.players
    with pytest.raises(Refused, match="not your turn"):
        t.do(moves.set_secret, "mine", by=racers[0])
    with pytest.raises(ValidationError):
        t.do(moves.set_secret, "123", by=setter)
    t.do(moves.set_secret, "it is Anna", by=setter)
    assert t.place(setter).game is None
    assert [may_know_answer(p, t.room.round) for p in (setter, racers[0], t.host)] == [
        True,
        False,
        False,
    ]
    t.solve(racers[0])
    t.move(racers[1], "", Action.GIVE_UP)
    assert t.scores() == [(1, "P1", 240), (2, "P0", 120), (3, "P2", 0)]
    assert t.start().room.round.turn.name == "P1"


def test_an_absent_or_slow_setter_is_passed(table):
    t = table("setter", 3, turn_seconds=30).start()
    t.wait(50, without=t.players[:1])
    assert t.room.round.turn.name == "P1"
    t.wait(120)
    assert t.room.round.turn.name == "P2"


def test_a_host_who_approves_a_secret_does_not_race_on_it(table):
    t = table("setter", approve_secrets=True)
    t.join("Host", t.host)
    t.start().do(moves.set_secret, "rude", by=t.players[0])
    assert (may_know_answer(t.host, t.room.round), Game.objects.count()) == (True, 0)
    t.do(host_commands.turn_down)
    assert (t.room.round.turn.name, t.room.round.text, t.room.round.turned_down) == ("P0", "", 1)
    t.do(host_commands.skip)
    t.do(moves.set_secret, "polite", by=t.players[1])
    t.do(host_commands.approve)
    assert [(game.player, game.text) for game in Game.objects.all()] == [(t.players[0], "polite")]


def test_one_screen_has_turns_scores_undo_and_stays_out_of_statistics(table):
    t = table("screen", 0, teams=3).start("Ox box")
    for letter in "oqxb":
        t.move(t.host, letter)
    assert (t.room.round.ended, t.scores()) == (
        True,
        [(1, "Team 1", 30), (2, "Team 3", 20), (3, "Team 2", 0)],
    )
    mark = t.room.round.mark
    t.do(host_commands.undo, mark)
    t.do(host_commands.undo, mark)
    assert (t.room.round.turn.name, t.place(t.host).game.replay().masked) == ("Team 1", "OX _OX")
    assert [points for *_, points in t.scores()] == [20, 20, 0]
    assert stats.statistics(t.host).total.games == 0
    with pytest.raises(Refused, match="one screen"):
        t.join("Pupil")


def test_a_loss_on_one_screen_waits_for_one_more_miss_or_the_reveal(table):
    t = table("screen", 0).start()
    for letter in "bcdfgij":
        t.move(t.host, letter)
    assert board_for(t.host, t.place(t.host).game).answer == ""
    t.do(host_commands.one_more_miss)
    assert t.move(t.host, "n").hangman.remaining == 1
    t.do(host_commands.end)
    assert board_for(t.host, t.place(t.host).game).answer == "anna has apples"


def test_only_one_screen_can_be_undone(table):
    t = table("team").start()
    t.move(t.players[0], "x")
    for service in (host_commands.undo, host_commands.one_more_miss):
        with pytest.raises(Refused):
            t.do(service)


def test_a_skipped_puzzle_and_an_unapproved_secret_are_never_told(table):
    t = table().start()
    t.move(t.players[0], "", Action.GIVE_UP)
    skipped = t.room.round
    t.do(host_commands.skip)
    assert not t.players[0].games.finished().exists()
    t.do(host_commands.end, skipped.mark)
    assert t.room.round.playing
    t = table("setter", approve_secrets=True).start()
    t.do(moves.set_secret, "rude", by=t.players[0])
    t.do(seating.close)
    assert not any(may_know_answer(p, t.room.round) for p in (t.host, t.players[1]))


def test_a_host_who_approves_is_not_one_of_the_two_players_needed(table):
    t = table("setter", 1, approve_secrets=True)
    t.join("Host", t.host)
    with pytest.raises(Refused, match="besides you"):
        t.start()


def test_a_resent_move_on_a_shared_board_is_not_played_for_the_next_team(table):
    t = table("screen", 0).start()
    for _ in range(2):
        t.move(t.host, "wrong answer", Action.SOLVE, seen=0)
    assert (t.place(t.host).game.misses, t.room.round.turn.name) == (1, "Team 2")


def test_one_rooms_host_cannot_reach_anothers_shared_board(table):
    mine, theirs = table("team").start(), table("team").start()
    with pytest.raises(NotFound):
        mine.do(moves.make_move, theirs.place(theirs.host).game.pk, Move(Action.GUESS, "x"))


def test_a_removed_racer_is_no_zero_in_the_setters_average(table):
    t = table("setter", 3).start()
    setter, stays, goes = t.players
    t.do(moves.set_secret, "zebra", by=setter)
    t.solve(stays)
    t.do(seating.remove, t.place(goes).seat.pk)
    assert t.scores() == [(1, "P0", 240), (1, "P1", 240)]


def test_a_mistyped_secret_on_one_screen_is_retyped_once(table):
    t = table("screen", 0).start("zebar")
    t.move(t.host, "z")
    mark = t.room.round.mark
    with pytest.raises(ValidationError):
        t.do(host_commands.retype, mark, "123")
    assert t.room.round.text == "zebar"
    for typed in ("zebra", "okapi"):
        t.do(host_commands.retype, mark, typed)
    assert list(t.room.rounds.values_list("number", "text")) == [(1, "zebra")]
    assert ([points for *_, points in t.scores()], Game.objects.get().moves) == ([0, 0], [])
