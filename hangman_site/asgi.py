"""The site as `serve` runs it: room streams on the event loop, and all else in `lanes`."""

import asyncio
import gc
import multiprocessing
import os
import signal
import threading
from types import FrameType
from typing import Any, cast

import django
from django.urls import resolve

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hangman_site.settings")
django.setup(set_prefix=False)

# The models can be imported only now.
from games.rooms.live.stream import Message, Receive, Send, Streams

from .bodies import Intake
from .pages import Pages

pages, streams, intake = Pages(), Streams(), Intake()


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
    elif scope["type"] == "http" and (body := await intake.take(scope, receive, send)) is not None:
        await pages(scope, body, send)


def warm_up() -> None:
    """Import the views now, and spare the garbage collector most of its walks."""
    resolve("/")
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


def stop_with_parent() -> None:
    """Stop this worker once its parent is gone, or `kill -9` would leave the port busy."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)


def end_streams_on_signal() -> None:
    """End the streams on SIGINT or SIGTERM. uvicorn's shutdown event would wait for them."""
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
