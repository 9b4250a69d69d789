"""Closing the connections on which no request comes.

uvicorn waits for ever for a request's first byte, and for the rest of its headers. So each device
that left the Wi-Fi at that moment would keep one of the process's open files.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEADER_SECONDS: float = 20


class Connection(HttpToolsProtocol):
    """A request's headers are due in time. Its body's limit is in `bodies`; an answer has none."""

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
