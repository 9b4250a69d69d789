"""Races under load: `python -m benchmarks.rooms --rooms 1 --players 100 --rate 50`.

Every player holds a stream. Moves are sent at a steady rate, whatever the server's pace. A sample
is the time from when a move was due until one other player's stream showed that seat's new row.
"""

import argparse
import asyncio
import gc
import re
import time
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

import psutil

from tests.servers import Site

from .harness import Client, board_of, cpu_seconds, memory, percentile, scratch_site

BY_FREQUENCY = "ETAOINSHRDLCUMWFGYPBVKJXQZ"
# Every letter is in it, so that each board lasts for 26 moves.
PANGRAM = "Jinxed wizards pluck ivy from the big quilt"
IDLE_SECONDS = 20


@lru_cache(maxsize=64)
def rows_in(event: bytes) -> dict[bytes, bytes]:
    return dict(re.findall(rb'id=\\"seat-(\d+)\\"(.*?)</li>', event))


@dataclass(eq=False)
class Player:
    client: Client
    room: "Room"
    seat: bytes = b""
    board: dict[str, str] = field(default_factory=dict)
    tried: str = ""
    #: The rows as this player's page shows them.
    rows: dict[bytes, bytes] = field(default_factory=dict)
    #: For their move in flight: when it was due, and who has yet to see it.
    due: float = 0
    unaware: set["Player"] = field(default_factory=set)
    moving: bool = False

    async def listen(self, samples: list[float]) -> None:
        async for event in self.client.events(self.room.path):
            now = time.perf_counter()
            for seat, row in rows_in(event).items():
                mover = self.room.seats.get(seat)
                if mover and self in mover.unaware and row != self.rows.get(seat):
                    mover.unaware.remove(self)
                    samples.append(now - mover.due)
                self.rows[seat] = row

    @property
    def ready(self) -> bool:
        return self.board.get("status") == "in_progress" and not self.moving and not self.unaware

    async def move(self, due: float) -> None:
        # A letter that is neither tried nor showing always changes the player's row.
        letter = next(c for c in BY_FREQUENCY if c not in self.tried + self.board["masked"])
        self.tried += letter
        self.due, self.unaware = due, set(self.room.seats.values()) - {self}
        fields = {"letter": letter, "seen": self.board["seen"]}
        self.board = board_of(await self.client.request(self.board["guess-url"], fields, htmx=True))
        self.moving = False


@dataclass(eq=False)
class Room:
    path: str = ""
    seats: dict[bytes, Player] = field(default_factory=dict)

    async def open(self, port: int, size: int) -> None:
        host = Client(port)
        await host.request("/challenges/new/", {"entries": PANGRAM})
        await host.request(host.location + "room/", {"kind": "race"})
        self.path = host.location
        players = [Player(Client(port), self) for _ in range(size)]
        for number, player in enumerate(players):
            await player.client.request(self.path + "join/", {"name": f"Player {number}"})
            player.client.close()
        await host.request(self.path + "start/", {})
        for player in players:
            page = await player.client.request(self.path, htmx=True)
            player.client.close()
            player.board, player.seat = (
                board_of(page),
                re.findall(rb'data-seat="(\d+)"', page.encode())[0],
            )
            self.seats[player.seat] = player


async def measure(site: Site, options: argparse.Namespace) -> dict[str, str]:
    rooms, samples, random = [Room() for _ in range(options.rooms)], [], Random(1)
    for number, room in enumerate(rooms):
        await room.open(site.port, len(range(number, options.players, options.rooms)))
    players = [player for room in rooms for player in room.seats.values()]

    before, listening = memory(site), []
    for player in players:
        listening.append(asyncio.create_task(player.listen(samples)))
        while not player.rows and not listening[-1].done():
            await asyncio.sleep(0.001)
    await asyncio.sleep(1)
    per_stream = (memory(site) - before) / len(players)
    before_cpu = cpu_seconds(site)
    await asyncio.sleep(IDLE_SECONDS)
    idle = (cpu_seconds(site) - before_cpu) / IDLE_SECONDS

    gc.disable()  # The generator's own pauses are no latency of the server's.
    start, moves = time.perf_counter(), []
    for number in range(options.rate * options.seconds):
        due = start + number / options.rate
        await asyncio.sleep(due - time.perf_counter())
        while not (ready := [player for player in players if player.ready]):
            assert time.perf_counter() < due + 60, "The server has stopped answering."
            await asyncio.sleep(0.01)
        mover = min(random.sample(ready, min(4, len(ready))), key=lambda player: len(player.tried))
        mover.moving = True
        moves.append(asyncio.create_task(mover.move(due)))
    errors = sum(bool(error) for error in await asyncio.gather(*moves, return_exceptions=True))
    await asyncio.sleep(1)
    errors += sum(task.done() for task in listening) + sum(len(p.unaware) for p in players)

    start = time.perf_counter()
    await asyncio.to_thread(site.stop)
    return {
        "Moves": str(len(moves)),
        "Errors, ended streams and undelivered moves": str(errors),
        "Move to another player, p50": f"{1000 * percentile(samples, 50):.0f} ms",
        "Move to another player, p99": f"{1000 * percentile(samples, 99):.0f} ms",
        "Server memory a stream": f"{per_stream / 1000:.0f} KB",
        "Server CPU when idle, of one core": f"{idle:.1%}",
        "Time to stop": f"{time.perf_counter() - start:.1f} s",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {
        "rooms": 1,
        "players": 100,
        "rate": 50,
        "seconds": 20,
        "workers": 1,
    }.items():
        parser.add_argument(f"--{name}", type=int, default=default, help=f"default: {default}")
    parser.add_argument("--database-url", default="", help="an empty database; default: SQLite")
    options = parser.parse_args()
    if hasattr(psutil, "RLIMIT_NOFILE"):
        most = psutil.Process().rlimit(psutil.RLIMIT_NOFILE)[1]
        psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (most, most))
    with scratch_site(options.database_url) as site:
        site.start("--workers", str(options.workers))
        for name, figure in asyncio.run(measure(site, options)).items():
            print(f"{name}: {figure}")


if __name__ == "__main__":
    main()
