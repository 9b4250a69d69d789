"""The watcher follows racers' own moves without reading the room, and loses nothing by it."""

from random import Random
from string import ascii_lowercase

import pytest

from games.rooms.live import watcher as watching
from games.rooms.services import moves
from games.rooms.views.scoreboard import scoreboard_of

from .fixtures import channels_for


@pytest.fixture
def here(django_capture_on_commit_callbacks):
    """What is done inside it is done by the watcher's own process."""
    return lambda: django_capture_on_commit_callbacks(execute=True)


def test_own_moves_are_sent_for_one_query(table, check, here, django_assert_num_queries):
    room = table(players=3).start()
    room.wait(5)
    channels = channels_for(room, "en", "de")
    check(channels)
    with here():
        room.move(room.players[0], "z")
        room.move(room.players[1], "q")
    with django_assert_num_queries(1):
        check(channels)
    assert [channel.change.count(b"<li") for channel in channels.values()] == [2, 2]


@pytest.mark.parametrize("kind", ["race", "team", "setter"])
def test_the_stream_has_what_a_fresh_page_would_show(table, check, here, kind):
    room, dice = table(kind, players=4, round_count=9).start(), Random(4)
    (channel,) = (channels := channels_for(room, "en")).values()
    if kind == "setter":
        setter = room.room.round.turn.player
        room.do(moves.set_secret, "a quick brown fox", by=setter)

    def guess():
        player = dice.choice(room.players)
        if room.place(player).game:
            room.move(player, dice.choice(ascii_lowercase))

    def guess_here():
        with here():
            guess()

    def others_wait():
        room.wait(dice.choice([1, 50]), without=[dice.choice(room.players)])

    for _ in range(40):
        for step in dice.choices([guess_here, guess, others_wait], [10, 1, 1], k=2):
            step()
        check(channels)
        assert channel.whole() == watching.event(scoreboard_of(room.room).since())
