import asyncio
import socket

import uvicorn

from hangman_site.connections import Server


def test_a_failed_accept_does_not_close_the_port():
    async def hello(scope, receive, send):
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})

    async def scene(listener):
        loop, failures = asyncio.get_running_loop(), [OSError(64, "The network name is gone")]
        accept = loop.sock_accept

        async def fail_once(sock):
            if failures:
                raise failures.pop()
            return await accept(sock)

        loop.sock_accept = fail_once
        server = Server(uvicorn.Config(hello, lifespan="off", log_config=None))
        serving = asyncio.create_task(server.serve([listener]))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        writer.write(b"GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
        answer = await asyncio.wait_for(reader.read(), 60)
        writer.close()
        server.should_exit = True
        await serving
        return answer[:12], failures

    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert asyncio.run(scene(listener)) == (b"HTTP/1.1 204", [])
