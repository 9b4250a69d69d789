"""Which connections the server closes, with a short limit in place of the real one."""

import asyncio

import pytest
import uvicorn
from uvicorn.server import ServerState

from hangman_site import connections

LIMIT = 0.05
REQUEST = b"GET / HTTP/1.1\r\nHost: here\r\n\r\n"


async def echo(scope, receive, send):
    """Waits for the whole body, and sends its answer as slowly as a stream does."""
    while (await receive()).get("more_body"):
        pass
    await send({"type": "http.response.start", "status": 200})
    await asyncio.sleep(3 * LIMIT)
    await send({"type": "http.response.body", "body": b"the end"})


class Wire(asyncio.Transport):
    """In place of a socket, so that nothing depends on how soon the machine delivers."""

    def __init__(self):
        super().__init__()
        self.heard, self.closed = b"", asyncio.Event()

    def write(self, data):
        assert not self.is_closing()
        self.heard += data

    def writelines(self, lines):
        self.write(b"".join(lines))

    def close(self):
        self.closed.set()

    def is_closing(self):
        return self.closed.is_set()

    def pause_reading(self):
        pass

    resume_reading = pause_reading


async def answers_before_closing(pieces):
    config = uvicorn.Config(echo, interface="asgi3", log_config=None, timeout_keep_alive=3600)
    connection, wire = connections.Connection(config, ServerState(), {}), Wire()
    connection.connection_made(wire)
    for piece in pieces:
        connection.data_received(piece)
        await asyncio.sleep(2 * LIMIT)
    await asyncio.wait_for(wire.closed.wait(), 60)
    return wire.heard.count(b"the end")


@pytest.mark.parametrize(
    ("pieces", "answers"),
    [
        pytest.param([], 0, id="silent"),
        pytest.param([b"GET / HTTP/1.1\r\nHo"], 0, id="half-sent"),
        pytest.param([REQUEST], 1, id="slow answer"),
        pytest.param([REQUEST + b"GET / HT"], 1, id="second half-sent"),
        pytest.param([REQUEST * 2], 2, id="pipelined"),
        pytest.param([b"POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\n", b"a", b"b"], 1, id="upload"),
    ],
)
def test_a_connection_is_closed_only_once_no_request_is_in_hand(monkeypatch, pieces, answers):
    monkeypatch.setattr(connections, "HEADER_SECONDS", LIMIT)
    assert asyncio.run(answers_before_closing(pieces)) == answers
