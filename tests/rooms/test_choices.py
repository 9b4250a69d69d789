"""How long a match is and what it plays, as the host changes that on the way."""

import pytest
from django.test import Client

from games.common.errors import NotFound, Refused
from games.models import Game, Room
from games.reports import services as reports
from games.rooms.services import choices, host_commands, moves, seating
from tests.helpers import add_sentence, board_of, text_of


def change(t, by=None, **wanted):
    wanted = {"mode": "sentence", "language": "en", "collection": None, **wanted}
    choices.change(by or t.host, t.code, **wanted, **t.when)


def set_and_end(t):
    setter = t.start().room.round.turn
    t.do(moves.set_secret, "water", by=setter.player)
    t.do(host_commands.end)
    return setter.name


def test_a_change_holds_for_the_coming_rounds_and_leaves_the_earlier_ones(table):
    add_sentence("Maus", language="de", familiarity=3)
    t = table(players=1).start()
    with pytest.raises(Refused, match="Wait until"):
        change(t, mode="easy", language="de")
    t.solve(t.players[0])
    with pytest.raises(NotFound):
        change(t, by=t.players[0])
    with pytest.raises(Refused, match="no such words in French"):
        change(t, mode="easy", language="fr")
    assert t.room.language == "en"
    change(t, mode="easy", language="de")
    t.start().solve(t.players[0])
    played = Game.objects.order_by("pk").values_list("mode", "language", "max_misses")
    assert list(played) == [("sentence", "en", 7), ("easy", "de", 10)]
    assert reports.of_room(t.room).matches[0].scores[0].by_round == [240, 300]


def test_a_room_with_a_list_or_a_closed_one_has_nothing_to_change(table):
    assert "own list" in choices.why_not_change(table(puzzles=[["okapi"]]).room)
    assert "ended" in choices.why_not_change(Room(closed=True))


def test_the_page_offers_what_the_library_has_and_keeps_a_refused_choice(client, anna):
    url = client.post("/rooms/new/").url
    form = client.get(url + "choices/").context["form"]
    assert list(dict(form.fields["mode"].widget.choices)) == ["sentence", "initials", "blank"]
    assert "?language=" not in client.get(url + "choices/").text
    assert Client().get(url + "choices/").status_code == 404
    add_sentence("Maus", language="de", familiarity=3)
    form = client.post(url + "choices/", {"language": "de"}).context["form"]
    assert ("no sentences in German" in form.errors["language"][0], form["language"].value()) == (
        True,
        "de",
    )

    client.post(url + "join/", {"name": "Ann"})
    assert "Change the puzzles" not in text_of(client.post(url + "start/", follow=True))
    assert "Wait until" in text_of(client.get(url + "choices/"))
    assert "Wait until" in text_of(client.post(url + "choices/", {"mode": "blank"}, follow=True))
    assert "Change the puzzles" in text_of(client.post(url + "end/", follow=True))
    assert client.post(url + "choices/", {"mode": "easy", "language": "de"}).url == url
    assert board_of(client.post(url + "start/", follow=True))["masked"] == "____"
    client.post(url + "end/")
    report = client.get(url + "report/").text
    assert '<bdi lang="en">anna has apples' in report
    assert '<bdi lang="de">Maus' in report


def test_a_setter_room_changes_only_its_language_to_any(client, db):
    url = client.post("/rooms/new/", {"kind": "setter"}).url
    assert list(client.get(url + "choices/").context["form"].fields) == ["language"]
    client.post(url + "choices/", {"language": "he", "mode": "easy"})
    assert list(Room.objects.values_list("language", "mode")) == [("he", "sentence")]


def test_until_everyone_has_set_follows_who_comes_and_goes(table):
    t = table("setter", players=3, until_all_set=True, round_count=1)
    assert (set_and_end(t), t.room.round_count, t.room.finished) == ("P0", 3, False)
    t.players.append(t.join("Late"))
    t.do(seating.remove, t.place(t.players[1]).seat.pk)
    assert [set_and_end(t), set_and_end(t), t.room.finished] == ["P2", "Late", True]
    t.join("Too late")
    assert t.room.finished
    t.do(host_commands.play_again)
    assert t.room.round_count == 4


def test_a_setter_who_was_too_slow_is_asked_again_and_one_who_is_skipped_is_not(table):
    t = table("setter", players=3, until_all_set=True, turn_seconds=10).start()
    t.wait(40)
    assert set_and_end(t) == "P1"
    t.start().do(host_commands.skip)
    assert (set_and_end(t), t.room.finished) == ("P0", True)


@pytest.mark.parametrize(("kind", "said"), [("setter", "everyone has set"), ("race", "5 rounds")])
def test_only_a_setter_room_runs_until_everyone_has_set(client, anna, kind, said):
    page = client.post("/rooms/new/", {"kind": kind, "until_all_set": "on"}, follow=True)
    assert (said in text_of(page), Room.objects.get().until_all_set) == (True, kind == "setter")


@pytest.mark.parametrize("when", ["between rounds", "while one writes", "during a race"])
def test_closing_early_shows_the_podium(client, db, when):
    url, ann = client.post("/rooms/new/", {"kind": "setter"}).url, Client()
    client.post(url + "join/", {"name": "Host"})
    ann.post(url + "join/", {"name": "Ann"})
    client.post(url + "start/")
    client.post(url + "secret/", {"secret": "water"})
    ann.post(board_of(ann.get(url))["guess-url"].replace("guess", "solve"), {"answer": "water"})
    if when != "between rounds":
        client.post(url + "start/")
    if when == "during a race":
        ann.post(url + "secret/", {"secret": "fire"})
    assert 'id="podium"' not in ann.get(url).text
    client.post(url + "close/")
    assert all(
        'id="podium"' in page.text for page in (ann.get(url), client.get(url + "projector/"))
    )
