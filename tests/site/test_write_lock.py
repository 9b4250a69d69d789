"""A real server on SQLite, while something else holds the write lock."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.helpers import board_of
from tests.servers import Site, Visitor
from tests.site.test_processes import twin


@pytest.mark.one_database
def test_pages_are_served_while_moves_wait(tmp_path):
    with Site(tmp_path, DATABASE_URL="").prepared().start() as site:
        player, racer = Visitor(site.url), Visitor(site.url)
        player.post("/games/custom/", seconds=60)
        racer.post("/rooms/new/")
        game, room = player.path, racer.path
        racer.post(room + "join/", name="Ann")
        racer.post(room + "start/")
        with (
            ThreadPoolExecutor(2) as pool,
            closing(sqlite3.connect(tmp_path / "data/hangman.sqlite3", timeout=60)) as other,
        ):
            # Each page would now like to write: a clock to start, and a presence to note.
            other.execute("UPDATE games_game SET deadline = NULL")
            other.execute("UPDATE games_seat SET seen_at = '2001-01-01 00:00:00'")
            other.commit()
            other.execute("BEGIN IMMEDIATE")
            moves = [
                pool.submit(twin(player, site).post, game + "guess/", letter=letter)
                for letter in "qx"
            ]
            pages = [board_of(player.get(game)), board_of(racer.get(room))]
            assert [page["seen"] for page in pages] == ["0", "0"]
            assert not any(move.done() for move in moves)
            other.rollback()
        assert board_of(player.get(game))["seen"] == "2"
