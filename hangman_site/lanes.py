"""Which thread a request runs on, so that nobody's slow request holds up another's game.

Requests of a kind share a lane, where they wait their turn. A lane has few threads: Python runs one
at a time, and many that fight for it get less done. A request that has waited too long is told to
come back, so no queue grows for ever.
"""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from games.rooms.live.stream import Message

Result = TypeVar("Result")

#: The bodies of all the requests in one lane.
MOST_BYTES_HELD = 80_000_000


class Busy(Exception):
    """The lane did not get to a request in time. Nothing of it was done."""


class Lane:
    def __init__(self, name: str, *, threads: int, patience: float) -> None:
        self.pool = ThreadPoolExecutor(threads, name)
        #: How many seconds a request may wait for a thread.
        self.patience = patience
        self.bytes_held = 0

    async def admit(self, job: Callable[[], Result], size: int = 0) -> Result:
        """Do a new request's `job` in its turn. If that is too far off, it is `Busy` instead."""
        if self.bytes_held + size > MOST_BYTES_HELD:
            raise Busy
        waiting = self.pool.submit(job)
        # Cancelling does nothing to a job that has begun.
        timer = asyncio.get_running_loop().call_later(self.patience, waiting.cancel)
        self.bytes_held += size
        try:
            return await asyncio.wrap_future(waiting)
        except asyncio.CancelledError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise  # The server is stopping.
            raise Busy from None
        finally:
            timer.cancel()
            self.bytes_held -= size

    async def run(self, job: Callable[[], Result]) -> Result:
        """Do the next step of a request that was admitted, however long the wait."""
        return await asyncio.wrap_future(self.pool.submit(job))


#: Pages only read, so they go on while moves wait for the database's write lock.
PAGES = Lane("pages", threads=2, patience=2)
#: One is worked on while the other waits for the disk.
MOVES = Lane("moves", threads=2, patience=2)
#: Checking a password takes a core for a good part of a second, on purpose.
PASSWORDS = Lane("passwords", threads=1, patience=60)
BULK = Lane("bulk", threads=2, patience=60)
#: Marking a game takes the solver tens of milliseconds, and a room's players all ask at once.
MARKS = Lane("marks", threads=1, patience=3)
#: These pages wait for a language's index, the first time that it is needed.
SOLVER = Lane("solver", threads=2, patience=30)

#: The first row that matches a request's method and path names its lane.
LANES = [
    (re.compile(pattern), lane)
    for pattern, lane in [
        ("POST /account/(sign-up|sign-in|recover|recovery-code|password)/", PASSWORDS),
        ("POST /admin/login/", PASSWORDS),
        (r"\w+ /(admin/|account/download/|account/delete/|.*/report/)", BULK),
        (r"\w+ /classes/\d+/report\.csv", BULK),
        ("POST /challenges/new/", BULK),
        (r"POST /classes/(new|\d+/(assign|pupils))/$", BULK),
        (r"\w+ /(classes/\d+/cards|(classes|challenges)/.*/(download|delete))/", BULK),
        (r"\w+ /challenges/\d+/(edit|grid|worksheet)/", BULK),
        (r"\w+ /(games/\d+/review/line/|stats/)", MARKS),
        (r"\w+ /games/\d+/review/|POST /stump/", SOLVER),
        (r"\w+ /d/.*/replay/", SOLVER),
        (r"POST |\w+ /healthz", MOVES),
        ("", PAGES),
    ]
]


def lane_for(scope: Message) -> Lane:
    request = f"{scope['method']} {scope['path']}"
    return next(lane for pattern, lane in LANES if pattern.match(request))
