"""Taking a request's body in before Django sees it.

a2wsgi would read it on one of its few threads, so a few slow senders could stall the whole site.
"""

import asyncio
from typing import NamedTuple

from django.template.loader import render_to_string

from games.rooms.live.stream import Message, Receive, Send

from .middleware import CONTENT_SECURITY_POLICY

MEGABYTE = 1_000_000


class Allowance(NamedTuple):
    size: int
    seconds: int


ORDINARY = Allowance(2 * MEGABYTE, 20)
#: A curator's 10 MB file, and the one that it replaces.
LARGE = {"/admin/sentences/sentence/import/": Allowance(26 * MEGABYTE, 120)}
#: All the large bodies in one process together, as anyone can send one.
MOST_IN_MEMORY = 80 * MEGABYTE


class Intake:
    def __init__(self) -> None:
        self.in_memory = 0

    async def take(self, scope: Message, receive: Receive, send: Send) -> Receive | None:
        """A `receive` that has the whole body ready, or None if the request is over already."""
        allowance, body, size, more = LARGE.get(scope["path"], ORDINARY), bytearray(), 0, True
        crowded = False
        try:
            async with asyncio.timeout(allowance.seconds):
                # Past the limit the rest is read and dropped, or a browser would not show our page.
                while more and size < 50 * allowance.size:
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        return None
                    chunk, more = message.get("body", b""), message.get("more_body", False)
                    size += len(chunk)
                    crowded = crowded or (more and self.in_memory > MOST_IN_MEMORY)
                    if size <= allowance.size and not crowded:
                        body += chunk
                        self.in_memory += len(chunk)
        except TimeoutError:
            pass
        finally:
            self.in_memory -= len(body)
        declared = dict(scope["headers"]).get(b"content-length", b"0")
        too_large = max(size, int(declared)) > allowance.size
        if too_large or more or crowded:
            await refuse(send, 413 if too_large else 408 if more else 503, allowance)
            return None
        if size:
            others = [
                h for h in scope["headers"] if h[0] not in (b"content-length", b"transfer-encoding")
            ]
            scope["headers"] = [*others, (b"content-length", b"%d" % size)]

        async def whole() -> Message:
            return {"type": "http.request", "body": body}

        return whole


async def refuse(send: Send, status: int, allowance: Allowance) -> None:
    page = render_to_string(
        f"{status}.html", {"megabytes": allowance.size // MEGABYTE, "seconds": allowance.seconds}
    ).encode()
    headers = {
        "content-type": "text/html; charset=utf-8",
        "content-length": str(len(page)),
        "content-security-policy": CONTENT_SECURITY_POLICY,
        "connection": "close",
    }
    await send(
        {
            "type": "http.response.start",
            "status": status,
            "headers": [(k.encode(), v.encode()) for k, v in headers.items()],
        }
    )
    await send({"type": "http.response.body", "body": page})
