"""Team moves a second, every member's update included.

In each room four take turns, and the next moves once all four pages show the last move. A page does
as `room.js` does: it shows a board that was broadcast, and else asks for its own part.
"""

import asyncio
import json
import time

from tests.servers import Site

from .harness import Figures, board_of, cpu_seconds, give_way
from .rooms import Member, open_room

ROOMS, SIZE, MOVES = 24, 4, 24


class Team:
    def __init__(self, members: list[Member]) -> None:
        self.members, self.news = members, asyncio.Event()
        #: A page sends one request at a time.
        self.queues = {member: asyncio.Lock() for member in members}
        self.listening = [asyncio.create_task(self.listen(member)) for member in members]

    async def listen(self, member: Member) -> None:
        async for event in member.client.events(member.room):
            message = json.loads(event)
            shared = message.get("board")
            if shared and shared["frame"] == member.frame:
                if shared["seen"] > int(member.board["seen"]):
                    member.stage, member.board = message["stage"], board_of(shared["html"])
            elif message["stage"] != member.stage:
                async with self.queues[member]:
                    await member.look()
            self.news.set()

    async def play(self) -> None:
        for seen in range(MOVES):
            mover = self.members[seen % SIZE]
            async with self.queues[mover]:
                await mover.guess()
            while any(int(member.board["seen"]) <= seen for member in self.members):
                self.news.clear()
                await asyncio.wait_for(self.news.wait(), 60)


async def measure(site: Site) -> Figures:
    teams = [Team(await open_room(site.port, "team", SIZE)) for _ in range(ROOMS)]
    await give_way()
    await asyncio.sleep(1)
    start, cpu = time.perf_counter(), cpu_seconds(site)
    await asyncio.gather(*(team.play() for team in teams))
    return {
        "Team moves a second": ROOMS * MOVES / (time.perf_counter() - start),
        "The server's CPU for each, ms": 1000 * (cpu_seconds(site) - cpu) / (ROOMS * MOVES),
    }
