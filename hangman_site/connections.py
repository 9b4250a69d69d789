"""Accepting connections, and closing those on which no request comes."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEADER_SECONDS = 20
MOST_ACCEPTED_AT_ONCE = 200


class Connection(HttpToolsProtocol):
    """A request's headers are due in time. Its body's limit is in `bodies`; an answer has none.

    uvicorn would wait for ever, and each device that left the Wi-Fi would keep an open file.
    """

    header_deadline: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.expect_request()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self.header_deadline.cancel()
        self.expect_request()

    def connection_lost(self, exc: Exception | None) -> None:
        self.header_deadline.cancel()
        super().connection_lost(exc)

    def expect_request(self) -> None:
        self.header_deadline = self.loop.call_later(HEADER_SECONDS, self.close_unless_busy)

    def close_unless_busy(self) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self.transport.close()


class Server(uvicorn.Server):
    """A single worker that accepts connections itself, and goes on after one that failed.

    On Windows, asyncio would close the listening socket for good (python/cpython#93821). Several
    workers run on another event loop there, which has no such fault but takes only 512 sockets.
    """

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets=[])
        self.accepting = [asyncio.create_task(self.accept(listener)) for listener in sockets or []]

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self.accepting:
            task.cancel()
        await asyncio.gather(*self.accepting, return_exceptions=True)
        await super().shutdown(sockets)

    async def accept(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        protocol = partial(Connection, self.config, self.server_state, self.lifespan.state)
        opening: set[asyncio.Task] = set()  # The loop itself keeps no task alive.
        while True:
            try:
                first, _ = await loop.sock_accept(listener)
            except OSError:
                await asyncio.sleep(0.05)  # It may be out of open files.
                continue
            for client in [first, *waiting_at(listener)]:
                task = loop.create_task(loop.connect_accepted_socket(protocol, client))
                opening.add(task)
                task.add_done_callback(opening.discard)


def waiting_at(listener: socket.socket) -> Iterator[socket.socket]:
    """The connections that can be accepted without waiting.

    A busy event loop turns slowly. If it took only one a turn, the rest would queue in the system,
    where no lane can see how long they have waited.
    """
    with suppress(OSError):
        for _ in range(MOST_ACCEPTED_AT_ONCE):
            yield listener.accept()[0]
