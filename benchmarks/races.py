"""Races under load.

Every player holds a stream. Moves are sent at a steady rate, whatever the server's pace. A sample
is the time from when a move was due until one other player's stream showed that seat's new row.
"""

import asyncio
import gc
import re
import time
from collections import deque
from functools import lru_cache
from random import Random

from tests.servers import Site

from .harness import Figures, Refused, cpu_seconds, give_way, memory, percentile
from .rooms import Member, open_room

GOAL_SECONDS = 0.15
#: How long each rate is held, and how much higher the next one is.
STEP_SECONDS, STEP = 6, 1.15


@lru_cache(maxsize=256)
def rows_in(event: bytes) -> list[tuple[bytes, bytes]]:
    return re.findall(rb'id=\\"seat-(\d+)\\"(.*?)</li>', event)


class Races:
    def __init__(self, site: Site) -> None:
        self.site, self.samples, self.errors = site, [], 0
        self.rooms: dict[str, list[Member]] = {}
        self.waiting: deque[Member] = deque()
        self.listening: list[asyncio.Task] = []
        #: By seat, for a move in flight: when it was due, and who has yet to see it.
        self.in_flight: dict[bytes, tuple[float, set[Member]]] = {}

    async def add_room(self, size: int) -> None:
        members = await open_room(self.site.port, "race", size)
        self.rooms[members[0].room] = members
        for member in members:
            is_listening = asyncio.Event()
            self.listening.append(asyncio.create_task(self.listen(member, is_listening)))
            await asyncio.wait_for(is_listening.wait(), 60)
        self.waiting += members
        self.waiting = deque(Random(1).sample(list(self.waiting), len(self.waiting)))

    async def listen(self, member: Member, is_listening: asyncio.Event) -> None:
        shown: dict[bytes, bytes] = {}
        async for event in member.client.events(member.room):
            is_listening.set()
            for seat, row in rows_in(event):
                due, unaware = self.in_flight.get(seat, (0, set()))
                if member in unaware and row != shown.get(seat):
                    unaware.remove(member)
                    self.samples.append(time.perf_counter() - due)
                shown[seat] = row
        self.errors += 1

    async def move(self, member: Member, due: float) -> None:
        self.in_flight[member.seat.encode()] = due, set(self.rooms[member.room]) - {member}
        try:
            await member.guess()
        except Refused:
            self.errors += 1
        if int(member.board["seen"]) < 25:
            self.waiting.append(member)

    async def run(self, rate: float, seconds: int) -> float:
        """The 99th percentile at this rate. With an error or a lost update, it is infinite."""
        self.samples, self.errors, moves = [], 0, []
        gc.disable()  # The generator's own pauses are no latency of the server's.
        start = time.perf_counter()
        for number in range(int(rate * seconds)):
            due = start + number / rate
            await asyncio.sleep(due - time.perf_counter())
            if not self.waiting:
                self.errors += 1
                break
            moves.append(asyncio.create_task(self.move(self.waiting.popleft(), due)))
        await asyncio.gather(*moves)
        for _ in range(200):
            if not (unseen := any(unaware for _, unaware in self.in_flight.values())):
                break
            await asyncio.sleep(0.01)
        self.in_flight.clear()
        gc.enable()
        return float("inf") if self.errors or unseen else percentile(self.samples, 99)

    async def holds(self, rate: float) -> bool:
        """Whether it meets the goal, in one of two tries: a shared machine stalls now and then."""
        for _ in range(2):
            await give_way()
            if await self.run(rate, STEP_SECONDS) < GOAL_SECONDS:
                return True
        return False


async def most_moves(site: Site) -> Figures:
    """1,000 players in 33 rooms: the highest rate that meets the goal."""
    races, before = Races(site), memory(site)
    for number in range(33):
        await races.add_room(len(range(number, 1000, 33)))
    per_player, cpu = (memory(site) - before) / 1000, cpu_seconds(site)
    await asyncio.sleep(10)
    idle, held, rate = (cpu_seconds(site) - cpu) / 10, 0.0, 40.0
    while await races.holds(rate):
        held, rate = rate, rate * STEP
    return {
        "Race moves a second, 1,000 players, p99 under 150 ms": held,
        "The server's memory for each player, KB": per_player / 1000,
        "Its CPU when they are idle, % of a core": 100 * idle,
    }


async def full_room(site: Site) -> Figures:
    races = Races(site)
    await races.add_room(100)
    p99 = await races.run(50, 20)
    return {
        "A room of 100 at 50 moves a second: p50, ms": 1000 * percentile(races.samples, 50),
        "The same: p99, ms": 1000 * p99,
    }


async def most_players(site: Site) -> Figures:
    """Rooms of 30 are added, three at a time, while each player moves every 5 s."""
    races, held = Races(site), 0
    while True:
        for _ in range(3):
            await races.add_room(30)
        players = 30 * len(races.rooms)
        if not await races.holds(players / 5):
            return {"Players who each move every 5 s, p99 under 150 ms": held}
        held = players
