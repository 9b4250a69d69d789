"""Every request but a stream: Django answers it on a thread of its lane.

Django's own ASGI handler would give each request a thread, and with it a database connection.
"""

from functools import partial
from io import BytesIO

from django.core import signals
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.http import FileResponse, HttpResponse, HttpResponseBadRequest, HttpResponseBase

from games.rooms.live.stream import Message, Send

from . import lanes
from .refusals import refuse_as_busy


class Pages(BaseHandler):
    def __init__(self) -> None:
        self.load_middleware()

    async def __call__(self, scope: Message, body: bytes, send: Send) -> None:
        lane = lanes.lane_for(scope)
        answer = partial(self.answer, scope, body)
        try:
            response = await lane.admit(answer, size=len(body))
        except lanes.Busy:
            return await refuse_as_busy(scope, send)
        await send(start_of(response))
        if isinstance(response, HttpResponse):
            return await send({"type": "http.response.body", "body": response.content})
        # A piece at a time, so that a slow download holds no thread.
        pieces = iter(response)
        try:
            while (piece := await lane.run(partial(next, pieces, None))) is not None:
                await send({"type": "http.response.body", "body": piece, "more_body": True})
            return await send({"type": "http.response.body"})
        finally:
            await lane.run(response.close)

    def answer(self, scope: Message, body: bytes) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        try:
            request = ASGIRequest(scope, BytesIO(body))
        except UnicodeDecodeError:
            return HttpResponseBadRequest()
        response = self.get_response(request)
        if isinstance(response, FileResponse):
            response.block_size = 2**20  # A static file is one piece.
        if not response.streaming:
            response.close()
        return response


def start_of(response: HttpResponseBase) -> Message:
    cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
    headers = [
        (name.encode(), value.encode("latin-1")) for name, value in [*response.items(), *cookies]
    ]
    return {"type": "http.response.start", "status": response.status_code, "headers": headers}
