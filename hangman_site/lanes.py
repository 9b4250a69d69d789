"""Which thread a request runs on, so that nobody's slow request holds up another's game.

Requests of a kind share a lane, where they take turns: Python runs one thread at a time, and
threads that fight for it get less done. One that takes long is overtaken, as far as the lane has
threads. One that has waited too long is told to come back, so no queue grows for ever.
"""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from games.rooms.live.stream import Message

Result = TypeVar("Result")

#: The bodies of all the requests that wait in one lane.
MOST_BYTES_WAITING = 80_000_000


class Busy(Exception):
    """The lane did not get to a request in time. Nothing of it was done."""


class Lane:
    def __init__(
        self, name: str, *, threads: int, overtake_after: float, patience: float, at_once: int = 1
    ) -> None:
        self.overtake_after, self.patience = overtake_after, patience
        self.pool = ThreadPoolExecutor(threads, name)
        self.turn, self.free_threads = asyncio.Semaphore(at_once), asyncio.Semaphore(threads)
        self.bytes_waiting = 0

    async def run(
        self, job: Callable[[], Result], *, patience: float | None, size: int = 0
    ) -> Result:
        """Do `job` in its turn. If that is over `patience` seconds away, it is `Busy` instead."""
        await self._wait_for_turn(patience, size)
        running = asyncio.get_running_loop().run_in_executor(self.pool, job)
        running.add_done_callback(lambda _: self.free_threads.release())
        try:
            await asyncio.wait([running], timeout=self.overtake_after)
        finally:
            self.turn.release()
        return await running

    async def _wait_for_turn(self, patience: float | None, size: int) -> None:
        if self.bytes_waiting + size > MOST_BYTES_WAITING:
            raise Busy
        self.bytes_waiting += size
        try:
            async with asyncio.timeout(patience):
                await self.turn.acquire()
                try:
                    await self.free_threads.acquire()
                except asyncio.CancelledError:
                    self.turn.release()
                    raise
        except TimeoutError:
            raise Busy from None
        finally:
            self.bytes_waiting -= size


#: Pages only read, so they go on while moves wait for the database's write lock.
PAGES = Lane("pages", threads=3, overtake_after=0.05, patience=3)
#: Two at once, so that one is worked on while the other waits for the disk.
MOVES = Lane("moves", threads=3, overtake_after=0.05, patience=3, at_once=2)
#: Checking a password takes a core for a good part of a second, on purpose.
PASSWORDS = Lane("passwords", threads=1, overtake_after=0, patience=60)
BULK = Lane("bulk", threads=2, overtake_after=2, patience=60)

#: The first row that matches a request's method and path names its lane.
LANES = [
    (re.compile(pattern), lane)
    for pattern, lane in [
        ("POST /account/(sign-up|sign-in|recover|recovery-code|password)/", PASSWORDS),
        ("POST /admin/login/", PASSWORDS),
        (r"\w+ /(admin/|account/download/|account/delete/|.*/report/)", BULK),
        ("POST /challenges/new/", BULK),
        (r"\w+ /challenges/\d+/(edit|worksheet)/", BULK),
        (r"POST |\w+ /healthz", MOVES),
        ("", PAGES),
    ]
]


def lane_for(scope: Message) -> Lane:
    request = f"{scope['method']} {scope['path']}"
    return next(lane for pattern, lane in LANES if pattern.match(request))
