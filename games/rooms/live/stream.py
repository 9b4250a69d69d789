"""`GET /r/<code>/events/` and `GET /tv/events/` as Server-Sent Events.

This bypasses Django's middleware, so that a stream costs no thread and no database connection.
It must therefore check the host, the session and the seat, or the TV's pairing, itself,
and find the viewer's language.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any

from django.contrib.sessions.middleware import SessionMiddleware
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.db import DatabaseError, InterfaceError, close_old_connections, connection
from django.http import Http404, HttpRequest, HttpResponse

from games.common.errors import NotFound
from games.common.languages import browsers_language, chosen_language
from games.common.names import read_code
from games.common.sessions import PUPIL
from games.rooms.views.visits import member_place, tv_of

from .channels import Audience, Channel, Listener
from .watcher import Watcher

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

PATH = re.compile(r"/(r/[^/]+|tv)/events/")
STREAMS_PER_PLAYER = 6
TOO_MANY = b"A player may have %d streams open. Close a tab.\n" % STREAMS_PER_PLAYER
HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),  # Else nginx would hold events back.
]


def admit(scope: Message) -> tuple[Audience, Listener] | int:
    """A listener and the audience that it joins, or else the HTTP status to refuse with."""
    close_old_connections()  # As Django does before a request.
    request = ASGIRequest(scope, BytesIO())
    SessionMiddleware(lambda request: HttpResponse()).process_request(request)
    try:
        request.get_host()
        code = scope["path"].split("/")[2]
        is_tv = scope["path"] == "/tv/events/"
        room_id, listener = admit_tv(request) if is_tv else admit_member(request, code)
        asked = browsers_language(request.headers.get("Accept-Language", ""))
        return Audience(room_id, chosen_language(request.session) or asked), listener
    except DisallowedHost:
        return 400
    except (NotFound, Http404):
        return 404
    except (DatabaseError, InterfaceError):
        connection.close()
        return 503


def admit_member(request: HttpRequest, code: str) -> tuple[int, Listener]:
    place, session = member_place(request, read_code(code)), request.session
    if place.player is None or session.session_key is None:
        raise NotFound
    seat_id = place.seat.pk if place.seat else None
    return place.room.pk, Listener(
        place.player.pk, session.session_key, seat_id, place.is_host, PUPIL in session
    )


def admit_tv(request: HttpRequest) -> tuple[int, Listener]:
    tv = tv_of(request)
    if tv is None or tv.room_id is None:
        raise NotFound
    return tv.room_id, Listener(tv_id=tv.pk)


class Streams:
    def __init__(self) -> None:
        self.admissions = ThreadPoolExecutor(1, "stream admissions")
        self.watcher: Watcher | None = None
        self.stopping = False

    @staticmethod
    def wants(scope: Message) -> bool:
        return scope["method"] == "GET" and PATH.fullmatch(scope["path"]) is not None

    def listeners(self) -> list[Listener]:
        channels = self.watcher.channels.values() if self.watcher else []
        return [listener for channel in channels for listener in channel.listeners]

    def stop(self) -> None:
        """End every stream. The server waits for them before it stops."""
        self.stopping = True
        for listener in self.listeners():
            listener.end()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        loop = asyncio.get_running_loop()
        admitted = await loop.run_in_executor(self.admissions, admit, scope)
        if isinstance(admitted, int) or self.stopping:
            return await refuse(send, admitted if isinstance(admitted, int) else 503)
        audience, listener = admitted
        if sum(other.owner == listener.owner for other in self.listeners()) >= STREAMS_PER_PLAYER:
            return await refuse(send, 429, TOO_MANY)

        watcher = self.watcher = self.watcher or Watcher(loop)
        channel = watcher.channels.setdefault(audience, Channel())
        channel.add(listener)
        if not channel.number:
            watcher.wake()
        hang_up = asyncio.create_task(end_on_disconnect(receive, listener))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
            await relay(channel, listener, send)
            return await send({"type": "http.response.body"})
        finally:
            hang_up.cancel()
            channel.remove(listener)
            if not channel.listeners:
                del watcher.channels[audience]


async def relay(channel: Channel, listener: Listener, send: Send) -> None:
    had = 0
    while not listener.ended:
        if channel.number == had:
            listener.wake.clear()
            await listener.wake.wait()
        else:
            body, had = channel.news_after(had), channel.number
            await send({"type": "http.response.body", "body": body, "more_body": True})


async def end_on_disconnect(receive: Receive, listener: Listener) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.end()


async def refuse(send: Send, status: int, why: bytes = b"") -> None:
    retry = [(b"retry-after", b"10")] if status in (429, 503) else []
    await send({"type": "http.response.start", "status": status, "headers": retry})
    await send({"type": "http.response.body", "body": why})
