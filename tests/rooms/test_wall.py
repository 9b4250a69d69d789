"""What makes a round worth watching: avatars, the countdown, lanes, ranks and tie-breaks."""

import re
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.test import Client
from django.utils import translation

from games.common.errors import NotFound, Refused
from games.models import AVATARS, Room, Seat
from games.rooms.services import host_commands, seating
from games.rooms.services.standings import podium_of, standings
from games.rooms.views.scoreboard import scoreboard_of
from tests.helpers import board_of, text_of
from tests.servers import ROOT


def avatars_at(t):
    return [seat.avatar for seat in t.room.seats.taken()]


def test_a_seat_gets_the_avatar_that_the_fewest_have(table):
    t = table(players=1)
    t.do(seating.choose_avatar, "frog", by=t.players[0])
    for number in range(12):
        t.join(f"Late {number}")
    assert sorted(avatars_at(t)) == sorted([*AVATARS, "fox"])
    with pytest.raises(Refused):
        t.do(seating.choose_avatar, "dragon", by=t.players[0])
    with pytest.raises(NotFound):
        t.do(seating.choose_avatar, "fox")


def test_old_seats_are_given_avatars(table):
    rooms = [table(players=3), table(players=3)]
    Seat.objects.update(avatar="")
    import_module("games.migrations.0015_avatars_and_tvs").hand_out_avatars(apps, None)
    assert [avatars_at(t) for t in rooms] == [["fox", "frog", "owl"]] * 2


def test_an_avatar_is_picked_at_the_door_or_in_the_lobby_and_drawn_once(client, anna):
    url, ann = client.post("/rooms/new/").url, Client()
    refused = ann.post(url + "join/", {"name": "Ann", "avatar": "dragon"}).text
    assert ("Pick one of the animals" in refused, 'value="Ann"' in refused) == (True, True)
    page = ann.post(url + "join/", {"name": "Ann", "avatar": "pig"}, follow=True).text
    assert 'aria-label="Pig" aria-pressed="true"' in page
    assert re.findall(r'<symbol id="(\w+)" class="animal"', page) == list(AVATARS)
    ann.post(url + "avatar/", {"avatar": "owl"})
    news = "".join(client.get(url + "state/").json()["parts"])
    assert ('href="#owl"' in news, "<path" in news) == (True, False)
    styles = (ROOT / "static/css/room.css").read_text("utf-8")
    assert re.findall(r"\.(\w+) { --tint", styles) == list(AVATARS)


@pytest.mark.parametrize("kind", ["race", "team"])
def test_the_countdown_takes_none_of_the_rounds_time(table, kind):
    t = table(kind, counts_down=True, round_seconds=30, turn_seconds=10).start()
    current, go = t.room.round, t.now + timedelta(seconds=3)
    assert (current.clock(t.now), current.deadline) == (go, go + timedelta(seconds=30))
    assert current.turn_deadline == (go + timedelta(seconds=10) if kind == "team" else None)
    t.wait(32)
    assert not t.room.round.ended
    t.wait(1)
    assert t.room.round.ended


def test_an_early_move_starts_the_round_for_everyone_and_gains_no_time(table):
    t = table(counts_down=True, round_seconds=30).start()
    (program, person), before = t.players, t.room.stage
    t.wait(1)
    assert t.move(program, "p").changed
    current = t.room.round
    assert (current.is_counting_down(t.now), t.room.stage != before) == (False, True)
    assert current.deadline == t.room.due_at == t.now + timedelta(seconds=30)
    assert {game.started_at for game in current.games.all()} == {t.now}
    t.wait(5)
    t.solve(program), t.solve(person)
    assert [result.milliseconds for result in t.room.round.seat_results()] == [5000, 5000]


@pytest.mark.parametrize("command", [host_commands.pause, host_commands.end])
def test_a_pause_or_an_end_stops_the_countdown(table, command):
    t = table(counts_down=True).start()
    t.do(command)
    assert t.room.round.started_at == t.now


def test_a_clock_that_was_set_back_is_no_countdown(table):
    t = table(counts_down=True).start()
    assert not t.room.round.is_counting_down(t.now - timedelta(hours=1))


def test_a_program_posts_start_and_moves_at_once(client, anna):
    url = client.post("/rooms/new/").url
    assert Room.objects.get().counts_down
    client.post(url + "join/", {"name": "Ann"})
    guess = board_of(client.post(url + "start/", follow=True))["guess-url"]
    page = client.post(guess, {"letter": "p"}, follow=True)
    assert (board_of(page)["seen"], 'id="countdown"' in page.text) == ("1", False)


@pytest.mark.parametrize(
    ("gap", "shown"), [(1500, ["2.0", "3.5"]), (20, ["2.00", "2.02"]), (0, ["", ""])]
)
def test_equal_points_show_the_times_that_part_them(table, gap, shown):
    t = table(players=3, round_count=1).start()
    t.move(t.players[2], "x")
    for player, wait in zip(t.players, [2000, gap, 0], strict=True):
        t.now += timedelta(milliseconds=wait)
        t.solve(player)
    ranked = standings(t.room)
    assert [row.tie_break for row in ranked] == [*shown, ""]
    with translation.override("de"):
        assert standings(t.room)[0].tie_break == shown[0].replace(".", ",")
    assert ("The faster player goes first" in scoreboard_of(t.room).summary) is bool(gap)
    assert podium_of(t.room, ranked) == ranked


def test_where_speed_does_not_count_no_time_is_shown(table):
    t = table(speed_counts=False).start()
    for player in t.players:
        t.wait(1)
        t.solve(player)
    assert [(row.place, row.tie_break) for row in standings(t.room)] == [(1, ""), (1, "")]


def test_a_player_is_told_that_time_decided(client, anna):
    url, bo = client.post("/rooms/new/", {"rounds": 1}).url, Client()
    client.post(url + "join/", {"name": "Ann"}), bo.post(url + "join/", {"name": "Bo"})
    client.post(url + "start/")
    for racer in (client, bo):
        solve = board_of(racer.get(url))["guess-url"].replace("guess", "solve")
        racer.post(solve, {"answer": "anna has apples"})
    assert "Your place: 2 of 2. Level on points, so your time decides" in text_of(bo.get(url))


def test_the_standings_say_who_climbed_in_the_round_that_has_just_ended(table):
    t = table(round_count=3).start()
    t.move(t.players[0], "p")
    t.do(host_commands.end)
    assert {row.climbed for row in standings(t.room)} == {0}
    t.start().solve(t.players[1])
    t.do(host_commands.end)
    assert [(row.name, row.climbed) for row in standings(t.room)] == [("P1", 1), ("P0", -1)]
    assert podium_of(t.room, standings(t.room)) == []
    assert {row.climbed for row in standings(t.start().room)} == {0}


def test_a_crowds_lanes_go_to_its_leaders_and_half_to_those_who_still_race(table):
    t = table(players=32).start()
    assert scoreboard_of(t.room).top.rows == {}
    late = t.join("Late")
    for player in t.players[:6]:
        t.solve(player)
    t.move(late, "p")
    leaders = scoreboard_of(t.room).top.html
    assert re.findall("<bdi>(.*?)<", leaders) == ["P0", "P1", "P2", "Late", "P6", "P7"]
    assert re.findall(r'data-open="(\d+)"', leaders)[2:5] == ["100", "033", "000"]
