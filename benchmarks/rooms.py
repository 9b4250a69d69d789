"""Rooms full of players, for the benchmarks of live play."""

import re
from dataclasses import dataclass, field
from itertools import cycle

from .harness import Client, board_of

BY_FREQUENCY = "ETAOINSHRDLCUMWFGYPBVKJXQZ"
# Every letter is in it, so that each board lasts for 26 moves.
PANGRAM = "Jinxed wizards pluck ivy from the big quilt"
#: One for each room, or the limit on new players would end a large run.
ADDRESSES = cycle(f"127.0.0.{number}" for number in range(1, 200))


@dataclass(eq=False)
class Member:
    """A player's browser, and what its page shows."""

    client: Client
    room: str
    seat: str = ""
    stage: str = ""
    frame: str = ""
    board: dict[str, str] = field(default_factory=dict)

    def show(self, page: str) -> None:
        self.board = board_of(page)
        if tag := re.search(r'<div id="stage"[^>]*>', page):
            data = dict(re.findall(r'data-(\w+)="([^"]*)"', tag[0]))
            self.seat, self.stage, self.frame = data["seat"], data["stage"], data.get("frame", "")

    async def look(self) -> None:
        self.show(await self.client.request(self.room, htmx=True))

    async def guess(self) -> None:
        seen = int(self.board["seen"])
        fields = {"letter": BY_FREQUENCY[seen], "seen": seen}
        self.show(await self.client.request(self.board["guess-url"], fields, htmx=True))


async def open_room(port: int, kind: str, size: int) -> list[Member]:
    """The players of a new room whose round has begun."""
    address = next(ADDRESSES)
    host = Client(port, address)
    await host.request("/challenges/new/", {"entries": PANGRAM})
    await host.request(host.location + "room/", {"kind": kind, "turn_seconds": 0})
    room = host.location
    members = [Member(Client(port, address), room) for _ in range(size)]
    for number, member in enumerate(members):
        await member.client.request(room + "join/", {"name": f"Player {number}"})
        member.client.close()
    await host.request(room + "start/", {})
    host.close()
    for member in members:
        await member.look()
        member.client.close()
    return members
