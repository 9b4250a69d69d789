"""Taking a request's body in before Django sees it.

Django would read it on one of the few threads, so a few slow senders could stall the whole site.
"""

import asyncio
from typing import NamedTuple

from games.rooms.live.stream import Message, Receive, Send

from .refusals import refuse, refuse_as_busy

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

    async def take(self, scope: Message, receive: Receive, send: Send) -> bytes | None:
        """The whole body, or None if the request is over already."""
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
            limits = {"megabytes": allowance.size // MEGABYTE, "seconds": allowance.seconds}
            if too_large or more:
                status = 413 if too_large else 408
                headers = {"connection": "close"}
                await refuse(scope, send, status, headers, f"{status}.html", **limits)
            else:
                await refuse_as_busy(scope, send)
            return None
        if size:
            others = [
                h for h in scope["headers"] if h[0] not in (b"content-length", b"transfer-encoding")
            ]
            scope["headers"] = [*others, (b"content-length", b"%d" % size)]
        return bytes(body)
