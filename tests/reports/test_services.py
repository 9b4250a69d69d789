import pytest

from games.challenges.services import challenges
from games.common.errors import Refused
from games.models import Game
from games.reports import services as reports
from games.rooms.services import host_commands, moves
from tests.challenges.fixtures import WORDS
from tests.helpers import NOW
from tests.rooms.fixtures import Table


def test_the_most_missed_become_a_new_challenge(make, sit, other_player):
    made = make()
    sit(made, "Ann", "www")
    with pytest.raises(Refused):
        reports.challenge_from_missed(reports.of_challenge(made), made, other_player, now=NOW)
    sit(made, "Bo", "lwl")
    sit(made, "Cy", "wwl")
    report = reports.of_challenge(made)
    again = reports.challenge_from_missed(report, made, other_player, now=NOW)
    assert [(entry.text, entry.clue) for entry in again.entries.all()] == [WORDS[2], WORDS[0]]
    assert list(reports.table(report))[4] == ["Bo", "Fuß", "", "first", "lost", "0", "", ""]


@pytest.mark.parametrize("kind", ["race", "team", "setter", "screen"])
def test_any_kind_of_room_plays_the_list_and_has_a_report(make, anna, random, kind):
    t = Table(random, "race", 0)
    t.code = challenges.open_room(
        make(lower_case=True), t.host, kind=kind, round_count=2, **t.when
    ).code
    t.players = [t.join(name) for name in ("Ann", "Bo")] if kind != "screen" else [t.host]
    for number in range(2):
        t.start()
        if kind == "setter":
            t.do(moves.set_secret, "", by=t.players[number])
        assert len(reports.of_room(t.room).columns) == number
        t.solve(t.players[{"team": number, "setter": 1 - number}.get(kind, 0)])
        t.do(host_commands.end)
    report = reports.of_room(t.room)
    assert [(c.text, c.won, c.lost) for c in report.columns] == [
        ("Käse", 1, 0),
        ("es ist kalt", 1, 0),
    ]
    assert all(game.lower_case for game in Game.objects.all())
