"""Real servers that are killed, raced and cut off from their database."""

import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from urllib.parse import urlsplit

import psutil
import pytest

from tests.helpers import board_of
from tests.servers import Site, Stream, Visitor


def together(deed, items):
    """Do it for all items at the same moment."""
    barrier = threading.Barrier(len(items))

    def when_all_are_ready(item):
        barrier.wait()
        return deed(item)

    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(when_all_are_ready, items))


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    """Two servers of one site, started at once on its empty database."""
    first = Site(tmp_path_factory.mktemp("first"), HANGMAN_SECRET_KEY="shared" * 9)
    second = Site(tmp_path_factory.mktemp("second"), **first.environment)
    if first.environment["DATABASE_URL"]:  # On PostgreSQL they share nothing else.
        second.environment["HANGMAN_DATA_DIR"] = str(second.folder / "data")
    with first, second:
        yield together(Site.start, [first, second])


def twin(visitor, site):
    """The same browser, reaching another server."""
    other = Visitor(site.url)
    for cookie in visitor.cookies:
        other.cookies.set_cookie(cookie)
    return other


def test_two_servers_started_at_once_migrate_once(pair):
    logs = "".join(site.log.read_text() for site in pair)
    assert (logs.count("Setting up the database"), logs.count("Added")) == (1, 1)


def test_two_servers_serve_one_room_and_a_round_starts_once(pair):
    host, ann = Visitor(pair[0].url), Visitor(pair[1].url)
    host.post("/rooms/new/")
    room = host.path
    stream = Stream(host, room)
    ann.post(room + "join/", name="Ann")
    stream.until("Ann")
    together(lambda tab: tab.post(room + "start/"), [twin(host, site) for site in pair * 5])
    twin(ann, pair[0]).post(board_of(ann.get(room))["guess-url"].replace("guess", "give-up"))
    stream.until("not solved")
    count = f"Round.objects.filter(room__code='{room[3:-1]}').count()"
    assert pair[0].python(f"from games.models import Round; print({count})") == "1"


def test_moves_at_once_on_one_game_are_each_played_once(pair):
    player = Visitor(pair[0].url)
    player.post("/games/custom/", max_misses=20, shortest=12, longest=20, repeats_cost="on")
    game = player.path
    moves = [(twin(player, site), letter) for letter in "qxzjv" for site in pair * 2]
    together(lambda move: move[0].post(game + "guess/", letter=move[1], seen=0), moves)
    assert board_of(player.get(game))["seen"] == "5"


def test_of_many_who_want_the_last_seat_one_gets_it(pair):
    host = Visitor(pair[0].url)
    host.post("/rooms/new/")
    pair[0].python(
        f"from games.models import *; room = Room.objects.get(code='{host.path[3:-1]}')\n"
        "for n in range(99): room.seats.create(name=n, name_key=n, seen_at=room.due_at)"
    )
    late = [(Visitor(site.url), f"Late {number}") for number, site in enumerate(pair * 5)]
    pages = together(lambda one: one[0].post(host.path + "join/", name=one[1]), late)
    assert sorted("room is full" in page for page in pages) == [False] + [True] * 9


MERGE_MEANWHILE = """
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from django.utils import timezone
from games.models import Player
from games.accounts.services import history
from games.rooms.services import host_commands, referee, seating

when = {"now": timezone.now(), "random": Random(1)}
for commands in [[host_commands.start], [host_commands.start, host_commands.end]]:
    guest, account = (Player.objects.create(created_at=when["now"]) for _ in range(2))
    code = seating.open_room(guest, kind="race", round_count=2, language="en", **when).code
    seating.join(guest, code, "Ann", **when)
    for command in commands[:-1]:
        command(guest, code, **when)
    with ThreadPoolExecutor(1) as elsewhere, referee.changing(guest, code, **when):
        merge = elsewhere.submit(history.keep_history, account, guest.pk, now=when["now"])
        time.sleep(0.5)  # For the merge to take every lock that it can get.
        commands[-1](guest, code, **when)
    merge.result()
    print(account.games.get().status, account.rooms.count(), end=" ")
"""


def test_keeping_ones_history_as_a_round_starts_or_ends_is_no_deadlock(pair):
    assert pair[0].python(MERGE_MEANWHILE) == "in_progress 1 lost 1"


def test_first_visitors_at_once_get_one_daily_puzzle(pair):
    pages = together(
        lambda visitor: visitor.post("/daily/"), [Visitor(site.url) for site in pair * 5]
    )
    assert len({board_of(page)["masked"] for page in pages}) == 1


def test_no_answered_move_is_lost_or_doubled_when_the_server_is_killed(tmp_path):
    letters, answered, allowed = "qxzjvkwfbygh", [], threading.Semaphore(0)
    with Site(tmp_path).prepared().start("--workers", "2") as site:
        players = [Visitor(site.url) for _ in range(50)]
        for player in players:
            player.post("/games/custom/", max_misses=20, shortest=12, longest=20, repeats_cost="on")
        deadline = time.monotonic() + 300

        def guess_all(player):
            game = player.path
            for seen, letter in enumerate(letters):
                allowed.acquire(timeout=300)
                page = ""
                while 'id="board"' not in page:  # As the page does: the same move, the same `seen`.
                    assert time.monotonic() < deadline
                    try:
                        page = player.post(game + "guess/", letter=letter, seen=seen)
                    except (OSError, HTTPException):
                        time.sleep(0.2)
                assert board_of(page)["seen"] == str(seen + 1)
                answered.append(letter)

        with ThreadPoolExecutor(50) as pool:
            guessing = [pool.submit(guess_all, player) for player in players]
            for batch in range(4):
                allowed.release(150)
                while len(answered) < 150 * batch + 60 and time.monotonic() < deadline:
                    time.sleep(0.005)
                site.stop(kill=True)
                site.start("--workers", "2")
            for done in guessing:
                done.result()
        stored = (
            "print(*(''.join(letter for _, letter in game.moves) for game in Game.objects.all()))"
        )
        assert (
            site.python(f"from games.models import Game; {stored}").split()
            == [letters.upper()] * 50
        )


class Cable:
    """A relay on loopback between the site and the tests' PostgreSQL, which can be pulled."""

    def __init__(self, site):
        url = urlsplit(site.environment["DATABASE_URL"])
        self.target, self.ends, self.pulled = (url.hostname, url.port or 5432), [], False
        self.listener = socket.create_server(("127.0.0.1", 0))
        place = f"{url.netloc.rpartition('@')[0]}@127.0.0.1:{self.listener.getsockname()[1]}"
        site.environment["DATABASE_URL"] = url._replace(netloc=place).geturl()
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        while True:
            near = self.listener.accept()[0]
            if self.pulled:
                near.close()
                continue
            far = socket.create_connection(self.target)
            self.ends += [near, far]
            for ends in [(near, far), (far, near)]:
                ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                threading.Thread(target=self.relay, args=ends, daemon=True).start()

    def relay(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    def set_broken(self, broken):
        self.pulled = broken
        while broken and self.ends:
            with suppress(OSError):
                self.ends.pop().shutdown(socket.SHUT_RDWR)


class Disk:
    """Fills the disk, as far as the server can tell: it may write nothing past a file's 4th
    kilobyte.
    """

    def __init__(self, site):
        if not hasattr(psutil, "RLIMIT_FSIZE"):
            pytest.skip("Only Linux can limit another process's writes.")
        self.site = site

    def set_broken(self, broken):
        most = 4096 if broken else psutil.RLIM_INFINITY
        psutil.Process(self.site.process.pid).rlimit(
            psutil.RLIMIT_FSIZE, (most, psutil.RLIM_INFINITY)
        )


def test_without_its_database_the_site_says_so_and_then_recovers(tmp_path):
    with Site(tmp_path).prepared() as site:
        fault = Cable(site) if site.environment["DATABASE_URL"] else Disk(site)
        player = Visitor(site.start().url)
        player.post("/games/new/")
        game = player.path
        fault.set_broken(True)
        for path, fields in [
            (game + "guess/", {"letter": "q"}),
            ("/preferences/", {"theme": "dark"}),
        ]:
            assert "Try again in a moment" in player.post(path, **fields)
            assert (player.status, player.headers["Retry-After"]) == (503, "5")
        assert ("database" in player.get("/healthz"), player.status) == (True, 503)
        fault.set_broken(False)
        assert board_of(player.post(game + "guess/", letter="q"))["seen"] == "1"
        assert player.get("/healthz") == "ok\n"
        assert "503 POST /games/<int:game_id>/guess/ OperationalError" in site.log.read_text()
