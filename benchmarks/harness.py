"""What the benchmarks share: a server of their own, and a light HTTP client for loopback."""

import asyncio
import re
import tempfile
import zlib
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from urllib.parse import urlencode

import psutil

from tests.servers import Site


@contextmanager
def scratch_site(database_url: str = "") -> Iterator[Site]:
    """A site in a temporary folder. A database that is named must be an empty one."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder), DATABASE_URL=database_url) as site,
    ):
        yield site


def processes(site: Site) -> list[psutil.Process]:
    parent = psutil.Process(site.process.pid)
    return [parent, *parent.children(recursive=True)]


def memory(site: Site) -> int:
    return sum(process.memory_info().rss for process in processes(site))


def cpu_seconds(site: Site) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes(site))


def percentile(values: list[float], rank: int) -> float:
    return quantiles(values, n=100)[rank - 1]


def board_of(page: str) -> dict[str, str]:
    tag = re.search(r'<section id="board"[^>]*>', page)
    return dict(re.findall(r'data-([\w-]+)="([^"]*)"', tag[0])) if tag else {}


class Client:
    """One browser: its cookies and one kept connection. It costs little, as it shares the cores."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.cookies = {"csrftoken": "b" * 32}
        self.connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.location = ""

    def _head(self, method: str, path: str, more: str = "") -> bytes:
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nCookie: {cookies}\r\n"
        return f"{head}{more}\r\n".encode()

    def close(self) -> None:
        if self.connection:
            self.connection[1].close()
        self.connection = None

    async def request(
        self, path: str, fields: dict[str, object] | None = None, htmx: bool = False
    ) -> str:
        """GET, or with `fields` POST. A redirect is noted in `location`, and an error is raised."""
        body = urlencode(fields or {}).encode()
        more = "Accept-Encoding: gzip\r\n" + ("HX-Request: true\r\n" if htmx else "")
        if fields is not None:
            more += f"X-CSRFToken: {self.cookies['csrftoken']}\r\nContent-Length: {len(body)}\r\n"
            more += "Content-Type: application/x-www-form-urlencoded\r\n"
        message = self._head("GET" if fields is None else "POST", path, more) + body
        try:
            head, content = await self._exchange(message)
        except (asyncio.IncompleteReadError, ConnectionError):
            # The server may close an idle connection at any moment; browsers try once more too.
            self.close()
            head, content = await self._exchange(message)
        if int(head[9:12]) >= 400:
            raise RuntimeError(f"{path}: {head.splitlines()[0]}")
        self.cookies |= dict(re.findall(r"set-cookie: (sessionid|csrftoken)=(\w+)", head))
        self.location = "".join(re.findall(r"location: (\S+)", head))
        return (
            zlib.decompress(content, 31) if "content-encoding: gzip" in head else content
        ).decode()

    async def _exchange(self, message: bytes) -> tuple[str, bytes]:
        self.connection = self.connection or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.connection
        writer.write(message)
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        return head, await reader.readexactly(int(re.findall(r"content-length: (\d+)", head)[0]))

    async def events(self, room: str) -> AsyncIterator[bytes]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=2**20)
        try:
            writer.write(self._head("GET", room + "events/"))
            if b" 200 " not in (head := await reader.readuntil(b"\r\n\r\n")):
                raise RuntimeError(head.splitlines()[0])
            while True:
                yield (await reader.readuntil(b"\n\n")).partition(b"data: ")[2]
        except (asyncio.IncompleteReadError, ConnectionError):
            return
        finally:
            writer.close()
