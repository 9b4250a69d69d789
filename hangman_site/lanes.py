"""Which thread a request runs on, so that nobody's slow request holds up another's game.

Requests of a kind share a lane, where they wait their turn. A lane has few threads: Python runs one
at a time, and many that fight for it get less done. A request that has waited too long is told to
come back, so no queue grows for ever.
"""

import asyncio
import re
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from django.db import connection

from games.rooms.live.stream import Message

Result = TypeVar("Result")

#: The bodies of all the requests in one lane.
MOST_BYTES_HELD = 80_000_000
#: How many seconds a thread may keep Python from the others. A game's page gives way at every row
#: that it reads, and then waits a whole turn behind slow work.
#: At other times, long turns are cheaper.
USUAL_TURN, SHORT_TURN = sys.getswitchinterval(), 0.0005


class Busy(Exception):
    """The lane did not get to a request in time. Nothing of it was done."""


class Lane:
    #: How many jobs all the slow lanes have. Only the event loop counts them.
    slow_jobs = 0

    def __init__(self, name: str, *, threads: int, patience: float, is_slow: bool = False) -> None:
        self.pool = ThreadPoolExecutor(threads, name)
        #: How many seconds a request may wait for a thread.
        self.patience = patience
        #: Whether its jobs compute for long, without giving way to other threads.
        self.is_slow = is_slow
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
            return await self._result_of(waiting)
        except asyncio.CancelledError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise  # The server is stopping.
            raise Busy from None
        finally:
            timer.cancel()
            self.bytes_held -= size

    async def run(self, job: Callable[[], Result]) -> Result:
        """Do the next step of a request that was admitted, however long the wait."""
        return await self._result_of(self.pool.submit(job))

    async def _result_of(self, job: Future[Result]) -> Result:
        if not self.is_slow:
            return await asyncio.wrap_future(job)
        Lane.slow_jobs += 1
        sys.setswitchinterval(SHORT_TURN)
        try:
            return await asyncio.wrap_future(job)
        finally:
            Lane.slow_jobs -= 1
            if not Lane.slow_jobs:
                sys.setswitchinterval(USUAL_TURN)


#: Pages only read, so they go on while moves wait for the database's write lock.
PAGES = Lane("pages", threads=2, patience=2)
#: One is worked on while the other waits for the disk.
MOVES = Lane("moves", threads=2, patience=2)
#: These hold SQLite's one write lock nearly throughout. A second thread would only be in the way.
ROOM_MOVES = Lane("rooms", threads=1, patience=2) if connection.vendor == "sqlite" else MOVES
FORMS = Lane("forms", threads=2, patience=2)
#: Checking a password takes a core for a good part of a second, on purpose.
PASSWORDS = Lane("passwords", threads=1, patience=60)
BULK = Lane("bulk", threads=2, patience=60, is_slow=True)
#: The garbage collector stops every thread while it walks a large list, so there is one at a time.
IMPORTS = Lane("imports", threads=1, patience=120, is_slow=True)
#: Marking a game takes the solver tens of milliseconds, and a room's players all ask at once.
MARKS = Lane("marks", threads=1, patience=3, is_slow=True)
#: These pages wait for a language's index, the first time that it is needed.
SOLVER = Lane("solver", threads=2, patience=30, is_slow=True)

#: The first row that matches a request's method and path names its lane.
LANES = [
    (re.compile(pattern), lane)
    for pattern, lane in [
        (r"POST /games/\d+/(guess|solve|hint|clue|give-up)/", MOVES),
        (r"POST /r/[^/]+/games/", ROOM_MOVES),
        ("POST /account/(sign-up|sign-in|recover|recovery-code|password)/", PASSWORDS),
        ("POST /admin/login/", PASSWORDS),
        ("POST /admin/sentences/sentence/import/", IMPORTS),
        (r"\w+ /(admin/|account/download/|account/delete/|.*/report/)", BULK),
        (r"\w+ /classes/\d+/report\.csv", BULK),
        ("POST /challenges/new/", BULK),
        (r"POST /classes/(new|\d+/(assign|pupils))/$", BULK),
        (r"\w+ /(classes/\d+/cards|(classes|challenges)/.*/(download|delete))/", BULK),
        (r"\w+ /challenges/\d+/(edit|grid|worksheet)/", BULK),
        (r"\w+ /(games/\d+/review/line/|stats/)", MARKS),
        (r"\w+ /games/\d+/review/|POST /stump/", SOLVER),
        (r"\w+ /d/.*/replay/", SOLVER),
        (r"POST |\w+ /healthz", FORMS),
        ("", PAGES),
    ]
]


def lane_for(scope: Message) -> Lane:
    request = f"{scope['method']} {scope['path']}"
    return next(lane for pattern, lane in LANES if pattern.match(request))
