import asyncio
import socket

import uvicorn

from hangman_site.connections import Server


async def hello(scope, receive, send):
    await send({"type": "http.response.start", "status": 204})
    await send({"type": "http.response.body"})


async def answers_to(count, before_accepting):
    """What a server answers to this many requests, which are waiting when it starts."""
    loop = asyncio.get_running_loop()
    accept = loop.sock_accept

    async def watched(listener):
        before_accepting()
        return await accept(listener)

    loop.sock_accept = watched
    with socket.create_server(("127.0.0.1", 0)) as listener:
        clients = [await asyncio.open_connection(*listener.getsockname()) for _ in range(count)]
        server = Server(uvicorn.Config(hello, lifespan="off", log_config=None))
        serving, answers = asyncio.create_task(server.serve([listener])), []
        for reader, writer in clients:
            writer.write(b"GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
            answers.append((await asyncio.wait_for(reader.read(), 60))[:12])
            writer.close()
        server.should_exit = True
        await serving
    return answers


def test_a_failed_accept_does_not_close_the_port():
    failures = [OSError(64, "The network name is gone")]

    def fail_once():
        if failures:
            raise failures.pop()

    assert asyncio.run(answers_to(1, fail_once)) == [b"HTTP/1.1 204"]
    assert not failures


def test_a_crowd_is_accepted_in_one_turn_of_the_event_loop():
    waits = []
    assert asyncio.run(answers_to(30, lambda: waits.append(1))) == [b"HTTP/1.1 204"] * 30
    assert len(waits) == 2  # For the crowd, and for whoever comes next.
