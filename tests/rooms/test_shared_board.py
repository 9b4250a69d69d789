"""A team's move: what it costs, and what is broadcast."""

import pytest
from django.test import Client

from games.models import Room
from games.rooms.services import host_commands
from games.rooms.views.shared_board import broadcast_of
from hangman_site.rules import Action
from tests.helpers import HTMX, board_of, letters_of, queries, text_of


@pytest.mark.parametrize("size", [4, 12])
def test_a_move_or_a_vote_reads_the_room_once(client, anna, size):
    url = client.post("/rooms/new/", {"kind": "team"}).url
    players = [Client() for _ in range(size)]
    for number, player in enumerate(players):
        player.post(url + "join/", {"name": f"P{number}"})
    Room.objects.update(counts_down=False)
    guess = board_of(client.post(url + "start/", follow=True))["guess-url"]
    with queries() as made:
        page = players[0].post(guess, {"letter": "n"}, headers=HTMX)
    assert ("P1 to play" if size == 4 else "You voted for N") in text_of(page)
    assert len(made) <= 9
    reads = [sql.split(" FROM ")[1].split()[0] for sql in made if sql.startswith("SELECT")]
    assert reads.count('"games_game"') == reads.count('"games_seat"') == 1
    assert f'data-frame="{broadcast_of(Room.objects.get())["frame"]}"' in page.text
    assert "data-frame" not in client.get(url).text


def test_the_broadcast_has_the_board_and_nothing_private(table):
    t = table("team").start()
    t.move(t.players[0], "n")
    message = broadcast_of(t.room)
    assert (message["seen"], message["turn"]) == (1, t.place(t.players[1]).seat.pk)
    assert board_of(message["html"])["masked"] == "ANNA HAS A____S"
    assert "P1 to play" in text_of(message["html"])
    assert not any(word in letters_of(message["html"]) for word in ("APPLES", "BASKET", "CSRF"))


def test_pages_ask_anew_when_more_than_the_board_has_changed(table):
    t = table("team").start()
    frames = [broadcast_of(t.room)["frame"]]
    for step in [
        lambda: t.move(t.players[0], "x"),
        lambda: t.move(t.players[1], "", Action.CLUE),
        lambda: [t.join(name) for name in "ABC"],
        lambda: t.do(host_commands.pause),
    ]:
        step()
        frames.append(broadcast_of(t.room)["frame"])
    assert [frames.index(frame) for frame in frames] == [0, 0, 2, 3, 4]


def test_no_other_board_is_broadcast(table):
    ended = table("team").start()
    ended.do(host_commands.end)
    rooms = [table().start(), table("screen", 0).start(), table("team"), ended]
    assert [broadcast_of(t.room) for t in rooms] == [None] * 4
