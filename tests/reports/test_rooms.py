"""A room's report. The library has one sentence here, so every round has the same."""

import pytest

from games.models import Challenge
from games.reports import services as reports
from games.rooms.services import host_commands, moves, seating
from hangman_site.rules import Action, Setup
from tests.helpers import NOW, text_of


def scores(t):
    matches = reports.of_room(t.room).matches
    return [[(s.place, s.name, s.points, s.by_round) for s in match.scores] for match in matches]


def sheet(t, *headings):
    heading, *rows = reports.table(reports.of_room(t.room))
    cells = [dict(zip(heading, row, strict=True)) for row in rows]
    return [tuple(row[name] for name in headings) for row in cells]


def race(t, *solvers):
    t.start()
    for player in solvers:
        t.wait(1)
        t.solve(player)
    t.do(host_commands.end)


def test_two_rounds_of_one_word_are_two_columns_and_no_practice(table):
    t = table(players=1)
    for _ in range(2):
        t.start().move(t.players[0], "x")
        t.do(host_commands.end)
    report = reports.of_room(t.room)
    assert [(c.round.number, len(c.first), c.practice) for c in report.columns] == [
        (1, 1, []),
        (2, 1, []),
    ]
    assert sheet(t, "Round", "Try") == [("1", "first"), ("2", "first")]
    again = reports.challenge_from_missed(report, Challenge(rules=vars(Setup())), t.host, now=NOW)
    assert again.entries.count() == 1


def test_a_removed_player_keeps_the_rounds_that_they_played(table):
    t = table(players=3)
    ann, bo, idle = t.players
    race(t, ann, bo)
    for player in (ann, idle):
        t.do(seating.remove, t.place(player).seat.pk)
    race(t, bo)
    assert scores(t) == [[(1, "P1", 480, [240, 240]), (None, "P0", 240, [240, None])]]
    assert sheet(t, "Player", "Result", "Points", "Match points", "Place", "Removed") == [
        ("P0", "won", "240", "240", "", "yes"),
        ("P1", "won", "240", "480", "1", ""),
        ("P1", "won", "240", "480", "1", ""),
    ]


@pytest.mark.parametrize("speed_counts", [True, False])
def test_each_match_has_the_places_of_its_podium(table, speed_counts):
    t = table(players=3, round_count=1, speed_counts=speed_counts)
    race(t, *t.players[:2])
    podiums = [t.scores()]
    t.do(host_commands.play_again)
    t.join("Late")
    race(t, *t.players[::-1])
    podiums.append(t.scores())
    assert [[score[:3] for score in match] for match in scores(t)] == podiums


@pytest.mark.parametrize("kind", ["team", "screen"])
def test_teams_and_their_members_have_their_points(table, kind):
    t = table(kind, players=2 if kind == "team" else 0).start()
    t.solve(t.players[0] if t.players else t.host)
    assert [score[:3] for score in scores(t)[0]] == t.scores()
    assert sheet(t, "Player", "Try", "Points") == [
        ("Everyone", "first", ""),
        *((name, "team", str(points)) for _, name, points in t.scores()),
    ]


def test_a_setter_has_a_row_for_their_round(table):
    t = table("setter").start()
    t.do(moves.set_secret, "zebra", by=t.players[0])
    t.solve(t.players[1])
    assert sheet(t, "Player", "Try", "Points") == [("P1", "first", "240"), ("P0", "setter", "240")]


def test_the_page_has_points_and_places_and_names_the_rounds(client, anna):
    room = client.post("/rooms/new/", {"kind": "screen", "rounds": 2}).url
    for _ in range(2):
        client.post(room + "start/")
        client.post(room + "end/")
    said = text_of(client.get(room + "report/"))
    assert "Place Points Round 1 anna has apples Round 2 anna has apples Team 1 1 0 0 0" in said
    assert "anna has apples round 2" in said


@pytest.mark.parametrize(("finishes", "places"), [(True, [1, 2]), (False, [1, None])])
def test_a_removal_takes_no_place_that_was_won(table, finishes, places):
    t = table(round_count=1).start()
    ann, bo = t.players
    t.solve(ann)
    t.move(bo, "n")
    if finishes:
        t.move(bo, "", Action.GIVE_UP)
    t.do(seating.remove, t.place(bo).seat.pk)
    assert [score[0] for score in scores(t)[0]] == places
