"""The site as `serve` runs it: room streams on the event loop, and all else on a few threads.

Django's own ASGI handler would take a thread and a database connection for each open stream.
"""

import asyncio
import gc
import multiprocessing
import signal
import threading
from types import FrameType
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.urls import resolve

from . import wsgi

# isort: split
# Importing `wsgi` has set Django up, which the models need.
from games.rooms.live.stream import Message, Receive, Send, Streams

from .bodies import Intake

THREADS = 4

pages: Any = WSGIMiddleware(cast(Any, wsgi.application), workers=THREADS)
streams, intake = Streams(), Intake()


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await receive()
        end_streams_on_signal()
        threading.Thread(target=stop_with_parent, name="parent", daemon=True).start()
        warm_up()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await send({"type": "lifespan.shutdown.complete"})
    elif scope["type"] == "http" and streams.wants(scope):
        await streams(scope, receive, send)
    elif scope["type"] == "http" and (whole := await intake.take(scope, receive, send)):
        await pages(scope, whole, send)


def warm_up() -> None:
    """Import the views now, and spare the garbage collector all later walks through them."""
    resolve("/")
    gc.freeze()


def stop_with_parent() -> None:
    """Stop this worker once its parent is gone, or `kill -9` would leave the port busy."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)


def end_streams_on_signal() -> None:
    """uvicorn waits for open streams before it sends the shutdown event, so that comes too late."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()
    servers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def stop(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(streams.stop)
        cast(Any, servers[signal.Signals(number)])(number, frame)

    for number, handler in servers.items():
        if callable(handler):
            signal.signal(number, stop)
